package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// Students do a little in their heads before they write a number down: they work in
// kilojoules, drop a power of ten, or add two masses that no formula adds. Such meanings
// are many, so they are tried only when the plain ones fail. That pays for no
// imitation, because a reading must still hold exactly when the givens move.

// An operation is a mental meaning of a number, not yet written out: a term, with one thing done to it.
type operation struct {
	a, b *readback.Term
	op   expr.Op
	unit float64 // in SI, of the number that the result was written as
	cost float64
}

// maxOperands bounds the values that a student is supposed to combine.
const maxOperands = 24

var smallFactors = []readback.Term{readback.Constant(1), readback.Constant(2), readback.Constant(4)}

// operands returns what a student may have combined with a term: the values at hand that
// the claim does not name, nearest to it first, and the small factors of formulas.
func (w *worker) operands(c *judge.Claim) []readback.Term {
	seen := slices.Clone(c.Mentions)
	for i := 0; i < len(seen) && len(seen) < 2*maxOperands; i++ {
		for _, row := range w.model.Quantities[seen[i]].Rows {
			for _, slot := range w.model.Rows[row].Slots {
				seen = appendNew(seen, slot)
			}
		}
	}
	operands := append(make([]readback.Term, 0, min(len(smallFactors)+len(seen)-len(c.Mentions), maxOperands)), smallFactors...)
	for _, slot := range seen[len(c.Mentions):] {
		if len(operands) < maxOperands && w.model.Point[slot] != 0 && w.isNearHand(slot) {
			operands = append(operands, w.tracer.Index.Term(expr.Variable(slot), &w.tape))
		}
	}
	return operands
}

// isNearHand reports whether the student has a quantity, or one formula gives it from what they have.
func (w *worker) isNearHand(slot int32) bool {
	return w.notes.Has(slot) || !w.model.IsSymbolic(slot) && slices.ContainsFunc(w.model.Quantities[slot].Rows, func(row int) bool { return w.gives(row, slot) })
}

// scalesOf returns the sizes in SI of the units that an operand may be added in.
func (w *worker) scalesOf(operand *readback.Term) []float64 {
	if len(operand.Slots) == 1 {
		if u := w.model.Quantities[operand.Slots[0]].GivenIn; u != nil && u.Scale != 1 {
			return []float64{1, u.Scale}
		}
	}
	return []float64{1}
}

// appendMental appends the likeliest mental meanings of a number.
func (w *worker) appendMental(meanings []readback.Meaning, c *judge.Claim, e expr.Expr, value float64, operands []readback.Term) []readback.Meaning {
	const most = 12
	if value = math.Abs(value); value == 0 {
		return meanings
	}
	_, tolerance := w.precisionOf(c, e)
	if w.model.Measured {
		tolerance = max(tolerance, 0.001) // 273 for 273.15 leaves no error in a difference
	}
	var operations []operation
	usable := w.isNearHand
	try := func(sought float64, b *readback.Term, op expr.Op, unit, cost float64) {
		tolerance := tolerance
		if op == expr.Add || op == expr.Sub {
			tolerance = min(tolerance*max(value*unit/sought, 1), 0.5)
		}
		terms := w.tracer.Index.Near(sought, tolerance)
		for i := range terms {
			if a := &terms[i]; len(a.Slots) > 0 && a.Value != 0 && w.mayCombine(a, op, b) && !slices.ContainsFunc(a.Slots, func(slot int32) bool { return c.Mentioned(slot) || !usable(slot) }) {
				doubt := 2 * min(math.Abs(math.Abs(a.Value)/sought-1)/tolerance, 1)
				if slices.ContainsFunc(a.Slots, w.lacks) || slices.ContainsFunc(b.Slots, w.lacks) {
					doubt += 3
				}
				operations = append(operations, operation{a, b, op, unit, cost + float64(len(a.Slots)) + doubt})
			}
		}
	}
	for i := range operands {
		b, size := &operands[i], math.Abs(operands[i].Value)
		for _, unit := range w.scalesOf(b) {
			try(math.Abs(value*unit-size), b, expr.Add, unit, 1)
			try(value*unit+size, b, expr.Sub, unit, 1)
		}
		if size != 1 {
			try(value/size, b, expr.Mul, 1, 1)
			try(value*size, b, expr.Div, 1, 1)
			try(size/value, b, expr.Div, 1, 1)
		}
	}
	if usable = w.notes.Has; w.model.Measured && value != 1 { // a factor of 1 is padding
		for _, power := range w.powersOfTen(value) {
			if sought := value / math.Pow10(power); len(w.tracer.Index.Near(sought, tolerance)) > 0 {
				try(sought, new(readback.Constant(math.Pow10(power))), expr.Mul, 1, float64(min(power*power%3, 1)))
			}
		}
	}
	slices.SortStableFunc(operations, func(a, b operation) int { return cmp.Compare(a.cost, b.cost) })
	first := len(meanings)
	for _, g := range operations {
		t := w.tracer.Index.Term(g.written(value), &w.tape)
		same := func(m readback.Meaning) bool { return expr.Near(math.Abs(m.Moved[0]), math.Abs(t.Moved[0]), expr.Same) }
		if slices.ContainsFunc(meanings[first:], same) || w.isAnswer(c, g.a) || !w.makesSense(c, &t) {
			continue
		}
		m := readback.Meaning{Term: &t, Negated: t.Value < 0, Score: perNumber - int32(g.cost)}
		switch {
		case len(g.b.Slots) == 0 && !g.a.Quantity:
			m.Origin = multiple
		case len(g.b.Slots) > 0 && slices.ContainsFunc(t.Slots, w.lacks):
			m.Origin = remote
		}
		if meanings = append(meanings, m); len(meanings)-first == most {
			break
		}
	}
	return meanings
}

