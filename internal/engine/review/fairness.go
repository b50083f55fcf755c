package review

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// checkQuotes finds the formulas that the statement gives away.
func (r *reviewer) checkQuotes() {
	for _, f := range r.Formulas {
		if f.Quoted {
			r.report(Warning, Quoted, WholeProblem, f.Equation.Pos, message.New("lint.quoted").With("id", f.ID.Text))
		}
	}
}

// checkRoots finds the roots of the stated equations that a student could rightly give, and be marked wrong for.
func (r *reviewer) checkRoots(ctx context.Context) {
	if found, ok := r.OverlookedRoots(ctx); ok {
		r.report(Warning, OverlookedRoot, ThisVariant, found.Pos, message.New("lint.overlooked-root").With("name", r.Name(found.Slot)).WithPhrase("roots", found.Roots))
	}
}

// checkTolerance finds the slips that change the answers, but by less than the tolerance.
func (r *reviewer) checkTolerance(slips []diagnose.Slip) {
	if !r.Measured || r.LettersMoved != nil && len(r.Open) == 0 {
		return
	}
	for _, s := range slips {
		isSame := func(slot int32) bool { return expr.Near(s.Point[slot], r.Point[slot], expr.Same) }
		isCaught := func(slot int32) bool {
			return !isSame(slot) && r.Quantities[slot].Precision.IsAsked() || !expr.Near(r.inOwnUnit(slot, s.Point), r.inOwnUnit(slot, r.Point), r.File.Tolerance)
		}
		switch {
		case slices.ContainsFunc(r.Sought, isCaught), !slices.ContainsFunc(r.Sought, func(slot int32) bool { return !isSame(slot) }):
		case s.Mistake == nil:
			f := r.Formulas[s.Formula]
			r.report(Warning, Tolerance, MostVariants, f.Equation.Pos, message.New("lint.hidden-slip").WithPhrase("slip", message.New(slipNames[s.Code])), message.New("lint.ask-digits"))
		case !holds(s.Mistake.Rows, r.Point, r.File.Tolerance): // or else it has been reported as true
			r.report(Warning, Tolerance, MostVariants, s.Mistake.Equation.Pos, message.New("lint.hidden-mistake"), message.New("lint.ask-digits"))
		}
	}
}

var slipNames = map[verdict.Code]string{
	diagnose.MissingTerm:     "lint.slip-term",
	diagnose.SwappedFunction: "lint.slip-function",
}

// inOwnUnit returns a quantity at a point as an answer gives it, which matters for °C.
func (r *reviewer) inOwnUnit(slot int32, x []float64) float64 {
	if u := r.Quantities[slot].Unit; u != nil {
		return x[slot] - u.Offset
	}
	return x[slot]
}
