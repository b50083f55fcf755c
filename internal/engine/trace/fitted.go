package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// Whoever knows the values, and no formula, can write true lines that some formula happens to
// imply. One rule tells them from work: the numbers of a line must come from somewhere other than
// the values of its own names. They do not if
//
//   - they echo those values, so that the line says only x = x: E = 4.667 I/0.8, s - 45 = 0;
//   - or the line is so short that a constant is all there is to it, and the student has no way
//     to that constant: E = 5.833 I, E = 5.833*0.8.

// isFitted reports whether a claim that is derived as it stands could be written from values alone.
func (w *worker) isFitted(c *judge.Claim, d *derivation) bool {
	if w.isOutrightAnswer(c, d) {
		return true
	}
	if c.Expr.Has(expr.Num) {
		var constants []float64
		for _, row := range d.rows {
			constants = w.model.Rows[row].AppendNumbers(constants)
		}
		isHeld := func(slot int32) bool { return w.notes.Has(slot) && slices.Contains(d.held, slot) }
		if w.echoes(c, w.standsForOther(c, isHeld, judge.NewNumbers(constants))) {
			return true
		}
	}
	holdsValue := slices.ContainsFunc(d.held, func(slot int32) bool { return w.model.Point[slot] != 0 })
	if len(c.Mentions) != 2 || !holdsValue && !w.lumpsConstants(c, d) || w.isOneFormula(d) && w.areNearHand(d.held) {
		return false
	}
	f := w.fitOf(c)
	return f != nil && !w.isOneOperation(f, d)
}

// lumpsConstants reports whether a claim has one rounded number for all the constants of its formulas,
// as m(O2) = 0.392 m(KClO3) has for two molar masses and a ratio. They are then as hidden as held values.
func (w *worker) lumpsConstants(c *judge.Claim, d *derivation) bool {
	const mostInHead = 2
	constants := 0
	for _, row := range d.rows {
		constants += countCoefficients(w.model.Rows[row].Expr)
	}
	return c.Slack > 0 && countCoefficients(c.Expr) == 1 && constants > mostInHead
}

// looksFitted reports whether a claim that earns nothing has the marks of a try at fitting:
// two names and a number from nowhere, or numbers that echo its names.
func (w *worker) looksFitted(c *judge.Claim) bool {
	isNew := func(number float64) bool { return number != 0 && !w.model.InStatement(number) }
	return len(c.Mentions) == 2 && slices.ContainsFunc(c.Expr.AppendNumbers(nil), isNew) || w.echoes(c, w.standsForOther(c, w.notes.Has, w.tracer.constants))
}

// isOutrightAnswer reports whether a claim gives a result, in letters or under a name of the
// student's own, where several formulas or some lacking values lie behind it.
func (w *worker) isOutrightAnswer(c *judge.Claim, d *derivation) bool {
	slot, isValue := w.model.Value(c)
	holdsLacking := slices.ContainsFunc(d.held, w.lacks)
	switch _, numbers := c.Expr.Operands(); {
	case holdsLacking && givesOwnNameNumbers(c):
		worksOutFormula := w.isOneFormula(d) && numbers.Has(expr.Call) && countCoefficients(numbers) > 1
		return !worksOutFormula
	case holdsLacking && isValue:
		return true
	case w.isOneFormula(d) || len(w.notes.Shown) > 0:
		return false
	case isValue:
		return slices.Contains(w.model.Sought, slot)
	}
	return len(c.Mentions) == 2 && slices.ContainsFunc(c.Mentions, w.isLetter) && slices.ContainsFunc(w.model.Sought, c.Mentioned) && w.fitOf(c) != nil
}

func (w *worker) isOneFormula(d *derivation) bool {
	rows := w.model.Rows
	return !slices.ContainsFunc(d.rows, func(row int) bool { return rows[row].Formula != rows[d.rows[0]].Formula })
}

func (w *worker) areNearHand(slots []int32) bool {
	return !slices.ContainsFunc(slots, func(slot int32) bool { return !w.isNearHand(slot) })
}

