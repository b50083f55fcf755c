package baseline

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
)

// Naive is the method of section 2: a step must be equivalent to a formula on the
// author's list. So it doubts every combination of formulas, and every number put in.
type Naive struct {
	model    *judge.Model
	surfaces map[int32][]surface // each under the rarest of its quantities
}

// A surface is some points at which a row holds: the model's free points, with one
// quantity moved to suit.
type surface struct {
	row    int
	slots  []int32 // that the row really depends on
	moved  int32
	values []float64 // NaN where none suits
}

// NewNaive prepares the naive method for a variant.
func NewNaive(m *judge.Model) *Naive {
	n := &Naive{model: m, surfaces: map[int32][]surface{}}
	points := make([][]float64, len(m.RandomPoints))
	for i, free := range m.RandomPoints {
		points[i] = slices.Clone(free)
	}
	var tape expr.Tape
	for i, row := range m.Rows {
		c := judge.Claim{Expr: row.Expr}
		if m.Examine(&c, &tape); len(c.Mentions) == 0 {
			continue
		}
		s := surface{row: i, slots: c.Mentions}
		for _, slot := range s.slots {
			if s.moved, s.values = slot, solveAt(row.Expr, slot, points, m.Size); !math.IsNaN(s.values[0] + s.values[1]) {
				break
			}
		}
		rarest := slices.MinFunc(s.slots, func(a, b int32) int { return len(m.Quantities[a].Rows) - len(m.Quantities[b].Rows) })
		n.surfaces[rarest] = append(n.surfaces[rarest], s)
	}
	return n
}

// solveAt returns the value of a quantity that makes an equation hold at each point.
func solveAt(equation expr.Expr, slot int32, points [][]float64, size []float64) []float64 {
	var newton linear.Newton
	values := make([]float64, len(points))
	for i, x := range points {
		before := x[slot]
		values[i] = math.NaN()
		if newton.Solve([]linear.Equation{{Expr: equation}}, []int32{slot}, x, size) {
			values[i] = x[slot]
		}
		x[slot] = before
	}
	return values
}

// Trace looks for a row that the claim is equivalent to.
func (n *Naive) Trace(c *judge.Claim, _ *judge.Notebook, _ *budget.Budget) judge.Finding {
	id := newIdentity(n.model, c)
	for _, slot := range c.Mentions {
		for _, s := range n.surfaces[slot] {
			lacksOne := slices.ContainsFunc(s.slots, func(slot int32) bool { return !c.Mentioned(slot) })
			if !lacksOne && id.holds(s.moved, func(free int) float64 { return s.values[free] }) {
				return correct(n.model, []int{s.row})
			}
		}
	}
	if restatesGiven(n.model, c) {
		return correct(n.model, nil)
	}
	return suspicious()
}
