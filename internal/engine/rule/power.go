package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	powerLawsRule        = define(Rule{ID: "power-laws", task: "simplify x^n * x^2", gives: "x^(n + 2)"})
	powerOfPowerRule     = define(Rule{ID: "power-of-power", Undone: "write-as-power", task: "simplify (5p^3 q)^2", gives: "25p^6 q^2"})
	negativeExponentRule = define(Rule{ID: "negative-exponent", task: "simplify 5p q^(-3)", gives: "5p/q^3"})
	rationalExponentRule = define(Rule{ID: "rational-exponent", task: "simplify p^4 root(p, 5)", gives: "p^4 p^(1/5)"})
	writeAsPowerRule     = define(Rule{ID: "write-as-power", Undone: "power-of-power", task: "simplify 9^x/3^x", gives: "3^(2x)/3^x"})
)

var (
	raisePowers  = deep(powerOfPowerRule, (*rewriter).raised)
	addExponents = deep(powerLawsRule, (*rewriter).withBasesOnce)
	sameBases    = deep(writeAsPowerRule, (*rewriter).inLeastBase)
	primeBases   = deep(writeAsPowerRule, (*rewriter).inPrimeBases)
	splitPowers  = deep(powerLawsRule, (*rewriter).exponentSplit)

	positiveExponents = joining(deep(negativeExponentRule, (*rewriter).withPositiveExponents))

	// liftNegativeExponents leaves p⁻², but not q/p⁻².
	liftNegativeExponents = deep(negativeExponentRule, func(w *rewriter, t *term.Term) *term.Term {
		if !anyFactor(t, func(factor *term.Term, below bool) bool { return below && hasNegativeExponent(factor) }) {
			return nil
		}
		return w.withPositiveExponents(t)
	})

	toExponents = deep(rationalExponentRule, (*rewriter).asExponent)

	// rootsToExponents rewrites a root that is multiplied by a whole power of the same letter: p√p.
	rootsToExponents = free(deep(rationalExponentRule, func(w *rewriter, t *term.Term) *term.Term {
		if !t.IsProduct() || !anyFactor(t, func(root *term.Term, _ bool) bool {
			return isRoot(root) && !root.IsConstant() && exponentIn(t.Factors().Powers, baseUnder(root)) != 0
		}) {
			return nil
		}
		return w.inside(toExponents, t)
	}))

	// oneNotation rewrites a root if the line has a fraction for an exponent of the same base.
	oneNotation = free(deep(rationalExponentRule, func(w *rewriter, t *term.Term) *term.Term {
		if !isRoot(t) || !w.line.Contains(func(part *term.Term) bool {
			return isRadical(part) && term.Same(baseUnder(part), baseUnder(t)) && !isRoot(part)
		}) {
			return nil
		}
		return w.asExponent(t)
	}))
)

// baseUnder returns what a radical is a power of: a in ∛(a²).
func baseUnder(radical *term.Term) *term.Term {
	base, _ := wholePower(radical.Args[0])
	return base
}

// power writes base^exponent in the line's own style: with a root sign unless it has fractions for exponents.
func (w *rewriter) power(base, exponent *term.Term) *term.Term {
	r := exponent.Rat()
	switch {
	case r == nil:
		return term.Power(base, exponent)
	case r.Sign() == 0:
		return term.Int(1)
	case isPlain(base) && term.RatPower(base.Rat(), r) != nil:
		return term.Rat(term.RatPower(base.Rat(), r))
	case r.IsInt() || r.Denom().BitLen() > 7 || r.Num().BitLen() > 16 || !w.line.Contains(isRoot) ||
		w.line.Contains(func(part *term.Term) bool { return part.Op == term.Pow && isRadical(part) }):
		return term.Power(base, term.Rat(r))
	case r.Sign() < 0:
		return quotientOf(term.Int(1), w.power(base, term.Rat(new(big.Rat).Neg(r))))
	}
	n, degree := int(r.Num().Int64()), int(r.Denom().Int64())
	return term.Tidy(term.Product(w.power(base, term.Int(n/degree)), rootOf(w.power(base, term.Int(n%degree)), degree)))
}

func isPowerOfPower(t *term.Term) bool {
	base, _ := t.AsPower()
	inner, _ := base.AsPower()
	return base != t && !isPlain(base) && (base.IsProduct() || inner != base)
}

// raised raises each factor of a product, and multiplies the exponents of a power of a power.
// A root of whole powers is left to [rewriter.outOfRoot].
func (w *rewriter) raised(t *term.Term) *term.Term {
	if !isPowerOfPower(t) {
		return nil
	}
	base, exponent := t.AsPower()
	if isRoot(t) && countFactors(base, isBrokenPower) == 0 {
		return nil
	}
	if f := base.Factors(); f.Coefficient.Sign() == 0 || !w.mayRaiseFactors(f, exponent) {
		return nil
	}
	return w.eachRaised(base, exponent)
}

func (w *rewriter) eachRaised(base, exponent *term.Term) *term.Term {
	f := base.Factors()
	var factors []*term.Term
	number, minus := unsigned(w.power(term.Rat(f.Coefficient), exponent))
	if !number.Is(1) && f.Coefficient.Cmp(ratOne) != 0 {
		factors = append(factors, number)
	}
	for _, p := range f.Powers {
		factors = append(factors, w.powerOfPower(p, exponent))
	}
	// Negative exponents stay as they were written, unless the base had a line.
	product := negatedIf(minus, term.Product(factors...))
	if product.Has(term.Div) {
		product = term.Tidy(product)
	}
	return spelledLikeNumber(base, product)
}

