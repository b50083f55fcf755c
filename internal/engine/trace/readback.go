package trace

import (
	"cmp"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// readBack returns the derivation of the fullest reading that leaves no number unexplained, or nil.
// With operands, a number may also be one mental operation on a term.
func (w *worker) readBack(c *judge.Claim, operands []readback.Term) *derivation {
	if !c.Expr.Has(expr.Num) {
		return nil
	}
	sides := sidesOf(c)
	if !w.findMeanings(c, sides, operands) {
		return nil
	}
	// A narrow search nearly always does, since students' arithmetic follows the formulas.
	for _, width := range []int{12, 100} {
		var best *derivation
		var top int32
		pruned := false
		for at := range w.tracer.generic {
			if d, score := w.readAt(c, sides, at, width); d != nil && (best == nil || cmp.Or(int(score-top), len(best.rows)-len(d.rows)) > 0) {
				best, top = d, score
			}
			pruned = pruned || w.reader.Pruned
		}
		if best != nil || !pruned {
			return best
		}
	}
	return nil
}

// findMeanings starts the reader on a claim, and reports whether any of its numbers has a meaning.
func (w *worker) findMeanings(c *judge.Claim, sides [2]side, operands []readback.Term) bool {
	if len(w.tracer.generic) == 0 || !c.Expr.Has(expr.Num) || !w.budget.Spend(len(c.Expr)) {
		return false
	}
	return w.reader.Start(c.Expr, func(meanings []readback.Meaning, i int, value float64) []readback.Meaning {
		in := sides[0]
		if i > in.root {
			in = sides[1]
		}
		meanings = w.appendMeanings(meanings, c, i, value, in)
		if operands != nil && !in.isValue && isWrittenNumber(c.Expr, i) && w.budget.Spend(4*len(operands)) {
			meanings = w.appendMental(meanings, c, c.Expr.At(i), value, operands)
		}
		if operands != nil && isArgument(c.Expr, i) {
			meanings = w.appendArguments(meanings, c, value, operands)
		}
		return meanings
	})
}

// isWrittenNumber reports whether instruction i is a number that the student wrote, other than an exponent.
func isWrittenNumber(e expr.Expr, i int) bool {
	return e[i].Op == expr.Num && e[i].Source != nil && !isExponent(e, i)
}

// readAt tries the readings that hold at one generic point, fullest first.
func (w *worker) readAt(c *judge.Claim, sides [2]side, at, width int) (best *derivation, score int32) {
	const mostTried, mostTies = 12, 3
	readings, ties := w.reader.Readings(at, width, expr.Same*c.Residual.Size, w.budget), 0
	for _, r := range readings[:min(len(readings), mostTried)] {
		if best != nil && (r.Score < score || ties == mostTies) {
			break
		}
		if d := w.tryReading(c, sides, r, at); d != nil {
			if ties++; best == nil || len(d.rows) < len(best.rows) {
				best, score = d, r.Score
			}
		}
	}
	return best, score
}
