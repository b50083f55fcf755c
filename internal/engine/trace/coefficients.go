package trace

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// hasNumbersFor reports whether the claim has a number to stand for the held quantities
// that the student lacks, beyond the numbers of the rows themselves.
func (w *worker) hasNumbersFor(c *judge.Claim, d *derivation) bool {
	at := slices.IndexFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) && w.model.Point[slot] != 0 })
	if at < 0 {
		return !slices.ContainsFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) }) ||
			slices.ContainsFunc(c.Expr, func(in expr.Instr) bool { return in.Op == expr.Num && in.Value == 0 })
	}
	var own []float64
	for _, row := range d.rows {
		own = appendCoefficients(own, w.model.Rows[row].Expr)
	}
	for _, number := range appendCoefficients(nil, c.Expr) {
		i := slices.IndexFunc(own, func(n float64) bool { return n == number || n*number == 1 })
		if i < 0 && number != 0 {
			return true
		}
		if i >= 0 {
			own = slices.Delete(own, i, i+1)
		}
	}
	return false
}

// appendCoefficients appends the numbers in e, but for squares and the 1 of a fraction.
func appendCoefficients(numbers []float64, e expr.Expr) []float64 {
	for i, in := range e {
		isSquare := in.Value == 2 && i+1 < len(e) && e[i+1].Op == expr.Pow
		isUnitFraction := in.Value == 1 && i+2 < len(e) && e[i+1].Op == expr.Num && e[i+2].Op == expr.Div
		if in.Op == expr.Num && !isSquare && !isUnitFraction {
			numbers = append(numbers, in.Value)
		}
	}
	return numbers
}

func countCoefficients(e expr.Expr) int {
	var room [8]float64
	return len(appendCoefficients(room[:0], e))
}
