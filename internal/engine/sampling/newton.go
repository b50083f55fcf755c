package sampling

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A tangent is the linear part of some equations at a point, with each row scaled to unit length.
type tangent struct {
	svd    mat.SVD
	scales []float64
}

// tangentAt returns nil where the rows have no slope to follow.
func (s *space) tangentAt(rows []*term.Term, at []float64) *tangent {
	s.budget.Spend(40 + len(rows)*len(at)*len(at)/4)
	t := &tangent{scales: make([]float64, len(rows))}
	slopes := mat.NewDense(len(rows), len(at), nil)
	for i, e := range rows {
		row := slopes.RawRowView(i)
		for _, slot := range s.slotsOf(e) {
			step := 1e-6 * max(math.Abs(at[slot]), 1e-3)
			row[slot] = (s.scout(e, moved(at, slot, at[slot]+step)) - s.scout(e, moved(at, slot, at[slot]-step))) / (2 * step)
		}
		length := floats.Norm(row, 2)
		if !expr.Finite(length) {
			return nil
		}
		if length > 1e-300 {
			t.scales[i] = 1 / length
			floats.Scale(1/length, row)
		}
	}
	if !t.svd.Factorize(slopes, mat.SVDThin) || t.rank() == 0 {
		return nil
	}
	return t
}

func (t *tangent) rank() int { return t.svd.Rank(1e-8) }

// step returns the shortest move that would cancel the residuals.
func (t *tangent) step(residuals []float64) []float64 {
	var move mat.VecDense
	scaled := floats.MulTo(make([]float64, len(residuals)), residuals, t.scales)
	t.svd.SolveVecTo(&move, mat.NewVecDense(len(scaled), scaled), t.rank())
	floats.Scale(-1, move.RawVector().Data)
	return move.RawVector().Data
}

// descend follows Newton's method to a point where all the rows seem to vanish, or returns nil.
func (s *space) descend(rows []*term.Term, at []float64) []float64 {
	residuals := func(at []float64) []float64 {
		ys := make([]float64, len(rows))
		for i, e := range rows {
			ys[i] = s.scout(e, at)
		}
		return ys
	}
	for range 80 {
		ys, t := residuals(at), s.tangentAt(rows, at)
		if floats.Norm(ys, 1) == 0 {
			return at
		}
		if t == nil || !expr.Finite(floats.Sum(ys)) {
			return nil
		}
		move := t.step(ys)
		next := floats.AddTo(make([]float64, len(at)), at, move)
		for share := 0.5; share > 1e-3 && !expr.Finite(floats.Sum(residuals(next))); share /= 2 {
			floats.AddScaledTo(next, at, share, move) // back into the domain
		}
		if at = next; !expr.Finite(floats.Sum(at)) {
			return nil
		}
		if floats.Norm(move, 2) < 1e-10*max(floats.Norm(at, 2), 1e-3) {
			return at
		}
	}
	return nil
}
