package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A statedRow is one row of an equation that the statement gives.
type statedRow struct {
	*judge.Claim
	terms []float64 // at the mixed point
}

func (t *Tracer) prepareStated() {
	if len(t.Stated) == 0 {
		return
	}
	t.mixed = slices.Clone(t.Loose())
	for slot, q := range t.Quantities {
		if q.Role == problem.Given {
			t.mixed[slot] = t.Point[slot]
		}
	}
	w := worker{Tracer: t}
	for _, e := range t.Stated {
		row := statedRow{&judge.Claim{Expr: e}, w.termsAt(e, t.mixed)}
		t.Examine(row.Claim, &w.tape)
		t.stated = append(t.stated, row)
	}
	for _, f := range t.Formulas {
		t.copies = append(t.copies, !slices.ContainsFunc(f.Rows, func(row int) bool {
			terms := w.termsAt(t.Rows[row].Expr, t.mixed)
			return !slices.ContainsFunc(t.stated, func(s statedRow) bool { return expr.Near(proportion(terms, s.terms, 0), 1, expr.Same) })
		}))
	}
}

// IsStated reports whether a formula only repeats stated equations, so that writing it is no work.
func (t *Tracer) IsStated(formula int) bool { return t.copies != nil && t.copies[formula] }

// termsAt returns the terms of an equation that are not zero, all moved to the left, smallest first.
func (w *worker) termsAt(e expr.Expr, x []float64) []float64 {
	var values []float64
	for term, subtracted := range e.Terms() {
		value := w.tape.Eval(term, x)
		if subtracted {
			value = -value
		}
		if value != 0 {
			values = append(values, value)
		}
	}
	slices.SortFunc(values, func(a, b float64) int { return cmp.Compare(math.Abs(a), math.Abs(b)) })
	return values
}

// proportion returns the size of the factor that takes each of b to a, or 0 if there is no one factor.
func proportion(a, b []float64, slack float64) float64 {
	if len(a) != len(b) || len(a) == 0 {
		return 0
	}
	for i := range a {
		if !expr.Near(a[i]/b[i], a[0]/b[0], expr.Same+slack) {
			return 0
		}
	}
	return math.Abs(a[0] / b[0])
}

// A scale says how the terms of a claim compare with those of a stated equation.
type scale uint8

const (
	otherTerms scale = iota
	sameTerms        // a mere copy, perhaps with its numbers put in or its terms moved
	scaledUp         // multiplied through, which is no work either
	scaledDown       // divided through, to simplify it
)

func (w *worker) scaleOfStated(c *judge.Claim) scale {
	if len(w.stated) == 0 || w.aboutGivens(c) {
		return otherTerms
	}
	if w.wrapsStated(c) {
		return sameTerms
	}
	terms := w.termsAt(c.Expr, w.mixed)
	for _, row := range w.stated {
		switch ratio := proportion(terms, row.terms, c.Slack); {
		case expr.Near(ratio, 1, expr.Same+c.Slack):
			if isSolved(c) && !isSolved(row.Claim) {
				return otherTerms // moving a term was all that there was to do
			}
			return sameTerms
		case ratio > 1:
			return scaledUp
		case ratio > 0:
			return scaledDown
		}
	}
	return otherTerms
}

// isSolved reports whether a claim is "name = numbers".
func isSolved(c *judge.Claim) bool {
	_, other, assigns := c.Assignment()
	return assigns && !other.Has(expr.Var)
}

func (w *worker) rewriting(s scale) judge.Finding {
	if s == scaledUp {
		return copied
	}
	return rewrite
}

// rearrangesStated reports whether a claim that several formulas derive is only one
// stated equation rearranged. The formulas must imply that, but the student did not use them.
func (w *worker) rearrangesStated(c *judge.Claim, d *derivation) bool {
	if len(w.stated) == 0 || len(w.formulasOf(d.rows)) < 2 || !w.isUnsolved(c) {
		return false
	}
	return slices.ContainsFunc(w.stated, func(row statedRow) bool {
		_, ok := w.follows(c, []*judge.Claim{row.Claim})
		return ok
	})
}

// isUnsolved reports whether a claim is still far from giving an unknown: it has two of them, or
// it has no other name and its unknown is not yet in one place.
func (w *worker) isUnsolved(c *judge.Claim) bool {
	if len(c.Mentions) == 1 {
		_, _, assigns := c.Assignment()
		return !assigns && (c.EveryRoot || c.Expr.Count(c.Mentions[0]) > 1)
	}
	first := slices.IndexFunc(c.Mentions, w.isUnknown)
	return first >= 0 && slices.ContainsFunc(c.Mentions[first+1:], w.isUnknown)
}

