package derive

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// isRoots reports whether a statement only gives values to the unknowns.
func (t *track) isRoots(statement *term.Term) bool {
	relations := statement.Relations()
	return len(relations) > 0 && !slices.ContainsFunc(relations, func(r *term.Term) bool { return r.Op != term.Equal || t.recogniser.Root(r) == nil })
}

// isRoot reports whether one case of such a statement holds a solution.
func (t *track) isRoot(b *budget.Budget, one *term.Term) bool {
	if !t.isSystem() {
		r := t.literal.Compare(b, t.target, one).Relation
		return r == equiv.Same || r == equiv.Loses && t.isPossible(b, one)
	}
	return t.literal.Compare(b, term.All(t.target, one), term.False).Relation != equiv.Same
}

// assessRoots says how values of the unknowns stand to the premise.
func (t *track) assessRoots(b *budget.Budget, c claim, asAnswer bool) truth {
	m := c.Meaning
	relation := t.literal.Compare(b, t.target, m).Relation
	cases := m.Cases()
	switch {
	case relation == equiv.Unknown:
		return unknown
	case relation == equiv.Same:
		return whole
	case !t.isEquation(): // a point of an inequality is no case of it
		return untrue
	case !slices.ContainsFunc(cases, func(one *term.Term) bool { return !t.isRoot(b, one) || !t.keepsPeriod(b, one) }):
		return partial
	case t.isSystem() && relation == equiv.Gains && t.isConsequence(b, m, relation) && len(cases) == 1:
		return partial
	}
	// A false root may wait until it is checked: in a list, in a line with arithmetic to do, or at the end of its case.
	waits := len(cases) > 1 || m.Has(term.Index) || !t.isFinished(c) || t.endsOwnCase(b, m)
	switch {
	case asAnswer || !waits || relation == equiv.Loses || !t.isAmongCandidates(b, m, t.literal):
		return untrue
	case relation == equiv.Gains:
		return wider
	}
	return partial
}

// ownRootsIn returns the student's own letter that a claim only gives values to, or "".
func ownRootsIn(c claim, unknowns []string) string {
	letters := slices.DeleteFunc(term.Letters(c.Written), func(letter string) bool { return c.Meaning.Mentions(letter) && !slices.Contains(unknowns, letter) })
	if len(letters) != 1 || slices.Contains(unknowns, letters[0]) {
		return ""
	}
	for _, r := range c.Written.Relations() {
		if r.Op != term.Equal || !term.Same(r.Args[0], term.Letter(letters[0])) || r.Args[1].Mentions(letters...) {
			return ""
		}
	}
	return letters[0]
}

// contradictsOwnEquation reports whether a claim gives a student's own letter a value that their
// equation in it does not. The unknowns would not show it: t = -6 and t = -7 both give 3^x none.
func (t *track) contradictsOwnEquation(b *budget.Budget, c claim) bool {
	letter := ownRootsIn(c, t.task.Unknowns)
	if letter == "" {
		return false
	}
	comparer := equiv.NewComparer(equiv.Assumptions{Unknowns: []string{letter}, Complex: t.task.Complex})
	var equations []*term.Term
	for _, line := range t.page() {
		if line.Written.Mentions(letter) && !line.Written.Mentions(t.task.Unknowns...) && len(term.Letters(line.Written)) == len(term.Letters(c.Written)) {
			equations = append(equations, line.Written)
		}
	}
	r := comparer.Compare(b, term.Any(equations...), c.Written).Relation
	return equations != nil && (r == equiv.Gains || r == equiv.Differs)
}

// keepsPeriod reports whether a family repeats as often as the functions of the premise do. Anything else does.
func (t *track) keepsPeriod(b *budget.Budget, family *term.Term) bool {
	if !family.Has(term.Index) || t.isSystem() {
		return true
	}
	x := term.Letter(t.task.Unknowns[0])
	period := periodOf(b, t.premise.Meaning, x)
	if period == nil {
		return true
	}
	shifted := family.Replace(x, term.Sum(x, period))
	r := equiv.NewComparer(equiv.Assumptions{Unknowns: t.task.Unknowns}).Compare(b, family, shifted).Relation
	return r == equiv.Same || r == equiv.Unknown
}

// periodOf returns the least common period of the trigonometric functions in a statement, or nil.
func periodOf(b *budget.Budget, statement, x *term.Term) *term.Term {
	const maxMultiple = 60
	var periods []*term.Term
	for part := range statement.Parts() {
		if !part.IsTrig() || !part.Mentions(x.Name) {
			continue
		}
		ring := poly.NewRing(b)
		angle, ok := ring.Poly(part.Args[0])
		if !ok || angle.Degree(ring.Var(x)) != 1 {
			return nil
		}
		turn := term.Product(term.Int(2), term.New(term.Pi))
		if part.Calls(notation.Tan) || part.Calls(notation.Cot) {
			turn = term.New(term.Pi)
		}
		periods = append(periods, term.New(term.Div, turn, ring.Term(angle.Coefficients(ring.Var(x))[1])))
	}
	for n := 1; n <= maxMultiple && periods != nil; n++ {
		multiple := term.Tidy(term.Product(term.Int(n), periods[0]))
		if !slices.ContainsFunc(periods, func(p *term.Term) bool {
			times := multiple.Float(nil) / p.Float(nil)
			return !term.Near(times, math.Round(times))
		}) {
			return multiple
		}
	}
	return nil
}

// hasFreeUnknown reports whether the premise is a system with infinitely many solutions, but not every point.
func (t *track) hasFreeUnknown(b *budget.Budget) bool {
	solutions, ok := t.comparer.Solutions(b, t.premise.Meaning)
	return t.isSystem() && ok && len(solutions.Relations()) > 0 && !t.isRoots(solutions)
}
