package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// Where a meaning comes from, if it is no term of the problem.
const (
	reachedResult readback.Origin = iota + 1 // a correct step gave an expression this value
	bareResult                               // a step with no working did
	multiple                                 // it is a mere multiple of a part of a formula
	remote                                   // it is a mental operation on a value that the student lacks
)

// Scores rank the readings of a claim. The fullest is the one that reads the most numbers back.
const (
	perNumber     = 16
	ifHad         = 4
	ifBeside      = 3 // one formula has it with a quantity that the claim names
	ifQuantity    = 2
	ifExact       = 1
	ifAlreadyDone = 8 // for arithmetic taken whole, when the student has been credited with its result
)

// maxMeanings bounds the meanings of one number.
const maxMeanings = 6

// A side is one side of a claim, with the rules for the numbers in it.
type side struct {
	root     int  // the index of its last instruction
	isValue  bool // it has nothing left to work out
	assigned bool // a lone name, or another value, stands opposite
	isResult bool // it is the result of a claim with no names
}

func sidesOf(c *judge.Claim) (sides [2]side) {
	left, right := c.Expr.Operands()
	sides[0], sides[1] = side{root: len(left) - 1, isValue: isPlainValue(left)}, side{root: len(c.Expr) - 2, isValue: isPlainValue(right)}
	_, leftLone := left.Lone()
	_, rightLone := right.Lone()
	sides[0].assigned, sides[1].assigned = rightLone || sides[1].isValue, leftLone || sides[0].isValue
	if !c.Expr.Has(expr.Var) {
		// Of two values, the plainer is the result.
		sides[1].isResult = sides[1].isValue && (!sides[0].isValue || len(right) <= len(left))
		sides[0].isResult = sides[0].isValue && !sides[1].isResult
	}
	return sides
}

// isPlainValue reports whether a side is a value that could not be working too, as 28 sin 60° could.
func isPlainValue(e expr.Expr) bool {
	return e.IsValue() && !slices.ContainsFunc(e, func(in expr.Instr) bool { return in.Op == expr.Call && in.Func != notation.Sqrt })
}

// appendMeanings appends the best meanings of the constant that instruction i ends, whose value is given.
func (w *worker) appendMeanings(meanings []readback.Meaning, c *judge.Claim, i int, value float64, in side) []readback.Meaning {
	e := c.Expr.At(i)
	switch root := e.Root(); {
	case root.Op == expr.Const, root.Op == expr.Neg, root.Op == expr.InUnit, root.Op == expr.Measure && root.Unit().Scale == 1 && root.Unit().Offset == 0:
		return meanings
	case root.Op == expr.Num && root.Source == nil:
		return meanings
	}
	numbers, tolerance := w.precisionOf(c, e)
	terms := w.tracer.Index.Near(value, tolerance)
	first := len(meanings)
	meanings = w.appendResults(meanings, c, value, numbers, tolerance)
	if len(terms) == 0 {
		return meanings
	}
	isValue := e.IsValue()
	isWhole := len(e) >= len(c.Expr.At(in.root).Bare())-1
	for j := range terms {
		t := &terms[j]
		had, reached := w.standing(t)
		switch {
		case in.isResult:
			if !t.Quantity && len(t.Slots) > 0 || !isWhole {
				continue
			}
		case !isValue || in.isValue && (in.assigned || isWhole && w.statesValue(c)):
			// Arithmetic is taken whole, and a value is read back, only as what the student has.
			if !had || !t.Quantity && len(t.Slots) > 0 {
				continue
			}
		case in.isValue && !had:
			continue
		case !had && !t.Quantity && slices.ContainsFunc(t.Expr, func(in expr.Instr) bool { return in.IsTabled() }):
			continue // nothing can be looked up without its score
		}
		if len(e) == 1 && !w.suitsUnit(t, c.Expr[i:i+2]) {
			continue
		}
		if w.isAnswer(c, t) && (!reached || !isValue) || undoesName(c, t) || !had && !t.Quantity && w.isCircular(c, t) {
			continue
		}
		m := readback.Meaning{Term: t, Negated: t.Value*value < 0, Score: numbers * perNumber}
		m.Score += bonus(had, ifHad) + bonus(t.Quantity, ifQuantity) + bonus(expr.Near(math.Abs(t.Value), math.Abs(value), expr.Same), ifExact)
		m.Score += bonus(w.isBeside(c, t), ifBeside)
		switch {
		case len(e.Bare()) > 1:
			m.Score += bonus(reached && w.isUnknown(t.Slots[0]), 2*ifAlreadyDone) + (numbers-1)*ifHad - ifAlreadyDone
		case !had && !in.isResult && w.tracer.constants.Has(value, expr.Exact):
			m.Score = -1 // the 2 of a formula is likelier itself than a value that the student lacks
		}
		meanings = append(meanings, m)
	}
	return append(meanings[:first], distinct(meanings[first:])...)
}

// appendResults appends the expressions that the student has already worked out to a value.
func (w *worker) appendResults(meanings []readback.Meaning, c *judge.Claim, value float64, numbers int32, tolerance float64) []readback.Meaning {
	for _, r := range w.notes.Results {
		if numbers == 1 && expr.Near(math.Abs(r.Value), math.Abs(value), tolerance) {
			if t := w.tracer.Index.Term(r.Expr, &w.tape); !slices.ContainsFunc(t.Slots, c.Mentioned) {
				m := readback.Meaning{Term: &t, Negated: t.Value*value < 0, Origin: bareResult, Score: perNumber + ifHad + ifQuantity}
				if r.Reached {
					m.Origin = reachedResult
				}
				meanings = append(meanings, m)
			}
		}
	}
	return meanings
}

