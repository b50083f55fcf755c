package trace

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// These are the routes from a claim to a derivation, the cheapest first.

// mostForOneHeld is the most numbers that a claim needs to hold an unknown. More hint at further formulas.
const mostForOneHeld = 3

// fromFormulas derives a claim as it stands, or else with its numbers read back.
func (w *worker) fromFormulas(c *judge.Claim) *derivation {
	d := w.derive(c, len(w.model.Rows))
	_, isValue := w.model.Value(c)
	switch {
	case d == nil:
	case d.fitted && isValue:
		return d
	case !d.fitted && (!slices.ContainsFunc(d.held, w.isUnknown) || !hasArithmetic(c.Expr) && countCoefficients(c.Expr) <= mostForOneHeld):
		return d
	}
	if fuller := w.readBack(c, nil); fuller != nil && (d == nil || d.fitted || len(fuller.rows) > len(d.rows)) {
		return fuller
	}
	return d
}

// fromGivens derives a claim with no unknown in it: one in numbers alone, or with a side of a formula written in full.
func (w *worker) fromGivens(c *judge.Claim) *derivation {
	switch {
	case !c.Expr.Has(expr.Var):
		return w.readBack(c, nil)
	case len(c.Mentions) > 0 && w.writesOutSide(c):
		return w.fromFormulas(c)
	}
	return nil
}

// writesOutSide reports whether a side of the claim is a side of some formula.
func (w *worker) writesOutSide(c *judge.Claim) bool {
	x := w.model.RandomPoint()
	left, right := c.Expr.Operands()
	for _, r := range w.model.Quantities[c.Mentions[0]].Rows {
		a, b := w.model.Rows[r].Operands()
		for _, side := range []expr.Expr{a, b} {
			if _, lone := side.Lone(); lone || !side.Has(expr.Var) {
				continue
			}
			if value := w.tape.Eval(side, x); expr.Near(value, w.tape.Eval(left, x), expr.Same+c.Slack) || expr.Near(value, w.tape.Eval(right, x), expr.Same+c.Slack) {
				return true
			}
		}
	}
	return false
}

// fromHarderReadings tries the searches that cost more and are seldom needed. A claim that has
// the form of a fit is cleared only by a reading of all its numbers.
func (w *worker) fromHarderReadings(c *judge.Claim, isFit bool) *derivation {
	if w.echoes(c, w.standsForOther(c, w.notes.Has, w.tracer.constants)) {
		return nil // among so many meanings, one would be found to excuse it
	}
	if isFit {
		if countCoefficients(c.Expr) < 2 {
			return nil
		}
		return w.readBack(c, w.operands(c))
	}
	if d := w.readSomeNumbers(c); d != nil || w.statesValue(c) && !hasArgument(c.Expr) {
		return d
	}
	// Where two quantities can move, holding the rest has already explained any number but one made of them.
	if (len(c.Slope) <= 1 || hasArgument(c.Expr)) && c.Expr.Has(expr.Num) && len(w.tracer.generic) > 0 {
		if d := w.readBack(c, w.operands(c)); d != nil {
			return d
		}
	}
	if regrouped := withFractionsWhole(c.Expr); regrouped != nil {
		other := *c
		other.Expr = regrouped
		if d := w.readBack(&other, nil); d != nil {
			return d
		}
	}
	return w.fromOwnEquations(c)
}

// hasArithmetic reports whether e has numbers in it that are still to be worked out.
func hasArithmetic(e expr.Expr) bool {
	if !e.Has(expr.Var) {
		return !e.IsValue()
	}
	a, b := e.Operands()
	return a != nil && hasArithmetic(a) || b != nil && hasArithmetic(b)
}
