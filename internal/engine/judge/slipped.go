package judge

import (
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/naming"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A new name may be for something that the problem lacks, so a false value under it mostly passes as a
// definition. It is a wrong answer all the same if the question gives it that name, or if the working tells:
// λ_max may be something else than λ, but no other quantity is λ with a prefix forgotten.

// answeredBy returns the sought quantity that a chain's new name is plainly meant for, or nil. It is not meant so
// if its value is something else in the problem: asked for "the mass of water", a student may so name all the water.
func (r *resolver) answeredBy(l *letter, chain notation.Chain) *problem.Symbol {
	n, m := r.notes, r.notes.Model
	if r.budget == nil || l.isMet || !l.use.Alone || slices.ContainsFunc(chain.Relations, isComparison) {
		return nil
	}
	symbols, sign := m.naming().Answers(l.use)
	if symbols = slices.DeleteFunc(symbols, n.hasNamed); len(symbols) == 0 || n.isSigned(chain, symbols[0]) {
		return nil
	}
	first, err := n.lower(chain.Sides[1])
	if err != nil || !first.IsScalar() || sign == naming.ByLetter && len(chain.Sides) == 2 && first.Cells[0].IsValue() {
		return nil
	}
	slot, value := symbols[0].Slots()[0], n.numberOf(chain.Sides[len(chain.Sides)-1])
	isNear := func(slot int32) bool {
		if l.use.Dim.Known {
			return Numbers{math.Abs(m.Point[slot])}.Has(value, m.File.Tolerance)
		}
		return NewNumbers(m.Values(slot, m.Point[slot])).Has(value, m.File.Tolerance)
	}
	isTurned := expr.Near(-value, m.Point[slot], m.File.Tolerance) || sign > naming.ByLetter && expr.Near(1/value, m.Point[slot], m.File.Tolerance)
	if sign > naming.ByLetter && len(symbols) == 1 && isNear(slot) || isTurned && !isPlainValue(chain.Sides[1]) && l.use.Index == "" && l.use.Around == "" {
		return symbols[0]
	}
	for other, q := range m.Quantities {
		if (sign < naming.ByEvent || q.Role == problem.Unknown) && (!l.use.Dim.Known || !m.Dims[other].Known || m.Dims[other] == l.use.Dim) && isNear(int32(other)) {
			return nil
		}
	}
	isBroad := sign == naming.ByLetter || m.naming().IsBroad(l.use, symbols[0])
	if !expr.Finite(value) || sign < naming.ByEvent && n.isPart(value, l.use.Dim) || isBroad && n.hasFewerGivens(chain.Sides[1], slot) {
		return nil
	}
	return symbols[0]
}

// numberOf returns that of a side, or NaN if it is not one settled number.
func (n *Notebook) numberOf(side *notation.Node) float64 {
	value, err := n.lower(side)
	if err != nil || !value.IsScalar() || hasOpen(value.Cells[0]) {
		return math.NaN()
	}
	return n.tape.Eval(n.Model.ForEachRoot(value.Cells[0])[0], n.Model.Point)
}

// isPart reports whether a value, of a dimension if that is known, is the size of a part of some formula.
func (n *Notebook) isPart(value float64, dim expr.Dim) bool {
	m := n.Model
	return slices.ContainsFunc(m.Pieces(), func(piece expr.Expr) bool {
		if !expr.Near(math.Abs(n.tape.Eval(piece, m.Point)), math.Abs(value), 2*m.File.Tolerance) {
			return false
		}
		if !dim.Known {
			return true
		}
		own := expr.Dimensions{Of: m.Dims, Purity: expr.SmallPure}.Dim(piece)
		return !own.Known || own == dim
	})
}

// slippedAt returns the sought quantity that a chain works out under a new name with such a slip, or nil.
func (r *resolver) slippedAt(l *letter, chain notation.Chain) *problem.Symbol {
	n, working, result := r.notes, chain.Sides[len(chain.Sides)-2], chain.Sides[len(chain.Sides)-1]
	if r.budget == nil || l.isMet || !l.use.Alone || !l.use.Dim.Known || l.use.Dim.Dimension == (unit.Dimension{}) ||
		len(chain.Sides) < 3 || isPlainValue(working) || !isPlainValue(result) {
		return nil
	}
	worked, err := n.lower(working)
	if err != nil || !worked.IsScalar() {
		return nil
	}
	stated, err := n.lower(result)
	if err != nil {
		return nil
	}
	value, factors := n.tape.Eval(stated.Cells[0], nil), n.slipFactors(worked.Cells[0])
	if n.Model.unknown.Has(value, n.Model.File.Tolerance) {
		return nil
	}
	for _, s := range n.soughtSymbols() {
		slot := s.Slots()[0]
		isAlike := s.Value.IsScalar() && slot >= 0 && n.Model.Dims[slot] == l.use.Dim && strings.TrimPrefix(l.use.Stem, "Δ") == s.Name.Spelling().Stem
		if isAlike && !n.hasNamed(s) && slices.ContainsFunc(factors, func(factor float64) bool {
			return expr.Near(value, factor*n.Model.Point[slot], n.Model.File.Tolerance) || expr.Near(factor*value, n.Model.Point[slot], n.Model.File.Tolerance)
		}) {
			return s
		}
	}
	return nil
}

// slipFactors returns what a forgotten prefix, or an exponent that is out by one or two, would multiply some working by.
// It leaves out those near 1, by which a true part may well differ from its whole.
func (n *Notebook) slipFactors(working expr.Expr) []float64 {
	const least = 20
	var factors []float64
	if !n.Model.hasThousandths() {
		factors = []float64{1e3, 1e6, 1e9}
	}
	for i, in := range working {
		if in.Op != expr.Pow {
			continue
		}
		if base, _ := working.At(i).Operands(); len(base) == 1 && base[0].Op == expr.Num && !couldCount(base[0].Value) {
			factors = append(factors, base[0].Value, base[0].Value*base[0].Value)
		}
	}
	return slices.DeleteFunc(factors, func(factor float64) bool { return math.Abs(math.Log(factor)) < math.Log(least) })
}

// couldCount reports whether a number, either way up, could count the layers or the pieces of something.
func couldCount(x float64) bool {
	x = max(x, 1/x)
	return expr.Near(x, math.Round(x), expr.Same)
}

// hasThousandths reports whether some given has just a thousand or a million of some unit.
// The heat for one gram is no slip for that for a kilogram.
func (m *Model) hasThousandths() bool {
	return slices.ContainsFunc([]float64{1e-9, 1e-6, 1e-3, 1, 1e3, 1e6, 1e9}, func(x float64) bool { return m.given.Has(x, expr.Same) })
}