// mayCombine rules out the sums that nobody makes: an angle and what is none, or a
// small constant and a measured part of a formula.
func (w *worker) mayCombine(a *readback.Term, op expr.Op, b *readback.Term) bool {
	isAngle := func(t *readback.Term) bool {
		return len(t.Slots) == 1 && w.model.Quantities[t.Slots[0]].Angle && !t.Expr.Has(expr.Call)
	}
	if op != expr.Add && op != expr.Sub {
		return true
	}
	return isAngle(a) == isAngle(b) && (len(b.Slots) > 0 || !w.model.Measured || a.Quantity && b.Value == 1)
}

// makesSense reports whether a student could have worked a term out on the way to a claim.
func (w *worker) makesSense(c *judge.Claim, t *readback.Term) bool {
	if w.model.Dims != nil && (expr.Dimensions{Of: w.model.Dims}).Check(t.Expr) != nil {
		return false
	}
	return !math.IsNaN(t.Moved[0]) && (!slices.ContainsFunc(t.Slots, w.lacks) || !w.disguisesName(c, t))
}

// disguisesName reports whether a term moves just as a power of a name in the claim does.
func (w *worker) disguisesName(c *judge.Claim, t *readback.Term) bool {
	return slices.ContainsFunc(c.Mentions, func(slot int32) bool {
		power := math.Log(t.Moved[0]/t.Value) / math.Log(w.tracer.generic[0].point[slot]/w.model.Point[slot])
		return math.Abs(power) > 0.3 && math.Abs(6*power-math.Round(6*power)) < 1e-6
	})
}

// powersOfTen returns the powers that could take some term to a number.
func (w *worker) powersOfTen(number float64) []int {
	terms := w.tracer.Index.All()
	at := slices.IndexFunc(terms, func(t readback.Term) bool { return t.Value != 0 })
	if at < 0 {
		return nil
	}
	const widest = 60
	from := int(math.Floor(math.Log10(number / math.Abs(terms[len(terms)-1].Value))))
	to := int(math.Ceil(math.Log10(number / math.Abs(terms[at].Value))))
	var powers []int
	for power := max(from, -widest); power <= min(to, widest); power++ {
		powers = append(powers, power)
	}
	return powers
}

// written returns the operation as an expression whose size is the number's.
func (g operation) written(number float64) expr.Expr {
	if unit := g.unit; unit != 1 {
		g.unit = 1
		return expr.Binary(expr.Div, g.written(number*unit), expr.Number(unit))
	}
	size := func(t *readback.Term) expr.Expr {
		if t.Value < 0 {
			return expr.Negate(t.Expr)
		}
		return t.Expr
	}
	if g.op == expr.Add && number < math.Abs(g.b.Value) {
		return expr.Binary(expr.Sub, size(g.b), size(g.a))
	}
	if a, b := math.Abs(g.a.Value), math.Abs(g.b.Value); g.op == expr.Div && math.Abs(b/a-number) < math.Abs(a/b-number) {
		return expr.Binary(expr.Div, size(g.b), size(g.a))
	}
	return expr.Binary(g.op, size(g.a), size(g.b))
}
