package rule

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// statementFinished reports whether each case of a statement is explicit, with no arithmetic left.
func (s *Solver) statementFinished(line *term.Term) bool {
	unknowns := s.task.Unknowns
	if len(unknowns) == 1 && slices.ContainsFunc(term.Letters(line), func(letter string) bool {
		return letter != unknowns[0] && !s.task.Subject.Mentions(letter)
	}) {
		return false // Only a system's answer may have a parameter of its own.
	}
	return s.explicit(line, unknowns)
}

// explicit reports whether each case of a statement gives the unknowns: each by one equation whose
// other side has none that is given, or by bounds that leave room for it.
func (s *Solver) explicit(line *term.Term, unknowns []string) bool {
	return !slices.ContainsFunc(line.Cases(), func(c *term.Term) bool { return !s.explicitCase(c, unknowns) })
}

func (s *Solver) explicitCase(c *term.Term, unknowns []string) bool {
	var given []string
	var bounds []*term.Term
	for _, condition := range c.Conditions() {
		if condition.Op == term.Whole {
			continue
		}
		bound := asBound(condition, unknowns, given)
		if bound == nil || !s.isValue(bound.Args[1]) || slices.ContainsFunc(bounds, func(other *term.Term) bool { return !compatible(bound, other) }) {
			return false
		}
		if bounds = append(bounds, bound); bound.Op == term.Equal {
			given = append(given, bound.Args[0].Name)
		}
	}
	return !slices.ContainsFunc(bounds, func(bound *term.Term) bool { return bound.Args[1].Mentions(given...) })
}

// asBound returns a relation that has an unknown alone on one side with that side first, and otherwise nil.
func asBound(t *term.Term, unknowns, given []string) *term.Term {
	if !t.IsRelation() {
		return nil
	}
	for _, bound := range []*term.Term{t, mirrored(t)} {
		if x, value := bound.Sides(); x.Op == term.Symbol && x.Mentions(unknowns...) && !x.Mentions(given...) && !value.Mentions(x.Name) {
			return bound
		}
	}
	return nil
}

// compatible reports whether two bounds may stand together in an answer: neither says what the other does, or denies it.
func compatible(a, b *term.Term) bool {
	if !term.Same(a.Args[0], b.Args[0]) {
		return true
	}
	if a.Op == term.Equal || b.Op == term.Equal {
		return false
	}
	difference := term.Tidy(term.Sum(a.Args[1], opposite(b.Args[1]))).Float(nil)
	if math.IsNaN(difference) {
		return a.Op.Allows(1) != b.Op.Allows(1) || a.Op == term.NotEqual || b.Op == term.NotEqual
	}
	side := int(math.Copysign(1, difference)) // of a's end, as seen from b's
	return difference != 0 && b.Op.Allows(side) && a.Op.Allows(-side)
}

// isValue reports whether an expression has no arithmetic left. A family of angles is judged by its parts.
func (s *Solver) isValue(t *term.Term) bool {
	switch {
	case t.Op == term.Infinity || t.Op == term.Neg && t.Args[0].Op == term.Infinity:
		return true
	case t.Rat() != nil:
		return term.IsTidy(t)
	case t.Has(term.Index):
		return term.IsTidy(t) && !slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return !s.isValue(arg) })
	}
	return s.Simplifier().Finished(t)
}

// solutions returns a statement in one unknown in explicit form, without regard to the task's conditions, or nil.
func (w *work) solutions(t *term.Term) *term.Term {
	solved, ok := equiv.NewComparer(equiv.Assumptions{Unknowns: w.unknownsIn(t)}).Solutions(w.budget, t)
	if !ok {
		return nil
	}
	return solved
}

// satisfying returns the part of an explicit statement that meets some conditions, or nil if that is not found.
func (w *work) satisfying(answer, conditions *term.Term) *term.Term {
	var kept []*term.Term
	for _, c := range answer.Cases() {
		switch point, known := pointOf(c); {
		case !slices.ContainsFunc(term.Letters(conditions), func(x string) bool { return !slices.Contains(known, x) }) && !conditions.Has(term.Index):
			if conditions.Holds(point) {
				kept = append(kept, c)
			}
		default:
			solved := w.solutions(term.All(c, conditions))
			if solved == nil {
				return nil
			}
			kept = append(kept, solved)
		}
	}
	return anyOf(kept...)
}

