package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// Copying the question is no work, though the formulas imply it. What is
// more than a copy of a stated equation is for package stated to judge.

func (t *Tracer) prepareCopies() {
	if len(t.Model.Stated) == 0 {
		return
	}
	t.mixed = slices.Clone(t.Model.RandomPoint())
	for slot, q := range t.Model.Quantities {
		if q.Role == problem.Given {
			t.mixed[slot] = t.Model.Point[slot]
		}
	}
	w := worker{tracer: t, model: t.Model}
	for _, e := range t.Model.Stated {
		t.stated = append(t.stated, w.termsAt(e, t.mixed))
	}
	for _, f := range t.Model.Formulas {
		t.copies = append(t.copies, !slices.ContainsFunc(f.Rows, func(row int) bool { return !w.hasStatedTerms(t.Model.Rows[row].Expr, 0) }))
	}
}

// IsStated reports whether a formula only repeats stated equations, so that writing it is no work.
func (t *Tracer) IsStated(formula int) bool { return t.copies != nil && t.copies[formula] }

// isCopy reports whether a claim is a stated equation, perhaps with its numbers put in or its terms moved.
func (w *worker) isCopy(c *judge.Claim) bool {
	return len(w.tracer.stated) > 0 && w.hasStatedTerms(c.Expr, c.Slack)
}

func (w *worker) hasStatedTerms(e expr.Expr, slack float64) bool {
	terms := w.termsAt(e, w.tracer.mixed)
	return slices.ContainsFunc(w.tracer.stated, func(stated []float64) bool { return expr.Near(proportion(terms, stated, slack), 1, expr.Same+slack) })
}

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
