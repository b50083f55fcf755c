package tutor

import (
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// nextElimination returns a step towards an equation in one unknown, and the unknowns
// that it leaves. It returns "" if the student has such an equation already.
func (w *working) nextElimination(ctx context.Context, rows []expr.Expr) (step string, unknowns []int32) {
	for _, row := range rows {
		unknowns = append(unknowns, w.lacking(row)...)
	}
	slices.Sort(unknowns)
	unknowns = slices.Compact(unknowns)
	for _, slot := range unknowns {
		if out, _ := w.try(ctx, w.valueOf(slot)); out.Verdict == verdict.Correct {
			return "", nil
		}
	}
	steps := w.gauss(rows, unknowns)
	if steps == nil {
		steps = w.substitutions(rows)
	}
	for _, e := range steps {
		step = w.equation(e.Operands())
		written := func(entry judge.Entry) bool {
			return entry.Verdict == verdict.Correct && w.text(entry.Expr) == w.text(e)
		}
		if out, _ := w.try(ctx, step); out.Verdict == verdict.Correct && out.Code != judge.Trivial && !slices.ContainsFunc(w.notes.Entries, written) {
			return step, w.lacking(e)
		}
	}
	return "", nil
}

// gauss returns the equations that Gaussian elimination writes, or nil if the rows are not linear in the unknowns.
func (w *working) gauss(rows []expr.Expr, unknowns []int32) []expr.Expr {
	var matrix [][]float64
	for _, row := range rows {
		coefficients, linear := w.coefficients(row, unknowns)
		if !linear {
			return nil
		}
		matrix = append(matrix, coefficients)
	}
	if len(matrix) == 1 {
		return []expr.Expr{w.linearEquation(matrix[0], unknowns)}
	}
	var steps []expr.Expr
	for column := range len(unknowns) - 1 {
		at := slices.IndexFunc(matrix, func(row []float64) bool { return row[column] != 0 })
		if at < 0 {
			continue
		}
		pivot := matrix[at]
		matrix = slices.Delete(matrix, at, at+1)
		for _, row := range matrix {
			if row[column] != 0 {
				eliminate(row, pivot, column)
				steps = append(steps, w.linearEquation(row, unknowns))
			}
		}
	}
	return steps
}

// eliminate clears a column of a row by cross-multiplying, which keeps whole numbers whole.
func eliminate(row, pivot []float64, column int) {
	a, b := pivot[column], row[column]
	if common := commonFactor(a, b); common > 1 {
		a, b = a/common, b/common
	}
	for i := range row {
		if x, y := a*row[i], b*pivot[i]; expr.Near(x, y, expr.Exact) {
			row[i] = 0
		} else {
			row[i] = x - y
		}
	}
}

func commonFactor(a, b float64) float64 {
	if a != math.Trunc(a) || b != math.Trunc(b) {
		return 1
	}
	for b != 0 {
		a, b = b, math.Mod(a, b)
	}
	return math.Abs(a)
}

// coefficients returns the slopes of a row along some unknowns, and whether it is linear in them.
func (w *working) coefficients(row expr.Expr, unknowns []int32) (slopes []float64, linear bool) {
	var tape expr.Tape
	x := slices.Clone(w.Point)
	for _, slot := range unknowns {
		x[slot] = w.Free[0][slot]
	}
	moved := tape.Residual(row, x)
	slopes = make([]float64, len(unknowns))
	for _, p := range tape.Gradient(nil, row) {
		if i := slices.Index(unknowns, p.Slot); i >= 0 {
			slopes[i] = p.Slope
			moved.Value -= p.Slope * (x[p.Slot] - w.Point[p.Slot])
		}
	}
	return slopes, moved.Zero()
}

// linearEquation writes the equation with the given coefficients that the solution satisfies.
func (w *working) linearEquation(coefficients []float64, unknowns []int32) expr.Expr {
	var left expr.Expr
	var right, size, sign float64
	for i, k := range coefficients {
		if k == 0 {
			continue
		}
		if sign == 0 {
			sign = math.Copysign(1, k)
		}
		k *= sign
		right, size = right+k*w.Point[unknowns[i]], size+math.Abs(k*w.Point[unknowns[i]])
		term := expr.Variable(unknowns[i])
		if math.Abs(k) != 1 {
			term = expr.Binary(expr.Mul, w.rounded(math.Abs(k)), term)
		}
		switch {
		case left == nil:
			left = term
		case k < 0:
			left = expr.Binary(expr.Sub, left, term)
		default:
			left = expr.Binary(expr.Add, left, term)
		}
	}
	if left == nil {
		left = expr.Number(0)
	}
	if math.Abs(right) <= expr.Exact*size {
		right = 0
	}
	return expr.Binary(expr.Sub, left, w.rounded(right))
}

// substitutions solves one row after another for an unknown and puts it into the
// rest. It returns the equations so made, then the last in factors.
func (w *working) substitutions(rows []expr.Expr) []expr.Expr {
	const longest = 200
	rows = slices.Clone(rows)
	var steps []expr.Expr
	for len(rows) > 1 {
		at, value := w.FirstSolvable(rows, w.lacking)
		if at < 0 {
			break
		}
		rows = slices.Delete(rows, at, at+1)
		for i, row := range rows {
			if rows[i] = row.Substitute(value); len(rows[i]) > longest {
				return steps
			}
			if len(rows[i]) != len(row) {
				steps = append(steps, w.withNumbers(rows[i]))
			}
		}
	}
	for _, row := range rows {
		if unknowns := w.lacking(row); len(unknowns) == 1 && !row.Has(expr.Call) {
			steps = append(steps, w.factorised(unknowns[0]))
		}
	}
	return steps
}

// factorised writes (x - a)(x - b) = 0 with the known roots of an unknown.
func (w *working) factorised(slot int32) expr.Expr {
	var roots []float64
	for _, member := range w.siblings(slot) {
		roots = append(roots, w.Point[member])
	}
	if i := slices.IndexFunc(w.Rejected, func(r problem.Rejected) bool { return !math.IsNaN(r.Point[slot]) }); i >= 0 && len(roots) == 1 {
		roots = append(roots, w.Rejected[i].Point[slot])
	}
	var product expr.Expr
	for _, root := range roots {
		factor := expr.Binary(expr.Sub, expr.Variable(slot), w.rounded(root))
		if root < 0 {
			factor = expr.Binary(expr.Add, expr.Variable(slot), w.rounded(-root))
		}
		if product != nil {
			factor = expr.Binary(expr.Mul, product, factor)
		}
		product = factor
	}
	return expr.Binary(expr.Sub, product, expr.Number(0))
}

// siblings returns the quantities that are interchangeable with one, itself among them.
func (w *working) siblings(slot int32) []int32 {
	for _, group := range w.Groups {
		if slices.Contains(group, slot) {
			return group
		}
	}
	return []int32{slot}
}