// pointOf returns the numbers that one case gives, and the letters that they are for.
func pointOf(c *term.Term) (point term.Point, letters []string) {
	var values []float64
	for _, condition := range c.Conditions() {
		if bound := asBound(condition, term.Letters(condition), nil); bound != nil && bound.Op == term.Equal && bound.Args[1].IsConstant() {
			letters, values = append(letters, bound.Args[0].Name), append(values, bound.Args[1].Float(nil))
		}
	}
	return func(letter string) float64 { return values[slices.Index(letters, letter)] }, letters
}

// unite joins stretches that overlap or touch.
func (w *work) unite(answer *term.Term) route {
	stretches := slices.ContainsFunc(answer.Relations(), func(r *term.Term) bool { return r.Op != term.Equal })
	if answer.Op != term.Or || !stretches || len(term.Letters(answer)) != 1 || answer.Has(term.Index) {
		return nil
	}
	if united := w.solutions(answer); united != nil && len(united.Cases()) < len(answer.Args) {
		return freely(uniteRule, united)
	}
	return nil
}

// checkRoots drops what the task rejects: false roots, and what lies outside its domain or its range.
func (w *work) checkRoots(answer *term.Term) route {
	var kept []*term.Term
	for _, c := range answer.Cases() {
		kept = append(kept, w.admitted(c))
	}
	checked := anyOf(kept...)
	if len(w.unknowns) == 1 && answer.Has(term.Index) && checked.Op == term.Or && !checked.Has(term.Index) {
		cases := slices.Clone(checked.Args)
		slices.SortStableFunc(cases, compareStarts)
		checked = term.Any(cases...)
	}
	return freely(checkRootsRule, changed(answer, checked))
}

// compareStarts orders explicit cases by their first numbers.
func compareStarts(a, b *term.Term) int {
	start := func(c *term.Term) float64 {
		for part := range c.Parts() {
			if !part.IsStatement() && part.IsConstant() {
				return part.Float(nil)
			}
		}
		return 0
	}
	return cmp.Compare(start(a), start(b))
}

// admitted returns the part of one explicit case that the task admits, and the case itself when in doubt.
func (w *work) admitted(c *term.Term) *term.Term {
	task := w.solver.task
	point, known := pointOf(c)
	undecided := false
	for _, condition := range slices.Concat(task.Subject.Conditions(), task.Where.Conditions()) {
		switch {
		case !condition.Mentions(w.unknowns...):
		case condition.Has(term.Index) || slices.ContainsFunc(term.Letters(condition), func(x string) bool { return !slices.Contains(known, x) }):
			undecided = true
		case !condition.Holds(point):
			return term.False
		}
	}
	ranged := task.Where.Mentions(w.unknowns...)
	if !undecided || len(w.unknowns) > 1 || !ranged && !task.Subject.Has(term.Abs) && term.Same(equiv.Domain(task.Subject), term.True) {
		return c
	}
	if len(term.Letters(task.Subject, c)) > 1 {
		if w.failsAlways(c) {
			return term.False
		}
		return c
	}
	conditions := task.Where
	if relation := w.solver.comparer.Compare(w.budget, task.Subject, c).Relation; relation == equiv.Gains || relation == equiv.Differs {
		conditions = term.All(conditions, task.Subject)
	} else if !ranged {
		return c
	}
	kept := w.solutions(term.All(c, conditions))
	if kept == nil || len(c.Relations()) > 0 && !c.Has(term.Index) && term.Same(kept, cmp.Or(w.solutions(c), c)) {
		return c
	}
	return kept
}

// failsAlways reports whether a root in other letters is false at each of some values of theirs that the task allows.
func (w *work) failsAlways(c *term.Term) bool {
	const trials = 48
	task, x := w.solver.task, w.unknowns[0]
	root := asBound(c, w.unknowns, nil)
	if root == nil || root.Op != term.Equal || root.Has(term.Index) {
		return false
	}
	letters, tried := term.Letters(task.Subject, task.Where, c), false
	_, allowed := separateConditions(task.Where, x)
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
		if tried = true; term.All(task.Subject, task.Where).Substitute(x, root.Args[1]).Holds(at) {
			return false
		}
	}
	return tried
}

func separateConditions(t *term.Term, x string) (with, without *term.Term) {
	var a, b []*term.Term
	for _, c := range t.Conditions() {
		if c.Mentions(x) {
			a = append(a, c)
		} else {
			b = append(b, c)
		}
	}
	return term.All(a...), term.All(b...)
}
