package derive

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file gives the tutor's own lines for a method of stages.

// givesAnswer reports whether a line is the tutor's own for an answer.
func (d *Derivation) givesAnswer(line *term.Term) bool {
	if w := d.sheet.recipe; w.openRecipe != nil {
		return w.givesAnswer(line)
	}
	return slices.ContainsFunc(d.sheet.find.stages, func(s stage) bool {
		if s.answer && s.equation != nil {
			return New(s.equation).sheet.main[0].solver.Finished(line)
		}
		return s.answer && slices.ContainsFunc(s.result.lines, func(own *term.Term) bool { return keyOf(d.task, own.String())() == line.Key() })
	})
}

// Findings returns the tutor's own answers to a task that says "find", as one statement.
func Findings(ctx context.Context, t *task.Task) *term.Term {
	var all []*term.Term
	for _, s := range New(t).sheet.find.stages {
		switch {
		case !s.answer:
		case s.equation != nil:
			if lines, ok := Solution(ctx, s.equation); ok && lines != nil {
				all = append(all, lines[len(lines)-1].Line)
			}
		default:
			for _, line := range s.result.lines {
				if sides := sidesOf(line); sides != nil {
					line = chained(sides[0], sides[len(sides)-1])
				}
				all = append(all, line)
			}
		}
	}
	return term.All(all...)
}

// findingPlan returns the lines that are left of the stages that are still needed.
func (j *judging) findingPlan() (lines []Worked) {
	for i, s := range j.find.stages {
		w := &j.find.work[i]
		switch {
		case s.spare || !j.isNeeded(i) || j.share(i) == 1:
		case s.equation != nil:
			if w.sheet.progress() == 0 && !w.formed {
				lines = append(lines, j.worked("", s.equation.Subject, rule.ByID("characteristic-equation")))
			}
			own, _ := j.within(i).plan()
			lines = append(lines, own...)
		case s.system != nil:
			lines = append(lines, j.systemPlan(i)...)
		default:
			lines = append(lines, j.resultPlan(i)...)
		}
	}
	return lines
}

func (j *judging) systemPlan(i int) (lines []Worked) {
	s := j.find.stages[i].system
	r := j.rows.open[s.reduction]
	if s.setUp != nil && !j.find.work[i].formed {
		lines = []Worked{j.worked("", s.setUp, rule.ByID("write-system"))}
	}
	if s.direct || j.find.work[i].equations != nil && j.isReady(i) {
		return lines
	}
	rest := r.plan(j)
	if s.steps != nil {
		k := matrix.NewField(j.budget)
		rest = rest[:min(len(rest), max(1-len(r.lines), 0))]
		for _, m := range s.steps[slices.IndexFunc(s.steps, func(m matrix.Matrix) bool { return k.Same(m, r.reached(k)) })+1:] {
			rest = append(rest, j.worked("~ ", m.Term(), rule.OfRows(matrix.Clear)))
		}
	}
	if len(r.lines) == 0 && s.setUp != nil && lines != nil {
		rest = rest[1:]
	} else if len(r.lines) > 0 && len(rest) > 0 && j.rows.atHand != s.reduction { // "~" would go on with another matrix
		rest[0].Line = term.New(term.RowEquivalent, r.current.Written, rest[0].Line)
		rest[0].Text = rest[0].Line.String()
	}
	if len(rest) == 1 && len(r.lines) == 0 && s.setUp == nil {
		return nil // it needs no reducing
	}
	return append(lines, rest...)
}

// resultPlan returns the tutor's lines for the members of a result that the student's own do not make up for.
func (j *judging) resultPlan(i int) (lines []Worked) {
	k, res := matrix.NewField(j.budget), j.find.stages[i].result
	have := slices.DeleteFunc(slices.Clone(j.find.work[i].members), func(m member) bool { return !m.explained })
	for n, line := range res.lines {
		if n < len(res.model) && !res.ordered && !isNewMember(k, have, res.model[n]) {
			continue
		} else if res.ordered && slices.ContainsFunc(have, func(m member) bool { return areParallel(k, m.value, res.model[n]) }) {
			continue
		}
		if other, ok := j.partner(res); ok {
			line = chained(line.Args[0], res.pairing.fitting(k, other).Term())
		}
		have = append(have, member{value: res.model[min(n, len(res.model)-1)]})
		lines = append(lines, j.worked("", line, rule.ByID(res.rule)))
	}
	return lines
}
