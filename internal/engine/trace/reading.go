package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// A reading is a claim with meanings for its numbers, under which it holds at a generic point.
type reading struct {
	claim  *judge.Claim
	chosen readback.Choice
	sides  [2]side

	used     []int32 // the quantities that its numbers stand for
	settled  []int32 // those inside a result that had no working, so that finding them earns nothing
	computed []int32 // the unknown that a claim in numbers alone works out
	inHead   bool    // a whole side of an equation to solve is a part of a formula, worked out
}

// tryReading derives a claim as one reading has it, or returns nil if the reading shows no working.
func (w *worker) tryReading(c *judge.Claim, sides [2]side, found readback.Reading, at int) *derivation {
	r := reading{claim: c, chosen: w.reader.Choice(found), sides: sides}
	for s, in := range r.sides {
		if !w.readSide(&r, in, found.Sides[s], at) {
			return nil
		}
	}
	if r.used == nil && r.settled == nil && r.computed == nil || w.echoesAsRead(&r, at) {
		return nil
	}
	named := &judge.Claim{Expr: r.chosen.Write(c.Expr)}
	if w.model.Examine(named, &w.tape); len(named.Mentions) < 2 {
		return nil
	}
	derivations := w.deriveExactly(named, len(w.model.Rows))
	if derivations == nil {
		return nil
	}
	d := w.choose(named, derivations)
	if !w.needsAll(&r, d) || w.skipsWorking(&r, d) || w.misplacesZeros(&r, d) {
		return nil
	}
	d = asSubstituted(d, c, named, r.used, r.computed)
	w.weighShort(&r, d, at)
	return d
}

// echoesAsRead reports whether a reading only pads a value. A claim
// in numbers alone, such as 0.72*75/75 = 0.72, names the unknown that it works out.
func (w *worker) echoesAsRead(r *reading, at int) bool {
	c := r.claim
	if r.computed != nil {
		c = new(*c)
		c.Mentions = r.computed
	}
	return w.echoes(c, w.isReadOtherwise(c, r.chosen, at))
}

// readSide notes what the numbers of a side stand for, and reports whether the side shows its
// outermost operation. It does not if one number carries its whole value, as in "8 + 0" and "16/2".
func (w *worker) readSide(r *reading, in side, value float64, at int) bool {
	c, written := r.claim, r.claim.Expr.At(in.root)
	nameless := !slices.ContainsFunc(written, func(in expr.Instr) bool { return in.Op == expr.Var && c.Mentioned(in.Slot) })
	meanings, multiples := 0, 0
	for _, m := range r.chosen[in.root+1-len(written) : in.root+1] {
		if m == nil {
			continue
		}
		if meanings++; m.Origin == multiple {
			multiples++
		}
		isWhole := nameless && len(m.Slots) > 0 && value != 0 && isWholeOf(c, m.Moved[at], value)
		if isWhole && !in.isResult && (len(c.Mentions) == 0 || !w.mayBeCopied(m)) {
			if r.inHead = len(c.Mentions) > 0 && in.isValue && !w.statesValue(c); !r.inHead {
				return false
			}
		}
		switch {
		case in.isResult:
			r.computed = m.Slots
		case m.Origin == bareResult:
			r.settled = append(r.settled, m.Slots...)
		default:
			r.used = append(r.used, m.Slots...)
		}
	}
	return !nameless || meanings == 0 || multiples < meanings
}

// isWholeOf reports whether a part is as large as its side, but for the noise that padding with large numbers leaves.
func isWholeOf(c *judge.Claim, part, side float64) bool {
	const noise = 1e-14
	return expr.Near(math.Abs(part), math.Abs(side), expr.Same) || math.Abs(math.Abs(part)-math.Abs(side)) < min(noise*c.Residual.Size, math.Abs(side)/100)
}

// mayBeCopied reports whether a meaning is a value that the student has, or has worked out.
func (w *worker) mayBeCopied(m *readback.Meaning) bool {
	return m.Origin == reachedResult || m.Quantity && w.notes.Has(m.Slots[0])
}

// needsAll reports whether the rows have every quantity that was read, so that none was put in only to cancel.
func (w *worker) needsAll(r *reading, d *derivation) bool {
	isIdle := func(slot int32) bool {
		return !slices.ContainsFunc(d.rows, func(row int) bool { return slices.Contains(w.model.Rows[row].Slots, slot) })
	}
	return !slices.ContainsFunc(r.used, isIdle) && !slices.ContainsFunc(r.settled, isIdle)
}

// skipsWorking reports whether a side that is one number was read across several formulas. Such a
// number may be a side of one formula, or a copy of a value that other formulas merely pass on.
func (w *worker) skipsWorking(r *reading, d *derivation) bool {
	if r.inHead {
		return !w.isOneFormula(d)
	}
	isValue := slices.ContainsFunc(r.sides[:], func(s side) bool { return s.isValue && s.assigned })
	computes := func(row int) bool { return len(w.model.Rows[row].Slots) > 2 }
	return isValue && len(r.claim.Mentions) == 1 && len(d.rows) > 1 && slices.ContainsFunc(d.rows, computes)
}

// misplacesZeros reports whether a claim is one name, one number and some zeros that
// do not stand where its formula has terms that vanish. Only their places show the formula.
func (w *worker) misplacesZeros(r *reading, d *derivation) bool {
	c := r.claim
	isVanishedPart := func(m *readback.Meaning) bool { return m != nil && !m.Quantity && m.Value == 0 }
	if len(c.Mentions) != 1 || !slices.ContainsFunc(r.chosen, isVanishedPart) {
		return false
	}
	if numbers := slices.DeleteFunc(c.Expr.AppendNumbers(nil), func(number float64) bool { return number == 0 }); len(numbers) != 1 {
		return false
	}
	zerosOf := func(equation expr.Expr) (zeros [2][]bool) {
		left, right := equation.Operands()
		for i, side := range [2]expr.Expr{left, right} {
			for term := range side.Bare().Terms() {
				zeros[i] = append(zeros[i], w.tape.Eval(term, w.model.Point) == 0)
			}
		}
		return zeros
	}
	written := zerosOf(c.Expr)
	return !slices.ContainsFunc(d.rows, func(row int) bool {
		own := zerosOf(w.model.Rows[row].Expr)
		return slices.Equal(own[0], written[0]) && slices.Equal(own[1], written[1]) || slices.Equal(own[0], written[1]) && slices.Equal(own[1], written[0])
	})
}

// asSubstituted completes the derivation of a claim in names with the quantities that its numbers stood for.
func asSubstituted(d *derivation, c, named *judge.Claim, used, computed []int32) *derivation {
	d.reading, d.computed = named.Expr, computed
	for _, slot := range used {
		if named.Mentioned(slot) && !c.Mentioned(slot) {
			d.held = appendNew(d.held, slot)
		}
	}
	return d
}