// rewritesStated reports whether a claim is work on the stated equations. Once those fix
// every unknown, any true claim follows from them, so it must also look like a step of algebra.
func (w *worker) rewritesStated(c *judge.Claim) bool {
	if len(w.stated) == 0 {
		return false
	}
	if _, other, assigns := c.Assignment(); assigns && !other.Has(expr.Var) || len(c.Mentions) == 1 && assigns {
		return w.solvesOneStated(c, other) || !other.IsValue() && w.solvesStated(c)
	}
	var premises []*judge.Claim
	for _, row := range w.stated {
		premises = append(premises, row.Claim)
	}
	if w.combines(c, premises) {
		return true
	}
	// Elimination goes on from the student's own equations, two at a time.
	const recent = 8
	own := w.premises()
	for _, mine := range own[:min(len(own), recent)] {
		for _, row := range w.stated {
			if w.combines(c, []*judge.Claim{mine, row.Claim}) {
				return true
			}
		}
	}
	return false
}

// solvesOneStated reports whether "name = numbers" solves a single stated equation: by
// arithmetic on the numbers at hand, or by putting back the unknowns that rewriting has found.
func (w *worker) solvesOneStated(c *judge.Claim, numbers expr.Expr) bool {
	isAtHand := func(number float64) bool {
		return w.InStatement(number) || slices.ContainsFunc(w.notes.Found(), func(slot int32) bool { return expr.Near(math.Abs(w.Point[slot]), number, expr.Same+c.Slack) })
	}
	writesOut := len(numbers) > 2 && !slices.ContainsFunc(numbers, func(in expr.Instr) bool { return in.Op == expr.Num && !isAtHand(in.Value) })
	return slices.ContainsFunc(w.stated, func(row statedRow) bool {
		others := slices.DeleteFunc(slices.Clone(row.Mentions), func(slot int32) bool { return !w.isUnknown(slot) || c.Mentioned(slot) })
		putsBack := len(others) > 0 && w.notes.Rewrote && !slices.ContainsFunc(others, func(slot int32) bool { k, _ := w.notes.Knows(slot); return !k.Reached })
		// With named coefficients, arithmetic is for the formulas to explain.
		hasOwnNumbers := !slices.ContainsFunc(row.Mentions, func(slot int32) bool { return !w.isUnknown(slot) })
		if !putsBack && (!writesOut || !hasOwnNumbers || numbers.IsValue()) {
			return false
		}
		_, ok := w.follows(c, []*judge.Claim{row.Claim})
		return ok
	})
}

// combines reports whether a claim follows from some equations in a way that a student would take.
func (w *worker) combines(c *judge.Claim, premises []*judge.Claim) bool {
	shares, ok := w.follows(c, premises)
	if !ok {
		return false
	}
	var unknowns []int32
	curved := false
	for _, share := range shares {
		premise := premises[share.Member]
		curved = curved || w.isCurved(premise)
		for _, slot := range premise.Mentions {
			if w.isUnknown(slot) && (c.Mentioned(slot) || !w.notes.Has(slot)) {
				unknowns = appendNew(unknowns, slot)
			}
		}
	}
	switch {
	case len(unknowns) > len(shares):
		return true // something could move, so following is no accident
	case len(shares) == 0, curved && c.EveryRoot:
		return w.isCurved(c)
	case curved:
		if len(shares) > 1 {
			return len(c.Mentions) == 1 && !w.statesValue(c)
		}
		return len(c.Mentions) == 1 && w.transforms(c, premises[shares[0].Member].Expr)
	}
	return !slices.ContainsFunc(shares, func(s linear.Share) bool { return !w.isSimpleFactor(s.Factor, c.Slack) })
}

// isCurved reports whether an equation is other than linear in its unknowns.
func (w *worker) isCurved(c *judge.Claim) bool {
	w.tape.Residual(c.Expr, w.mixed)
	w.gradient = w.tape.Gradient(w.gradient[:0], c.Expr)
	return slices.ContainsFunc(w.gradient, func(p expr.Partial) bool {
		at, _ := c.Slope.At(p.Slot)
		return w.isUnknown(p.Slot) && !p.Cancels(expr.Same) && !expr.Near(at.Value, p.Slope, expr.Same)
	})
}

// isSimpleFactor reports whether a student might multiply an equation by a number: a
// whole one, or a whole one over a number of the statement.
func (w *worker) isSimpleFactor(factor, slack float64) bool {
	const largestDivisor = 100
	for divisor := 1.0; divisor <= largestDivisor; divisor++ {
		if scaled := factor * divisor; (divisor == 1 || w.InStatement(divisor)) && expr.Near(scaled, math.Round(scaled), expr.Same+slack/4) {
			return true
		}
	}
	return w.InStatement(factor) || w.InStatement(1/factor)
}
