package poly

import "math/big"

// firstPrime is small enough for sums of products to fit a word, and large enough that most factors need no lifting.
const firstPrime = 1<<20 + 7

// zassenhaus factors a primitive, square-free polynomial in v alone: it factors it modulo a prime,
// lifts the factors to a power of the prime that exceeds any coefficient, and tries their products.
func (r *Ring) zassenhaus(p Poly, v int) []Poly {
	switch degree := p.Degree(v); {
	case degree > MaxFactorDegree || r.Failed():
		r.fail()
		return nil
	case degree == 1:
		return []Poly{p}
	case degree == 2:
		return quadraticFactors(p, v)
	}
	f := r.fieldFor(p, v)
	if r.Failed() {
		return nil
	}
	factors := f.factor(f.monic(f.image(p, v)))
	if len(factors) < 2 || r.Failed() {
		return []Poly{p}
	}
	lifted, modulus := r.lift(p, v, f, factors)
	return r.recombine(p, lifted, func(rest Poly, chosen []Poly) Poly {
		// The constant alone rules out most choices.
		constant := rest.lead()
		for _, g := range chosen {
			constant = constant.mul(g.dense(v)[0]).balanced(modulus)
		}
		r.spend(2 * len(chosen) * cost(modulus.words(), modulus.words()))
		if constant.isZero() || !constant.divides(rest.lead().mul(rest.terms[rest.Len()-1].coefficient)) {
			return Poly{}
		}
		return r.productModulo(rest.lead(), chosen, modulus).primitive()
	})
}

// quadraticFactors uses the discriminant, since a quadratic in several variables has a large image.
func quadraticFactors(p Poly, v int) []Poly {
	c := p.dense(v)
	twice := c[2].add(c[2])
	discriminant := c[1].mul(c[1]).add(twice.mul(c[0].add(c[0])).neg())
	root := fromBig(new(big.Int).Sqrt(discriminant.abs().big()))
	if root.mul(root).cmp(discriminant) != 0 {
		return []Poly{p}
	}
	return []Poly{
		sparse([]integer{c[1].add(root), twice}, v).primitive(),
		sparse([]integer{c[1].add(root.neg()), twice}, v).primitive(),
	}
}

// fieldFor returns a field in which p keeps its degree and stays square-free.
func (r *Ring) fieldFor(p Poly, v int) field {
	f := r.field(firstPrime)
	for derivative := r.Derivative(p, v); !f.coprime(p, derivative, v) && r.spend(1000); {
		for f.prime += 2; len(divisors(int64(f.prime))) > 2; {
			f.prime += 2
		}
	}
	return f
}

// lift is Hensel's lemma, a digit at a time. Given monic factors of p modulo the prime,
// it returns them modulo a power of it that is more than twice any coefficient of a true factor.
func (r *Ring) lift(p Poly, v int, f field, factors []residues) (lifted []Poly, modulus integer) {
	// With these weights, the error of the product splits into partial fractions.
	weights := make([]residues, len(factors))
	image := f.image(p, v)
	for i, g := range factors {
		others, _ := f.quoRem(image, g)
		weights[i], lifted = f.inverse(others, g), append(lifted, g.poly(v))
	}
	prime, height := integer{small: int64(f.prime)}, p.factorHeight()
	for modulus = prime; modulus.bitLen() <= height+1 && !r.Failed(); {
		next := modulus.mul(prime)
		miss := f.image(r.Sub(p, r.productModulo(p.lead(), lifted, next)).shrunk(modulus), v)
		for i, g := range factors {
			lifted[i] = r.addMultiple(lifted[i], modulus, f.mulModulo(miss, weights[i], g).poly(v))
		}
		modulus = next
	}
	return lifted, modulus
}

// productModulo multiplies a number by some factors, and keeps the coefficients nearest to zero.
func (r *Ring) productModulo(c integer, factors []Poly, modulus integer) Poly {
	product := single(c, monomial{})
	for _, g := range factors {
		product = r.Mul(product, g).mapped(func(c integer) integer { return c.balanced(modulus) })
		r.spend(2 * product.Len() * cost(modulus.words(), modulus.words()))
	}
	return product
}
