package poly

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Ring numbers the variables of some polynomials and does their arithmetic. It serves one goroutine.
type Ring struct {
	budget  *budget.Budget
	kernels []*term.Term // as first written
	keys    []term.Key   // of the kernels when tidy
	failed  bool
}

// NewRing returns a ring with no variables yet.
func NewRing(b *budget.Budget) *Ring { return &Ring{budget: b} }

// Failed reports whether an operation has passed a limit or the budget. No result since can be trusted.
func (r *Ring) Failed() bool { return r.failed || r.budget.Spent() }

// spend reports whether the work may go on.
func (r *Ring) spend(operations int) bool { return r.budget.Spend(operations) && !r.failed }

func (r *Ring) fail() Poly {
	r.failed = true
	return Poly{}
}

// cost is the operations that one product of numbers with so many words is counted as.
func cost(a, b int) int {
	if a+b == 2 {
		return 1
	}
	return 4 + (a+b)/8 + a*b/32
}

// Var returns the variable of a kernel, and numbers it if it is new.
func (r *Ring) Var(kernel *term.Term) int { return r.number(kernel, term.Tidy(kernel).Key()) }

func (r *Ring) number(kernel *term.Term, key term.Key) int {
	if v := slices.Index(r.keys, key); v >= 0 {
		return v
	}
	if len(r.keys) == MaxVars {
		r.fail()
		return 0
	}
	r.kernels, r.keys = append(r.kernels, kernel), append(r.keys, key)
	return len(r.keys) - 1
}

// Kernel returns the term that a variable stands for.
func (r *Ring) Kernel(v int) *term.Term { return r.kernels[v] }

// Variable returns a variable as a polynomial.
func (r *Ring) Variable(v int) Poly { return single(one, power(v, 1)) }

// addProduct returns a + t·b. All arithmetic comes down to it, so it keeps the limits.
func (r *Ring) addProduct(a []summand, t summand, b []summand) []summand {
	if !r.spend(1 + len(a)/4) {
		return nil
	}
	sum, words, work := make([]summand, 0, len(a)+len(b)), t.coefficient.words(), 0
	for _, s := range b {
		m, fits := s.monomial.mul(t.monomial)
		c := t.coefficient.mul(s.coefficient)
		if !fits || c.bitLen() > MaxBits {
			return r.fail().terms
		}
		work += cost(words, s.coefficient.words())
		for len(a) > 0 && a[0].monomial.cmp(m) > 0 {
			sum, a = append(sum, a[0]), a[1:]
		}
		if len(a) > 0 && a[0].monomial == m {
			c, a = c.add(a[0].coefficient), a[1:]
		}
		if !c.isZero() {
			sum = append(sum, summand{m, c})
		}
	}
	if !r.spend(work) || len(sum)+len(a) > MaxTerms {
		return r.fail().terms
	}
	return append(sum, a...)
}

// divided is the function of that name, within the limits.
func (r *Ring) divided(terms []summand, below integer) Poly {
	if words := below.words(); below != one && (below.bitLen() > MaxBits || !r.spend(2*len(terms)*cost(words, words))) {
		return r.fail()
	}
	return divided(terms, below)
}

// times returns the numerators of p, multiplied by a term.
func (r *Ring) times(p Poly, c integer, m monomial) Poly {
	if c == one && m == (monomial{}) {
		return Poly{terms: p.terms}
	}
	return Poly{terms: r.addProduct(nil, summand{m, c}, p.terms)}
}

// Add returns p + q.
func (r *Ring) Add(p, q Poly) Poly { return r.addMultiple(p, one, q) }

// Sub returns p - q.
func (r *Ring) Sub(p, q Poly) Poly { return r.addMultiple(p, one.neg(), q) }

func (r *Ring) addMultiple(p Poly, c integer, q Poly) Poly {
	a, b := p.denominator(), q.denominator()
	common := a.gcd(b)
	forP, forQ := b.quo(common), a.quo(common)
	return r.divided(r.addProduct(r.times(p, forP, monomial{}).terms, summand{coefficient: c.mul(forQ)}, q.terms), a.mul(forP))
}

// Mul returns p·q.
func (r *Ring) Mul(p, q Poly) Poly {
	if p.Len() > q.Len() || q.isOne() {
		p, q = q, p
	}
	if p.isOne() {
		return q
	}
	var product []summand
	for _, t := range p.terms {
		product = r.addProduct(product, t, q.terms)
	}
	return r.divided(product, p.denominator().mul(q.denominator()))
}

// Scale returns c·p.
func (r *Ring) Scale(p Poly, c *big.Rat) Poly { return r.Mul(Constant(c), p) }

// scale returns p·above/below, where neither number is 0.
func (r *Ring) scale(p Poly, above, below integer) Poly {
	if below.sign() < 0 {
		above, below = above.neg(), below.neg()
	}
	return r.divided(r.times(p, above, monomial{}).terms, below.mul(p.denominator()))
}

// Pow returns pⁿ, where n is not negative.
func (r *Ring) Pow(p Poly, n int) Poly {
	switch {
	case n < 0:
		return r.fail()
	case n == 0:
		return Int(1)
	case n == 1:
		return p
	case n%2 == 1:
		return r.Mul(p, r.Pow(p, n-1))
	}
	return r.Pow(r.Mul(p, p), n/2)
}

// Derivative returns the derivative of p by a variable, with the other kernels held constant.
func (r *Ring) Derivative(p Poly, v int) Poly {
	r.spend(p.Len())
	var terms []summand
	for _, t := range p.terms {
		if m, ok := t.monomial.quo(power(v, 1)); ok {
			terms = append(terms, summand{m, t.coefficient.mul(integer{small: int64(t.monomial.degree(v))})})
		}
	}
	return r.divided(terms, p.denominator())
}

// Substitute returns p with a value in place of a variable.
func (r *Ring) Substitute(p Poly, v int, value Poly) Poly {
	var result Poly
	for _, c := range slices.Backward(p.Coefficients(v)) {
		result = r.Add(r.Mul(result, value), c)
	}
	return result
}

// Primitive returns p as a number times a polynomial whose coefficients are whole
// and have no common divisor, the leading one positive. Zero is 1 times 0.
func (r *Ring) Primitive(p Poly) (content *big.Rat, primitive Poly) {
	r.spend(p.Len())
	c := p.content()
	return c.over(p.denominator()), p.shrunk(c)
}
