package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	simplifyRootRule  = define(Rule{ID: "simplify-root", task: "simplify sqrt(75)", gives: "5sqrt(3)"})
	rootOfSquareRule  = define(Rule{ID: "root-of-square", task: "simplify sqrt((x - 5)^2)", gives: "|x - 5|"})
	multiplyRootsRule = define(Rule{ID: "multiply-roots", task: "simplify sqrt(2) sqrt(3)", gives: "sqrt(6)"})
	rationaliseRule   = define(Rule{ID: "rationalise", task: "simplify 2/(sqrt(7) - 2)", gives: "2(sqrt(7) + 2)/3"})
)

var (
	takeOutOfRoots = together(simplifyRootRule,
		deep(rootOfSquareRule, (*rewriter).rootOfPower),
		joining(deep(simplifyRootRule, (*rewriter).outOfRoot)))

	factorRadicands = together(factorRule,
		delegating(factorRule, (*rewriter).radicandFactored),
		shallow(perfectSquareRule, (*rewriter).surdAsSquare))

	multiplyRoots = deep(multiplyRootsRule, (*rewriter).underOneRoot)
	rationalise   = shallow(rationaliseRule, (*rewriter).rationalised)

	// rationaliseTerms is the shorter way to add up numbers with roots below their lines.
	rationaliseTerms = shallow(rationaliseRule, func(w *rewriter, t *term.Term) *term.Term {
		if t.Op != term.Add || !t.IsConstant() {
			return nil
		}
		return w.inside(rationalise, t)
	})

	// divideSurds rationalises only where one term is left: an irrational denominator may stay.
	divideSurds = shallow(rationaliseRule, func(w *rewriter, t *term.Term) *term.Term {
		if countFactors(t, isBracket) < 2 {
			return nil
		}
		if other := w.rationalised(t); other != nil && w.multiplied(other).Op != term.Add {
			return other
		}
		return nil
	})
)

// rootOfPower divides the exponent under a root by its degree.
func (w *rewriter) rootOfPower(t *term.Term) *term.Term {
	radicand, degree, ok := asRoot(t)
	if !ok {
		return nil
	}
	f := radicand.Factors()
	if len(f.Powers) != 1 || f.Coefficient.Cmp(ratOne) != 0 {
		return nil
	}
	// √(x³) may stay if it is all that the line has of x.
	p := f.Powers[0]
	if coprime(big.NewInt(int64(p.Exponent)), big.NewInt(int64(degree))) &&
		(p.Exponent*p.Exponent == 1 || w.line.Count(func(part *term.Term) bool { return term.Same(part, p.Base) }) == 1) {
		return nil
	}
	return w.powerOfPower(p, term.Rat(big.NewRat(1, int64(degree))))
}

// outOfRoot takes the whole powers among the factors of a radicand out of the root.
func (w *rewriter) outOfRoot(t *term.Term) *term.Term {
	radicand, degree, ok := asRoot(t)
	if !ok || radicand.Op == term.Add {
		return nil
	}
	f := radicand.Factors()
	if f.Coefficient.Sign() == 0 || len(f.Powers) == 1 && f.Coefficient.Cmp(ratOne) == 0 {
		return nil
	}
	outside := term.Factors{Coefficient: new(big.Rat).SetFrac(rootPart(f.Coefficient.Num(), degree), rootPart(f.Coefficient.Denom(), degree))}
	if f.Coefficient.Sign() < 0 && degree%2 == 1 {
		outside.Coefficient.Neg(outside.Coefficient)
	}
	taken := term.RatPower(outside.Coefficient, ratOf(degree))
	if taken == nil {
		return nil
	}
	inside := term.Factors{Coefficient: ratOver(f.Coefficient, taken)}
	for _, p := range f.Powers {
		if n := p.Exponent % degree; n != 0 {
			inside.Powers = append(inside.Powers, term.Factor{Base: p.Base, Exponent: n})
		}
		if n := p.Exponent / degree; n != 0 {
			if degree%2 == 0 && n%2 != 0 && w.sign(p.Base) <= 0 && !w.isOnlySign(f, p) {
				p.Base = term.New(term.Abs, p.Base)
			}
			outside.Powers = append(outside.Powers, term.Factor{Base: p.Base, Exponent: n})
		}
	}
	if len(outside.Powers) == 0 && outside.Coefficient.Cmp(ratOne) == 0 {
		return w.withLowerDegree(radicand, degree)
	}
	return term.Tidy(term.Product(outside.Term(), rootOf(inside.Term(), degree)))
}

// isOnlySign reports whether one factor alone decides the sign of a product, so that under a square root it is positive.
func (w *rewriter) isOnlySign(f term.Factors, p term.Factor) bool {
	return p.Exponent%2 != 0 && f.Coefficient.Sign() > 0 &&
		every(f.Powers, func(q term.Factor) bool { return q == p || q.Exponent%2 == 0 || w.sign(q.Base) > 0 })
}

// withLowerDegree writes the fourth root of 9 as √3.
func (w *rewriter) withLowerDegree(radicand *term.Term, degree int) *term.Term {
	if !isPlain(radicand) || radicand.Rat().Sign() <= 0 {
		return nil
	}
	base, n := leastBase(radicand.Rat())
	if exponent := big.NewRat(int64(n), int64(degree)); exponent.Denom().Int64() < int64(degree) {
		return w.power(term.Rat(base), term.Rat(exponent))
	}
	return nil
}

