package rule

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// solutions returns a statement in one unknown in explicit form, without regard to the task's conditions, or nil.
func (w *work) solutions(t *term.Term) *term.Term {
	solved, ok := equiv.NewComparer(equiv.Assumptions{Unknowns: w.unknownsIn(t), Complex: w.solver.task.Complex}).Solutions(w.budget, t)
	if !ok {
		return nil
	}
	return solved
}

// holdsAt decides a condition at the numbers that an explicit case gives. It cannot if a letter is left without one.
func (w *work) holdsAt(c, condition *term.Term) (holds, decided bool) {
	for _, given := range c.Conditions() {
		if root := asBound(given, w.unknowns, nil); root != nil && root.Op == term.Equal && root.Args[1].IsConstant() {
			condition = condition.Replace(root.Sides())
		}
	}
	if !condition.IsConstant() {
		return false, false
	}
	if condition.Holds(nil) {
		return true, true
	}
	// Rounding must not cost a true root, so a rejection is confirmed exactly.
	exactly := equiv.NewComparer(equiv.Assumptions{Complex: w.solver.task.Complex}).Compare(w.budget, term.True, condition).Relation
	return exactly == equiv.Same, exactly != equiv.Unknown
}

// satisfying returns the part of an explicit statement that meets some conditions, or nil if that is not found.
func (w *work) satisfying(answer, conditions *term.Term) *term.Term {
	var kept []*term.Term
	for _, c := range answer.Cases() {
		if holds, decided := w.holdsAt(c, conditions); !decided {
			kept = append(kept, w.solutions(term.All(c, conditions)))
		} else if holds {
			kept = append(kept, c)
		}
	}
	if slices.Contains(kept, nil) {
		return nil
	}
	return anyOf(kept...)
}

// listsRoots reports whether a statement is an equation or a choice of equations.
func listsRoots(t *term.Term) bool {
	return every(t.Cases(), func(c *term.Term) bool { return c.Op == term.Equal })
}

// unite joins stretches that overlap or touch.
func (w *work) unite(answer *term.Term) route {
	if answer.Op != term.Or || len(term.Letters(answer)) != 1 || answer.Has(term.Index) || listsRoots(answer) {
		return nil
	}
	if united := w.solutions(answer); united != nil && len(united.Cases()) < len(answer.Args) {
		return freely(uniteRule, united)
	}
	return nil
}

// checkRoots drops what the task rejects: false roots, and what lies outside its domain or its range.
// It fails if something must go and it cannot say what.
func (w *work) checkRoots(answer *term.Term) (steps route, ok bool) {
	var kept []*term.Term
	for _, c := range answer.Cases() {
		kept = append(kept, w.admitted(c))
	}
	if slices.Contains(kept, nil) {
		return nil, false
	}
	checked := anyOf(kept...)
	if answer.Has(term.Index) && !checked.Has(term.Index) {
		checked = term.Any(slices.SortedStableFunc(slices.Values(checked.Cases()), func(a, b *term.Term) int { return cmp.Compare(startOf(a), startOf(b)) })...)
	}
	return freely(checkRootsRule, changed(answer, checked)), true
}

// startOf returns the first number in an explicit case.
func startOf(c *term.Term) float64 {
	for part := range c.Parts() {
		if !part.IsStatement() && part.IsConstant() {
			return part.Float(nil)
		}
	}
	return 0
}

// admitted returns the part of one explicit case that the task admits, or nil if that is less and is not found.
func (w *work) admitted(c *term.Term) *term.Term {
	task, settled := w.solver.task, true
	for _, condition := range slices.Concat(task.Subject.Conditions(), task.Where.Conditions()) {
		if !condition.Mentions(w.unknowns...) {
			continue
		}
		holds, decided := w.holdsAt(c, condition)
		if decided && !holds {
			return term.False
		}
		settled = settled && decided
	}
	ranged := task.Where.Mentions(w.unknowns...)
	switch {
	case settled, len(w.unknowns) > 1, !ranged && !task.Subject.Has(term.Abs) && term.Same(equiv.Domain(task.Subject), term.True):
		return c
	case len(term.Letters(task.Subject, c)) > 1:
		if w.failsAlways(c) {
			return term.False
		}
		return c
	}
	conditions := w.whereOfUnknowns(true)
	if relation := w.solver.comparer.Compare(w.budget, task.Subject, c).Relation; relation == equiv.Gains || relation == equiv.Differs {
		kept := w.solutions(term.All(c, conditions, task.Subject))
		// A check may trim a family of roots, or the stretch on which an equation is an identity.
		// To cut the answer out of any other stretch, such as the domain, would be to solve the task.
		if kept == nil || !listsRoots(c) && (!listsRoots(task.Subject) || listsRoots(kept)) {
			return nil
		}
		return kept
	}
	if !ranged {
		return c
	}
	// A case that loses nothing keeps the way it is written.
	if kept := w.solutions(term.All(c, conditions)); kept != nil && !term.Same(kept, cmp.Or(w.solutions(c), c)) {
		return kept
	}
	return c
}

// whereOfUnknowns returns the task's conditions that mention an unknown, or else those that do not.
func (w *work) whereOfUnknowns(mention bool) *term.Term {
	return term.All(slices.DeleteFunc(slices.Clone(w.solver.task.Where.Conditions()), func(c *term.Term) bool {
		return c.Mentions(w.unknowns...) != mention
	})...)
}

// failsAlways reports whether a root in other letters is false at each of some values of theirs that the task allows.
func (w *work) failsAlways(c *term.Term) bool {
	const trials = 48
	task, root := w.solver.task, asBound(c, w.unknowns, nil)
	if root == nil || root.Op != term.Equal || root.Has(term.Index) {
		return false
	}
	letters, allowed, tried := term.Letters(task.Subject, task.Where, c), w.whereOfUnknowns(false), false
	demanded := term.All(task.Subject, task.Where).Replace(root.Sides())
	for trial := range trials {
		at := func(letter string) float64 { // spread without pattern over (0, 10), and in the later trials over (-10, 10)
			_, fraction := math.Modf(float64(trial+1) * math.Sqrt(2.5+float64(slices.Index(letters, letter))))
			if trial >= trials/2 {
				return 20*fraction - 10
			}
			return 10 * fraction
		}
		if math.IsNaN(root.Args[1].Float(at)) || !allowed.Holds(at) {
			continue
		}
		if tried = true; demanded.Holds(at) {
			return false
		}
	}
	return tried
}
