package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// unsigned returns a term without the minus that it starts with, and whether it had one.
func unsigned(t *term.Term) (size *term.Term, negative bool) {
	switch t.Op {
	case term.Neg:
		return t.Args[0], true
	case term.Mul, term.Div:
		if first, negative := unsigned(t.Args[0]); negative {
			return t.WithArgs(replaced(t.Args, 0, first)...), true
		}
	}
	return t, false
}

// signInside writes -(2x) as (-2)x and -(a/b) as (-a)/b.
func signInside(t *term.Term) *term.Term {
	if t.Op != term.Neg || t.Args[0].Op != term.Mul && t.Args[0].Op != term.Div {
		return t
	}
	inner := t.Args[0]
	return inner.WithArgs(replaced(inner.Args, 0, term.Negated(inner.Args[0]))...)
}

func isNegative(t *term.Term) bool { return t.Factors().Coefficient.Sign() < 0 }

func isDecimal(t *term.Term) bool { return t.Op == term.Number && !t.Rat().IsInt() }

// alike reports whether two terms differ only in their coefficients.
func alike(a, b *term.Term) bool { return a.Factors().Kind() == b.Factors().Kind() }

// numerals returns the numbers other than zero that are written in a term, without their signs.
func numerals(t *term.Term) []float64 {
	var all []float64
	for part := range t.Parts() {
		if part.Op == term.Number && !part.Is(0) {
			all = append(all, part.Float(nil))
		}
	}
	return all
}

// mapped returns some terms, each changed.
func mapped(terms []*term.Term, change func(*term.Term) *term.Term) []*term.Term {
	terms = slices.Clone(terms)
	for i, t := range terms {
		terms[i] = change(t)
	}
	return terms
}

func over(above, below *term.Term) *term.Term { return term.New(term.Div, above, below) }

// related returns a relation of the same kind between other sides, given in the order (sides[i], sides[1-i]).
func related(relation *term.Term, i int, this, other *term.Term) *term.Term {
	if i == 1 {
		this, other = other, this
	}
	return term.New(relation.Op, this, other)
}
