package tutor

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/worked"
	"github.com/steptrace/steptrace/internal/message"
)

// formDemands returns what is asked of the form of some quantities, or nil if nothing is.
func (e *Exercise) formDemands(slots []int32) message.Phrase {
	var demands message.Sentences
	for _, slot := range slots {
		if form := e.Forms[slot]; form != nil {
			demands = append(demands, form.Demand)
		}
	}
	if demands == nil {
		return nil
	}
	return demands
}

// unformed returns the sought quantities that the student has worked out, but not in the form that is asked for.
func (w *working) unformed() []int32 {
	if w.exercise.Forms == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(w.exercise.Sought), func(slot int32) bool {
		k, has := w.notes.Knows(slot)
		return !has || k.Stated || w.exercise.Forms[slot] == nil
	})
}

// finished writes a value as a problem with functions or forms would have it: exact, with the
// numbers put in, and in its form if the solver can find that. It returns nil to leave it as it is.
func (e *Exercise) finished(v worked.Value) *notation.Line {
	slot := v.Symbol.Slots()[0]
	if e.Calculus.Operations == nil && e.Forms[slot] == nil || !v.Symbol.Value.IsScalar() {
		return nil
	}
	name := term.Letter(v.Symbol.Text)
	write := func(equation *term.Term) *notation.Line { return notation.LineOf(e.TreeOf(equation, notation.Span{})) }
	if !e.Model.IsSymbolic(slot) {
		if exact := e.ExactNumber(slot, true); v.Rounded && !e.Measured && exact != nil {
			return write(term.New(term.Equal, name, exact))
		}
		return nil
	}
	value := e.inNumbers(slot, v.Amount)
	if value == nil {
		return nil
	}
	b := budget.New(context.Background(), derive.Operations) // the work on one expression is bounded
	for _, verb := range []task.Verb{task.Expand, task.Factor, task.Simplify} {
		for _, equation := range arrangements(name, rewritten(value, verb)) {
			if e.Forms[slot] != nil && e.Forms[slot].Fits(b, equation) {
				return write(equation)
			}
		}
	}
	return write(term.New(term.Equal, name, value))
}

// inNumbers returns a value in letters with the givens put in, or nil if that would not leave it true.
func (e *Exercise) inNumbers(slot int32, amount *notation.Node) *term.Term {
	value, err := e.TermOf(amount, nil)
	if err != nil {
		return nil
	}
	for _, ownUnits := range []bool{true, false} {
		values := map[string]*term.Term{}
		for _, letter := range term.Letters(value) {
			if s := e.Named(letter); e.RoleOf(s) == problem.Given {
				values[letter] = e.ExactNumber(s.Slots()[0], ownUnits)
			}
		}
		if t := problem.WithValues(value, values); term.Near(t.Float(e.Model.At(ownUnits)), e.Number(slot, ownUnits)) {
			return term.Tidy(t)
		}
	}
	return nil
}

// rewritten returns an expression as far as the solver takes it in a task.
func rewritten(t *term.Term, verb task.Verb) *term.Term {
	lines, _ := derive.Solution(context.Background(), &task.Task{Verb: verb, Subject: t, Where: term.True, Decimals: -1})
	if len(lines) == 0 {
		return t
	}
	return lines[len(lines)-1].Line
}

// arrangements returns the usual ways to write name = value: as it is, with the constant alone on the right, and with 0 there.
func arrangements(name, value *term.Term) []*term.Term {
	var varying []*term.Term
	left, constant := []*term.Term{name}, term.Int(0)
	for _, t := range value.Terms() {
		if t.IsConstant() {
			constant = term.Tidy(term.Sum(constant, t))
		} else {
			varying, left = append(varying, t), append(left, term.Negated(t))
		}
	}
	equals := func(a, b *term.Term) *term.Term { return term.New(term.Equal, a, b) }
	if constant.Is(0) {
		return []*term.Term{equals(name, value), equals(term.Sum(left...), constant)}
	}
	return []*term.Term{
		equals(name, term.Sum(append(varying, constant)...)),
		equals(term.Sum(left...), constant),
		equals(term.Sum(append(left, term.Negated(constant))...), term.Int(0)),
	}
}
