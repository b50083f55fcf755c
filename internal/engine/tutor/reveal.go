package tutor

import (
	"cmp"
	"context"
	"math"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// try judges a step in a copy of the work.
func (w *working) try(ctx context.Context, step string) (Reply, *working) {
	trial := *w
	trial.notes, trial.page, trial.applied = w.notes.Clone(), nil, nil
	reply, _ := trial.step(ctx, step, replayed) // the caller looks at the context in the end
	return reply, &trial
}

// reveal makes a hint of a step, with what the step would earn if it were typed back.
func (w *working) reveal(ctx context.Context, text message.Message, step string) revelation {
	reply, after := w.try(ctx, step)
	r := revelation{text: text.WithPhrase("step", notation.Formula(step, reply.Line)), step: step}
	for _, formula := range after.notes.Shown[len(w.notes.Shown):] {
		r.gives.Formulas = append(r.gives.Formulas, w.exercise.keyOf(formula))
	}
	for _, slot := range w.exercise.Sought {
		if states(after.notes, slot) && !states(w.notes, slot) {
			r.gives.Answers = append(r.gives.Answers, w.exercise.Name(slot))
		}
	}
	if w.algebra != nil && reply.Verdict == verdict.Correct {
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
func (w *working) equation(left, right expr.Expr) string {
	return w.exercise.Vocabulary.Text(notation.Equation(w.tree(left), notation.Equal, w.tree(right)))
}

// formula is equation, for a message.
func (w *working) formula(equation expr.Expr) message.Formula {
	left, right := equation.Operands()
	return notation.Formula(w.equation(left, right), notation.Equation(w.tree(left), notation.Equal, w.tree(right)))
}

func (w *working) tree(e expr.Expr) *notation.Node {
	return e.Tree(func(slot int32) *notation.Node { return w.exercise.Tree(w.notes.NameOf(slot)) })
}

// valueOf writes the step "name = value", with decimals enough not to pass for an exact whole number.
func (w *working) valueOf(slot int32) string {
	e := w.exercise
	measure := e.roundedAsAsked(slot)
	if measure == nil {
		measure = e.Measure(slot, e.Point[slot], w.digitsFor(e.inOwnUnit(slot)))
	}
	return w.nameOf(slot).Text + " = " + measure.Text()
}

// digitsFor returns enough digits to write a short number exactly, and to round any other safely.
func (w *working) digitsFor(value float64) int {
	const usual = 4
	exact := 9
	if w.exercise.Measured {
		exact = 5
	}
	switch {
	case expr.Near(round(value, exact), value, 1e-13):
		return exact
	case w.exercise.Measured:
		return usual
	}
	digits := usual
	for r := round(value, digits); digits < 15 && r == math.Trunc(r); r = round(value, digits) {
		digits++
	}
	return digits
}

func round(value float64, digits int) float64 {
	return math.Copysign(expr.Numeral(math.Abs(value), digits, nil).Number.Value, value)
}

func (w *working) rounded(value float64) expr.Expr {
	return expr.Number(round(value, w.digitsFor(value)))
}

// withNumbers puts in the value of every quantity that the student has. One that is
// not in SI keeps its unit, so that the student can tell which it is.
func (w *working) withNumbers(e expr.Expr) expr.Expr {
	return e.Rewrite(func(i int) expr.Expr {
		if e[i].Op != expr.Var || !w.notes.Has(e[i].Slot) {
			return nil
		}
		value, u := w.exercise.Point[e[i].Slot], w.exercise.Quantities[e[i].Slot].GivenIn
		if u == nil || u.Scale == 1 && u.Offset == 0 {
			return w.rounded(value)
		}
		return expr.Convert(expr.Measure, w.rounded((value-u.Offset)/u.Scale), u)
	})
}

// revealedBy returns a test for the formulas that hints have given away.
func (e *Exercise) revealedBy(given *giveaway) func(formula int) bool {
	if len(given.Formulas) == 0 {
		return func(int) bool { return false }
	}
	keys := make(map[string]bool, len(given.Formulas))
	for _, key := range given.Formulas {
		keys[key] = true
	}
	return func(formula int) bool { return keys[e.keyOf(formula)] }
}
