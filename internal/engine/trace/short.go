package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// A short line is one operation: y = kx or y = k ± x, in names or in numbers. Anyone with two of
// its values has the third, so it shows only what its constant plainly is. Shortness is tested
// by value, and so padding does not lengthen a line: 2y = 2(kx + 0) is short too.

// weighShort notes what a derivation by a reading does not show, if the claim is short.
func (w *worker) weighShort(r *reading, d *derivation, at int) {
	if !w.isShortAsWritten(r) && !w.isOneOperationAsRead(r, at) {
		return
	}
	// A compound is a number that stands for arithmetic on several values, which the student has not written down.
	isCompound := func(m *readback.Meaning) bool {
		return m != nil && len(m.Slots) > 1 && m.Origin != reachedResult && m.Origin != bareResult
	}
	isRemote := func(m *readback.Meaning) bool { return m != nil && m.Origin == remote }
	d.fitted = !w.areNearHand(d.held) || slices.ContainsFunc(r.chosen, isRemote) || !w.isOneFormula(d) && slices.ContainsFunc(r.chosen, isCompound)
	d.hidden = slices.DeleteFunc(slices.Clone(d.held), func(slot int32) bool {
		return slices.ContainsFunc(r.chosen, func(m *readback.Meaning) bool { return m != nil && !isCompound(m) && slices.Contains(m.Slots, slot) })
	})
}

// isShortAsWritten reports whether a claim has three names and numbers at most, as y = k x^n has.
func (w *worker) isShortAsWritten(r *reading) bool {
	c := r.claim
	if len(c.Mentions) == 0 || len(c.Mentions)+countCoefficients(c.Expr) > 3 {
		return false
	}
	if len(c.Mentions) == 2 {
		return w.fitOf(c) != nil
	}
	_, arithmetic, assigns := c.Assignment()
	return assigns && len(arithmetic.AppendNumbers(nil)) == 2
}

// isOneOperationAsRead reports whether a reading comes down to three things, names or
// meanings, of which one is the sum or the product of the others at a generic point.
func (w *worker) isOneOperationAsRead(r *reading, at int) bool {
	var sizes []float64
	for _, slot := range r.claim.Mentions {
		name := expr.Variable(slot)
		if framed := w.model.InFrame(name, r.claim.Frame); framed != nil {
			name = framed
		}
		sizes = appendNew(sizes, math.Abs(w.tape.Eval(name, w.tracer.generic[at].point)))
	}
	for _, m := range r.chosen {
		if m != nil && len(m.Slots) > 0 {
			sizes = appendNew(sizes, math.Abs(m.Moved[at]))
		}
	}
	names := len(r.claim.Mentions)
	if names > 3 || names == 0 && len(sizes) != 3 {
		return false
	}
	// The names come first, and must all be among the three. Any other meanings cancel.
	for j := 1; j < len(sizes) && (j == 1 || names < 2); j++ {
		for k := j + 1; k < len(sizes) && (k == 2 || names < 3); k++ {
			if a, b, c := sizes[0], sizes[j], sizes[k]; isResultOf(a, b, c) || isResultOf(b, a, c) || isResultOf(c, a, b) {
				return true
			}
		}
	}
	return false
}

func isResultOf(result, a, b float64) bool {
	return expr.Near(result, a+b, expr.Same) || expr.Near(result, a*b, expr.Same)
}
