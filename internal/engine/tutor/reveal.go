package tutor

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/message"
)

// try judges a step in a copy of the notebook.
func (w *working) try(ctx context.Context, step string) (*judge.Outcome, *judge.Notebook) {
	notes := w.notes.Clone()
	return notes.Judge(step, judge.NewBudget(ctx)), notes
}

// reveal makes a hint of a step, with what the step would earn if it were typed back.
func (w *working) reveal(ctx context.Context, text message.Message, step string) revelation {
	r := revelation{text: text.With("step", step), step: step}
	out, after := w.try(ctx, step)
	for _, formula := range after.Shown[len(w.notes.Shown):] {
		r.gives.Formulas = append(r.gives.Formulas, w.keyOf(formula))
	}
	for _, slot := range w.Sought {
		if states(after, slot) && !states(w.notes, slot) {
			r.gives.Answers = append(r.gives.Answers, w.Name(slot))
		}
	}
	if out.Code == judge.OwnWork {
		r.gives.Rewrites = []string{step}
	}
	return r
}

// keyOf names a formula. A stated equation has no ID, and goes by its text.
func (e *Exercise) keyOf(formula int) string {
	return cmp.Or(e.Formulas[formula].ID.Text, e.Formulas[formula].Equation.Text)
}

func states(notes *judge.Notebook, slot int32) bool {
	k, _ := notes.Knows(slot)
	return k.Stated
}

// equation writes an equation in the student's names.
func (w *working) equation(left, right expr.Expr) string { return w.text(left) + " = " + w.text(right) }

func (w *working) text(e expr.Expr) string {
	return e.Tree(func(slot int32) *notation.Node { return w.Tree(w.notes.NameOf(slot)) }).Text()
}

// valueOf writes the step "name = value".
func (w *working) valueOf(slot int32) string {
	return w.nameOf(slot) + " = " + w.Measure(slot, w.Point[slot], w.digitsFor(w.Point[slot])).Text()
}

// digitsFor returns enough digits to write a short number exactly, and four for any other.
func (w *working) digitsFor(value float64) int {
	const short, rounded = 9, 4
	if written := expr.Numeral(math.Abs(value), short, nil); expr.Near(written.Number.Value, math.Abs(value), 1e-13) {
		return short
	}
	return rounded
}

// withNumbers puts in the SI value of every quantity that the student has.
func (w *working) withNumbers(e expr.Expr) expr.Expr {
	return e.Rewrite(func(i int) expr.Expr {
		if e[i].Op != expr.Var || !w.notes.Has(e[i].Slot) {
			return nil
		}
		value, q := w.Point[e[i].Slot], &w.Quantities[e[i].Slot]
		if q.Angle && q.Unit != nil && q.Unit.Scale != 1 {
			return expr.Convert(expr.Measure, w.rounded(value/q.Unit.Scale), q.Unit)
		}
		return w.rounded(value)
	})
}

func (w *working) rounded(value float64) expr.Expr {
	return expr.Number(math.Copysign(expr.Numeral(math.Abs(value), w.digitsFor(value), nil).Number.Value, value))
}

// solvedFor returns the branch of an equation, solved for a quantity, that the solution is on, or nil.
func (w *working) solvedFor(row expr.Expr, slot int32) expr.Expr {
	var tape expr.Tape
	for _, branch := range expr.Isolate(row, slot) {
		if math.Abs(tape.Eval(branch.Expr, w.Point)-w.Point[slot]) <= 1e-9*w.Size[slot] {
			return branch.Expr
		}
	}
	return nil
}

// inLetters returns a quantity in terms of the givens, if substitution alone gives that, or else nil.
func (w *working) inLetters(rows []expr.Expr, slot int32) expr.Expr {
	const longest = 200
	found := map[int32]expr.Expr{}
	for _, row := range rows {
		if row = substituted(row, found); len(row) > longest {
			return nil
		}
		unknowns := slices.DeleteFunc(row.Slots(), func(s int32) bool { return w.Quantities[s].Role != problem.Unknown })
		if len(unknowns) == 1 {
			found[unknowns[0]] = w.solvedFor(row, unknowns[0])
		}
	}
	return found[slot]
}

func substituted(e expr.Expr, values map[int32]expr.Expr) expr.Expr {
	return e.Rewrite(func(i int) expr.Expr {
		if e[i].Op != expr.Var {
			return nil
		}
		return values[e[i].Slot]
	})
}
