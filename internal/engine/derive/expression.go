package derive

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// expressions judges a line of a task that is about an expression.
func (j *judging) expressions(t *term.Term) ruling {
	switch sides := sidesOf(t); {
	case !t.IsStatement():
		if len(j.main) > 1 && !j.main[j.lane].probe.Equal(j.main[j.lane].premise.Meaning, j.claimOf(t).Meaning) {
			j.lane, _ = j.laneOf(j.claimOf(t))
		}
		return j.mainChain([]*term.Term{t}, false)
	case sides != nil:
		return j.chain(sides)
	case t.Op == term.And && t.Has(term.Equal):
		var r ruling
		for _, condition := range t.Args {
			r = r.and(j.expressions(condition))
		}
		return r
	case t.Mentions(term.Ditto.Name):
		return invalid(verdict.Shape, t.Span, message.New("derive.not-an-expression"))
	}
	return j.rounded(t, j.condition)
}

// condition judges a statement that is no chain of equations: the domain, a sign, or roots.
func (j *judging) condition(c claim) ruling {
	main := &j.main[j.lane]
	if main.implies(j.budget, equiv.Domain(j.task.Subject), c.Meaning) {
		return correct(Aside, "derive.aside")
	}
	if r, ok := j.onTheSide(c); ok {
		return r
	}
	if c.Meaning.IsConstant() || c.Meaning.Has(term.Equal) {
		return j.falseAside(c.Meaning)
	}
	return unsure("derive.assumed")
}

func (t *track) hasValue(b *budget.Budget, expression *term.Term) bool {
	return t.compare(b, t.premise.Meaning, expression) == equiv.Same
}

// chain judges A = B = C, which goes on with the task or is an aside.
func (j *judging) chain(sides []*term.Term) ruling {
	main := &j.main[j.lane]
	meaning := func(t *term.Term) *term.Term { return move.NewLine(t, j.lets).Meaning }
	if term.Same(sides[0], term.Ditto) {
		// After an aside, "=" may go on with either.
		if next := meaning(sides[1]); j.end.aside && j.end.last != nil && !main.hasValue(j.budget, next) && main.probe.Equal(meaning(j.end.last), next) {
			return j.asideChain(j.end.first, j.end.last, sides[1:])
		}
		return j.mainChain(sides[1:], true)
	}
	head := meaning(sides[0])
	isPart := !term.Same(head, main.current.Meaning) && replacePart(main.current.Meaning, head, term.Ditto) != nil
	if lane, ok := j.laneOf(j.claimOf(sides[0])); ok && !isPart {
		j.lane = lane
		return j.mainChain(sides, false)
	}
	return j.asideChain(sides[0], sides[0], sides[1:])
}

// laneOf returns the track that an expression goes on with, if it is the task again. Of an identity's it
// takes the one that explains it in the fewest moves; the other forms of an identity take no other lines.
func (j *judging) laneOf(c claim) (lane int, ok bool) {
	if len(j.main) == 1 {
		return 0, j.main[0].hasValue(j.budget, c.Meaning)
	}
	fewest := math.MaxInt
	for i := range j.main {
		t := &j.main[i]
		if !t.probe.Equal(t.premise.Meaning, c.Meaning) {
			continue
		}
		if t.has(c.Meaning) {
			return i, true
		}
		if path, explained := j.explain(t, c); explained && path.Moves < fewest && (i < 2 || !c.Meaning.IsConstant()) {
			lane, fewest, ok = i, path.Moves, true
		}
		ok = ok || i == 0
	}
	return lane, ok
}

// mainChain judges expressions that should each have the value of the task.
func (j *judging) mainChain(sides []*term.Term, continued bool) ruling {
	var r ruling
	for i, side := range sides {
		// The two sides of an identity may be worked on in one line, and so have a track each.
		eitherLane := !continued && (i == 0 || len(sides) == 2)
		next := j.rounded(side, func(c claim) ruling { return j.expression(c, eitherLane) })
		if next.verdict == verdict.Incorrect && i == 1 && !continued && side.Is(0) {
			if side, ok := j.onTheSide(j.claimOf(term.New(term.Equal, sides[0], side))); ok { // a trinomial, set to 0 to be factored
				return side
			}
		}
		r = r.and(next)
	}
	j.end = ending{}
	return r
}

func (j *judging) claimOf(t *term.Term) claim { return claim{move.NewLine(t, j.lets), t} }

// meaningOf returns a term with the student's letters written out.
func (j *judging) meaningOf(t *term.Term) *term.Term { return j.claimOf(t).Meaning }

// valueOf returns a term with its operators worked out.
func (j *judging) valueOf(t *term.Term) *term.Term { return equiv.WorkOut(j.budget, t, j.task.Where) }

