package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// An answer is a true line in finished form, which may give only some of the roots or of the unknowns.
type answer struct {
	meaning   *term.Term
	relation  equiv.Relation // to the whole solution set
	explained bool
	marked    bool // the student called it the answer
}

// isFinished reports whether a line has the form of an answer. A student's own parameters do not count against it.
func (t *track) isFinished(c claim) bool {
	written := c.Written
	if t.isSystem() && written.Op == term.And && written.Has(term.Or) && len(written.Args) <= maxSigned && t.isRoots(term.All(written.Relations()...)) {
		written = inCases(written) // x = ±1, y = ±2 gives four points
	}
	if written.IsStatement() && slices.ContainsFunc(written.Relations(), func(r *term.Term) bool { return !r.Mentions(t.task.Unknowns...) }) {
		return false
	}
	return (written.IsStatement() && t.isSystem() || c.Written == c.Meaning) && t.solver.Finished(written)
}

// maxSigned is the most unknowns whose values are combined in all ways.
const maxSigned = 3

// inCases returns a statement with no "or" under an "and".
func inCases(statement *term.Term) *term.Term {
	spread := distributed(statement)
	if spread == statement {
		return statement
	}
	var cases []*term.Term
	for _, one := range spread.Args {
		cases = append(cases, inCases(one).Cases()...)
	}
	return term.Any(cases...)
}

// noteAnswer reports whether a true claim finishes the task, alone or with earlier ones.
func (t *track) noteAnswer(b *budget.Budget, c claim, explained bool) bool {
	if !t.isFinished(c) || !isRoundedWell(t.task, c) {
		t.noteEarlyRoots(b, c, explained)
		return false
	}
	a := answer{meaning: c.Meaning, relation: equiv.Same, explained: explained}
	if c.Meaning.IsStatement() {
		a.relation = t.literal.Compare(b, t.target, c.Meaning).Relation
	}
	t.answers = appended(lastOf(t.answers, maxLines), a)
	if !t.completes(b, t.answers) {
		return false
	}
	t.solved = true
	if explained && t.completes(b, slices.DeleteFunc(slices.Clone(t.answers), func(a answer) bool { return !a.explained })) {
		t.progress = 1
	}
	return true
}

// noteEarlyRoots notes the roots that a line gives beside cases that are still open: the 0 of "x = 0 or x² - 4 = 0".
func (t *track) noteEarlyRoots(b *budget.Budget, c claim, explained bool) {
	if c.Written.Op != term.Or || c.Written != c.Meaning || !explained || t.isSystem() || asksRounding(t.task) {
		return
	}
	for _, one := range c.Meaning.Args {
		if one.Op == term.Equal && t.isRoots(one) && t.solver.Finished(one) && t.literal.Compare(b, t.target, one).Relation == equiv.Loses {
			t.answers = appended(lastOf(t.answers, maxLines), answer{meaning: one, relation: equiv.Loses, explained: true})
		}
	}
}

// completes reports whether the last of some answers makes up the solution set with those like it:
// roots that add up to it, or values of the unknowns that narrow down to it.
func (t *track) completes(b *budget.Budget, answers []answer) bool {
	last := answers[len(answers)-1]
	var alike []*term.Term
	for _, a := range answers {
		if a.relation == last.relation && !slices.ContainsFunc(alike, func(other *term.Term) bool { return t.repeats(a.meaning, other) }) {
			alike = append(alike, a.meaning)
		}
	}
	isAll := func(statement *term.Term) bool {
		return t.literal.Compare(b, t.target, statement).Relation == equiv.Same
	}
	switch last.relation {
	case equiv.Loses:
		return len(alike) > 1 && isAll(term.Any(alike...))
	case equiv.Gains:
		// Once a value is known, an earlier line that gave it by the other unknowns is only working.
		values := slices.DeleteFunc(slices.Clone(alike), func(a *term.Term) bool { return !t.isRoots(a) })
		return slices.ContainsFunc([][]*term.Term{values, alike}, func(parts []*term.Term) bool {
			all := term.All(slices.CompactFunc(slices.Clone(parts), term.Same)...)
			return len(parts) > 1 && !all.Has(term.Or) && (t.isRoots(all) && t.isSystem() || t.solver.Finished(all)) && isAll(all)
		})
	}
	return last.relation == equiv.Same
}

// repeats reports whether two answers are plainly one.
func (t *track) repeats(a, b *term.Term) bool {
	return term.Same(a, b) || a.Op == term.Equal && b.Op == term.Equal && t.probe.Proportional(a, b)
}