// echoes reports whether a claim becomes an identity when some of its numbers are taken for
// its own names. Those that are excused stay as they are.
func (w *worker) echoes(c *judge.Claim, isExcused excuse) bool {
	const most, dwarfed = 8, 1e-4
	type echo struct {
		at int
		readback.Meaning
	}
	var found []echo
	for i := range len(c.Expr) - 1 {
		number := c.Expr.At(i)
		if len(number.Bare()) > 1 || number[0].Source == nil || number[0].Op != expr.Num || isExponent(c.Expr, i) {
			continue
		}
		value := w.tape.Eval(number, nil)
		if len(number) > 1 && value == number[0].Value {
			continue // its unit changes nothing
		}
		withUnit := i
		if c.Expr[i+1].Op == expr.Measure {
			withUnit++
		}
		_, tolerance := w.precisionOf(c, number)
		if math.Abs(value) < dwarfed*c.Residual.Size { // the claim seems exact, however this was rounded
			tolerance = max(tolerance, w.model.File.Tolerance)
		}
		terms := w.tracer.Index.Near(value, tolerance)
		for j := range terms {
			if t := &terms[j]; t.Quantity && c.Mentioned(t.Slots[0]) && len(found) < most && !isExcused(withUnit, t, terms) {
				found = append(found, echo{i, readback.Meaning{Term: t, Negated: t.Value*value < 0}})
			}
		}
	}
	for set := 1; set < 1<<len(found); set++ {
		taken := make(readback.Choice, len(c.Expr))
		for j := range found {
			if set&(1<<j) != 0 {
				taken[found[j].at] = &found[j].Meaning
			}
		}
		if w.tape.Residual(taken.Write(c.Expr), w.model.RandomPoint()).Zero() {
			return true
		}
	}
	return false
}

// An excuse reports whether the number that instruction i ends, which has the value of one of
// the claim's names, is there for another reason. The terms are all those of its size.
type excuse func(i int, name *readback.Term, terms []readback.Term) bool

// standsForOther excuses the constants, and the values of some quantities that the claim does not name.
func (w *worker) standsForOther(c *judge.Claim, isOne func(slot int32) bool, constants judge.Numbers) excuse {
	return func(i int, _ *readback.Term, terms []readback.Term) bool {
		number := c.Expr.At(i)
		return constants.Has(number[0].Value, expr.Exact) || slices.ContainsFunc(terms, func(t readback.Term) bool {
			return t.Quantity && !c.Mentioned(t.Slots[0]) && isOne(t.Slots[0]) && w.suitsUnit(&t, number)
		})
	}
}

// isReadOtherwise excuses a number that was read as a value which the student has, or as something
// that parts from the name at a generic point. One that has no meaning of its own, since it was left for a
// constant or is inside arithmetic that was taken whole, needs the usual excuse: d = 110 + 320 - 320 has none.
func (w *worker) isReadOtherwise(c *judge.Claim, chosen readback.Choice, point int) excuse {
	standsForOther := w.standsForOther(c, w.notes.Has, w.tracer.constants)
	return func(i int, name *readback.Term, terms []readback.Term) bool {
		meanings := chosen[i+1-len(c.Expr.At(i)) : i+1]
		at := slices.IndexFunc(meanings, func(m *readback.Meaning) bool { return m != nil })
		if at < 0 {
			return standsForOther(i, name, terms) || isInReadValue(c.Expr, chosen, i)
		}
		m := meanings[at]
		movesWithName := expr.Near(m.Moved[point]*name.Value, name.Moved[point]*m.Value, expr.Same)
		return !movesWithName || w.mayBeCopied(m) && !c.Mentioned(m.Slots[0])
	}
}

// isInReadValue reports whether instruction i is inside a value that has a meaning, as the 12 of 1/12 may be.
func isInReadValue(e expr.Expr, chosen readback.Choice, i int) bool {
	for j := i + 1; j < len(e); j++ {
		if whole := e.At(j); chosen[j] != nil && j-len(whole) < i {
			return whole.IsValue()
		}
	}
	return false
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

// isOneOperation reports whether a fit's k is a value that the student has for a derivation, or one operation
// on two such. It must stay so when the givens move, since some operation comes near to almost any number.
func (w *worker) isOneOperation(f fit, d *derivation) bool {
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