// rootPart returns the greatest number whose power divides n, as far as a student would look for it.
func rootPart(n *big.Int, degree int) *big.Int {
	const largestTrial = 1000
	part, rest := big.NewInt(1), new(big.Int).Abs(n)
	power, quotient, remainder := new(big.Int), new(big.Int), new(big.Int)
	for d := int64(2); d <= largestTrial; {
		if power.Exp(big.NewInt(d), big.NewInt(int64(degree)), nil).Cmp(rest) > 0 {
			return part
		}
		if quotient.QuoRem(rest, power, remainder); remainder.Sign() != 0 {
			d++
			continue
		}
		rest.Set(quotient)
		part.Mul(part, big.NewInt(d))
	}
	return part
}

// radicandFactored factors a sum under a root if a factor is repeated in it.
func (w *rewriter) radicandFactored(t *term.Term) *term.Term {
	radicand, degree, ok := asRoot(t)
	if !ok || radicand.Op != term.Add || isNested(radicand) || radicand.IsConstant() ||
		!slices.ContainsFunc(w.irreducible(radicand).Powers, func(p term.Factor) bool { return p.Exponent >= degree }) {
		return nil
	}
	if product := w.at(waysToFactor, radicand); product != nil {
		return t.Replace(radicand, product)
	}
	return nil
}

// surdAsSquare writes √(7 + 4√3) as √((2 + √3)²).
func (w *rewriter) surdAsSquare(t *term.Term) *term.Term {
	radicand, degree, _ := asRoot(t)
	if degree != 2 || radicand.Op != term.Add || len(radicand.Args) != 2 || !t.IsConstant() {
		return nil
	}
	number, surd := radicand.Sides()
	if isPlain(surd) {
		number, surd = surd, number
	}
	a, square := number.Rat(), w.times(surd, surd).Rat()
	if a == nil || square == nil || a.Sign() <= 0 {
		return nil
	}
	d := term.RatPower(new(big.Rat).Sub(ratTimes(a, a), square), ratHalf)
	if d == nil {
		return nil
	}
	half := func(r *big.Rat) *term.Term { return w.times(rootOf(term.Rat(ratTimes(r, ratHalf)), 2)) }
	p, q := half(new(big.Rat).Add(a, d)), half(new(big.Rat).Sub(a, d))
	if p.Has(term.Div) && a.IsInt() { // √(2 + √3) is as simple as (√6 + √2)/2
		return nil
	}
	return rootOf(term.Power(term.Sum(p, negatedIf(surd.Float(nil) < 0, q)), term.Int(2)), 2)
}

// underOneRoot multiplies or divides the bases of two powers with one exponent, if something then combines.
func (w *rewriter) underOneRoot(t *term.Term) *term.Term {
	if countFactors(t, isBrokenPower) < 2 {
		return nil
	}
	f := t.Factors()
	for j, q := range f.Powers {
		for i, p := range f.Powers[:j] {
			a, exponent := p.Base.AsPower()
			b, other := q.Base.AsPower()
			sign := p.Exponent * q.Exponent
			if !isBrokenPower(p.Base) || !term.Same(exponent, other) || sign*sign != 1 || term.Same(a, b) {
				continue
			}
			if bothSurds := sign > 0 && isPlain(exponent) && a.IsConstant() && b.IsConstant(); !bothSurds && !w.shareFactor(a, b) {
				continue
			}
			base := tidied(term.Product(a, term.Power(b, term.Int(sign))))
			f.Powers[i].Base = p.Base.WithArgs(append([]*term.Term{base}, p.Base.Args[1:]...)...)
			f.Powers = slices.Delete(f.Powers, j, j+1)
			if more := w.underOneRoot(f.Term()); more != nil {
				return more
			}
			return f.Term()
		}
	}
	return nil
}

// rationalised multiplies above and below by what clears one root from a denominator.
func (w *rewriter) rationalised(t *term.Term) *term.Term {
	if !t.IsProduct() || !isFraction(t) || !t.Contains(isRadical) {
		return nil
	}
	f := t.Factors()
	for i, p := range f.Powers {
		multiplier := w.conjugate(p.Base)
		if p.Exponent != -1 || multiplier == nil {
			continue
		}
		norm := w.multiplied(term.Product(p.Base, multiplier))
		if norm.Is(0) || norm.Count(isRadical) >= p.Base.Count(isRadical) {
			continue
		}
		f.Powers[i] = term.Factor{Base: multiplier, Exponent: 1}
		return term.Tidy(f.Times(inverse(norm.Factors())).Term())
	}
	return nil
}

// conjugate returns what a root, or a sum of two terms with a square root, is multiplied by to lose it.
func (w *rewriter) conjugate(t *term.Term) *term.Term {
	switch radicand, degree, ok := asRoot(t); {
	case ok && isRoot(t):
		return rootOf(w.power(radicand, term.Int(degree-1)), degree)
	case t.Op == term.Add && len(t.Args) == 2 && t.Contains(isRadical):
		return term.Difference(t.Sides())
	}
	return nil
}
