package calculus

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// MaxSize bounds the numbers, letters and operations that one operator is worked out to.
const MaxSize = 20_000

// maxDifferentiated bounds those of a function that is differentiated, since each order multiplies them.
const maxDifferentiated = MaxSize / 8

// A Worker works operators out. It serves one goroutine.
type Worker struct {
	Budget *budget.Budget
	Where  *term.Term // what holds of the letters; never nil
}

// HasOperator reports whether t has a derivative, an integral, a limit or a sum Σ to work out.
func HasOperator(t *term.Term) bool { return t.Contains((*term.Term).IsOperator) }

// WorkOut returns t with its operators worked out, but for those that it cannot do.
// An indefinite integral becomes one of its antiderivatives.
func (w Worker) WorkOut(t *term.Term) *term.Term {
	if !t.IsOperator() {
		pieces := t.Op == term.Add && t.Contains(IsIntegration)
		if t = t.Map(w.WorkOut); pieces && !HasOperator(t) && slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return !limit.IsFinite(arg) }) {
			return sumOfEnds(t.Args...)
		} else if limit.IsUnbounded(t) {
			return cmp.Or(limit.Extended(w.Budget, t, w.Where), t)
		}
		return t
	}
	if t.Op != term.Derivative { // which may undo an integral that cannot be done
		t = t.Map(w.WorkOut)
	}
	if !w.Budget.Spend(t.Size()) {
		return t
	}
	if value := w.valueOf(t); value != nil && value.Size() <= MaxSize && w.Budget.Spend(value.Size()) {
		return value
	}
	return t
}

// valueOf returns the value of an operator, or nil if it is not known.
func (w Worker) valueOf(t *term.Term) *term.Term {
	switch t.Op {
	case term.Derivative:
		return w.derivative(t.Body(), t.Variable())
	case term.Integral:
		return w.integral(t)
	case term.Evaluated:
		return w.evaluated(t)
	case term.Limit, term.Series, term.Taylor:
		if integrals := Improper(t); integrals != nil {
			return integrals
		}
		return limit.Value(w.Budget, t, w.Where)
	}
	return nil
}

func (w Worker) derivative(f *term.Term, x string) *term.Term {
	// Integrals wait until they have been differentiated, and the rest is done first.
	f = f.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Integral || part.Op == term.Evaluated && HasIndefinite(part) {
			return part
		} else if part.IsOperator() {
			return w.WorkOut(part)
		}
		return nil
	})
	if f.Size() > maxDifferentiated || !w.Budget.Spend(4*f.Size()) {
		return nil
	}
	d := Derivative(f, x)
	if d.Size() > MaxSize || d.Contains(func(part *term.Term) bool { return part.Op == term.Derivative && !f.Contains(part.SameAs) }) {
		return nil
	}
	return w.WorkOut(d)
}
