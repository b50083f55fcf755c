package lint

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// checkDimensions finds the formulas that compile only because one of their numbers may hide a unit.
func (l *linter) checkDimensions() {
	for _, clash := range l.Clashes(expr.SmallPure) {
		l.report(Warning, Dimensions, clash.Pos, clash.Message)
	}
}

// checkQuantities finds the unknowns that no equation mentions. A given may be there to mislead.
func (l *linter) checkQuantities() {
	for slot, q := range l.Quantities {
		if q.Role == problem.Unknown && !l.isMentioned(int32(slot)) && !slices.Contains(l.Sought, int32(slot)) {
			l.report(Warning, UnusedQuantity, q.Symbol.Pos, message.New("lint.unused-quantity").With("name", q.Symbol.Text))
		}
	}
}

// isMentioned reports whether a quantity is in any equation.
func (l *linter) isMentioned(slot int32) bool {
	mentions := func(e expr.Expr) bool { return e.Count(slot) > 0 }
	return len(l.Quantities[slot].Rows) > 0 || slices.ContainsFunc(l.Stated, mentions) ||
		slices.ContainsFunc(l.Mistakes, func(m problem.Mistake) bool { return slices.ContainsFunc(m.Rows, mentions) })
}

// checkUse finds the formulas that lead nowhere.
func (l *linter) checkUse(e *tutor.Exercise) {
	if _, exact := e.Graph.Count(); !exact {
		l.report(Warning, Solutions, l.Formulas[0].Equation.Pos, message.New("lint.some-solutions"))
		return
	}
	for i, f := range l.Formulas {
		if e.Graph.Used(i) || f.ID.Text == "" {
			continue
		}
		why := message.New("lint.unused-formula")
		for _, slot := range e.Open {
			if slices.ContainsFunc(f.Rows, func(row int) bool { return slices.Contains(l.Rows[row].Slots, slot) }) {
				why = message.New("lint.undetermined").With("name", l.Name(slot))
			}
		}
		l.report(Warning, UnusedFormula, f.ID.Pos, why.With("id", f.ID.Text))
	}
}

// restate types each formula as a student's first step, which must earn it.
func (l *linter) restate(ctx context.Context, e *tutor.Exercise) {
	for i, f := range l.Formulas {
		if f.ID.Text == "" || !e.Graph.Used(i) {
			continue
		}
		reply, err := e.Start().Step(ctx, f.Equation.Text)
		switch {
		case err != nil:
			return
		case reply.Verdict != verdict.Correct:
			l.report(Fault, Uncredited, f.Equation.Pos, message.New("lint.refused").
				With("verdict", reply.Verdict.String()).WithPhrase("reply", reply.Message), l.inSeed(e.Seed))
		case len(reply.Formulas) == 0:
			l.report(Warning, Uncredited, f.Equation.Pos, message.New("lint.shows-nothing"), l.inSeed(e.Seed))
		case !slices.Contains(reply.Formulas, f.ID.Text):
			l.report(Warning, Uncredited, f.Equation.Pos, message.New("lint.shows-others").
				WithPhrase("others", verbatim(reply.Formulas)), l.inSeed(e.Seed))
		}
	}
}

func verbatim(texts []string) message.List {
	list := make(message.List, len(texts))
	for i, text := range texts {
		list[i] = message.Verbatim(text)
	}
	return list
}
