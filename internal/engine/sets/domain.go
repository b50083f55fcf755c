package sets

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
			if !settled && !slices.ContainsFunc(all, condition.SameAs) {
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
	case r == nil && base.Is(0):
		return []*term.Term{relate(exponent, term.Greater, 0)}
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
		return powerNeeds(x, reciprocal(t.Args[1]))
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

// Edges returns expressions that are zero wherever the outermost operation of t starts
// or stops being defined, or changes its formula. Of the steps of floor it gives a few.
func Edges(t *term.Term) []*term.Term {
	var edges []*term.Term
	for _, condition := range needs(t) {
		if condition.IsRelation() {
			edges = append(edges, condition.Gap())
		}
	}
	switch base, exponent := asPower(t); {
	case t.Op == term.Abs:
		edges = append(edges, t.Args[0])
	case edges == nil && exponent != nil:
		edges = append(edges, base)
	case t.Calls(notation.Min), t.Calls(notation.Max):
		for i, a := range t.Args {
			for _, b := range t.Args[:i] {
				edges = append(edges, term.Difference(b, a))
			}
		}
	case t.Calls(notation.Binomial):
		edges = append(edges, t.Gap(), t.Args[1])
	case t.Calls(notation.Floor), t.Calls(notation.Ceil):
		edges = append(edges, term.Sum(t.Args[0], term.Int(1)), t.Args[0], term.Sum(t.Args[0], term.Int(-1)))
	}
	return edges
}

// NeedsWhole reports whether the outermost operation of t is for whole numbers, and returns the part that must be one.
func NeedsWhole(t *term.Term) (*term.Term, bool) {
	if t.Op == term.Pow && t.Args[0].IsConstant() && t.Args[0].Float(nil) < 0 {
		return t.Args[1], true
	}
	return t, t.Calls(notation.Factorial) || t.Calls(notation.Binomial)
}

// Jumps reports whether the outermost operation of t changes at endless places that [Edges] does not give.
func Jumps(t *term.Term) bool {
	_, whole := NeedsWhole(t)
	return (whole || t.Calls(notation.Floor) || t.Calls(notation.Ceil)) && t.Has(term.Symbol)
}

// asPower reads a root or a power that is not whole. For any other term the exponent is nil.
func asPower(t *term.Term) (base, exponent *term.Term) {
	switch {
	case t.Op == term.Pow:
		exponent = term.Tidy(t.Args[1])
		if _, whole := exponent.Int(); !whole {
			return t.Args[0], exponent
		}
	case t.Calls(notation.Sqrt):
		return t.Args[0], half
	case t.Calls(notation.Root):
		return t.Args[0], term.Tidy(reciprocal(t.Args[1]))
	case t.Calls(notation.Exp):
		return euler, t.Args[0]
	}
	return nil, nil
}

var (
	half  = reciprocal(term.Int(2))
	euler = term.New(term.Euler)
	pi    = term.New(term.Pi)
)

func quotient(above, below *term.Term) *term.Term { return term.New(term.Div, above, below) }
func reciprocal(t *term.Term) *term.Term          { return quotient(term.Int(1), t) }
