package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A derivation is a set of rows that a claim follows from, once some quantities are held at their values.
type derivation struct {
	rows   []int
	held   []int32
	fitted bool // anyone who knew the values could have written the claim

	reading  expr.Expr    // the claim with its numbers read back, if they were
	partial  *judge.Claim // that reading, if it leaves some numbers to stand for held quantities
	computed []int32      // the unknown that a claim in numbers alone works out
	hidden   []int32      // the held quantities that are only somewhere inside the constant of a short line
}

// derive returns the best of the smallest derivations of a claim from at most so many rows, or nil.
func (w *worker) derive(c *judge.Claim, most int) *derivation {
	if len(c.Mentions) < 2 {
		return w.restated(c)
	}
	found := w.deriveExactly(c, most)
	if found == nil {
		s := search{worker: w, claim: c, model: w.model, at: &w.tracer.actual, holdsNumbers: true, hasNumbers: c.Expr.Has(expr.Num)}
		found = s.run(c.Slope, most)
	}
	if found == nil {
		return w.restated(c)
	}
	d := w.choose(c, found)
	d.fitted = w.isFitted(c, d)
	return d
}

// deriveExactly looks for derivations that hold nothing but zeros. A claim can have one
// only if it stays true when the givens move, which one evaluation tells.
func (w *worker) deriveExactly(c *judge.Claim, most int) []derivation {
	for i := range w.tracer.generic {
		at := &w.tracer.generic[i]
		if at.keepsZeros && slices.ContainsFunc(c.Mentions, w.tracer.isGivenZero) || !w.tape.Residual(c.Expr, at.point).Zero() {
			continue
		}
		w.gradient = w.tape.Gradient(w.gradient[:0], c.Expr)
		w.slope = linear.FromGradient(w.slope[:0], w.gradient, 0)
		s := search{worker: w, claim: c, model: w.model, at: at, flat: len(w.slope) < len(c.Mentions)}
		if found := s.run(w.slope, most); found != nil || !s.flat {
			return found
		}
	}
	return nil
}

func (t *Tracer) isGivenZero(slot int32) bool {
	return t.Model.Point[slot] == 0 && t.Model.Quantities[slot].Role == problem.Given
}

// restated finds the row that a claim repeats term by term. Such a claim shows the row
// even if nothing in it can move, as in F_net = 0.
func (w *worker) restated(c *judge.Claim) *derivation {
	if len(c.Mentions) == 0 {
		return nil
	}
	for _, r := range w.model.Quantities[c.Mentions[0]].Rows {
		if row := w.model.Rows[r]; slices.Equal(row.Slots, c.Mentions) {
			x := w.farPoint(row.Expr)
			ratio := proportion(w.termsAt(c.Expr, x), w.termsAt(row.Expr, x), c.Slack)
			if _, isValue := w.model.Value(c); expr.Near(ratio, 1, expr.Same) || !isValue && (ratio != 0 || w.reshapes(c, r)) {
				return &derivation{rows: []int{r}}
			}
		}
	}
	return nil
}

// farPoint returns the farthest random point in an equation's domain. Near the solution, rounding would let a tangent pass for it.
func (w *worker) farPoint(e expr.Expr) []float64 {
	for _, x := range w.model.RandomPoints {
		if expr.Finite(w.tape.Eval(e, x)) {
			return x
		}
	}
	return w.model.RandomPoint()
}

// reshapes reports whether a claim is a row in one unknown with its terms collected, expanded or
// factored. Any true linear claim is a multiple of a linear row, so that one must keep its scale.
func (w *worker) reshapes(c *judge.Claim, r int) bool {
	row := w.model.Rows[r]
	if len(row.Slots) > 1 || !w.tracer.isNamed(r) || w.tracer.IsStated(row.Formula) {
		return false
	}
	var ratios, slopes [2]float64
	for i, x := range [2][]float64{w.model.RandomPoints[0], w.model.RandomPoint()} {
		value := w.tape.Eval(row.Expr, x)
		ratios[i], slopes[i] = w.tape.Eval(c.Expr, x)/value, value/(x[row.Slots[0]]-w.model.Point[row.Slots[0]])
	}
	isLinear := expr.Near(slopes[0], slopes[1], expr.Same)
	return expr.Near(ratios[0], ratios[1], expr.Same) && (!isLinear || expr.Near(math.Abs(ratios[0]), 1, expr.Same))
}
