package trace

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A number that a function is applied to is often a difference that was taken in the head, as
// in sin 15° and 9!. There it can cancel nothing, so it may be made of the claim's own names.

// appendArguments appends the sums and differences of values at hand that an argument may stand for.
func (w *worker) appendArguments(meanings []meaning, c *judge.Claim, value float64, operands []term) []meaning {
	const most = 4
	operands = slices.Clip(operands)
	for _, slot := range c.Mentions {
		if w.isNearHand(slot) && len(c.Mentions) > 1 {
			operands = append(operands, w.tracer.termOf(expr.Variable(slot), &w.tape))
		}
	}
	for _, number := range w.tracer.constants[:min(len(w.tracer.constants), maxOperands)] {
		operands = append(operands, constant(number))
	}
	if !w.budget.Spend(len(operands) * len(operands) / 8) {
		return meanings
	}
	first := len(meanings)
	try := func(a *term, op expr.Op, b *term, result float64) {
		if len(meanings)-first < most && expr.Near(result, value, expr.Same) && w.mayCombine(a, op, b) {
			if t := w.tracer.termOf(expr.Binary(op, a.expr, b.expr), &w.tape); w.makesSense(c, &t) {
				meanings = append(meanings, meaning{term: &t, score: perNumber})
			}
		}
	}
	for i := range operands {
		for j := range operands {
			if a, b := &operands[i], &operands[j]; len(a.slots) > 0 && i != j {
				try(a, expr.Sub, b, a.value-b.value)
				try(a, expr.Add, b, a.value+b.value)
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
