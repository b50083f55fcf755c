package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
)

// hasNumbersFor reports whether the claim has a number to stand for the held quantities
// that the student lacks, beyond the numbers of the rows themselves.
func (w *worker) hasNumbersFor(c *judge.Claim, d *derivation) bool {
	at := slices.IndexFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) && w.Point[slot] != 0 })
	if at < 0 {
		return !slices.ContainsFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) }) ||
			slices.ContainsFunc(c.Expr, func(in expr.Instr) bool { return in.Op == expr.Num && in.Value == 0 })
	}
	var own []float64
	for _, row := range d.rows {
		own = appendCoefficients(own, w.Rows[row].Expr)
	}
	for _, number := range appendCoefficients(nil, c.Expr) {
		i := slices.IndexFunc(own, func(n float64) bool { return n == number || n*number == 1 })
		if i < 0 && number != 0 {
			return true
		}
		if i >= 0 {
			own = slices.Delete(own, i, i+1)
		}
	}
	return false
}

// appendCoefficients appends the numbers in e, but for squares and the 1 of a fraction.
func appendCoefficients(numbers []float64, e expr.Expr) []float64 {
	for i, in := range e {
		isSquare := in.Value == 2 && i+1 < len(e) && e[i+1].Op == expr.Pow
		isUnitFraction := in.Value == 1 && i+2 < len(e) && e[i+1].Op == expr.Num && e[i+2].Op == expr.Div
		if in.Op == expr.Num && !isSquare && !isUnitFraction {
			numbers = append(numbers, in.Value)
		}
	}
	return numbers
}

// isGuessable reports whether a derived claim takes no working to write. That is so of
// a sought quantity's value in letters, and of y = k x^n or y = k ± x, which anyone
// who knows two values can fit. A single formula, or a k that is at hand, accounts for them.
func (w *worker) isGuessable(c *judge.Claim, d *derivation) bool {
	slot, isValue := w.Value(c)
	if (isValue || givesOwnNameNumbers(c)) && slices.ContainsFunc(d.held, w.lacks) {
		return true
	}
	if !slices.ContainsFunc(d.rows, func(row int) bool { return w.Rows[row].Formula != w.Rows[d.rows[0]].Formula }) {
		return false
	}
	if isValue {
		return slices.Contains(w.Sought, slot) && len(w.notes.Shown) == 0
	}
	if len(c.Mentions) == 2 && slices.ContainsFunc(c.Mentions, w.isLetter) && slices.ContainsFunc(w.Sought, c.Mentioned) {
		return len(w.notes.Shown) == 0 && w.fittedConstants(c) != nil
	}
	if len(c.Mentions) != 2 || !slices.ContainsFunc(d.held, func(slot int32) bool { return w.Point[slot] != 0 }) {
		return false
	}
	constants := w.fittedConstants(c)
	return constants != nil && !slices.ContainsFunc(constants, func(k float64) bool { return w.isAtHand(k, d) })
}

// fittedConstants returns k, solved either way round, if a claim in two quantities has
// the form y = k x^n or y = k ± x. It tells the form by comparing slopes at two points.
func (w *worker) fittedConstants(c *judge.Claim) []float64 {
	x, y := c.Mentions[0], c.Mentions[1]
	defer w.goBack(c.Mentions)
	var slopes, powers [2]float64
	for i, move := range [2]float64{0, 0.01} {
		w.x[x] += move * w.Size[x]
		if !w.newton.Solve([]linear.Equation{{Expr: c.Expr, Value: c.Residual.Value}}, []int32{y}, w.x, w.Size) {
			return nil
		}
		w.tape.Residual(c.Expr, w.x)
		w.gradient = w.tape.Gradient(w.gradient[:0], c.Expr)
		gradient := linear.FromGradient(nil, w.gradient, 0)
		byX, _ := gradient.At(x)
		byY, _ := gradient.At(y)
		slopes[i] = -byX.Value / byY.Value
		powers[i] = slopes[i] * w.x[x] / w.x[y]
	}
	tolerance := 1e-7 + c.Slack/20
	switch x0, y0 := w.Point[x], w.Point[y]; {
	case expr.Near(slopes[0], slopes[1], tolerance) && expr.Near(math.Abs(slopes[0]), 1, 1e-7):
		return []float64{y0 - slopes[0]*x0}
	case expr.Near(powers[0], powers[1], tolerance):
		n, x0, y0 := math.Round(powers[0]*12)/12, math.Abs(x0), math.Abs(y0)
		return []float64{y0 / math.Pow(x0, n), x0 / math.Pow(y0, 1/n), math.Pow(x0, n) / y0, math.Pow(y0, 1/n) / x0}
	}
	return nil
}

// isAtHand reports whether k is a value that the student has for a derivation, or one operation on two such.
// It is the true k, not the rounded one that was written: some operation comes near to almost any number.
func (w *worker) isAtHand(k float64, d *derivation) bool {
	const most = 40
	values := []float64{1}
	for _, slot := range d.held {
		if w.notes.Has(slot) {
			values = append(values, math.Abs(w.Point[slot]))
		}
	}
	for _, row := range d.rows {
		values = appendCoefficients(values, w.Rows[row].Expr)
	}
	values = values[:min(len(values), most)]
	for _, a := range values {
		for _, b := range values {
			for _, result := range [...]float64{a + b, a - b, a * b, a / b} {
				if expr.Near(math.Abs(k), result, expr.Same) {
					return true
				}
			}
		}
	}
	return false
}
