package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// inCase judges an inequality that is not the premise again as the heading of a case, or as a line under one.
func (j *judging) inCase(t *track, c claim) (ruling, bool) {
	switch m := c.Meaning; {
	case j.line.Answer || !m.IsInequality():
	case (!t.isFinished(c) || t.heading != nil) && j.takeHeading(t, c): // a first x > 2 is meant as the answer
		return correct(Aside, "derive.case"), true
	case t.heading != nil && t.compare(j.budget, term.All(t.heading, t.premise.Meaning), term.All(t.heading, m)) == equiv.Same:
		return j.onTrack(t, j.claimOf(term.All(t.heading, c.Written)))
	}
	return ruling{}, false
}

// takeHeading makes a claim the heading of the lines under it, if it gives a sign to a denominator of an inequality.
func (j *judging) takeHeading(t *track, c claim) bool {
	isSigned := func(below *term.Term) bool { return t.probe.Proportional(c.Meaning, below) }
	if j.task.Verb != task.Solve || t.isEquation() || !c.Meaning.IsInequality() ||
		!slices.ContainsFunc(t.origins(), func(line move.Line) bool { return slices.ContainsFunc(move.Denominators(line.Meaning), isSigned) }) {
		return false
	}
	t.heading = c.Meaning
	return true
}
