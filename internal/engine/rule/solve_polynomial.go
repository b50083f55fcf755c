package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func (r relation) productOf(content *big.Rat, factors []poly.Factor) *term.Term {
	product := term.Factors{Coefficient: content}
	for _, f := range factors {
		product.Powers = append(product.Powers, term.Factor{Base: r.ring.Term(f.Poly), Exponent: f.Power})
	}
	return term.Tidy(product.Term())
}

// splits factors an expression, and reports whether the unknown is then in more than one factor.
func (r relation) splits(t *term.Term) (content *big.Rat, factors []poly.Factor, ok bool) {
	p, ok := r.ring.Poly(t)
	if !ok || p.Len() < 2 || p.TotalDegree() < 2 {
		return nil, nil, false
	}
	content, factors, ok = r.ring.Factor(p)
	count := 0
	for _, f := range factors {
		if len(r.kernelsOf(f.Poly)) > 0 {
			count += f.Power
		}
	}
	return content, factors, ok && count > 1
}

// factoredOnce factors a sum as far as one move goes, or returns nil: a common factor comes out,
// or one rational root of a longer polynomial, or else it splits whole.
func (r relation) factoredOnce(t *term.Term) (*Rule, *term.Term) {
	content, factors, ok := r.splits(t)
	if !ok {
		return nil, nil
	}
	rule, keep := factorRule, 1
	slices.SortStableFunc(factors, func(f, g poly.Factor) int { return min(f.Poly.Len(), 2) - min(g.Poly.Len(), 2) })
	switch shared := slices.IndexFunc(factors, func(f poly.Factor) bool { return f.Poly.Len() > 1 }); {
	case shared > 0:
		rule, keep = commonFactorRule, shared
	case len(factors) < 3:
		return rule, r.productOf(content, factors)
	case factors[0].Poly.TotalDegree() == 1 && len(r.coefficients(t)) > 3:
		rule = factorByRootRule
	}
	rest := poly.Int(1)
	for _, f := range factors[keep:] {
		rest = r.ring.Mul(rest, r.ring.Pow(f.Poly, f.Power))
	}
	return rule, r.productOf(content, append(factors[:keep], poly.Factor{Poly: rest, Power: 1}))
}

// factor factors a sum that is compared with zero. A quadratic equation whose factors are hard to see is left to the formula.
func (r relation) factor() route {
	if !r.right.Is(0) || r.left.Op != term.Add {
		return nil
	}
	if c := r.quadratic(); c != nil && r.isEquation() && !c[0].Is(0) && !c[1].Is(0) {
		for _, coefficient := range c[:2] {
			if share := term.Tidy(divided(coefficient, c[2])).Rat(); share != nil && !share.IsInt() && !r.work.value(discriminantOf(c)).Is(0) {
				return nil
			}
		}
	}
	return r.factorOnce()
}

func (r relation) factorOnce() route {
	rule, product := r.factoredOnce(r.left)
	if product == nil || !r.right.Is(0) {
		return nil
	}
	return by(rule, changed(r.written, r.with(r.op, product, r.right)))
}

func (r relation) factorFully() route {
	content, factors, ok := r.splits(r.left)
	if !ok || !r.right.Is(0) {
		return nil
	}
	return by(factorRule, changed(r.written, r.with(r.op, r.productOf(content, factors), r.right)))
}

// factorBinomial factors 4x² - 9 = 0, which is quicker than isolating the square.
func (r relation) factorBinomial() route {
	if c := r.quadratic(); c == nil || !c[1].Is(0) || r.hasBrackets() {
		return nil
	}
	return r.factor()
}

