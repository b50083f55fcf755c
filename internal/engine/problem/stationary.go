package problem

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/linear"
)

// Slopes say which formulas determine a quantity, except at a stationary point. The variance is
// least about the mean, so its slope in the mean is zero whatever the data are, and its definition
// seems to determine it alone. Moving the mean while the definition holds shows that it does not.

// leaveStationary looks for a solution that leaves something sought free to move. It takes the
// slopes of that solution's formulas at the moved point instead, and reports whether it found one.
func (v *Variant) leaveStationary(formulas []graph.Formula, g *graph.Graph, sought []int32) bool {
	const mostTried = 8
	tried := 0
	for solution := range g.Solutions() {
		if x := v.moveWithin(solution); x != nil && slices.ContainsFunc(sought, func(slot int32) bool { return math.Abs(x[slot]-v.generic()[slot]) > 1e-7*v.Size[slot] }) {
			moved := v.linearisedAt(x)
			for _, f := range solution {
				formulas[f] = moved[f]
			}
			return true
		}
		if tried++; tried == mostTried {
			break
		}
	}
	return false
}

// moveWithin returns another point at which some formulas hold for the generic givens, or nil if they leave no unknown free.
func (v *Variant) moveWithin(formulas []int) []float64 {
	rows := v.rowsOf(formulas)
	var unknowns []int32
	for _, row := range rows {
		unknowns = append(unknowns, v.Rows[row].Slots...)
	}
	slices.Sort(unknowns)
	if unknowns = slices.DeleteFunc(slices.Compact(unknowns), func(slot int32) bool { return !v.isUnknown(slot) }); len(unknowns) <= len(rows) {
		return nil
	}
	span, x := v.spanOf(rows, v.generic()), slices.Clone(v.generic())
	for _, slot := range unknowns {
		if !slices.Contains(span.Pivots, slot) {
			x[slot] += v.Size[slot] * nearby / math.Sqrt(float64(slot+2))
		}
	}
	var equations []linear.Equation
	for _, row := range span.Members {
		equations = append(equations, linear.Equation{Expr: v.Rows[row].Expr})
	}
	if !new(linear.Newton).Solve(equations, span.Pivots, x, v.Size) {
		return nil
	}
	return x
}

// NeededRows returns the rows of a solution that go into some quantities.
// A vector formula often has a component that nothing needs.
func (v *Variant) NeededRows(solution []int, sought []int32) []int {
	var needed []int
	span := v.spanOf(v.rowsOf(solution), v.generic())
	for _, slot := range sought {
		shares, _ := span.Express(linear.Vector{{Column: slot, Value: 1}}, v.isUnknown)
		for _, share := range shares {
			needed = append(needed, share.Member)
		}
	}
	slices.Sort(needed)
	return slices.Compact(needed)
}

// spanOf returns the span of some rows' slopes in the unknowns at a point.
func (v *Variant) spanOf(rows []int, x []float64) *linear.Span {
	var span linear.Span
	var tape expr.Tape
	for _, row := range rows {
		tape.Residual(v.Rows[row].Expr, x)
		span.Add(row, linear.FromGradient(nil, tape.Gradient(nil, v.Rows[row].Expr), 0), v.isUnknown, v.Size)
	}
	return &span
}

func (p *Problem) rowsOf(formulas []int) (rows []int) {
	for _, f := range formulas {
		rows = append(rows, p.Formulas[f].Rows...)
	}
	return rows
}

func (p *Problem) isUnknown(slot int32) bool { return p.Quantities[slot].Role == Unknown }
