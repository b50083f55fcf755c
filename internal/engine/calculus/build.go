package calculus

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file builds terms as a person would write them, without a factor of 1 or a term of 0.

var (
	zero = term.Int(0)
	one  = term.Int(1)
	two  = term.Int(2)
	half = term.Rat(big.NewRat(1, 2))
)

func plus(terms ...*term.Term) *term.Term {
	return term.Sum(slices.DeleteFunc(slices.Clone(terms), func(t *term.Term) bool { return t.Is(0) })...)
}

func minus(a, b *term.Term) *term.Term { return plus(a, term.Negated(b)) }

func times(factors ...*term.Term) *term.Term {
	if slices.ContainsFunc(factors, func(t *term.Term) bool { return t.Is(0) }) {
		return zero
	}
	return term.Product(slices.DeleteFunc(slices.Clone(factors), func(t *term.Term) bool { return t.Is(1) })...)
}

func over(above, below *term.Term) *term.Term {
	if above.Is(0) || below.Is(1) {
		return above
	}
	return term.New(term.Div, above, below)
}

func raised(base, exponent *term.Term) *term.Term {
	if exponent.Is(0) {
		return one
	}
	return term.Power(base, exponent)
}

// logarithm returns ln t, which is 1 for e.
func logarithm(t *term.Term) *term.Term {
	if t.Op == term.Euler {
		return one
	}
	return term.Apply(notation.Ln, t)
}
