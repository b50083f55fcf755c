package equiv

import (
	"maps"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/sampling"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// maxRegions bounds the regions between branch points that two expressions are tried in.
const maxRegions = 128

// expressions compares two expressions wherever both are defined. School functions are analytic
// between their branch points, so one point of no special kind speaks for a whole region.
func (c *Comparer) expressions(from, to *term.Term) Comparison {
	if from.Contains(isArray) || to.Contains(isArray) {
		return Comparison{}
	}
	letters := term.Letters(from, to, c.where)
	identical := term.Same(from, to) || c.isZero(term.Difference(from, to))
	points, covered := c.regions(term.New(term.Tuple, from, to), letters)
	var met, narrower bool
	for _, at := range points {
		var order exact.Order
		if identical {
			order.Flaw = max(c.calc.Flaw(from, at), c.calc.Flaw(to, at))
		} else {
			order = c.calc.Order(from, to, at)
		}
		switch {
		case order.Flaw == exact.Undefined:
			narrower = narrower || c.calc.Flaw(from, at) == exact.Sound
		case order.Flaw != exact.Sound && !identical:
			covered = false
		case order.Sign != 0:
			return c.differAt(from, to, at)
		default:
			met = true
		}
	}
	proved := identical || len(letters) == 0
	if met && (proved || covered && (!c.thorough || c.calc.Complex)) && !c.calc.Budget.Spent() {
		return Comparison{Relation: Same, Narrower: narrower, Proved: proved}
	}
	switch found := c.search(func(calc *exact.Calculator) sampling.Finding { return sampling.Values(calc, from, to, c.where) }); {
	case found.Gained != nil:
		return c.differAt(from, to, found.Gained)
	case found.Finished && !found.Disjoint, met && covered && !c.calc.Budget.Spent():
		return Comparison{Relation: Same, Narrower: narrower, Proved: identical}
	case found.Finished && !met && (c.thorough || narrower || len(letters) == 0):
		return Comparison{Relation: Differs} // there is no point at which both have a value
	}
	return Comparison{}
}

// isZero reports whether algebra proves an expression to be zero wherever it is defined.
func (c *Comparer) isZero(t *term.Term) bool {
	r := poly.NewRing(c.calc.Budget)
	above, _, ok := r.Fraction(t)
	return ok && (above.IsZero() || r.Reduce(above).IsZero() && !r.Failed() && !c.calc.Complex)
}

// differAt returns the comparison of expressions that differ at a point, with a tidier one if it can.
func (c *Comparer) differAt(from, to *term.Term, at exact.Point) Comparison {
	letters := term.Letters(from, to)
	for tidy := range c.tidyPoints(term.Letters(from, to, c.where)) {
		if order := c.calc.Order(from, to, tidy); order.Flaw == exact.Sound && order.Sign != 0 {
			at = tidy
			break
		}
	}
	witness := c.witness(at)
	maps.DeleteFunc(witness, func(letter string, _ *term.Term) bool { return !slices.Contains(letters, letter) })
	return Comparison{Relation: Differs, Witness: witness, Proved: true}
}

// regions returns points that satisfy Where, and whether each region between the branch points of t has one.
func (c *Comparer) regions(t *term.Term, letters []string) (points []exact.Point, covered bool) {
	seeds := c.seedsFor(letters)
	cuts := map[string][]*term.Term{}
	covered = !t.Contains(sets.Jumps)
	for part := range t.Parts() {
		for _, cut := range branchPoints(part) {
			covered = separate(cut, cuts) && covered
		}
	}
	switch {
	case c.calc.Complex:
		return seeds, true // and there is no search to fall back on
	case covered && len(cuts) == 0 && !c.where.Has(term.Equal):
		return seeds[:min(len(seeds), 2)], true
	case len(seeds) == 0:
		return nil, false
	}
	points = seeds[:1]
	for _, letter := range slices.Sorted(maps.Keys(cuts)) {
		values, all := c.solver.Stretches(c.conditionsOn(letter), cuts[letter], letter)
		var grid []exact.Point
		for _, at := range points {
			for _, v := range values {
				grid = append(grid, at.With(letter, v))
			}
		}
		points, covered = grid[:min(len(grid), maxRegions)], covered && all && len(grid) <= maxRegions
	}
	count := len(points)
	points = slices.DeleteFunc(slices.Clone(points), func(at exact.Point) bool { return c.calc.Truth(c.where, at) != exact.True })
	if !covered || len(points) < count || len(points) == 0 || c.where.Has(term.Equal) {
		return slices.Concat(points, seeds), covered && len(cuts) == 0
	}
	return points, true
}

// branchPoints returns expressions at whose zeros and poles the outermost operation of t may change its formula.
func branchPoints(t *term.Term) []*term.Term {
	switch {
	case t.Calls(notation.Atan), t.Calls(notation.Acot):
		return t.Args
	case t.Op == term.Div, t.IsTrig(), t.Op == term.Pow && t.Args[1].Rat() != nil && t.Args[1].Rat().IsInt():
		return nil
	}
	return sets.Edges(t)
}

// separate files the factors of a cut under their letters. It reports false if one has several.
func separate(cut *term.Term, byLetter map[string][]*term.Term) bool {
	letters := term.Letters(cut)
	switch {
	case len(letters) == 1:
		byLetter[letters[0]] = append(byLetter[letters[0]], cut)
	case len(letters) == 0:
	case cut.Op == term.Pow, cut.Calls(notation.Sqrt), cut.Calls(notation.Root):
		return separate(cut.Args[0], byLetter)
	case cut.Op == term.Mul, cut.Op == term.Div, cut.Op == term.Neg, cut.Op == term.Abs:
		all := true
		for _, factor := range cut.Args {
			all = separate(factor, byLetter) && all
		}
		return all
	default:
		return false
	}
	return true
}
