package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	cancelRule            = define(Rule{ID: "cancel", Undone: "scale-fraction", task: "simplify (x + 1)(2 - x)/(x(x - 2))", gives: "-((x + 1)/x)"})
	commonDenominatorRule = define(Rule{ID: "common-denominator", Undone: "split-fraction", task: "simplify 5/p - 1/(2q)", gives: "(10q - p)/(2p q)"})
	multiplyFractionsRule = define(Rule{ID: "multiply-fractions", Undone: "split-fraction", task: "simplify (a/b)*(c/d)", gives: "(a c)/(b d)"})
	divideFractionsRule   = define(Rule{ID: "divide-fractions", task: "simplify (a/b)/(c/d)", gives: "(a/b)*(d/c)"})
	scaleFractionRule     = define(Rule{ID: "scale-fraction", Undone: "cancel", task: "simplify 1/(1 + sin(x))", gives: "(1 - sin(x))/cos(x)^2"})
	splitFractionRule     = define(Rule{ID: "split-fraction", Undone: "common-denominator", task: "expand (x + 1)/2 + x", gives: "x/2 + 1/2 + x"})
)

var (
	cancel = together(cancelRule,
		deep(powerLawsRule, (*rewriter).dividePowers),
		deep(cancelRule, (*rewriter).cancelled))

	// cancelAtOnce waits while more would cancel after factoring, so that one move takes it all.
	cancelAtOnce = delegating(cancelRule, (*rewriter).cancelledWhenReady).withLaws(func(l *law) { l.deep = true })

	commonDenominator = shallow(commonDenominatorRule, (*rewriter).overOneLine)

	// addUpFractions leaves x/2 + 1/3 as it is.
	addUpFractions = shallow(commonDenominatorRule, func(w *rewriter, t *term.Term) *term.Term {
		if t.Op != term.Add || !slices.ContainsFunc(t.Args, isFraction) && !slices.ContainsFunc(t.Args, isSumOverLine) {
			return nil
		}
		return w.overOneLine(t)
	})

	// These factor only what has a factor in common with something else.
	factorToCancel     = delegating(factorRule, (*rewriter).factorAcrossLine)
	factorDenominators = delegating(factorRule, (*rewriter).factorBelowLines)

	// factorFractions factors a product of fractions where it stands, before collecting would cancel a part of it.
	factorFractions = delegating(factorRule, func(w *rewriter, t *term.Term) *term.Term {
		if countLines(t) < 2 || t.Contains(w.solver.hasLikeTerms) {
			return nil
		}
		return w.factorAcrossLine(t)
	})

	// divideNumbers waits until the brackets have been worked out.
	divideNumbers = free(deep(divideFractionsRule, func(w *rewriter, t *term.Term) *term.Term {
		if t.Contains(func(part *term.Term) bool { return part.Op == term.Add && every(part.Args, isPlain) }) {
			return nil
		}
		return w.turnedOver(t)
	}))

	divideFractions   = free(deep(divideFractionsRule, (*rewriter).turnedOver))
	multiplyFractions = free(deep(multiplyFractionsRule, (*rewriter).withOneLine))

	splitFraction = shallow(splitFractionRule, (*rewriter).termByTerm)
	splitTerms    = shallow(splitFractionRule, func(w *rewriter, t *term.Term) *term.Term {
		if t.Op != term.Add || !slices.ContainsFunc(t.Args, isSumOverLine) {
			return nil
		}
		return w.inside(splitFraction, t)
	})
)

// isSumOverLine reports whether t is a fraction with a bracket above its line.
func isSumOverLine(t *term.Term) bool {
	t, _ = unsigned(t)
	return t.Op == term.Div && hasBracket(t.Args[0])
}

