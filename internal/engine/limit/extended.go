package limit

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// IsUnbounded reports whether an operation has ∞, -∞ or [None] for an argument. The sign of -∞ is no operation.
func IsUnbounded(t *term.Term) bool {
	return term.Neg <= t.Op && t.Op <= term.Call && (t.Op != term.Neg || t.Args[0].Op != term.Infinity) && !allFinite(t.Args)
}

func allFinite(values []*term.Term) bool {
	return !slices.ContainsFunc(values, func(value *term.Term) bool { return !IsFinite(value) })
}

// IsIndeterminate reports whether an operation on limits says nothing of the limit of the whole, as 0/0 and ∞ - ∞ do.
func IsIndeterminate(op term.Op, values []*term.Term) bool {
	isInfinite := func(t *term.Term) bool { return InfiniteSign(t) != 0 }
	has := func(sign int) bool {
		return slices.ContainsFunc(values, func(t *term.Term) bool { return InfiniteSign(t) == sign })
	}
	switch op {
	case term.Add:
		return has(1) && has(-1)
	case term.Mul:
		return (has(1) || has(-1)) && slices.ContainsFunc(values, func(t *term.Term) bool { return t.Is(0) })
	case term.Div:
		return values[0].Is(0) && values[1].Is(0) || isInfinite(values[0]) && isInfinite(values[1])
	case term.Pow:
		return values[0].Is(1) && isInfinite(values[1]) || values[1].Is(0) && (values[0].Is(0) || isInfinite(values[0]))
	}
	return false
}

// Extended works out an operation that [IsUnbounded], such as 1/∞ or e^(-∞). It returns nil for an indeterminate form.
func Extended(b *budget.Budget, t, where *term.Term) *term.Term {
	f := newField(b, where)
	far := term.Letter("∞")
	var values, args []*term.Term
	missing := 0
	for _, arg := range t.Args {
		value := arg
		switch {
		case arg.Op == term.Undefined:
			missing++
		case IsFinite(arg) && arg.Contains(func(part *term.Term) bool { return part.IsOperator() || !IsFinite(part) }):
			return nil
		case IsFinite(arg):
			value = f.number(arg).term()
			arg = value
		default:
			arg = arg.Replace(Infinity, far)
		}
		values, args = append(values, value), append(args, arg)
	}
	switch {
	case missing == 1 && (t.Op == term.Neg || t.Op == term.Add) && !t.Has(term.Infinity),
		missing == 1 && t.Op == term.Mul && !t.Has(term.Infinity) && !slices.ContainsFunc(values, func(v *term.Term) bool { return v.Is(0) }):
		return None
	case missing > 0 || IsIndeterminate(t.Op, values):
		return nil
	}
	return f.limit(term.LimitOf(t.WithArgs(args...), far.Name, Infinity, 0))
}
