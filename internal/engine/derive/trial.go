package derive

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A trial puts values into the task, and does not claim that they solve it: x = 0: 6 > 0.
type trial struct {
	point    []*term.Term // equations, each with an unknown on its left
	findings []*term.Term // at that point
}

// trialIn returns the trial that the stretches of a line make, if they give values and then go on in numbers, or say that they only try them.
func (j *judging) trialIn(stretches []*term.Term) (trial, bool) {
	var tr trial
	if j.task.Verb != task.Solve || j.line.Answer || j.line.Rejects {
		return tr, false
	}
	rest := term.All(stretches...).Conditions()
	for ; len(rest) > 0 && len(tr.point) < len(j.task.Unknowns) && j.givesValue(rest[0]); rest = rest[1:] {
		tr.point = append(tr.point, rest[0])
	}
	isClosed := func(r *term.Term) bool {
		return r.IsRelation() && !slices.ContainsFunc(term.Letters(r), func(letter string) bool { return !slices.Contains(sideNames, letter) })
	}
	if tr.point == nil || !slices.ContainsFunc(rest, isClosed) && (!j.line.Supposes || j.main[0].isSystem() && len(tr.point) < len(j.task.Unknowns)) {
		return tr, false
	}
	if value := tr.point[len(tr.point)-1].Args[1]; len(rest) > 0 && rest[0].IsRelation() && rest[0].Args[0].Span == value.Span {
		return tr, false // it is one chain: x = 6/2 = 3
	}
	if len(rest) > 0 && rest[0].Op == term.Equal && rest[0].Args[0].Op == term.Symbol && rest[0].Args[0].Mentions(j.task.Unknowns...) && !j.line.Supposes {
		return tr, false // it goes on to the next unknown: z = 2, y = 7 - 3z = 1
	}
	for _, finding := range rest {
		tr.findings = append(tr.findings, at(tr.point, finding))
	}
	return tr, true
}

func (j *judging) givesValue(r *term.Term) bool {
	return r.Op == term.Equal && r.Args[0].Op == term.Symbol && r.Args[0].Mentions(j.task.Unknowns...) && r.Args[1].IsConstant()
}

// at returns a term with the values of a point put in.
func at(point []*term.Term, t *term.Term) *term.Term {
	for _, value := range point {
		t = t.Replace(value.Sides())
	}
	return t
}

// try judges a trial by its arithmetic. If its values are a root that the working has come to, it states that root too.
func (j *judging) try(tr trial) ruling {
	main := &j.main[0]
	r := correct(verdict.Remark, "derive.remark")
	if tr.findings != nil {
		r = correct(Aside, "derive.trial")
	}
	for _, finding := range tr.findings {
		finding, _ = j.define(j.withSidesNamed(finding))
		if finding == nil {
			continue
		}
		meaning := j.claimOf(finding).Meaning
		if holds, _ := main.holds(j.budget, meaning); !holds && !main.failsAt(tr.point, meaning) {
			r = r.and(j.claims(finding))
		}
	}
	c, t := j.claimOf(term.All(tr.point...)), *main
	if stated, ok := j.onTrack(&t, c); ok && stated.code == Move && r.verdict == verdict.Correct {
		*main = t
		j.noteStated(main, c, stated)
		return stated
	}
	return r
}

// isFailedCheck reports whether a false relation in numbers is the premise with one of the roots on the page put in.
func (t *track) isFailedCheck(m *term.Term) bool {
	return !t.isSystem() && slices.ContainsFunc(t.page(), func(line move.Line) bool {
		return slices.ContainsFunc(line.Meaning.Relations(), func(r *term.Term) bool {
			root := t.recogniser.Root(r)
			return root != nil && r.Op == term.Equal && t.failsAt([]*term.Term{term.New(term.Equal, term.Letter(t.task.Unknowns[0]), root)}, m)
		})
	})
}

// failsAt reports whether a false relation in numbers is what one of the task's, or of the current line's, comes to at a point.
func (t *track) failsAt(point []*term.Term, m *term.Term) bool {
	if !m.IsRelation() || !m.IsConstant() {
		return false
	}
	return slices.ContainsFunc(term.All(t.premise.Meaning, t.current.Meaning).Relations(), func(r *term.Term) bool {
		check := at(point, r)
		alike := func(i int) bool {
			a, b := check.Args[i].Float(nil), m.Args[i].Float(nil)
			return term.Near(a, b) || math.IsNaN(a) && math.IsNaN(b)
		}
		return check.Op == m.Op && check.IsConstant() && alike(0) && alike(1)
	})
}
