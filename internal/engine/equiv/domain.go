package equiv

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Domain returns the conditions under which an expression or a statement is defined,
// inner ones first, and [term.True] if there are none.
func Domain(t *term.Term) *term.Term {
	var all []*term.Term
	for _, part := range slices.Backward(slices.Collect(t.Parts())) {
		for _, condition := range needs(part) {
			settled := condition.IsConstant() && condition.Holds(nil)
			if !settled && !slices.ContainsFunc(all, func(other *term.Term) bool { return term.Same(other, condition) }) {
				all = append(all, condition)
			}
		}
	}
	return term.All(all...)
}

// needs returns what the outermost operation of t asks of its arguments.
func needs(t *term.Term) []*term.Term {
	switch t.Op {
	case term.Div:
		return []*term.Term{relate(t.Args[1], term.NotEqual, 0)}
	case term.Pow:
		return powerNeeds(t.Sides())
	case term.Call:
		return callNeeds(t)
	}
	return nil
}

func relate(t *term.Term, op term.Op, n int) *term.Term { return term.New(op, t, term.Int(n)) }

func powerNeeds(base, exponent *term.Term) []*term.Term {
	r := term.Tidy(exponent).Rat()
	switch {
	case r == nil && base.IsConstant():
		return nil
	case r == nil, r.Sign() < 0 && r.Denom().Bit(0) == 0:
		return []*term.Term{relate(base, term.Greater, 0)}
	case r.Sign() <= 0:
		return []*term.Term{relate(base, term.NotEqual, 0)}
	case r.Denom().Bit(0) == 0:
		return []*term.Term{relate(base, term.GreaterEqual, 0)}
	}
	return nil
}

func callNeeds(t *term.Term) []*term.Term {
	x := t.Args[0]
	switch t.Func {
	case notation.Sqrt:
		return []*term.Term{relate(x, term.GreaterEqual, 0)}
	case notation.Root:
		return powerNeeds(x, term.New(term.Div, term.Int(1), t.Args[1]))
	case notation.Ln:
		return []*term.Term{relate(x, term.Greater, 0)}
	case notation.Log:
		return []*term.Term{relate(x, term.Greater, 0), relate(t.Args[1], term.Greater, 0), relate(t.Args[1], term.NotEqual, 1)}
	case notation.Tan, notation.Sec:
		return []*term.Term{relate(term.Apply(notation.Cos, x), term.NotEqual, 0)}
	case notation.Cot, notation.Csc:
		return []*term.Term{relate(term.Apply(notation.Sin, x), term.NotEqual, 0)}
	case notation.Asin, notation.Acos:
		return []*term.Term{relate(x, term.GreaterEqual, -1), relate(x, term.LessEqual, 1)}
	case notation.Asec, notation.Acsc:
		return []*term.Term{relate(term.New(term.Abs, x), term.GreaterEqual, 1)}
	case notation.Coth, notation.Csch, notation.Acsch:
		return []*term.Term{relate(x, term.NotEqual, 0)}
	case notation.Acosh:
		return []*term.Term{relate(x, term.GreaterEqual, 1)}
	case notation.Atanh:
		return []*term.Term{relate(x, term.Greater, -1), relate(x, term.Less, 1)}
	case notation.Acoth:
		return []*term.Term{relate(term.New(term.Abs, x), term.Greater, 1)}
	case notation.Asech:
		return []*term.Term{relate(x, term.Greater, 0), relate(x, term.LessEqual, 1)}
	case notation.Factorial:
		return []*term.Term{relate(x, term.GreaterEqual, 0), term.New(term.Whole, x)}
	}
	return nil
}
