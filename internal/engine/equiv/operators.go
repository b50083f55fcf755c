package equiv

import (
	"cmp"
	"math"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// NeedsWork reports whether t has anything that [WorkOut] would do.
func NeedsWork(t *term.Term) bool {
	return t.Contains(func(part *term.Term) bool { return part.IsOperator() || part.Op == term.Undefined }) || !t.IsStatement() && t.Has(term.Infinity) ||
		matrix.HasOperation(t)
}

// WorkOut returns t with its operators worked out as far as they can be, so that only algebra is left.
// What has no value becomes ±∞ or [limit.None].
func WorkOut(b *budget.Budget, t, where *term.Term) *term.Term {
	return calculus.Worker{Budget: b, Where: where}.WorkOut(matrix.WorkOut(b, t))
}

// workOut is [WorkOut] with a memory, since every line is compared with the same task.
func (c *Comparer) workOut(t *term.Term) *term.Term {
	worked, known := c.worked[t.Key()]
	if !known {
		if worked = WorkOut(c.calc.Budget, t, c.where); !c.calc.Budget.Spent() {
			c.worked[t.Key()] = worked
		}
	}
	return worked
}

// operators compares formulas of which one at least needs work.
func (c *Comparer) operators(from, to *term.Term) Comparison {
	if term.Same(from, to) {
		return Comparison{Relation: Same, Proved: true}
	}
	if x := cmp.Or(calculus.VariableOf(from), calculus.VariableOf(to)); x != "" {
		return c.antiderivatives(from, to, x)
	}
	return c.values(c.workOut(withDomain(from)), c.workOut(withDomain(to)))
}

// values compares formulas that have been worked out.
func (c *Comparer) values(from, to *term.Term) Comparison {
	switch {
	case from.Contains(limit.IsUnbounded) || to.Contains(limit.IsUnbounded): // an indeterminate form
		return Comparison{}
	case term.Same(from, to):
		return Comparison{Relation: Same, Proved: true}
	case matrix.HasOperation(from) || matrix.HasOperation(to):
		return Comparison{}
	case calculus.HasOperator(from) || calculus.HasOperator(to):
		return c.estimates(from, to)
	case !limit.IsFinite(from) || !limit.IsFinite(to):
		return Comparison{Relation: Differs, Proved: true}
	}
	return c.algebra(from, to)
}

// estimates compares by quadrature expressions with definite integrals that could not be done.
func (c *Comparer) estimates(from, to *term.Term) Comparison {
	const points, near, far = 4, 1e-10, 1e-6
	w := calculus.Worker{Budget: c.calc.Budget, Where: c.where}
	for n := range points {
		at := w.Sample(term.Sum(from, to), n)
		if at == nil || from.IsStatement() || to.IsStatement() {
			return Comparison{}
		}
		a, b := w.Estimate(from, at), w.Estimate(to, at)
		gap, size, doubt := math.Abs(a.Value-b.Value), max(math.Abs(a.Value), math.Abs(b.Value)), 10*(a.Error+b.Error)
		switch {
		case c.calc.Budget.Spent(), n == 0 && (!a.IsSharp() || !b.IsSharp()):
			return Comparison{}
		case !a.IsSharp() || !b.IsSharp(): // the letters have left the range where both have a value
		case gap > far*size+doubt:
			return Comparison{Relation: Differs}
		case gap > near*size+doubt:
			return Comparison{}
		}
		if from.IsConstant() && to.IsConstant() {
			break
		}
	}
	return Comparison{Relation: Same}
}

// antiderivatives compares by derivatives, which is up to a constant on each interval.
func (c *Comparer) antiderivatives(from, to *term.Term, x string) Comparison {
	if from.Op == term.Equal && to.Op == term.Equal {
		if got := c.antiderivatives(from.Gap(), to.Gap(), x); got.Relation == Same {
			return got
		}
		return c.antiderivatives(from.Gap(), term.Negated(to.Gap()), x)
	}
	if from.IsStatement() || to.IsStatement() {
		return Comparison{}
	}
	got := c.values(c.workOut(withDomain(term.DerivativeOf(from, x))), c.workOut(withDomain(term.DerivativeOf(to, x))))
	got.Witness = nil // it would be one of the derivatives
	return got
}

// withDomain makes each derivative undefined wherever its function is, as 1/x would not be for ln x.
func withDomain(t *term.Term) *term.Term {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Derivative {
			return nil
		}
		terms := []*term.Term{part}
		part.Body().Rewrite(func(inner *term.Term) *term.Term {
			if inner.Binds() {
				return inner
			} else if calculus.HasOperator(inner) {
				return nil
			}
			if domain := Domain(inner); domain.Has(term.Greater) || domain.Has(term.GreaterEqual) {
				terms = append(terms, term.Product(term.Int(0), inner))
			}
			return inner
		})
		return term.Sum(terms...)
	})
}