func spelledLikeNumber(model, t *term.Term) *term.Term {
	if anyFactor(model, func(factor *term.Term, _ bool) bool { return isDecimal(factor) }) {
		return inDecimals(t)
	}
	return t
}

// mayRaiseFactors reports whether raising each factor alone is both right and simpler.
func (w *rewriter) mayRaiseFactors(f term.Factors, exponent *term.Term) bool {
	r := exponent.Rat()
	if r != nil && r.IsInt() {
		return true
	}
	simpler, doubtful := r != nil && !isUnit(f.Coefficient) && term.RatPower(f.Coefficient, r) != nil, 0
	for _, p := range f.Powers {
		simpler = simpler || p.Exponent*p.Exponent != 1 || isBrokenPower(p.Base)
		if p.Exponent%2 != 0 && w.sign(p.Base) <= 0 {
			doubtful++
		}
	}
	// One factor of unknown sign is positive wherever the power is defined.
	return simpler && (r != nil && !isEven(r.Denom()) || f.Coefficient.Sign() > 0 && doubtful <= 1)
}

// powerOfPower returns p^outer as one power. It minds that (x²)^(1/2) is |x|.
func (w *rewriter) powerOfPower(p term.Factor, outer *term.Term) *term.Term {
	base, inner := p.Base.AsPower()
	inner = w.multiplied(term.Product(inner, term.Int(p.Exponent)))
	exponent := w.multiplied(term.Product(inner, outer))
	evenPower := func(e *term.Term) bool { return isPlain(e) && isEven(e.Rat().Num()) }
	if evenPower(inner) && isPlain(outer) && !evenPower(exponent) && w.sign(base) <= 0 {
		base = term.New(term.Abs, base)
	}
	return w.power(base, exponent)
}

// withBasesOnce adds the exponents of each base in a product, where they are not all whole.
func (w *rewriter) withBasesOnce(t *term.Term) *term.Term {
	if !t.IsProduct() || countFactors(t, isBrokenPower) == 0 {
		return nil
	}
	f := t.Factors()
	factors, merged := []*term.Term{term.Rat(f.Coefficient)}, false
	for rest := f.Powers; len(rest) > 0; {
		base, _ := w.asOnePower(rest[0].Base)
		var alike, others []term.Factor
		var exponents []*term.Term
		for _, p := range rest {
			if b, exponent := w.asOnePower(p.Base); term.Same(b, base) {
				alike, exponents = append(alike, p), append(exponents, term.Product(term.Int(p.Exponent), exponent))
			} else {
				others = append(others, p)
			}
		}
		if rest = others; mustMerge(alike) {
			factors, merged = append(factors, w.power(base, w.multiplied(term.Sum(exponents...)))), true
		} else {
			factors = append(factors, term.Factors{Coefficient: ratOne, Powers: alike}.Term())
		}
	}
	if !merged {
		return nil
	}
	return spelledLikeNumber(t, term.Tidy(term.Product(factors...)))
}

// asOnePower is [asPower] that reads ∛(a²) as a power of a, where no sign is lost by that.
func (w *rewriter) asOnePower(t *term.Term) (base, exponent *term.Term) {
	base, exponent = t.AsPower()
	if inner, n := wholePower(base); n != 1 && isPlain(exponent) && (n%2 != 0 || !isEven(exponent.Rat().Denom()) || w.sign(inner) > 0) {
		return inner, scaled(exponent, ratOf(n))
	}
	return base, exponent
}

// mustMerge reports whether some powers of one base may not stand together. x√x and √x/x may, but not x/√x.
func mustMerge(powers []term.Factor) bool {
	i := slices.IndexFunc(powers, func(p term.Factor) bool { return isBrokenPower(p.Base) })
	if i < 0 || len(powers) == 1 {
		return false
	}
	root, other := powers[i], powers[len(powers)-1-i]
	return len(powers) > 2 || !isRoot(root.Base) || isBrokenPower(other.Base) || root.Exponent < 0 && other.Exponent > 0
}

func hasNegativeExponent(t *term.Term) bool {
	return t.Op == term.Pow && isPlain(t.Args[1]) && t.Args[1].Rat().Sign() < 0
}

func (*rewriter) withPositiveExponents(t *term.Term) *term.Term {
	if countFactors(t, hasNegativeExponent) == 0 {
		return nil
	}
	f := t.Factors()
	for i, p := range f.Powers {
		if hasNegativeExponent(p.Base) {
			f.Powers[i] = term.Factor{Base: term.Power(p.Base.Args[0], scaled(p.Base.Args[1], ratOf(-1))), Exponent: -p.Exponent}
		}
	}
	return f.Term()
}

// asExponent writes a root as a power, and the root of a power as one power.
func (w *rewriter) asExponent(t *term.Term) *term.Term {
	if !isRoot(t) {
		return nil
	}
	power := term.Power(t.AsPower())
	if raised := (&rewriter{solver: w.solver, budget: w.budget, line: power}).raised(power); raised != nil {
		return raised
	}
	return power
}
