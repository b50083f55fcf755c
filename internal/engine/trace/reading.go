package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// A reading that holds at a generic point may still be a bare value in disguise. This file tells those apart.

// tryReading derives the claim as one option of each side reads it.
func (w *worker) tryReading(c *judge.Claim, sides [2]side, chosen [2]int32, at int) *derivation {
	r := &w.reader
	meant := make([]*meaning, len(c.Expr))
	var used, settled, computed []int32 // settled are inside a result that had no working, so finding them earns nothing
	for s, in := range sides {
		r.unfold(c.Expr, in.root, chosen[s], meant)
		written := c.Expr.At(in.root)
		nameless := !slices.ContainsFunc(written, func(in expr.Instr) bool { return in.Op == expr.Var && c.Mentioned(in.Slot) })
		meanings := slices.DeleteFunc(slices.Clone(meant[in.root+1-len(written):in.root+1]), func(m *meaning) bool { return m == nil })
		if nameless && len(meanings) > 0 && !slices.ContainsFunc(meanings, func(m *meaning) bool { return !m.scaled }) {
			return nil // all the work was done in the head
		}
		for _, m := range meanings {
			switch {
			case in.isResult:
				computed = m.slots
			case nameless && m.standsForWhole(r.options[chosen[s]].value, at) && (len(c.Mentions) == 0 || !w.mayBeCopied(m)):
				return nil
			case !nameless && written.Has(expr.Sub) && !w.mayBeCopied(m) && w.statesValue(c):
				return nil // s - 45 = 0 is s = 45
			case m.result && !m.reached:
				settled = append(settled, m.slots...)
			default:
				used = append(used, m.slots...)
			}
		}
	}
	if used == nil && settled == nil && computed == nil {
		return nil
	}
	reading := &judge.Claim{Expr: c.Expr.Rewrite(func(i int) expr.Expr {
		if meant[i] == nil {
			return nil
		}
		return meant[i].written()
	})}
	if w.model.Examine(reading, &w.tape); len(reading.Mentions) < 2 || w.hasIdleTerms(reading.Expr) {
		return nil
	}
	if w.undoesItself(c, reading, meant) {
		return nil
	}
	found := w.deriveExactly(reading, len(w.model.Rows))
	if found == nil {
		return nil
	}
	d := w.choose(reading, found)
	isIdle := func(slot int32) bool {
		return !slices.ContainsFunc(d.rows, func(row int) bool { return slices.Contains(w.model.Rows[row].Slots, slot) })
	}
	if slices.ContainsFunc(used, isIdle) || slices.ContainsFunc(settled, isIdle) {
		return nil // it was put in only to cancel
	}
	if w.copiesAcrossWorking(c, sides, d) || w.padsWithZero(c, meant, d) {
		return nil
	}
	// With one other number beside it, a remote one may as well have been fitted to the answer.
	d.guessed = countCoefficients(c.Expr) <= 2 && slices.ContainsFunc(meant, func(m *meaning) bool { return m != nil && m.remote })
	return w.asSubstituted(d, c, reading, used, computed)
}

// copiesAcrossWorking reports whether a bare value was read as a copy of another that it equals only after real working.
func (w *worker) copiesAcrossWorking(c *judge.Claim, sides [2]side, d *derivation) bool {
	isValue := slices.ContainsFunc(sides[:], func(s side) bool { return s.isValue && s.assigned })
	return isValue && len(c.Mentions) == 1 && len(d.rows) > 1 && slices.ContainsFunc(d.rows, func(row int) bool { return len(w.model.Rows[row].Slots) > 2 })
}

// padsWithZero reports whether a claim gives a name one number and some zeros, which are not
// where its formula has terms that vanish.
func (w *worker) padsWithZero(c *judge.Claim, meant []*meaning, d *derivation) bool {
	_, numbers, assigns := c.Assignment()
	isVanishedPart := func(m *meaning) bool { return m != nil && !m.quantity && m.value == 0 }
	if !assigns || numbers.Has(expr.Var) || !slices.ContainsFunc(meant, isVanishedPart) {
		return false
	}
	zerosOf := func(e expr.Expr) (zeros []bool) {
		for term := range e.Bare().Terms() {
			zeros = append(zeros, w.tape.Eval(term, w.model.Point) == 0)
		}
		return zeros
	}
	written := slices.DeleteFunc(numbers.AppendNumbers(nil), func(number float64) bool { return number == 0 })
	if zeros := zerosOf(numbers); len(written) == 1 && slices.Contains(zeros, true) {
		return !slices.ContainsFunc(d.rows, func(row int) bool {
			left, right := w.model.Rows[row].Operands()
			return slices.Equal(zerosOf(left), zeros) || slices.Equal(zerosOf(right), zeros)
		})
	}
	return false
}

// undoesItself reports whether a number was read as one of the claim's own names, only to cancel a like term.
func (w *worker) undoesItself(c, reading *judge.Claim, meant []*meaning) bool {
	w.tape.Residual(reading.Expr, w.model.RandomPoint())
	w.gradient = w.tape.Gradient(w.gradient[:0], reading.Expr)
	return len(c.Mentions) > 1 && slices.ContainsFunc(w.gradient, func(p expr.Partial) bool {
		isRead := func(m *meaning) bool { return m != nil && m.quantity && m.slots[0] == p.Slot }
		slope, _ := reading.Slope.At(p.Slot)
		isLinear := expr.Near(slope.Value, p.Slope, expr.Same)
		return c.Mentioned(p.Slot) && isLinear && p.Cancels(1-expr.Same) && slices.ContainsFunc(meant, isRead)
	})
}

// hasIdleTerms reports whether two terms of an equation only cancel each other.
func (w *worker) hasIdleTerms(e expr.Expr) bool {
	terms := w.termsAt(e, w.model.RandomPoint())
	for i := 1; i < len(terms); i++ {
		if slices.ContainsFunc(terms[:i], func(other float64) bool { return expr.Near(other, -terms[i], expr.Same) }) {
			return true
		}
	}
	return false
}

// standsForWhole reports whether one number carries the whole value of its side, as in "8 + 0".
func (m *meaning) standsForWhole(value float64, at int) bool {
	return len(m.slots) > 0 && expr.Near(math.Abs(m.generic[at]), math.Abs(value), expr.Same) && value != 0
}

// mayBeCopied reports whether a meaning is a value that the student has, or has worked out.
func (w *worker) mayBeCopied(m *meaning) bool {
	return m.reached || m.quantity && w.notes.Has(m.slots[0])
}

// asSubstituted completes the derivation of a reading with the quantities that its numbers stood for.
func (w *worker) asSubstituted(d *derivation, c, reading *judge.Claim, used, computed []int32) *derivation {
	d.reading, d.computed = reading.Expr, computed
	for _, slot := range used {
		if reading.Mentioned(slot) && !c.Mentioned(slot) {
			d.held = appendNew(d.held, slot)
		}
	}
	return d
}
