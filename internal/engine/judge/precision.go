package judge

import (
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// The tolerance forgives rounding. This file has the cases in which the digits themselves decide.

// hidesSlip reports whether a claim is true only by the tolerance, while a known slip gives just
// the digits that it has and the student's own rounding does not. If so it is made strict.
func (n *Notebook) hidesSlip(c *Claim, budget *budget.Budget) bool {
	if n.Slips == nil || !n.Model.Measured {
		return false
	}
	strict := *c
	if strict.Strict = true; n.Model.HoldsAt(&strict, n.Model.Point, &n.tape) {
		return false
	}
	explains := func(x []float64) bool { return n.Model.HoldsAt(&strict, x, &n.tape) }
	explainedByOwn := func(e Entry) bool { // the value that an incorrect line of theirs came to
		if e.Verdict != verdict.Incorrect || len(e.Mentions) != 1 || !slices.Equal(c.Expr.Slots(), e.Mentions) {
			return false
		}
		x := slices.Clone(n.Model.Point)
		x[e.Mentions[0]] = n.asWritten(e.Claim, e.Mentions[0])
		return explains(x)
	}
	c.Strict = (slices.ContainsFunc(n.Slips(), explains) || slices.ContainsFunc(n.Entries, explainedByOwn)) && !n.carriedOn(new(strict), nil, budget)
	return c.Strict
}

// leadsToSlip reports whether a later link of the same chain hides a slip. The 9/32 of "I = 9/32 = 0.2813" is then no answer.
func (n *Notebook) leadsToSlip(r *reading, l *link, budget *budget.Budget) bool {
	last := &r.links[len(r.links)-1]
	return last != l && last.chain == l.chain && last.isEquation() && last.holds() && n.hidesSlip(new(*last.tests[0].Claim), budget)
}

// roundsOwnValue reports whether a claim rightly rounds, after ≈, a value that the student has.
// They may round it as far as they like: 4.26 kg ≈ 4 kg. If so it is made strict.
func (n *Notebook) roundsOwnValue(c *Claim, l *link) bool {
	if _, right := c.Expr.Operands(); !c.Approximate || !isResult(right) || slices.ContainsFunc(c.Expr.Slots(), n.lacksUnknown) {
		return false
	}
	c.Strict = true
	c.Strict = n.Model.InSomeFrame(c, l.answer, func(c *Claim) bool { return n.Model.Holds(c, &n.tape) })
	return c.Strict
}

// precisionOf returns how the problem wants the quantity that a claim gives a value to, and that value.
func (m *Model) precisionOf(c *Claim) (spec.Precision, expr.Expr) {
	if m.precise {
		if slot, value, assigns := c.Assignment(); assigns && isResult(value) && !value.Has(expr.Var) {
			return m.Quantities[slot].Precision, value
		}
	}
	return spec.Precision{}, nil
}

// halfStep returns half of the last place that a precision asks for in a number.
func halfStep(p spec.Precision, number float64) float64 {
	if p.Decimals != nil {
		return math.Pow10(-*p.Decimals) / 2
	}
	_, above := expr.Rounding(number, p.Digits)
	return above
}

// isPrecise reports whether the value that a claim gives a quantity has just the digits that the problem asks for, if it asks.
func (n *Notebook) isPrecise(c *Claim, slot int32) bool {
	p := n.Model.Quantities[slot].Precision
	if !p.IsAsked() {
		return true
	}
	_, value := n.Model.precisionOf(c)
	if value == nil || value[0].Source == nil || value.Has(expr.Div) || value.Has(expr.Const) || !n.Model.Holds(c, &n.tape) {
		return false
	}
	text := value[0].Source.Number.Text
	if p.Decimals != nil {
		_, decimals, _ := strings.Cut(text, ".")
		return len(decimals) == *p.Decimals && !value.Has(expr.Pow)
	}
	if strings.ContainsAny(text, ".eE") {
		digits, _ := value[0].Written()
		return digits == p.Digits
	}
	return len(strings.TrimRight(text, "0")) <= p.Digits && p.Digits <= len(text)
}