// factorShared takes a step towards a product, where every term has the same bracket or function as a factor.
func (r relation) factorShared() route {
	terms := r.gap().Terms()
	for _, p := range r.varyingFactors(terms[0]) {
		lacks := func(t *term.Term) bool {
			return !slices.ContainsFunc(t.Factors().Powers, func(q term.Factor) bool { return q.Exponent > 0 && term.Same(q.Base, p.Base) })
		}
		switch {
		case len(terms) < 2 || slices.ContainsFunc(terms, lacks) || p.Base.Op == term.Symbol:
			continue
		case !r.right.Is(0):
			return r.toZero()
		}
		var rest []*term.Term
		for _, t := range terms {
			f := t.Factors()
			f.Powers[slices.IndexFunc(f.Powers, func(q term.Factor) bool { return q.Exponent > 0 && term.Same(q.Base, p.Base) })].Exponent--
			rest = append(rest, f.Term())
		}
		return by(commonFactorRule, r.with(r.op, term.Product(p.Base, r.expanded(term.Tidy(term.Sum(rest...)))), r.right))
	}
	return nil
}

// factorFurther factors the brackets of a product that is compared with zero. An equation leaves x² - 9 for later.
func (r relation) factorFurther() route {
	if !r.right.Is(0) || r.left.Op == term.Add {
		return nil
	}
	f, rule := r.left.Factors(), factorRule
	further := term.Factors{Coefficient: f.Coefficient}
	for _, p := range f.Powers {
		parts := term.Factors{Coefficient: big.NewRat(1, 1), Powers: []term.Factor{p}}
		if n := len(p.Base.Terms()); (p.Exponent == 1 || p.Exponent == -1) && r.varies(p.Base) && (n > 2 && p.Exponent > 0 || n > 1 && !r.isEquation()) {
			if _, product := r.factoredOnce(p.Base); product != nil {
				parts = product.Factors()
				if p.Exponent < 0 {
					parts = divided(term.Int(1), product).Factors()
				}
			}
		}
		further = further.Times(parts)
	}
	if len(r.varyingFactors(r.left)) < 2 && !r.dividesBy(r.varies) || term.Same(term.Tidy(further.Term()), term.Tidy(r.left)) {
		return nil
	}
	return by(rule, r.with(r.op, further.Term(), r.right))
}

// zeroProduct equates each factor with zero.
func (r relation) zeroProduct() route {
	factors := slices.DeleteFunc(r.left.Factors().Powers, func(p term.Factor) bool {
		return p.Exponent < 0 || !r.varies(p.Base) && !p.Base.Mentions(r.work.waiting...)
	})
	if !r.isEquation() || !r.right.Is(0) || len(factors) == 0 || len(factors) == 1 && factors[0].Exponent == 1 {
		return nil
	}
	var cases []*term.Term
	for _, p := range factors {
		cases = appendNew(cases, r.equal(p.Base, r.right))
	}
	line := term.Any(cases...)
	if only, ok := r.work.relation(line); ok {
		line = only.solvedFactor()
	}
	return by(zeroProductRule, line)
}

// signChart solves an inequality between a product or a quotient and zero.
func (r relation) signChart() route {
	factors := r.varyingFactors(r.left)
	if r.isEquation() || !r.right.Is(0) || len(factors) == 1 && factors[0].Exponent == 1 {
		return nil
	}
	for _, p := range factors {
		if inner, ok := r.work.relation(term.New(r.op, p.Base, r.right)); !ok || inner.hasBrackets() || inner.dividesBy(r.varies) {
			return nil
		}
	}
	return by(signChartRule, r.work.solutions(r.written))
}

// splitByFactors compares the signs of two factors, in two cases.
func (r relation) splitByFactors() route {
	c, _ := r.apart(r.left)
	factors := r.varyingFactors(r.left)
	if !r.isOrder() || !r.right.Is(0) || len(factors) != 2 || factors[0].Exponent*factors[1].Exponent%2 == 0 || r.work.sign(c) == 0 {
		return nil
	}
	product := -1
	if r.op.Allows(r.work.sign(c)) {
		product = 1
	}
	having := func(p term.Factor, sign int) *term.Term {
		op := term.Greater
		if r.op.Allows(0) && p.Exponent > 0 {
			op = term.GreaterEqual
		}
		if sign < 0 {
			op = op.Mirrored()
		}
		return term.New(op, p.Base, r.right)
	}
	return by(splitCasesRule, anyOf(allOf(having(factors[0], 1), having(factors[1], product)), allOf(having(factors[0], -1), having(factors[1], -product))))
}
