package poly

import (
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Reduce uses what is known of the kernels, wherever they are defined: (ⁿ√u)ⁿ is u, |u|² is u², i² is -1,
// u^(3/2) is (√u)³, and a root of a number is a product of roots of primes, so that √24 is 2·√2·√3.
// A result of 0 proves that p is 0. Any other result does not prove that it is not.
func (r *Ring) Reduce(p Poly) Poly {
	// Each rewriting leaves simpler kernels, or lower powers, so this ends.
	for changed := true; changed && !r.Failed(); {
		changed = false
		for _, v := range p.Vars() {
			if n, value, ok := r.identity(v, p.Degree(v)); ok {
				p, changed = r.replacePower(p, v, n, value), true
			}
		}
	}
	return p
}

// identity returns a simpler value for a power of a variable, if there is one for a power up to the degree.
func (r *Ring) identity(v, degree int) (n int, value Poly, ok bool) {
	kernel := r.kernels[v]
	r.spend(4 * kernel.Size())
	var simpler *term.Term
	switch base, exponent := asPower(term.Tidy(kernel)); {
	case kernel.Op == term.Imaginary:
		n, simpler = 2, term.Int(-1)
	case kernel.Op == term.Abs:
		n, simpler = 2, term.Power(kernel.Args[0], term.Int(2))
	case exponent == nil:
		return 0, Poly{}, false
	default:
		if n, simpler = 1, r.inPlainRoots(base, exponent); term.Tidy(simpler).Key() == r.keys[v] {
			n, simpler = int(exponent.Denom().Int64()), term.Power(base, term.Int(int(exponent.Num().Int64())))
		}
	}
	if degree < n {
		return 0, Poly{}, false
	}
	value, ok = r.Poly(simpler)
	return n, value, ok
}

// asPower reads a root, or a power with a small fraction as its exponent. Otherwise the exponent is nil.
func asPower(t *term.Term) (base *term.Term, exponent *big.Rat) {
	switch {
	case t.Calls(notation.Sqrt):
		exponent = big.NewRat(1, 2)
	case t.Calls(notation.Root) && t.Args[1].Rat() != nil && !t.Args[1].Is(0):
		exponent = new(big.Rat).Inv(t.Args[1].Rat())
	case t.Op == term.Pow:
		exponent = t.Args[1].Rat()
	}
	if exponent == nil || exponent.Num().BitLen() > 7 || exponent.Denom().BitLen() > 7 {
		return nil, nil
	}
	return t.Args[0], exponent
}

// rootOf returns base^(1/degree), written as a root.
func rootOf(base *term.Term, degree int) *term.Term {
	switch degree {
	case 1:
		return base
	case 2:
		return term.Apply(notation.Sqrt, base)
	}
	return term.Apply(notation.Root, base, term.Int(degree))
}

// inPlainRoots writes a fractional power in whole powers of roots, and those of a number in roots of its primes.
func (r *Ring) inPlainRoots(base *term.Term, exponent *big.Rat) *term.Term {
	above, below := int(exponent.Num().Int64()), int(exponent.Denom().Int64())
	c := base.Rat()
	if c == nil || c.Sign() == 0 || c.Sign() < 0 && below%2 == 0 {
		return term.Power(rootOf(base, below), term.Int(above))
	}
	var factors []*term.Term
	if c.Sign() < 0 && above%2 != 0 {
		factors = append(factors, term.Int(-1))
	}
	// raise multiplies by prime^(n/below), with a whole power apart and a proper fraction under the root.
	raise := func(prime integer, n int) {
		p, rest := term.Rat(prime.over(one)), (n%below+below)%below
		if whole := (n - rest) / below; whole != 0 {
			factors = append(factors, term.Power(p, term.Int(whole)))
		}
		if part := big.NewRat(int64(rest), int64(below)); rest != 0 {
			factors = append(factors, term.Power(rootOf(p, int(part.Denom().Int64())), term.Int(int(part.Num().Int64()))))
		}
	}
	r.eachPrime(fromBig(c.Num()).abs(), func(prime integer, n int) { raise(prime, n*above) })
	r.eachPrime(fromBig(c.Denom()), func(prime integer, n int) { raise(prime, -n*above) })
	return term.Product(factors...)
}

// eachPrime visits the small prime powers in n, and then whatever is left as though it were a prime.
func (r *Ring) eachPrime(n integer, visit func(prime integer, power int)) {
	const largest = 1000
	for d := (integer{small: 2}); d.small <= largest && d.mul(d).cmp(n) <= 0 && r.spend(cost(1, n.words())); d.small++ {
		count := 0
		for ; d.divides(n); count++ {
			n = n.quo(d)
		}
		if count > 0 {
			visit(d, count)
		}
	}
	if n != one {
		visit(n, 1)
	}
}

// replacePower returns p with a value in place of vⁿ.
func (r *Ring) replacePower(p Poly, v, n int, value Poly) Poly {
	var sum Poly
	for degree, c := range p.Coefficients(v) {
		if !c.IsZero() {
			sum = r.Add(sum, r.Mul(r.Mul(c, single(one, power(v, degree%n))), r.Pow(value, degree/n)))
		}
	}
	return sum
}
