package poly

import (
	"math/bits"
	"slices"
)

// GCD returns the greatest common divisor, which is primitive: of two numbers it is 1.
func (r *Ring) GCD(p, q Poly) Poly { return r.gcd(p.primitive(), q.primitive()).primitive() }

// gcd is the greatest common divisor over the integers.
func (r *Ring) gcd(p, q Poly) Poly {
	if p.Len() < q.Len() {
		p, q = q, p
	}
	if q.IsZero() {
		return p
	}
	if !r.spend(p.Len() * cost(p.lead().words(), q.lead().words())) {
		return Int(1)
	}
	number := p.commonDivisor(q.commonDivisor(integer{}))
	if q.Len() == 1 {
		return single(number, p.commonMonomial().gcd(q.terms[0].monomial))
	}
	return r.times(r.primitiveGCD(p.primitive(), q.primitive()), number, monomial{})
}

// primitiveGCD is the method of Char, Geddes and Gonnet. They proved that when the base is more
// than twice the coefficients of p or of q, a candidate that divides both is the greatest.
func (r *Ring) primitiveGCD(p, q Poly) Poly {
	inP, inQ := p.Vars(), q.Vars()
	for _, v := range slices.Concat(inP, inQ) {
		if !slices.Contains(inP, v) || !slices.Contains(inQ, v) {
			return r.gcdOfAll(slices.Concat(p.Coefficients(v), q.Coefficients(v)))
		}
	}
	if _, exact := r.wholeQuo(p, q); exact {
		return q
	}
	v := inP[0]
	if len(inP) == 1 && r.field(firstPrime).coprime(p, q, v) { // the usual case, and packing would make long coefficients vast
		return Int(1)
	}
	for size := min(p.height(), q.height()) + 4; !r.Failed(); size += 1 + size/2 {
		base := baseAbove(size)
		g := r.unpack(r.gcd(r.pack(p, v, base), r.pack(q, v, base)), v, base).primitive()
		if g.isConst() || r.divides(g, q) && r.divides(g, p) {
			return g
		}
	}
	return Int(1)
}

func (r *Ring) divides(divisor, p Poly) bool {
	_, exact := r.wholeQuo(p, divisor)
	return exact
}

// gcdOfAll returns the primitive greatest common divisor of a list, which it reorders.
func (r *Ring) gcdOfAll(all []Poly) (g Poly) {
	slices.SortStableFunc(all, func(p, q Poly) int { return p.Len() - q.Len() })
	for _, p := range all {
		if g = r.GCD(g, p); !g.IsZero() && g.isConst() {
			break
		}
	}
	return g
}

// commonMonomial returns the greatest monomial that divides p, which is not 0.
func (p Poly) commonMonomial() monomial {
	common := p.terms[p.Len()-1].monomial
	for _, t := range p.terms {
		if common == (monomial{}) {
			break
		}
		common = common.gcd(t.monomial)
	}
	return common
}

// factorHeight is Mignotte's bound on the bits of the coefficients of any factor of p.
// It holds too for a factor times a leading coefficient of its cofactor.
func (p Poly) factorHeight() int {
	height := p.height() + (bits.Len(uint(p.Len()))+1)/2
	for _, v := range p.Vars() {
		height += p.Degree(v)
	}
	return height
}

// baseAbove returns a number beyond 2^size. It is no power itself, or x² - y would seem to factor.
func baseAbove(size int) integer { return powerOfTwo(size).add(integer{small: 3}) }

// pack returns p with a number in place of a variable.
func (r *Ring) pack(p Poly, v int, base integer) Poly {
	return r.Substitute(p, v, single(base, monomial{}))
}

// unpack undoes [Ring.pack] for a polynomial whose coefficients were less than half the base.
func (r *Ring) unpack(p Poly, v int, base integer) Poly {
	var unpacked Poly
	for n := 0; !p.IsZero() && r.spend(2*p.Len()*cost(p.lead().words(), base.words())); n++ {
		if n > MaxDegree {
			return r.fail()
		}
		digit := p.mapped(func(c integer) integer { return c.balanced(base) })
		unpacked.terms = r.addProduct(unpacked.terms, summand{power(v, n), one}, digit.terms)
		p = r.Sub(p, digit).shrunk(base)
	}
	return unpacked
}

// Cancel returns a fraction in lowest terms, with a primitive denominator.
func (r *Ring) Cancel(above, below Poly) (Poly, Poly) {
	if below.IsZero() {
		return r.fail(), Int(1)
	}
	if below.isOne() {
		return above, below
	}
	common := r.scale(r.GCD(above, below), below.content(), below.denominator())
	return r.mustQuo(above, common), r.mustQuo(below, common)
}

// SquareFree returns the primitive polynomial that has each of p's factors once.
func (r *Ring) SquareFree(p Poly) Poly {
	if p = p.primitive(); p.isConst() {
		return p
	}
	repeated := p
	for _, v := range p.Vars() {
		repeated = r.GCD(repeated, r.Derivative(p, v))
	}
	return r.mustQuo(p, repeated)
}
