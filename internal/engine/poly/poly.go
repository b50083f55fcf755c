// Package poly is exact arithmetic on polynomials in several variables with rational coefficients.
//
// A [Ring] reads a term as a polynomial, or as a fraction of two. Whatever is neither a sum nor
// a product (x, sin x, √2, 2^x) is a kernel, and gets a variable. So sin²x - 1 is v² - 1, which
// factors as (v - 1)(v + 1), and is written back as (sin x - 1)(sin x + 1). Kernels are independent
// until [Ring.Reduce] is asked, which knows that (√2)² is 2.
//
// Both the greatest common divisor and the factors are found by putting a large number in place of
// a variable, solving the smaller problem, reading the digits of the answer as coefficients, and
// checking by division. With y = 100, x² - 4y² is x² - 40000 = (x - 200)(x + 200), and 200 reads
// as 2y. In one variable, factors are found modulo a prime and lifted, by Zassenhaus's method.
//
// Every operation spends the ring's budget. One that passes the budget or a limit returns
// some polynomial, and [Ring.Failed] is true from then on, so a caller asks once, at the end.
package poly

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// The limits of a ring.
const (
	MaxVars         = 16
	MaxDegree       = 127 // in each variable
	MaxTerms        = 1000
	MaxBits         = 4 * term.MaxBits // of a coefficient, with room for the numbers that stand for variables
	MaxFactorDegree = 32               // of what is left to factor when the small rational roots are gone
)

// A Poly is a polynomial in the variables of a ring. It never changes. The zero value is 0.
type Poly struct {
	terms []summand // in falling lexicographic order
	below integer   // the least common denominator, or 0 in place of 1
}

type summand struct {
	monomial    monomial
	coefficient integer // never 0
}

// Int returns a whole number.
func Int(n int) Poly { return single(fromInt64(int64(n)), monomial{}) }

// Constant returns a number.
func Constant(c *big.Rat) Poly {
	p := single(copyOf(c.Num()), monomial{})
	if !c.IsInt() {
		p.below = copyOf(c.Denom())
	}
	return p
}

func single(c integer, m monomial) Poly {
	if c.isZero() {
		return Poly{}
	}
	return Poly{terms: []summand{{m, c}}}
}

// divided returns the polynomial terms/below, where below is positive.
func divided(terms []summand, below integer) Poly {
	p := Poly{terms: terms}
	if below == one {
		return p
	}
	common := p.commonDivisor(below)
	if p = p.shrunk(common); common.cmp(below) != 0 {
		p.below = below.quo(common)
	}
	return p
}

// commonDivisor returns the greatest common divisor of n and the numerators.
func (p Poly) commonDivisor(n integer) integer {
	for _, t := range p.terms {
		if n = n.gcd(t.coefficient); n == one {
			break
		}
	}
	return n
}

// shrunk returns the numerators divided by a common divisor.
func (p Poly) shrunk(by integer) Poly {
	if by == one {
		return Poly{terms: p.terms}
	}
	return p.mapped(func(c integer) integer { return c.quo(by) })
}

// mapped returns the numerators, each one changed.
func (p Poly) mapped(change func(integer) integer) Poly {
	terms := make([]summand, 0, len(p.terms))
	for _, t := range p.terms {
		if c := change(t.coefficient); !c.isZero() {
			terms = append(terms, summand{t.monomial, c})
		}
	}
	return Poly{terms: terms}
}

// content returns the common divisor of the numerators, with the sign of the first.
func (p Poly) content() integer {
	if p.IsZero() {
		return one
	}
	content := p.commonDivisor(integer{})
	if p.lead().sign() < 0 {
		return content.neg()
	}
	return content
}

func (p Poly) primitive() Poly { return p.shrunk(p.content()) }

func (p Poly) denominator() integer {
	if p.below.isZero() {
		return one
	}
	return p.below
}

func (p Poly) lead() integer {
	if p.IsZero() {
		return integer{}
	}
	return p.terms[0].coefficient
}

