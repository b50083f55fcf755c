package review

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// checkMistakes finds the misconceptions that a student could hold and still be right.
func (r *reviewer) checkMistakes() {
	inLetters := slices.ContainsFunc(r.Quantities, func(q problem.Quantity) bool { return q.Role == problem.Letter })
	for _, m := range r.Mistakes {
		switch exact := holds(m.Rows, r.Point, 0); {
		case exact && r.GivensMoved != nil && holds(m.Rows, r.GivensMoved, 0):
			r.report(Fault, TrueMistake, WholeProblem, m.Equation.Pos, message.New("lint.true-mistake"))
		case exact:
			r.report(Warning, TrueMistake, ThisVariant, m.Equation.Pos, message.New("lint.lucky-mistake"))
		case r.Measured && !inLetters && holds(m.Rows, r.Point, r.File.Tolerance):
			r.report(Warning, TrueMistake, ThisVariant, m.Equation.Pos, message.New("lint.slight-mistake"))
		}
	}
}

// holds reports whether the two sides of every row agree at a point, to a relative error.
func holds(rows []expr.Expr, x []float64, tolerance float64) bool {
	var tape expr.Tape
	return !slices.ContainsFunc(rows, func(row expr.Expr) bool {
		left, right := row.Operands()
		return !tape.Residual(row, x).Zero() && !expr.Near(tape.Eval(left, x), tape.Eval(right, x), tolerance)
	})
}

// checkCoincidences finds the accidents that drawing again does not get rid of.
func (r *reviewer) checkCoincidences() {
	for _, c := range r.Coincidences() {
		if slot, why := r.accident(c); why != nil {
			r.report(Warning, Coincidence, MostVariants, r.placeOf(slot), why, message.New("lint.on-purpose"))
		}
	}
}

// accident says how a coincidence could hide an error, and which quantity to blame.
// It returns nil for one that is harmless, or that small whole numbers can hardly avoid.
func (r *reviewer) accident(c problem.Coincidence) (int32, message.Phrase) {
	lone := func(slot int32) bool { return r.Quantities[slot].Symbol.Of == nil && len(r.Quantities[slot].Rows) > 0 }
	given := func(slot int32) bool { return r.Quantities[slot].Role == problem.Given }
	if c.B == problem.NoSlot {
		switch {
		case !lone(c.A):
		case r.Point[c.A] == 0:
			return c.A, message.New("lint.zero").With("name", r.Name(c.A))
		case given(c.A) && r.Point[c.A] == 1:
			return c.A, message.New("lint.one").With("name", r.Name(c.A))
		}
		return 0, nil
	}
	a, b := c.A, c.B
	if !given(b) {
		a, b = b, a
	}
	switch {
	case !lone(a) || !lone(b) || !given(b):
	case given(a):
		return b, message.New("lint.equal-givens").With("name", r.Name(b)).With("other", r.Name(a))
	case slices.Contains(r.Sought, a):
		return b, message.New("lint.answer-is-given").With("name", r.Name(b)).With("answer", r.Name(a))
	}
	return 0, nil
}

// placeOf returns where a quantity is given, or else where it is declared.
func (r *reviewer) placeOf(slot int32) spec.Position {
	for _, g := range r.File.Givens {
		if slices.Contains(r.SlotsOf(g.Name.Text), slot) {
			return g.Name.Pos
		}
	}
	return r.Quantities[slot].Symbol.Pos
}

// checkAngles finds an angle whose supplement would satisfy the formulas too.
func (r *reviewer) checkAngles() {
	slot := slices.IndexFunc(r.Quantities, func(q problem.Quantity) bool { return q.Angle && q.Role == problem.Unknown })
	if r.TwoAngles && slot >= 0 {
		s := r.Quantities[slot].Symbol
		r.report(Warning, TwoAngles, ThisVariant, s.Pos, message.New("lint.two-angles").With("name", s.Text))
	}
}
