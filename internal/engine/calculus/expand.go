package calculus

import (
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Scaled returns an expression with each of its terms multiplied by a factor.
func Scaled(t, factor *term.Term) *term.Term {
	var terms []*term.Term
	for _, addend := range t.Terms() {
		terms = append(terms, cancelled(times(factor, addend)))
	}
	return term.Tidy(plus(terms...))
}

// maxExpanded is the most terms that a product is multiplied out to.
const maxExpanded = 48

// Expanded returns the terms that multiplying out the brackets of t gives, or its own if they would be too many.
func Expanded(t *term.Term, x string) []*term.Term {
	var all []*term.Term
	for _, addend := range t.Terms() {
		all = append(all, productOf(addend, x).expanded()...)
	}
	return term.Tidy(plus(all...)).Terms()
}

func (p product) expanded() []*term.Term {
	terms := []*term.Term{one}
	rest := product{x: p.x, constant: p.constant}
	for _, f := range p.powers {
		n, _ := f.exponent.Int()
		if f.base.Op != term.Add || n < 1 {
			rest.powers = append(rest.powers, f)
			continue
		}
		inner := Expanded(f.base, p.x)
		for range n {
			if n > maxExpanded || len(terms)*len(inner) > maxExpanded {
				return []*term.Term{p.term()}
			}
			var next []*term.Term
			for _, a := range terms {
				for _, b := range inner {
					next = append(next, productOf(times(a, b), p.x).term())
				}
			}
			terms = term.Tidy(plus(next...)).Terms()
		}
	}
	outside := rest.term()
	for i, t := range terms {
		terms[i] = productOf(times(t, outside), p.x).term()
	}
	return terms
}

// Quotient returns f/g with their common factors cancelled.
func Quotient(f, g *term.Term, x string) *term.Term { return productOf(over(f, g), x).term() }