// height returns the bits of the largest numerator.
func (p Poly) height() (bits int) {
	for _, t := range p.terms {
		bits = max(bits, t.coefficient.bitLen())
	}
	return bits
}

func (p Poly) isConst() bool { return p.IsZero() || p.terms[0].monomial == monomial{} }

func (p Poly) isOne() bool {
	return len(p.terms) == 1 && p.terms[0] == summand{coefficient: one} && p.below.isZero()
}

// IsZero reports whether p is 0.
func (p Poly) IsZero() bool { return len(p.terms) == 0 }

// Len returns the number of terms.
func (p Poly) Len() int { return len(p.terms) }

// Equal reports whether two polynomials of one ring are the same.
func (p Poly) Equal(q Poly) bool { return p.below.cmp(q.below) == 0 && compare(p, q) == 0 }

// compare orders polynomials by their numerators.
func compare(p, q Poly) int {
	return slices.CompareFunc(p.terms, q.terms, func(s, t summand) int {
		if s.monomial != t.monomial {
			return s.monomial.cmp(t.monomial)
		}
		return s.coefficient.cmp(t.coefficient)
	})
}

// Neg returns -p.
func (p Poly) Neg() Poly { return Poly{p.mapped(integer.neg).terms, p.below} }

// Const returns the value of p if it is a number, and otherwise nil.
func (p Poly) Const() *big.Rat {
	if !p.isConst() {
		return nil
	}
	return p.Lead()
}

// Lead returns the leading coefficient, where the variable that the ring met first counts most.
func (p Poly) Lead() *big.Rat { return p.lead().over(p.denominator()) }

// Degree returns the highest power of a variable, which is 0 for any number.
func (p Poly) Degree(v int) (n int) {
	for _, t := range p.terms {
		n = max(n, t.monomial.degree(v))
	}
	return n
}

// TotalDegree returns the degree in all the variables together.
func (p Poly) TotalDegree() (n int) {
	for _, t := range p.terms {
		n = max(n, t.monomial.totalDegree())
	}
	return n
}

// Vars returns the variables that p has, in rising order.
func (p Poly) Vars() (vars []int) {
	var all monomial
	for _, t := range p.terms {
		all[0] |= t.monomial[0]
		all[1] |= t.monomial[1]
	}
	for v := range MaxVars {
		if all.degree(v) > 0 {
			vars = append(vars, v)
		}
	}
	return vars
}

// Terms returns the terms of p, the leading one first.
func (p Poly) Terms() []Poly {
	terms := make([]Poly, len(p.terms))
	for i := range terms {
		terms[i] = divided(p.terms[i:i+1], p.denominator())
	}
	return terms
}

// Coefficients returns what multiplies each power of a variable, from the 0th to its [Poly.Degree].
func (p Poly) Coefficients(v int) []Poly {
	all := make([]Poly, p.Degree(v)+1)
	for _, t := range p.terms {
		c := &all[t.monomial.degree(v)]
		c.terms = append(c.terms, summand{t.monomial.without(v), t.coefficient})
	}
	for i, c := range all {
		all[i] = divided(c.terms, p.denominator())
	}
	return all
}

// leadIn returns what multiplies the highest power of a variable.
func (p Poly) leadIn(v int) Poly { return p.Coefficients(v)[p.Degree(v)] }

// dense returns the numerators of a polynomial in v alone, from the constant up.
func (p Poly) dense(v int) []integer {
	all := make([]integer, p.Degree(v)+1)
	for _, t := range p.terms {
		all[t.monomial.degree(v)] = t.coefficient
	}
	return all
}

// sparse is the inverse of [Poly.dense].
func sparse(coefficients []integer, v int) Poly {
	terms := make([]summand, 0, len(coefficients))
	for n, c := range slices.Backward(coefficients) {
		if !c.isZero() {
			terms = append(terms, summand{power(v, n), c})
		}
	}
	return Poly{terms: terms}
}
