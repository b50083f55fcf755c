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
	at := slices.IndexFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) && w.model.Point[slot] != 0 })
	if at < 0 {
		return !slices.ContainsFunc(d.held, func(slot int32) bool { return !w.notes.Has(slot) }) ||
			slices.ContainsFunc(c.Expr, func(in expr.Instr) bool { return in.Op == expr.Num && in.Value == 0 })
	}
	var own []float64
	for _, row := range d.rows {
		own = appendCoefficients(own, w.model.Rows[row].Expr)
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
	slot, isValue := w.model.Value(c)
	if _, numbers := c.Expr.Operands(); givesOwnNameNumbers(c) && slices.ContainsFunc(d.held, w.lacks) {
		worksOutOneFormula := len(w.tracer.formulasOf(d.rows)) == 1 && numbers.Has(expr.Call) && countCoefficients(numbers) > 1
		return !worksOutOneFormula
	}
	if isValue && slices.ContainsFunc(d.held, w.lacks) {
		return true
	}
	if !slices.ContainsFunc(d.rows, func(row int) bool { return w.model.Rows[row].Formula != w.model.Rows[d.rows[0]].Formula }) {
		return false
	}
	if isValue {
		return slices.Contains(w.model.Sought, slot) && len(w.notes.Shown) == 0
	}
	if len(c.Mentions) == 2 && slices.ContainsFunc(c.Mentions, w.tracer.isLetter) && slices.ContainsFunc(w.model.Sought, c.Mentioned) {
		return len(w.notes.Shown) == 0 && w.fitOf(c) != nil
	}
	if len(c.Mentions) != 2 || !slices.ContainsFunc(d.held, func(slot int32) bool { return w.model.Point[slot] != 0 }) {
		return false
	}
	f := w.fitOf(c)
	return f != nil && !w.isAtHand(f, d)
}

// A fit returns the k, solved either way round, that takes one form of equation through a point.
type fit func(point []float64) []float64

// fitOf returns the fit of a claim in two quantities if it has the form y = k x^n or
// y = k ± x, or else nil. It tells the form by comparing slopes at two points.
func (w *worker) fitOf(c *judge.Claim) fit {
	x, y := c.Mentions[0], c.Mentions[1]
	defer w.goBack(c.Mentions)
	var slopes, powers [2]float64
	for i, move := range [2]float64{0, 0.01} {
		w.x[x] += move * w.model.Size[x]
		if !w.newton.Solve([]linear.Equation{{Expr: c.Expr, Value: c.Residual.Value}}, []int32{y}, w.x, w.model.Size) {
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
	switch {
	case expr.Near(slopes[0], slopes[1], tolerance) && expr.Near(math.Abs(slopes[0]), 1, 1e-7):
		return func(at []float64) []float64 { return []float64{at[y] - math.Round(slopes[0])*at[x]} }
	case expr.Near(powers[0], powers[1], tolerance):
		return func(at []float64) []float64 {
			n, x0, y0 := math.Round(powers[0]*12)/12, math.Abs(at[x]), math.Abs(at[y])
			return []float64{y0 / math.Pow(x0, n), x0 / math.Pow(y0, 1/n), math.Pow(x0, n) / y0, math.Pow(y0, 1/n) / x0}
		}
	}
	return nil
}

// isAtHand reports whether a fit's k is a value that the student has for a derivation, or one operation
// on two such. It must stay so when the givens move, since some operation comes near to almost any number.
func (w *worker) isAtHand(f fit, d *derivation) bool {
	const most = 40
	x := w.model.Point
	if len(w.tracer.generic) > 0 {
		x = w.tracer.generic[0].point
	}
	values := []float64{1}
	for _, slot := range d.held {
		if w.notes.Has(slot) {
			values = append(values, math.Abs(x[slot]))
		}
	}
	for _, row := range d.rows {
		values = appendCoefficients(values, w.model.Rows[row].Expr)
	}
	values, constants := values[:min(len(values), most)], judge.NewNumbers(f(x))
	for _, a := range values {
		for _, b := range values {
			for _, result := range [...]float64{a + b, a - b, a * b, a / b} {
				if constants.Has(result, expr.Same) {
					return true
				}
			}
		}
	}
	return false
}
