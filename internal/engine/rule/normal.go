package rule

import (
	"github.com/steptrace/steptrace/internal/engine/term"
)

// toNormalForm goes on from a simplified line to a form that equal expressions share, however long it is.
var toNormalForm = strategy{
	divideFractions, trigValues, collect, values, reduction, absoluteValue, cancel, toSinCos, angleSum, tripleAngle, doubleAngle, toSmallAngles,
	raisePowers, sameBases, addExponents, toNaturalLogs, splitLogs, positiveExponents,
	factorToCancel, clearBrackets, addUpFractions, multiplyFractions, toCosines, rationalise,
}

// toExpandedForm is the end of that: nothing is factored or cancelled any more.
var toExpandedForm = strategy{collect, toExponents, eachFactorRaised, addExponents, positiveExponents, splitTerms, multiplyOut, toCosines, shallow(expandRule, (*rewriter).openDenominator), splitFraction}

// eachFactorRaised goes on where that is no simpler: (5p)^(1/4) is 5^(1/4)·p^(1/4), and 9^(1/5) is 3^(2/5).
var eachFactorRaised = deep(powerOfPowerRule, func(w *rewriter, t *term.Term) *term.Term {
	if base := numberBase(t); base != nil {
		least, n := leastBase(base)
		return term.Power(term.Rat(least), w.multiplied(term.Product(term.Int(n), t.Args[1])))
	}
	if t.Op != term.Pow || t.Args[0].Op != term.Mul && t.Args[0].Op != term.Div || w.sign(t.Args[0]) <= 0 ||
		anyFactor(t.Args[0], func(factor *term.Term, _ bool) bool { return w.sign(factor) <= 0 }) {
		return nil
	}
	return w.eachRaised(t.Args[0], t.Args[1])
})

func (w *rewriter) openDenominator(t *term.Term) *term.Term {
	bare, minus := unsigned(t)
	if bare.Op != term.Div || !minus && !hasBracket(bare.Args[1]) {
		return nil
	}
	above, below := w.multiplied(negatedIf(minus, bare.Args[0])), w.multiplied(bare.Args[1])
	// Of a fraction and the one with both its signs changed, the choice is arbitrary but always the same.
	if other := w.multiplied(term.Negated(below)); below.Op == term.Add && other.Key() < below.Key() {
		above, below = w.multiplied(term.Negated(above)), other
	}
	return quotientOf(above, below)
}
