package trace

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// A number that a function is applied to is often a difference that was taken in the head, as
// in sin 15° and 9!. There it can cancel nothing, so it may be made of the claim's own names.

// appendArguments appends the sums and differences of values at hand that an argument may stand for.
func (w *worker) appendArguments(meanings []readback.Meaning, c *judge.Claim, value float64, operands []readback.Term) []readback.Meaning {
	const most = 4
	operands = slices.Clip(operands)
	for _, slot := range c.Mentions {
		if w.isNearHand(slot) && len(c.Mentions) > 1 {
			operands = append(operands, w.tracer.Index.Term(expr.Variable(slot), &w.tape))
		}
	}
	for _, number := range w.tracer.constants[:min(len(w.tracer.constants), maxOperands)] {
		operands = append(operands, readback.Constant(number))
	}
	if !w.budget.Spend(len(operands) * len(operands) / 8) {
		return meanings
	}
	first := len(meanings)
	try := func(a *readback.Term, op expr.Op, b *readback.Term, result float64) {
		if len(meanings)-first < most && expr.Near(result, value, expr.Same) && w.mayCombine(a, op, b) {
			if t := w.tracer.Index.Term(expr.Binary(op, a.Expr, b.Expr), &w.tape); w.makesSense(c, &t) {
				meanings = append(meanings, readback.Meaning{Term: &t, Score: perNumber})
			}
		}
	}
	for i := range operands {
		for j := range operands {
			if a, b := &operands[i], &operands[j]; len(a.Slots) > 0 && i != j {
				try(a, expr.Sub, b, a.Value-b.Value)
				try(a, expr.Add, b, a.Value+b.Value)
			}
		}
	}
	return meanings
}

// isArgument reports whether instruction i ends a number, perhaps with a unit, that a
// function other than a square root is applied to.
func isArgument(e expr.Expr, i int) bool {
	number, next := e.At(i).Bare(), &e[i+1]
	return next.Op == expr.Call && next.Func != notation.Sqrt && len(number) == 1 && number[0].Op == expr.Num
}

func hasArgument(e expr.Expr) bool {
	for i := range len(e) - 1 {
		if isArgument(e, i) {
			return true
		}
	}
	return false
}
