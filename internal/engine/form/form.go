// Package form tells how an expression is written, whatever its value: expanded, factored or in
// lowest terms. A tuple or a matrix has a form when all its entries do. Anything that is no
// polynomial, such as sin x or √2, counts as one more letter, and is not looked into.
// Past the budget or the limits of package poly, an expression has no form that needs them.
package form

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Expanded reports whether t is a sum of unlike terms, none of which has a bracket
// to multiply out, a repeated base or arithmetic left in its coefficient.
func Expanded(b *budget.Budget, t *term.Term) bool { return everyEntry(b, t, expanded) }

// Factored reports whether t is a product or quotient of numbers and of polynomials that are irreducible
// over the rationals, with their common factors taken out. A whole number must be a product of primes.
func Factored(b *budget.Budget, t *term.Term) bool { return everyEntry(b, t, factored) }

// LowestTerms reports whether t is at most one fraction, with no
// common factor above and below its line and no arithmetic left undone.
func LowestTerms(b *budget.Budget, t *term.Term) bool { return everyEntry(b, t, lowestTerms) }

func everyEntry(b *budget.Budget, t *term.Term, has func(*budget.Budget, *term.Term) bool) bool {
	if t.Op == term.Matrix || t.Op == term.Tuple {
		return !slices.ContainsFunc(t.Args, func(entry *term.Term) bool { return !everyEntry(b, entry, has) })
	}
	return has(b, t)
}

func expanded(b *budget.Budget, t *term.Term) bool {
	var kinds []term.Key
	for _, summand := range t.Terms() {
		p := productOf(summand)
		for _, f := range p.factors {
			if isNumeral(f.base, 0) && t.Op == term.Add || f.base.Op == term.Add && (f.power != -1 || !expanded(b, f.base)) {
				return false
			}
		}
		kind := p.kind()
		if !b.Spend(summand.Size()) || !p.tidy() || slices.Contains(kinds, kind) {
			return false
		}
		kinds = append(kinds, kind)
	}
	return true
}

func factored(b *budget.Budget, t *term.Term) bool {
	factors := productOf(t).factors
	if !slices.ContainsFunc(factors, func(f factor) bool { return f.base.Op != term.Number }) {
		return primes(b, factors)
	}
	return !slices.ContainsFunc(factors, func(f factor) bool {
		return f.base.Op == term.Add && !irreducible(b, f.base) || worksOut(f.base)
	})
}

// irreducible reports whether a sum is written out and has no factor, not even a number.
func irreducible(b *budget.Budget, sum *term.Term) bool {
	r := poly.NewRing(b)
	p, ok := r.Poly(sum)
	if !ok || !expanded(b, sum) || hasCommonNumber(p) {
		return false
	}
	_, factors, ok := r.Factor(p)
	return ok && len(factors) == 1 && factors[0].Power == 1
}

// hasCommonNumber reports whether all the numerators, or all the denominators,
// have a common divisor. So x/2 + 1/2 has one, but x - 1/2 may stay.
func hasCommonNumber(p poly.Poly) bool {
	above, below := new(big.Int), new(big.Int)
	for _, t := range p.Terms() {
		c := t.Lead()
		above.GCD(nil, nil, above, c.Num())
		below.GCD(nil, nil, below, c.Denom())
	}
	return above.BitLen() > 1 || below.BitLen() > 1
}

// primes reports whether numbers are all primes, or a lone 0 or 1. A 1 may also stand above the line.
func primes(b *budget.Budget, factors []factor) bool {
	for i, f := range factors {
		n := f.base.Rat().Num()
		unit := n.BitLen() <= 1 && f.bare && i == 0 && (len(factors) == 1 || factors[1].power < 0)
		if !f.base.Rat().IsInt() || f.power == 0 || !b.Spend(n.BitLen()*n.BitLen()/8) || !unit && !n.ProbablyPrime(0) {
			return false
		}
	}
	return true
}

func lowestTerms(b *budget.Budget, t *term.Term) bool {
	p := productOf(t)
	if !p.tidy() || p.lines > 1 {
		return false
	}
	var above, below []*term.Term
	for _, f := range p.factors {
		if f.base.Op == term.Add && (!expanded(b, f.base) || slices.ContainsFunc(f.base.Args, isFraction)) {
			return false
		}
		if f.power > 0 {
			above = append(above, f.base)
		} else {
			below = append(below, f.base)
		}
	}
	for _, x := range above {
		if slices.ContainsFunc(below, func(y *term.Term) bool { return !coprime(b, x, y) }) {
			return false
		}
	}
	return true
}

func isFraction(t *term.Term) bool {
	return slices.ContainsFunc(productOf(t).factors, func(f factor) bool { return f.power < 0 })
}

// coprime reports whether two polynomials have whole coefficients and no common factor, not even a number.
func coprime(b *budget.Budget, x, y *term.Term) bool {
	r := poly.NewRing(b)
	p, readP := r.Poly(x)
	q, readQ := r.Poly(y)
	m, _ := r.Primitive(p)
	n, _ := r.Primitive(q)
	return readP && readQ && coprimeNumbers(m, n) && r.GCD(p, q).Const() != nil && !r.Failed()
}

func coprimeNumbers(m, n *big.Rat) bool {
	return m.IsInt() && n.IsInt() && new(big.Int).GCD(nil, nil, m.Num(), n.Num()).BitLen() == 1
}
