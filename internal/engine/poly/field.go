package poly

import (
	"math/rand/v2"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
)

// A field does the arithmetic of polynomials in one variable modulo a prime of about 20 bits.
type field struct {
	prime  uint64
	budget *budget.Budget
	random *rand.PCG // seeded, so that the work is always the same
}

func (r *Ring) field(prime uint64) field { return field{prime, r.budget, rand.NewPCG(1, 1)} }

// residues are the coefficients of such a polynomial, from the constant up to the last that is not 0.
type residues []uint64

func (a residues) degree() int { return len(a) - 1 }

func (a residues) poly(v int) Poly {
	coefficients := make([]integer, len(a))
	for n, c := range a {
		coefficients[n].small = int64(c)
	}
	return sparse(coefficients, v)
}

func (f field) image(p Poly, v int) residues {
	a := make(residues, p.Degree(v)+1)
	for _, t := range p.terms {
		_, rem := t.coefficient.quoRem(integer{small: int64(f.prime)})
		a[t.monomial.degree(v)] = uint64(rem.small + int64(f.prime))
	}
	return f.reduced(a)
}

// reduced puts any words in order, in place.
func (f field) reduced(a residues) residues {
	for n := range a {
		a[n] %= f.prime
	}
	for len(a) > 0 && a[len(a)-1] == 0 {
		a = a[:len(a)-1]
	}
	return a
}

// reciprocal uses Fermat's little theorem.
func (f field) reciprocal(c uint64) uint64 {
	result := uint64(1)
	for n := f.prime - 2; n > 0 && c != 1; n, c = n/2, c*c%f.prime {
		if n%2 == 1 {
			result = result * c % f.prime
		}
	}
	return result
}

func (f field) monic(a residues) residues {
	if len(a) == 0 {
		return a
	}
	return f.mul(a, residues{f.reciprocal(a[a.degree()])})
}

func (f field) sub(a, b residues) residues {
	difference := make(residues, max(len(a), len(b)))
	copy(difference, a)
	for n, c := range b {
		difference[n] += f.prime - c
	}
	return f.reduced(difference)
}

func (f field) mul(a, b residues) residues {
	f.budget.Spend(2 + len(a)*len(b)/16)
	product := make(residues, len(a)+len(b))
	for m, c := range a {
		for n, d := range b {
			product[m+n] += c * d
		}
	}
	return f.reduced(product)
}

func (f field) quoRem(a, b residues) (quo, rem residues) {
	if len(a) < len(b) {
		return nil, a
	}
	f.budget.Spend(2 + len(a)*len(b)/16)
	// Each coefficient of the quotient takes the place of the one that it cancels.
	work, degree, reciprocal := slices.Clone(a), b.degree(), f.reciprocal(b[b.degree()])
	for m := a.degree(); m >= degree; m-- {
		work[m] = work[m] % f.prime * reciprocal % f.prime
		for n, c := range b[:degree] {
			work[m-degree+n] += (f.prime - work[m]) * c
		}
	}
	return work[degree:], f.reduced(work[:degree])
}

func (f field) mulModulo(a, b, modulus residues) residues {
	_, rem := f.quoRem(f.mul(a, b), modulus)
	return rem
}

func (f field) powModulo(a residues, n uint64, modulus residues) residues {
	if n == 1 {
		return a
	}
	half := f.powModulo(a, n/2, modulus)
	square := f.mulModulo(half, half, modulus)
	if n%2 == 0 {
		return square
	}
	return f.mulModulo(square, a, modulus)
}

func (f field) gcd(a, b residues) residues {
	for len(b) > 0 {
		_, rem := f.quoRem(a, b)
		a, b = b, rem
	}
	return f.monic(a)
}

// coprime reports whether p keeps its degree and has no factor in common with q. Then it has none over the rationals either.
func (f field) coprime(p, q Poly, v int) bool {
	image := f.image(p, v)
	return image.degree() == p.Degree(v) && f.gcd(image, f.image(q, v)).degree() == 0
}

// inverse returns 1/a modulo a polynomial that has no factor in common with a.
func (f field) inverse(a, modulus residues) residues {
	b, s, t := modulus, residues{1}, residues(nil)
	for len(b) > 0 {
		quo, rem := f.quoRem(a, b)
		a, b, s, t = b, rem, t, f.sub(s, f.mul(quo, t))
	}
	return f.mul(s, residues{f.reciprocal(a[0])})
}

// factor returns the irreducible factors of a monic, square-free polynomial.
// Those of degree d are the ones that divide x^(prime^d) - x.
func (f field) factor(a residues) (factors []residues) {
	x := residues{0, 1}
	for d, raised := 1, x; 2*d <= a.degree() && !f.budget.Spent(); d++ {
		raised = f.powModulo(raised, f.prime, a)
		if part := f.gcd(a, f.sub(raised, x)); part.degree() > 0 {
			factors = append(factors, f.split(part, d)...)
			a, _ = f.quoRem(a, part)
		}
	}
	if a.degree() > 0 {
		factors = append(factors, a)
	}
	return factors
}

// split takes apart a product of factors of degree d, as Cantor and Zassenhaus do:
// a random polynomial is a square modulo about half of them.
func (f field) split(a residues, d int) []residues {
	for a.degree() > d && f.budget.Spend(len(a)) {
		random := make(residues, a.degree())
		for n := range random {
			random[n] = f.random.Uint64()
		}
		conjugate := f.reduced(random)
		norm := conjugate
		for range d - 1 {
			conjugate = f.powModulo(conjugate, f.prime, a)
			norm = f.mulModulo(norm, conjugate, a)
		}
		if part := f.gcd(a, f.sub(f.powModulo(norm, f.prime/2, a), residues{1})); 0 < part.degree() && part.degree() < a.degree() {
			rest, _ := f.quoRem(a, part)
			return append(f.split(part, d), f.split(rest, d)...)
		}
	}
	return []residues{a}
}
