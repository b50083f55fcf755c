package judge

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// On the way to an answer, students find other quantities of its kind and give them its letter:
//
//	Find the average speed.          v = 120/2 = 60 km/h     that of one leg
//	Find the heat released.          q = -2225 kJ            with the sign of its convention
//	Find the concentration of Na+.   M = n/V = 0.625 M       that of the salt
//
// Each is a slip if the name is taken for the answer, and true if it is not. This file knows them, so that it is not.

// isForAlike reports whether a chain gives the usual name of an unknown to such a quantity. A preview may not look at values.
func (r *resolver) isForAlike(l *letter, chain notation.Chain, match *law.Match, s *problem.Symbol) bool {
	n, slot := r.notes, s.Slots()[0]
	if r.budget == nil || !l.use.Alone || l.use.Gloss != "" || n.Model.Quantities[slot].Role != problem.Unknown {
		return false
	}
	isLaw := match != nil && match.Textbook && !match.Garbled
	return n.isSigned(chain, s) || n.Model.naming().IsBroad(l.use, s) && (n.hasFewerGivens(chain.Sides[1], slot) || isLaw && n.lacksOnlyCount(chain.Sides[1], slot))
}

// hasFewerGivens reports whether some working is a sound formula in only some of the givens that a quantity depends on.
// One that has lost a factor is not, since its dimension is then another.
func (n *Notebook) hasFewerGivens(working *notation.Node, slot int32) bool {
	m := n.Model
	formula := n.inQuantities(working)
	if formula == nil {
		return false
	}
	if m.Dims != nil && m.Dims[slot].Known {
		dims := expr.Dimensions{Of: m.Dims, Purity: expr.SmallPure}
		if dims.Check(expr.Binary(expr.Sub, expr.Variable(slot), formula)) != nil {
			return false
		}
	}
	used, needed := m.givensBehind(formula.Slots()...), m.givensBehind(slot)
	return 0 < len(used) && len(used) < len(needed) && !slices.ContainsFunc(used, func(given int32) bool { return !slices.Contains(needed, given) })
}

// lacksOnlyCount reports whether some working is a part of a quantity's formula that has all of its givens.
func (n *Notebook) lacksOnlyCount(working *notation.Node, slot int32) bool {
	m, value := n.Model, n.numberOf(working)
	formula := n.inQuantities(working)
	return formula != nil && !expr.Near(value, m.Point[slot], m.File.Tolerance) && n.isPart(value, expr.Dim{}) &&
		slices.Equal(m.givensBehind(formula.Slots()...), m.givensBehind(slot))
}

// isSigned reports whether a chain gives a minus sign to a quantity of which the question asks only the size.
func (n *Notebook) isSigned(chain notation.Chain, s *problem.Symbol) bool {
	m, slot, value := n.Model, s.Slots()[0], n.numberOf(chain.Sides[len(chain.Sides)-1])
	return value < 0 && m.Point[slot] > 0 && NewNumbers(m.Values(slot, m.Point[slot])).Has(value, m.File.Tolerance) && m.naming().IsSize(s)
}

// inQuantities returns some working with the givens in place of their values. It returns nil
// if that leaves a number which no formula has, since it may be a given that was miscopied.
func (n *Notebook) inQuantities(working *notation.Node) expr.Expr {
	const largestCount = 4
	m := n.Model
	lowered, err := n.lower(working)
	if err != nil || !lowered.IsScalar() || hasOpen(lowered.Cells[0]) {
		return nil
	}
	e := m.ForEachRoot(lowered.Cells[0])[0]
	formula := e.Rewrite(func(i int) expr.Expr {
		if isExponent := i+1 < len(e) && e[i+1].Op == expr.Pow; isExponent || !e.At(i).IsValue() {
			return nil
		}
		value := n.tape.Eval(e.At(i), nil)
		for slot, q := range m.Quantities {
			if q.Role == problem.Given && NewNumbers(m.Values(int32(slot), m.Point[slot])).Has(value, expr.Same) {
				return expr.Variable(int32(slot))
			}
		}
		return nil
	})
	if slices.ContainsFunc(formula.AppendNumbers(nil), func(x float64) bool {
		return x != math.Pi && x != 0.5 && (x != math.Trunc(x) || x > largestCount) && !m.InStatement(x)
	}) {
		return nil
	}
	return formula
}

// givensBehind returns, in order, the givens that some quantities are or depend on.
func (m *Model) givensBehind(slots ...int32) (givens []int32) {
	isUnknown := func(slot int32) bool { return m.Quantities[slot].Role == problem.Unknown }
	var rows linear.Span
	if slices.ContainsFunc(slots, isUnknown) {
		for row, slope := range m.Slopes {
			rows.Add(row, slope, isUnknown, m.Size)
		}
	}
	for _, slot := range slots {
		slopes := map[int32]float64{slot: 1}
		shares, _ := rows.Express(linear.Vector{{Column: slot, Value: 1}}, isUnknown)
		for _, share := range shares {
			for _, entry := range m.Slopes[share.Member] {
				slopes[entry.Column] -= share.Factor * entry.Value
			}
		}
		for other, slope := range slopes {
			if !isUnknown(other) && math.Abs(slope)*m.Size[other] > expr.Same*m.Size[slot] {
				givens = append(givens, other)
			}
		}
	}
	slices.Sort(givens)
	return slices.Compact(givens)
}
