package problem

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
)

// SolvedFor returns the branch of an equation, solved for a quantity, that the solution is on, or nil.
func (v *Variant) SolvedFor(row expr.Expr, slot int32) expr.Expr {
	var tape expr.Tape
	for _, branch := range expr.Isolate(row, slot) {
		if math.Abs(tape.Eval(branch.Expr, v.Point)-v.Point[slot]) <= 1e-9*v.Size[slot] {
			return branch.Expr
		}
	}
	return nil
}

// InLetters returns a quantity in terms of the givens, if substitution among some stages gives that, or else nil.
func (v *Variant) InLetters(stages []graph.Stage, slot int32) expr.Expr {
	const longest = 200
	rows := v.RowsOf(stages...)
	others := func(row expr.Expr) []int32 {
		return slices.DeleteFunc(row.Slots(), func(s int32) bool { return s == slot || v.Quantities[s].Role != Unknown })
	}
	for {
		for _, row := range rows {
			if solved := v.SolvedFor(row, slot); solved != nil {
				if answer := v.simplified(solved); len(others(answer)) == 0 && !answer.Has(expr.Where) { // pieces cannot be written so
					return answer
				}
			}
		}
		at, value := v.firstSolvable(rows, func(row expr.Expr) []int32 {
			// What cancels in the end is best left in until it does.
			unknowns := others(row)
			slices.SortStableFunc(unknowns, func(a, b int32) int { return len(v.Quantities[a].Rows) - len(v.Quantities[b].Rows) })
			if left, _ := row.Operands(); len(left) == 1 && slices.Contains(unknowns, left[0].Slot) {
				return []int32{left[0].Slot}
			}
			return unknowns
		})
		if at < 0 {
			return nil
		}
		rows = slices.Delete(rows, at, at+1)
		for i, row := range rows {
			if rows[i] = row.Substitute(value); len(rows[i]) > longest {
				return nil
			}
		}
	}
}

// simplified returns e tidied, unless that would change its value.
func (v *Variant) simplified(e expr.Expr) expr.Expr {
	var tape expr.Tape
	if tidy := expr.Simplify(e); expr.Near(tape.Eval(tidy, v.Point), tape.Eval(e, v.Point), 1e-9) {
		return tidy
	}
	return e
}

// firstSolvable solves the first row that it can for one of its unknowns.
func (v *Variant) firstSolvable(rows []expr.Expr, unknowns func(expr.Expr) []int32) (at int, value map[int32]expr.Expr) {
	for i, row := range rows {
		for _, slot := range unknowns(row) {
			if solved := v.SolvedFor(row, slot); solved != nil {
				return i, map[int32]expr.Expr{slot: solved}
			}
		}
	}
	return -1, nil
}

// RowsOf returns the equations of some stages.
func (v *Variant) RowsOf(stages ...graph.Stage) []expr.Expr {
	var rows []expr.Expr
	for _, stage := range stages {
		for _, formula := range stage.Formulas {
			for _, row := range v.Formulas[formula].Rows {
				rows = append(rows, v.Rows[row].Expr)
			}
		}
	}
	return rows
}
