package blackboard

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A teacher often lists no givens, and only puts them in:
//
//	v = u + at
//	v = 3 + 2*4 = 11 m/s
//
// The two trees are laid side by side, and each letter that nothing fixes gets its number.

// A substitution is the numbers that stand in the places of some quantities.
type substitution struct {
	*board
	numbers map[*quantity]amount
}

// takeSubstituted takes for givens the numbers that a claim puts into its own formula, or into an earlier one.
func (b *board) takeSubstituted(ctx context.Context, c *claim) {
	try := func(pairs ...*notation.Node) bool {
		s := substitution{b, map[*quantity]amount{}}
		for pair := range slices.Chunk(pairs, 2) {
			if !s.match(pair[0], pair[1]) {
				return false
			}
		}
		for _, q := range b.quantities {
			if a, ok := s.numbers[q]; ok {
				b.give(q, c.line.Number, a)
			}
		}
		if len(s.numbers) > 0 {
			b.solve(ctx)
		}
		return len(s.numbers) > 0
	}
	for i := 1; i < len(c.Sides); i++ {
		if c.Sides[i-1].Op != notation.Symbol && try(c.Sides[i-1], c.Sides[i]) {
			return
		}
	}
	for _, earlier := range slices.Backward(b.claims[:slices.Index(b.claims, c)]) {
		for i := 1; i < len(earlier.Sides) && earlier.equates(); i++ {
			if hasNames(earlier.Sides[i]) && try(earlier.Sides[0], c.Sides[0], earlier.Sides[i], c.Sides[1]) {
				return
			}
		}
	}
}

// match reports whether a tree is a formula with numbers in place of some of its letters.
func (s substitution) match(formula, filled *notation.Node) bool {
	if formula.Op == notation.Symbol {
		if filled.Op == notation.Symbol {
			return filled.Name == formula.Name
		}
		q := s.quantity(formula.Name)
		a, ok := amountOf(filled)
		if _, isNumber := numberAt(filled); ok && s.lacksValue(q) && (isNumber || a.isWorkedOut()) {
			s.numbers[q] = a
			return true
		}
		return ok && !s.lacksValue(q) && (q.source != sought || s.isFixed(q))
	}
	switch {
	case !hasNames(formula):
		return !hasNames(filled)
	case isProduct(formula):
		return s.matchFactors(factorsOf(formula, false), factorsOf(filled, false))
	case filled.Op == notation.Measure && formula.Op != notation.Measure:
		return s.match(formula, filled.Args[0])
	}
	return formula.Op == filled.Op && formula.Func == filled.Func && slices.EqualFunc(formula.Args, filled.Args, s.match)
}

// lacksValue reports whether nothing but a substitution gives a quantity its value.
func (s substitution) lacksValue(q *quantity) bool {
	return q.source == fromFormulas && !s.isFixed(q) && !s.hasValueClaim(q) && !s.isWorkedOutLater(q)
}

// isWorkedOutLater reports whether a quantity is the subject of a formula that is yet to be taken.
func (s substitution) isWorkedOutLater(q *quantity) bool { return s.isDefined(q) && !s.isInFormula(q) }

// A factor is one of a product's.
type factor struct {
	*notation.Node
	divides bool
}

func isProduct(n *notation.Node) bool {
	return (n.Op == notation.Mul || n.Op == notation.Times || n.Op == notation.Div) && !isScientific(n)
}

func factorsOf(n *notation.Node, divides bool) []factor {
	switch {
	case n.Op == notation.Measure && isProduct(n.Args[0]):
		return factorsOf(n.Args[0], divides)
	case isProduct(n):
		return append(factorsOf(n.Args[0], divides), factorsOf(n.Args[1], divides != (n.Op == notation.Div))...)
	}
	return []factor{{n, divides}}
}

// matchFactors first pairs off those whose values are known, as they may be in another order, and then the rest in turn.
func (s substitution) matchFactors(formula, filled []factor) bool {
	var rest []factor
	own := 1.0 // the product of the formula's numbers that were not found
	for _, f := range formula {
		var values []amount
		if a, ok := amountOf(f.Node); ok {
			values = []amount{a}
		} else if f.Op == notation.Symbol {
			values = s.quantity(f.Name).values
		}
		i := slices.IndexFunc(filled, func(g factor) bool {
			a, ok := amountOf(g.Node)
			return g.divides == f.divides && (ok && slices.ContainsFunc(values, a.agrees) || f.Op == notation.Symbol && g.Name == f.Name)
		})
		switch {
		case i >= 0:
			filled = slices.Delete(filled, i, i+1)
		case hasNames(f.Node) || f.Op == notation.Pi || len(values) == 0:
			rest = append(rest, f)
		case f.divides:
			own /= values[0].number
		default:
			own *= values[0].number
		}
	}
	if i := slices.IndexFunc(filled, func(g factor) bool { return g.Op == notation.Number && same(g.Number.Value, own) }); i >= 0 && len(filled) > len(rest) {
		filled = slices.Delete(filled, i, i+1) // 0.5 for 1/2
	}
	return slices.EqualFunc(rest, filled, func(f, g factor) bool { return f.divides == g.divides && s.match(f.Node, g.Node) })
}