func (w *rewriter) cancelled(t *term.Term) *term.Term {
	if !t.IsProduct() || !isFraction(t) {
		return nil
	}
	f := t.Factors()
	for i, p := range f.Powers {
		for _, q := range f.Powers {
			if p.Exponent <= 0 || q.Exponent >= 0 {
				continue
			}
			// A whole multiple is factored first, so that the student sees why it cancels.
			if k := ratio(p.Base, q.Base); k != nil && (isUnit(k) || !hasWholeCoefficients(p.Base) || !hasWholeCoefficients(q.Base)) {
				if k = term.RatPower(k, ratOf(p.Exponent)); k != nil {
					f.Powers[i].Base, f.Coefficient = q.Base, ratTimes(f.Coefficient, k)
					break
				}
			}
		}
	}
	signed := countFactors(t, hasNegativeExponent) > 0
	if !slices.ContainsFunc(f.Powers, func(p term.Factor) bool {
		net := exponentIn(f.Powers, p.Base)
		return p.Exponent < 0 && !p.Base.Is(0) && (net > p.Exponent || signed && net < p.Exponent)
	}) {
		return nil
	}
	return spelledLike(t, netted(f).Term())
}

func (w *rewriter) cancelledWhenReady(t *term.Term) *term.Term {
	if w.cancelled(t) == nil || t.Contains(w.solver.hasLikeTerms) {
		return nil
	}
	trial := &rewriter{solver: w.solver, budget: w.budget, line: w.line}
	if factored := trial.factorAcrossLine(t); factored != nil && factored != t {
		return nil
	}
	return w.at(cancel, t)
}

// dividePowers is cancelling in a quotient of powers of letters.
func (w *rewriter) dividePowers(t *term.Term) *term.Term {
	if hasBracket(t) || countFactors(t, func(factor *term.Term) bool { return factor.Op == term.Pow && factor.Args[0].Op == term.Symbol }) < 2 {
		return nil
	}
	return w.cancelled(t)
}

// shareFactor reports whether two sums or products have a factor in common, be it only a whole number.
func (w *rewriter) shareFactor(a, b *term.Term) bool {
	roots := unitsOfRoots(w.line)
	f, g := w.irreducible(roots.hide(a)), w.irreducible(roots.hide(b))
	return !coprime(f.Coefficient.Num(), g.Coefficient.Num()) || slices.ContainsFunc(f.Powers, func(p term.Factor) bool {
		return slices.ContainsFunc(g.Powers, func(q term.Factor) bool { return ratio(p.Base, q.Base) != nil })
	})
}

// sidesOf returns the numbers and the bases that stand above and below the line of a product.
func sidesOf(f term.Factors) (above, below []*term.Term) {
	if n := f.Coefficient.Num(); n.BitLen() > 1 {
		above = append(above, wholeTerm(n))
	}
	if !f.Coefficient.IsInt() {
		below = append(below, wholeTerm(f.Coefficient.Denom()))
	}
	for _, p := range f.Powers {
		if p.Exponent > 0 {
			above = append(above, p.Base)
		} else {
			below = append(below, p.Base)
		}
	}
	return above, below
}

func (w *rewriter) factorAcrossLine(t *term.Term) *term.Term {
	if !t.IsProduct() || !hasBracket(t) {
		return nil
	}
	above, below := sidesOf(netted(t.Factors()))
	// A sum with brackets in it is multiplied out first, unless one of them is common to its terms.
	if slices.ContainsFunc(slices.Concat(above, below), func(base *term.Term) bool {
		return isNested(base) && !hasBracket(commonFactor(factorsOfTerms(base)).Term())
	}) {
		return nil
	}
	return w.factorShared(t, above, below)
}

func (w *rewriter) factorBelowLines(t *term.Term) *term.Term {
	if t.Op != term.Add || !slices.ContainsFunc(t.Args, isFraction) {
		return nil
	}
	var all []*term.Term
	for _, arg := range t.Args {
		_, below := sidesOf(arg.Factors())
		all = append(all, slices.DeleteFunc(below, isPlain)...)
	}
	return w.factorShared(t, all, all)
}

// factorShared factors once, where it stands in t, each sum of one list that shares a factor with another of the other.
func (w *rewriter) factorShared(t *term.Term, some, others []*term.Term) *term.Term {
	products := map[term.Key]*term.Term{}
	for _, a := range some {
		for _, b := range others {
			if a.Op != term.Add && b.Op != term.Add || term.Same(a, b) || !w.shareFactor(a, b) {
				continue
			}
			for _, sum := range []*term.Term{a, b} {
				if _, tried := products[sum.Key()]; !tried {
					products[sum.Key()] = w.factoredOnce(sum)
				}
			}
		}
	}
	return t.Rewrite(func(part *term.Term) *term.Term { return products[part.Key()] })
}