// suitsUnit reports whether a number may stand for a term, by the unit that it was written with, if any.
func (w *worker) suitsUnit(t *readback.Term, number expr.Expr) bool {
	if !t.Quantity || w.model.Dims == nil || len(number) == 1 || number[1].Op != expr.Measure {
		return true
	}
	own := w.model.Dims[t.Slots[0]]
	return !own.Known || own.Dimension == number[1].Unit().Dimension
}

// isBeside reports whether some row has all of a term's quantities and one that a claim mentions.
func (w *worker) isBeside(c *judge.Claim, t *readback.Term) bool {
	return len(t.Slots) > 0 && slices.ContainsFunc(w.model.Quantities[t.Slots[0]].Rows, func(row int) bool {
		slots := w.model.Rows[row].Slots
		return slices.ContainsFunc(slots, c.Mentioned) && !slices.ContainsFunc(t.Slots, func(slot int32) bool { return !slices.Contains(slots, slot) })
	})
}

// isCircular reports whether a term could only be had from the very quantities that a claim is about.
func (w *worker) isCircular(c *judge.Claim, t *readback.Term) bool {
	isOpen := func(slot int32) bool { return slot == c.Mentions[0] || w.model.IsSymbolic(slot) }
	return len(c.Mentions) == 1 && slices.ContainsFunc(t.Slots, isOpen) || w.disguisesName(c, t)
}

// undoesName reports whether a term is one over names that the claim mentions, so that it would only cancel them.
func undoesName(c *judge.Claim, t *readback.Term) bool {
	for factor, divides := range t.Expr.Factors() {
		if !divides && factor.Has(expr.Var) {
			return false
		}
	}
	return slices.ContainsFunc(t.Slots, c.Mentioned)
}

func bonus(earned bool, score int32) int32 {
	if earned {
		return score
	}
	return 0
}

// distinct keeps the best few meanings, and of parts that are always equal only the first.
func distinct(meanings []readback.Meaning) []readback.Meaning {
	slices.SortStableFunc(meanings, func(a, b readback.Meaning) int { return cmp.Or(cmp.Compare(b.Score, a.Score), len(a.Expr)-len(b.Expr)) })
	kept := meanings[:0]
	for _, m := range meanings {
		repeats := func(k readback.Meaning) bool {
			return expr.Near(math.Abs(k.Moved[0]), math.Abs(m.Moved[0]), expr.Same) && expr.Near(math.Abs(k.Moved[1]), math.Abs(m.Moved[1]), expr.Same)
		}
		if len(kept) < maxMeanings && (m.Quantity || !slices.ContainsFunc(kept, repeats)) {
			kept = append(kept, m)
		}
	}
	return kept
}

// precisionOf counts the numbers in a constant and says how far it may be from what it
// stands for. That can be generous: the claim is true, and a reading is tested exactly.
func (w *worker) precisionOf(c *judge.Claim, e expr.Expr) (numbers int32, tolerance float64) {
	tolerance = expr.Same
	for i := range e {
		if e[i].Op != expr.Num {
			continue
		}
		numbers++
		if digits, decimal := e[i].Written(); c.Slack > 0 && digits > 0 && e[i].Value != 0 && (decimal || w.model.Measured || c.Approximate) {
			_, above := expr.Rounding(e[i].Value, max(digits, 2))
			tolerance = max(tolerance, min(above/e[i].Value*1.1, 2*c.Slack+0.01), min(2*w.model.File.Tolerance, 10*c.Slack))
		}
	}
	return numbers, tolerance
}

// standing reports whether the student has every quantity of a term, and whether it is one that correct steps reached.
func (w *worker) standing(t *readback.Term) (had, reached bool) {
	if t.Quantity {
		k, _ := w.notes.Knows(t.Slots[0])
		return w.notes.Has(t.Slots[0]), k.Reached
	}
	return !slices.ContainsFunc(t.Slots, func(slot int32) bool { return !w.notes.Has(slot) }), false
}

// isAnswer reports whether a term is always equal to the one unknown that a claim computes.
func (w *worker) isAnswer(c *judge.Claim, t *readback.Term) bool {
	if len(c.Mentions) != 1 || !t.Quantity {
		return false
	}
	x := w.tracer.generic[0].point
	return expr.Near(math.Abs(x[t.Slots[0]]), math.Abs(x[c.Mentions[0]]), expr.Same) && x[t.Slots[0]] != 0 || t.Slots[0] == c.Mentions[0]
}

// withFractionsWhole returns e with each 2*9/25 as 2*(9/25), or nil if it has none.
func withFractionsWhole(e expr.Expr) expr.Expr {
	changed := false
	regrouped := e.Rewrite(func(i int) expr.Expr {
		if i < 4 || e[i].Op != expr.Div || e[i-1].Op != expr.Num || e[i-2].Op != expr.Mul || e[i-3].Op != expr.Num {
			return nil
		}
		changed = true
		factor, top := e.At(i - 2).Operands()
		if inner := withFractionsWhole(factor); inner != nil {
			factor = inner
		}
		return expr.Binary(expr.Mul, factor, expr.Binary(expr.Div, top, e.At(i-1)))
	})
	if !changed {
		return nil
	}
	return regrouped
}
