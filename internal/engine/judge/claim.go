package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A Claim is one scalar equation of a step, in the author's order of interchangeable names.
type Claim struct {
	Expr  expr.Expr // left side minus right, in the frame
	Frame Frame
	// Approximate is set after ≈, where a whole number may be a rounded one.
	Approximate bool
	// Strict is set when its numbers must be rightly rounded, and the tolerance excuses nothing.
	Strict bool
	// ByLaw is set when it is a standard law. That is checked only for a claim that would otherwise earn nothing.
	ByLaw bool
	// EndsChain is set when the link before it was correct working.
	EndsChain bool
	// OwnName is set when its left side is a name that the student brought in, or the length of a vector that has none.
	OwnName bool
	// EveryRoot is set when it was written about a stem, and holds for each of its roots.
	EveryRoot bool
	// Unchecked is set when it is no answer yet: it is listed beside a false root of a stated equation, or is not in its final form.
	Unchecked bool

	Residual expr.Residual // at the solution point
	Slope    linear.Vector // likewise
	// Slack is the relative error of its rounded numbers, or 0 if it holds exactly.
	Slack float64
	// Mentions are the quantities that it really depends on, in order.
	Mentions []int32
}

// Examine fills in what the solution point says about a claim's expression.
func (m *Model) Examine(c *Claim, tape *expr.Tape) {
	c.Residual, c.Slack = tape.Residual(c.Expr, m.Point), 0
	var room [16]expr.Partial
	gradient := tape.Gradient(room[:0], c.Expr)
	if c.Residual.Zero() {
		c.Slack = m.hiddenSlack(c.Expr)
	} else {
		c.Slack = m.rounding(c, tape, c.Residual).slack()
	}
	c.Slope = linear.FromGradient(make(linear.Vector, 0, len(gradient)), gradient, c.Slack)
	c.Mentions = make([]int32, 0, len(gradient))
	// A slope may vanish by accident at the solution point, as that of v_0^2 does at 0.
	for i := 0; i < len(m.RandomPoints) && len(c.Slope) < len(gradient); i++ {
		if tape.Residual(c.Expr, m.RandomPoints[i]).Defined() {
			gradient = tape.Gradient(gradient[:0], c.Expr)
			break
		}
	}
	for _, p := range gradient {
		if c.Slope.Has(p.Slot) || !p.Cancels(c.Slack/2+expr.Exact) {
			c.Mentions = append(c.Mentions, p.Slot)
		}
	}
}

// Mentioned reports whether the claim really depends on a quantity.
func (c *Claim) Mentioned(slot int32) bool { return slices.Contains(c.Mentions, slot) }

// Assignment returns the quantity that stands alone on one side of the claim, and the other side.
func (c *Claim) Assignment() (slot int32, other expr.Expr, ok bool) {
	left, right := c.Expr.Operands()
	if slot, ok := left.Lone(); ok && right.Count(slot) == 0 {
		return slot, right, true
	}
	slot, ok = right.Lone()
	return slot, left, ok && left.Count(slot) == 0
}

// Value returns the unknown that the claim states the value of, if it is "name = value".
func (m *Model) Value(c *Claim) (slot int32, ok bool) {
	left, right := c.Expr.Operands()
	for range 2 {
		if slot, ok := left.Lone(); ok && m.Quantities[slot].Role == problem.Unknown && m.IsValue(right) {
			return slot, true
		}
		left, right = right, left
	}
	return 0, false
}

// IsValue reports whether e has nothing left to work out: it is a number in its
// simplest form, or an expression in the letters that the statement gives.
func (m *Model) IsValue(e expr.Expr) bool {
	var roles [3]bool
	for i := range e {
		if e[i].Op == expr.Var {
			roles[m.Quantities[e[i].Slot].Role] = true
		}
	}
	if roles == [3]bool{} {
		return e.IsValue()
	}
	return roles[problem.Letter] && !roles[problem.Unknown]
}