// withCommonDenominator returns the terms of some sums, and their least common denominator.
// Denominators are factored as far as is needed to find it.
func (w *rewriter) withCommonDenominator(sums ...*term.Term) (terms []term.Factors, common term.Factors) {
	var bases []*term.Term
	for _, sum := range sums {
		for _, addend := range sum.Terms() {
			_, below := sidesOf(addend.Factors())
			terms, bases = append(terms, addend.Factors()), append(bases, below...)
		}
	}
	number := bigOne
	for i, f := range terms {
		g := term.Factors{Coefficient: f.Coefficient}
		for _, p := range f.Powers {
			part := term.Factors{Coefficient: ratOne, Powers: []term.Factor{p}}
			if p.Exponent < 0 && p.Base.Op == term.Add && slices.ContainsFunc(bases, func(other *term.Term) bool {
				return !term.Same(other, p.Base) && w.shareFactor(other, p.Base)
			}) {
				part = w.factoredPower(p)
			}
			g = g.Times(part)
		}
		terms[i] = aligned(g, common.Powers)
		number = intLCM(number, terms[i].Coefficient.Denom())
		for _, p := range netted(terms[i]).Powers {
			if lacking := -p.Exponent - exponentIn(common.Powers, p.Base); lacking > 0 {
				common.Powers = append(common.Powers, term.Factor{Base: p.Base, Exponent: lacking})
			}
		}
	}
	common.Coefficient = new(big.Rat).SetInt(number)
	return terms, netted(common)
}

// factoredPower returns a whole power of a sum with the sum factored to the end.
func (w *rewriter) factoredPower(p term.Factor) term.Factors {
	roots := unitsOfRoots(w.line)
	f := w.irreducible(roots.hide(p.Base))
	power := term.Factors{Coefficient: term.RatPower(f.Coefficient, ratOf(p.Exponent))}
	if power.Coefficient == nil {
		return term.Factors{Coefficient: ratOne, Powers: []term.Factor{p}}
	}
	for _, q := range f.Powers {
		power.Powers = append(power.Powers, term.Factor{Base: w.shown(roots, q.Base), Exponent: q.Exponent * p.Exponent})
	}
	return power
}

func (w *rewriter) overOneLine(t *term.Term) *term.Term {
	if t.Op != term.Add {
		return nil
	}
	terms, common := w.withCommonDenominator(t)
	below := inOrder(common.Term())
	if below.Is(1) || below.Contains(func(part *term.Term) bool { return part.Is(0) }) {
		return nil
	}
	above := make([]*term.Term, len(terms))
	for i, f := range terms {
		above[i] = w.times(netted(f.Times(common)).Term())
	}
	return term.New(term.Div, term.Sum(above...), below)
}

// turnedOver multiplies by the reciprocal of a fraction that is divided by.
func (w *rewriter) turnedOver(t *term.Term) *term.Term {
	if !t.IsProduct() {
		return t
	}
	if t = t.Map(w.turnedOver); t.Op != term.Div {
		return t
	}
	divisor, minus := unsigned(t.Args[1])
	if divisor.Op != term.Div || divisor.Args[0].Is(0) || divisor.Args[1].Is(0) {
		return t
	}
	reciprocal := negatedIf(minus, quotientOf(divisor.Args[1], divisor.Args[0]))
	if t.Args[0].Is(1) {
		return reciprocal
	}
	return term.Product(t.Args[0], reciprocal)
}

func (*rewriter) withOneLine(t *term.Term) *term.Term {
	if !t.IsProduct() || countLines(t) < 2 || !isFraction(t) {
		return nil
	}
	return tidied(t)
}

func countLines(t *term.Term) int {
	if !t.IsProduct() {
		return 0
	}
	n := 0
	if t.Op == term.Div {
		n++
	}
	for _, arg := range t.Args {
		n += countLines(arg)
	}
	return n
}

// termByTerm divides each term of a numerator by the denominator.
func (w *rewriter) termByTerm(t *term.Term) *term.Term {
	bare, minus := unsigned(t)
	if bare.Op != term.Div || bare.Args[0].Op != term.Add {
		return nil
	}
	return bare.Args[0].Map(func(addend *term.Term) *term.Term {
		return w.times(negatedIf(minus, quotientOf(addend, bare.Args[1])))
	})
}
