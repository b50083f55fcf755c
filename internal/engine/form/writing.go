package form

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// SameWriting reports whether a and b differ only in the order of terms and factors, in
// brackets, and in dressing that does nothing, such as +0, *1, /1, ^1 or two minus signs.
func SameWriting(a, b *term.Term) bool { return Writing(a) == Writing(b) }

// Writing returns the key that terms share when they have the [SameWriting].
func Writing(t *term.Term) term.Key { return undressed(t).Key() }

func isNumeral(t *term.Term, n int) bool { return t.Op == term.Number && t.Is(n) }

// undressed returns t without its dressing. Each product has its sign in front, and at most one line.
func undressed(t *term.Term) *term.Term {
	switch t = t.Map(undressed); t.Op {
	case term.Neg:
		return term.Negated(t.Args[0])
	case term.Add:
		return term.Sum(slices.DeleteFunc(slices.Clone(t.Args), func(arg *term.Term) bool { return isNumeral(arg, 0) })...)
	case term.Mul, term.Div:
		return undressedProduct(t)
	case term.Pow:
		if isNumeral(t.Args[1], 1) {
			return t.Args[0]
		}
	}
	return t
}

func undressedProduct(t *term.Term) *term.Term {
	var above, below []*term.Term
	negative := false
	for i, arg := range t.Args {
		if arg.Op == term.Neg {
			arg, negative = arg.Args[0], !negative
		}
		switch {
		case isNumeral(arg, 0) && t.Op == term.Mul:
			return arg
		case t.Op == term.Div && i == 1: // a fraction stays whole here, since turning it over is work
			below = append(below, arg)
		case arg.Op == term.Div:
			above, below = append(above, arg.Args[0]), append(below, arg.Args[1])
		default:
			above = append(above, arg)
		}
	}
	isOne := func(factor *term.Term) bool { return isNumeral(factor, 1) }
	t = term.Product(slices.DeleteFunc(above, isOne)...)
	if below = slices.DeleteFunc(below, isOne); len(below) > 0 {
		t = term.New(term.Div, t, term.Product(below...))
	}
	if negative {
		return term.Negated(t)
	}
	return t
}
