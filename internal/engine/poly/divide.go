package poly

import "slices"

// Quo returns p/q if that is a polynomial.
func (r *Ring) Quo(p, q Poly) (quo Poly, exact bool) {
	if q.isOne() {
		return p, !r.Failed()
	}
	// By Gauss's lemma, a quotient by a primitive polynomial needs no new denominator.
	content := q.content()
	if quo, exact = r.wholeQuo(p, q.shrunk(content)); !exact {
		return Poly{}, false
	}
	return r.scale(quo, q.denominator(), content.mul(p.denominator())), !r.Failed()
}

// wholeQuo divides the numerators of p by those of q, if the quotient has whole coefficients.
func (r *Ring) wholeQuo(p, q Poly) (quo Poly, exact bool) {
	if q.IsZero() {
		return Poly{}, false
	}
	if p.IsZero() {
		return Poly{}, true
	}
	// The last terms must divide too, which ends most hopeless divisions at once.
	last, exact := p.terms[p.Len()-1].quo(q.terms[q.Len()-1])
	if !exact {
		return Poly{}, false
	}
	height := p.factorHeight()
	for rest := p.terms; len(rest) > 0; {
		t, exact := rest[0].quo(q.terms[0])
		if !exact || t.monomial.cmp(last.monomial) < 0 || t.coefficient.bitLen() > height {
			return Poly{}, false
		}
		quo.terms = append(quo.terms, t)
		rest = r.addProduct(rest, summand{t.monomial, t.coefficient.neg()}, q.terms)
	}
	return quo, !r.Failed()
}

func (s summand) quo(t summand) (quo summand, exact bool) {
	m, exact := s.monomial.quo(t.monomial)
	c, rem := s.coefficient.quoRem(t.coefficient)
	return summand{m, c}, exact && rem.isZero()
}

// mustQuo divides where the division is known to be exact, unless the ring has failed.
func (r *Ring) mustQuo(p, q Poly) Poly {
	quo, exact := r.Quo(p, q)
	if !exact {
		return r.fail()
	}
	return quo
}

// QuoRem is long division: p = quo·q + rem, and the leading term of q divides no term of rem.
func (r *Ring) QuoRem(p, q Poly) (quo, rem Poly) {
	for !q.IsZero() && r.spend(p.Len()) {
		i := slices.IndexFunc(p.terms, func(t summand) bool {
			_, exact := t.monomial.quo(q.terms[0].monomial)
			return exact
		})
		if i < 0 {
			return quo, p
		}
		m, _ := p.terms[i].monomial.quo(q.terms[0].monomial)
		t := r.scale(single(p.terms[i].coefficient, m), q.denominator(), q.lead().mul(p.denominator()))
		quo, p = r.Add(quo, t), r.Sub(p, r.Mul(t, q))
	}
	return r.fail(), Poly{}
}

// Resultant eliminates a variable: the result is 0 wherever p and q have a common root in it.
func (r *Ring) Resultant(p, q Poly, v int) Poly {
	if p.IsZero() || q.IsZero() {
		return Poly{}
	}
	// Collins's subresultant sequence, in which g and h undo the growth of pseudo-division.
	sign, g, h := 1, Int(1), Int(1)
	if m, n := p.Degree(v), q.Degree(v); m < n {
		p, q, sign = q, p, 1-m*n%2*2
	}
	for q.Degree(v) > 0 {
		m, n := p.Degree(v), q.Degree(v)
		sign *= 1 - m*n%2*2
		p, q = q, r.mustQuo(r.pseudoRem(p, q, v), r.Mul(g, r.Pow(h, m-n)))
		if g = p.leadIn(v); m > n {
			h = r.mustQuo(r.Pow(g, m-n), r.Pow(h, m-n-1))
		}
	}
	m := p.Degree(v)
	return r.Mul(Int(sign), r.mustQuo(r.Pow(q, m), r.Pow(h, max(m-1, 0))))
}

// pseudoRem returns the remainder of p in the variable v, times the power of q's leading coefficient that avoids fractions.
func (r *Ring) pseudoRem(p, q Poly, v int) Poly {
	lead, n := q.leadIn(v), q.Degree(v)
	for m := p.Degree(v); m >= n; m-- {
		var top Poly
		if p.Degree(v) == m {
			top = r.Mul(p.leadIn(v), single(one, power(v, m-n)))
		}
		p = r.Sub(r.Mul(lead, p), r.Mul(top, q))
	}
	return p
}
