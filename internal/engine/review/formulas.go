package review

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// Formulas reviews a variant whose formulas are to be shown in steps.
func Formulas(ctx context.Context, v *problem.Variant, slips []diagnose.Slip) []Flaw {
	r := reviewer{Variant: v}
	r.checkDimensions()
	r.checkQuantities()
	r.checkUse()
	r.checkMistakes()
	r.checkCoincidences()
	r.checkAngles()
	r.checkRepeatedUnits()
	r.checkQuotes()
	r.checkRoots(ctx)
	r.checkTolerance(slips)
	severity := Fault
	if len(v.File.Statement.Texts) == 0 {
		severity = Warning // the file is not for students yet
	}
	r.checkShown(severity, func(slot int32, _ []int32, _ map[int32]bool) bool { return r.isMentioned(slot) })
	return r.flaws
}

// checkDimensions finds the formulas that compile only because one of their numbers may hide a unit.
func (r *reviewer) checkDimensions() {
	for _, clash := range r.Clashes(expr.SmallPure) {
		r.report(Warning, Dimensions, WholeProblem, clash.Pos, clash.Message)
	}
}

// checkQuantities finds the unknowns that no equation mentions. A given may be there to mislead.
func (r *reviewer) checkQuantities() {
	for slot, q := range r.Quantities {
		if q.Role == problem.Unknown && !r.isMentioned(int32(slot)) && !slices.Contains(r.Sought, int32(slot)) && !r.isSolvedFor(q.Symbol.Text) && len(r.File.Questions()) == 0 {
			r.report(Warning, UnusedQuantity, WholeProblem, q.Symbol.Pos, message.New("lint.unused-quantity").With("name", q.Symbol.Text))
		}
	}
}

// isMentioned reports whether a quantity is in any equation.
func (r *reviewer) isMentioned(slot int32) bool {
	mentions := func(e expr.Expr) bool { return e.Count(slot) > 0 }
	return len(r.Quantities[slot].Rows) > 0 || slices.ContainsFunc(r.Stated, mentions) ||
		slices.ContainsFunc(r.Mistakes, func(m problem.Mistake) bool { return slices.ContainsFunc(m.Rows, mentions) })
}

// checkUse finds the formulas that lead nowhere.
func (r *reviewer) checkUse() {
	if _, exact := r.Graph.Count(); !exact {
		r.report(Warning, Solutions, WholeProblem, r.Formulas[0].Equation.Pos, message.New("lint.some-solutions"))
		return
	}
	for i, f := range r.Formulas {
		if r.Graph.Used(i) || f.ID.Text == "" || r.OperationOf(i) != nil || r.servesOtherParts(f) {
			continue
		}
		why := message.New("lint.unused-formula")
		for _, slot := range r.Open {
			if slices.ContainsFunc(f.Rows, func(row int) bool { return slices.Contains(r.Rows[row].Slots, slot) }) {
				why = message.New("lint.undetermined").With("name", r.Name(slot))
			}
		}
		r.report(Warning, UnusedFormula, AllVariants, f.ID.Pos, why.With("id", f.ID.Text))
	}
}

// servesOtherParts reports whether a formula may be there to compute an answer, to decide a choice or to set a task.
func (r *reviewer) servesOtherParts(f problem.Formula) bool {
	isOpen := func(slot int32) bool { return slices.Contains(r.Open, slot) }
	return r.hasOtherUses() && !slices.ContainsFunc(f.Rows, func(row int) bool { return slices.ContainsFunc(r.Rows[row].Slots, isOpen) })
}

// hasOtherUses reports whether some part may use quantities that no part finds.
func (r *reviewer) hasOtherUses() bool {
	return slices.ContainsFunc(r.File.Parts, func(p spec.Part) bool {
		return p.Question != nil || p.Choice != nil || p.Uses != nil || p.Gives.Text != ""
	})
}
