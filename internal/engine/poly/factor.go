package poly

import (
	"cmp"
	"math/big"
	"slices"
)

// A Factor is a power of a polynomial that is primitive, and irreducible over the rationals.
type Factor struct {
	Poly  Poly
	Power int
}

// Factor returns p as a number times its factors: by rising degree, and the shortest first.
// A number has none. It reports false past a limit, which leaves the ring usable.
func (r *Ring) Factor(p Poly) (content *big.Rat, factors []Factor, ok bool) {
	if p.isConst() {
		return p.Lead(), nil, !r.Failed()
	}
	var all []Poly
	if !r.try(func() { content, p = r.Primitive(p); all = r.irreducibles(p) }) {
		return nil, nil, false
	}
	slices.SortFunc(all, func(f, g Poly) int {
		byMonomials := slices.CompareFunc(f.terms, g.terms, func(s, t summand) int { return t.monomial.cmp(s.monomial) })
		return cmp.Or(f.TotalDegree()-g.TotalDegree(), f.Len()-g.Len(), byMonomials, compare(f, g))
	})
	for _, f := range all {
		if last := len(factors) - 1; last >= 0 && factors[last].Poly.Equal(f) {
			factors[last].Power++
		} else {
			factors = append(factors, Factor{f, 1})
		}
	}
	return content, factors, true
}

// try reports whether a job kept within the limits, and forgets the job if it did not.
func (r *Ring) try(job func()) bool {
	if r.Failed() {
		return false
	}
	known := len(r.keys)
	if job(); !r.Failed() {
		return true
	}
	r.failed, r.kernels, r.keys = false, r.kernels[:known], r.keys[:known]
	return false
}

// irreducibles returns the factors of a primitive polynomial, each as often as it divides.
func (r *Ring) irreducibles(p Poly) (all []Poly) {
	if p.isConst() || r.Failed() {
		return nil
	}
	if common := single(one, p.commonMonomial()); !common.isConst() {
		for _, v := range common.Vars() {
			all = append(all, slices.Repeat([]Poly{r.Variable(v)}, common.Degree(v))...)
		}
		return append(all, r.irreducibles(r.mustQuo(p, common))...)
	}
	vars := p.Vars()
	if len(vars) == 1 {
		return r.univariateFactors(p, vars[0])
	}
	for _, v := range vars {
		if content := r.gcdOfAll(p.Coefficients(v)); !content.isConst() {
			return append(r.irreducibles(content), r.irreducibles(r.mustQuo(p, content))...)
		}
	}
	// Each factor now has every variable.
	slices.SortStableFunc(vars, func(v, w int) int { return p.Degree(v) - p.Degree(w) })
	x, y := vars[0], vars[1]
	if p.Degree(x) == 1 {
		return []Poly{p}
	}
	if repeated := r.GCD(p, r.Derivative(p, x)); !repeated.isConst() {
		return append(r.irreducibles(repeated), r.irreducibles(r.mustQuo(p, repeated))...)
	}
	base := baseAbove(p.factorHeight() + 1)
	images := slices.DeleteFunc(r.irreducibles(r.pack(p, y, base).primitive()), func(f Poly) bool { return f.Degree(x) == 0 })
	return r.recombine(p, images, func(rest Poly, chosen []Poly) Poly {
		// An image has lost its content. With all of the leading coefficient, it unpacks to a multiple of the factor.
		image := r.product(chosen)
		scale, _ := r.wholeQuo(r.pack(rest.leadIn(x), y, base), image.leadIn(x))
		multiple := r.unpack(r.Mul(scale, image), y, base)
		factor, _ := r.Quo(multiple, r.gcdOfAll(multiple.Coefficients(x)))
		return factor.primitive()
	})
}

func (r *Ring) product(factors []Poly) Poly {
	product := factors[0]
	for _, f := range factors[1:] {
		product = r.Mul(product, f)
	}
	return product
}

// recombine finds the factors of p among the products of the factors of an image of it, the
// smallest products first. The candidate is the factor of the rest of p that a choice would stand for.
func (r *Ring) recombine(p Poly, images []Poly, candidate func(rest Poly, chosen []Poly) Poly) (factors []Poly) {
	// search chooses so many more from images[from:]. If that gives a factor, it takes them out.
	var search func(chosen []Poly, from, more int) bool
	search = func(chosen []Poly, from, more int) bool {
		if more == 0 {
			f := candidate(p, chosen)
			rest, exact := r.wholeQuo(p, f)
			if exact = exact && !f.isConst(); exact {
				factors, p = append(factors, f), rest
			}
			return exact
		}
		for i := from; i+more <= len(images) && r.spend(1); i++ {
			if search(append(chosen, images[i]), i+1, more-1) {
				images = slices.Delete(images, i, i+1)
				return true
			}
		}
		return false
	}
	for size := 1; 2*size <= len(images); {
		if !search(nil, 0, size) {
			size++
		}
	}
	return append(factors, p)
}

// univariateFactors is [Ring.irreducibles] for a polynomial in v alone that v does not divide.
func (r *Ring) univariateFactors(p Poly, v int) (all []Poly) {
	// takeOut divides p by a factor as often as it goes.
	takeOut := func(f Poly) {
		for !p.isConst() && !f.isConst() {
			rest, exact := r.wholeQuo(p, f)
			if !exact {
				return
			}
			all, p = append(all, f), rest
		}
	}
	linear, complete := r.linearCandidates(p, v)
	for _, f := range linear {
		takeOut(f)
	}
	switch degree := p.Degree(v); {
	case degree == 1, complete && 1 < degree && degree <= 3:
		return append(all, p)
	case degree > 0:
		for _, f := range r.zassenhaus(r.SquareFree(p), v) {
			takeOut(f)
		}
	}
	return all
}

// linearCandidates is the quick way with school exercises. If the first and the last coefficient are
// small, it returns a short list that has all the linear factors of p, by the rational root theorem.
func (r *Ring) linearCandidates(p Poly, v int) (candidates []Poly, complete bool) {
	first, last := p.lead(), p.terms[p.Len()-1].coefficient
	if first.bitLen()+last.bitLen() > 20 {
		return nil, false
	}
	var atOne, atMinusOne integer
	for n, c := range p.dense(v) {
		if atOne = atOne.add(c); n%2 == 1 {
			c = c.neg()
		}
		atMinusOne = atMinusOne.add(c)
	}
	// The value of a factor at 1 or -1 divides that of p.
	fits := func(n int64, value integer) bool { return value.isZero() || n != 0 && fromInt64(n).divides(value) }
	constants := divisors(last.abs().small)
	for _, a := range divisors(first.small) {
		r.spend(len(constants) * atOne.words())
		for _, size := range constants {
			for _, b := range [...]int64{size, -size} {
				if fits(b+a, atOne) && fits(b-a, atMinusOne) && fromInt64(a).gcd(fromInt64(b)) == one {
					candidates = append(candidates, sparse([]integer{{small: b}, {small: a}}, v))
				}
			}
		}
	}
	return candidates, true
}

func divisors(n int64) []int64 {
	all := make([]int64, 0, 16)
	for d := int64(1); d*d <= n; d++ {
		if n%d == 0 {
			if all = append(all, d); d*d < n {
				all = append(all, n/d)
			}
		}
	}
	return all
}