// expression judges one that should have the value of the task.
func (j *judging) expression(c claim, eitherLane bool) ruling {
	t := &j.main[j.lane]
	comparison := t.comparer.Compare(j.budget, t.premise.Meaning, c.Meaning)
	switch comparison.Relation {
	case equiv.Unknown:
		return undecided()
	case equiv.Differs:
		return j.falseExpression(c, comparison)
	}
	j.narrower = comparison.Narrower
	path, explained := j.explain(t, c)
	if len(j.main) == 1 {
		r := t.record(j.budget, c, path, explained)
		j.noteStated(t, c, r)
		return r
	}
	other := &j.main[j.lane^1]
	isOtherSide := term.Same(c.Written, other.premise.Written)
	plan, _ := t.solver.Plan(j.budget, t.premise.Written, nil)
	isCopy := t.isFinished(c) && (term.IsTidy(c.Written) || isOtherSide) && len(plan) > 1 || isOtherSide && c.Written.Contains((*term.Term).IsLimiting)
	if isCopy && !path.From.Advanced && !j.allowed {
		explained = false // writing the other side is copying the identity, unless no line can stand between the two
	}
	if !explained && eitherLane {
		if p, ok := j.explain(other, c); ok && (!other.isFinished(c) || p.From.Advanced) {
			j.lane, t, other, path, explained = j.lane^1, other, t, p, true
		}
	}
	r := t.record(j.budget, c, path, explained)
	if r.code == Move && other.has(c.Meaning) { // the two sides meet
		t.solved, t.progress, j.answered = true, 1, true
	}
	j.noteStated(t, c, r)
	return r
}

// has reports whether an expression is one of the track's explained lines.
func (t *track) has(expression *term.Term) bool {
	return slices.ContainsFunc(t.origins(), func(line move.Line) bool { return t.recogniser.Alike(line.Meaning, expression) })
}

// asideChain judges sides that should each have the value of the first. Before is the one just before them.
func (j *judging) asideChain(first, before *term.Term, sides []*term.Term) ruling {
	var r ruling
	j.end = ending{first, before, true}
	for _, side := range sides {
		r = r.and(j.rounded(term.New(term.Equal, first, side), func(c claim) ruling { return j.asideLink(c, move.NewLine(before, j.lets).Meaning) }))
		before = side
		j.end = ending{first, before, true}
	}
	return r
}

func (j *judging) asideLink(c claim, before *term.Term) ruling {
	main := &j.main[j.lane]
	first, side := c.Meaning.Sides()
	switch holds, known := main.holds(j.budget, c.Meaning); {
	case holds:
		return j.aside(main, []*term.Term{first, before, side})
	case !known:
		return undecided()
	case before != first && main.probe.Equal(before, side):
		return followThrough()
	}
	if r, ok := j.onTheSide(c); ok {
		return r
	}
	if line := replacePart(main.current.Meaning, before, side); line != nil {
		j.foresee(move.NewLine(line, nil), true)
	}
	return j.falseAside(term.New(term.Equal, before, side))
}

// aside accepts a true one. If it works out a part of the current line, it counts as that line with the part worked out.
func (j *judging) aside(t *track, sides []*term.Term) ruling {
	r := correct(Aside, "derive.aside")
	if sides == nil {
		return r
	}
	from, to := sides[0], sides[len(sides)-1]
	if from.Op == term.Add && from.IsConstant() && len(from.Args) == 2 && t.task.Verb == task.Solve && j.worksOutDiscriminant(from) {
		r.rules = []*rule.Rule{rule.ByID("discriminant")}
		return r
	}
	var line *term.Term
	for _, from = range slices.Backward(sides[:len(sides)-1]) { // an earlier link may have been of no use, and so not put in
		if line = replacePart(t.current.Meaning, from, to); line != nil {
			break
		}
	}
	if line == nil && (t.task.Complex || t.task.Verb == task.Simplify) { // the top and the bottom of a fraction are often worked out before it is written
		if plan, _ := t.solver.Plan(j.budget, t.current.Meaning, nil); len(plan) > 1 {
			line = replacePart(plan[0].Line, from, to)
		}
	}
	if line == nil || term.Same(from, to) {
		return r
	}
	path, ok := t.recogniser.Rewriting(j.budget, from, to)
	if ok && from.Op == term.Limit && t.solver.Finished(line) { // the limit of the logarithm is not yet the answer
		t.prepare(j.budget, t.current)
		return r
	}
	if path.From = t.current; ok && t.isUseful(j.budget, move.NewLine(line, nil), t.current, path) {
		c := claim{move.NewLine(line, nil), line}
		r.rules = t.record(j.budget, c, path, true).rules
		j.noteStated(t, c, r)
	}
	return r
}

// replacePart returns a term with a part replaced, or nil if it has no such part. Some of the terms of a sum are a part, and so are some factors.
func replacePart(whole, part, by *term.Term) *term.Term {
	replaced := whole.Rewrite(func(t *term.Term) *term.Term {
		if term.Same(t, part) {
			return by
		}
		if t.Op != part.Op || t.Op != term.Add && t.Op != term.Mul {
			return nil
		}
		rest := slices.Clone(t.Args)
		at := 0
		for _, arg := range part.Args {
			if at = slices.IndexFunc(rest, arg.SameAs); at < 0 {
				return nil
			}
			rest = slices.Delete(rest, at, at+1)
		}
		return t.WithArgs(slices.Insert(rest, at, by)...)
	})
	if replaced == whole {
		return nil
	}
	return replaced
}
