package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// overOneDenominator returns the least common denominator of the terms of some sums, and each sum times it.
// The denominator is nil if there is no fraction.
func (r relation) overOneDenominator(sums ...*term.Term) (denominator *term.Term, numerators []*term.Term) {
	w := &rewriter{solver: r.work.solver, budget: r.work.budget, line: r.written}
	terms, common := w.withCommonDenominator(sums...)
	if denominator = common.Term(); denominator.Is(1) && !r.dividesBy(r.varies) {
		return nil, nil
	}
	for _, sum := range sums {
		cleared := make([]*term.Term, len(sum.Terms()))
		for i := range cleared {
			cleared[i] = netted(terms[i].Times(common)).Term()
		}
		terms, numerators = terms[len(cleared):], append(numerators, term.Sum(cleared...))
	}
	return denominator, numerators
}

// clearDenominators multiplies both sides by the least common denominator. An inequality needs its sign.
func (r relation) clearDenominators() route {
	denominator, sides := r.overOneDenominator(r.left, r.right)
	if denominator == nil {
		return nil
	}
	sign := 1
	if !r.isEquation() {
		if sign = r.work.sign(denominator); sign == 0 || r.dividesBy(func(t *term.Term) bool { return r.varies(t) && !r.neverZero(t) }) {
			return nil
		}
	}
	return by(clearDenominatorsRule, r.with(r.opTimes(sign), sides[0], sides[1]))
}

// neverZero reports whether each factor of a product is plainly not zero: 2^x, x² + 1.
func (r relation) neverZero(t *term.Term) bool {
	return !slices.ContainsFunc(r.varyingFactors(t), func(p term.Factor) bool {
		if low, _, reached := r.rangeOf(p.Base); low == 0 && !reached {
			return false
		}
		c := r.coefficients(p.Base)
		return len(c) != 3 || !(discriminantOf(c).Float(nil) < 0)
	})
}

// dividesBy reports whether a term of either side has a denominator that passes a test.
func (r relation) dividesBy(test func(*term.Term) bool) bool {
	return slices.ContainsFunc(r.terms(), func(t *term.Term) bool {
		return slices.ContainsFunc(t.Factors().Powers, func(p term.Factor) bool { return p.Exponent < 0 && test(p.Base) })
	})
}

// clearFirst clears letters from the denominators of x/a + x/b = 1, whose terms would not collect.
func (r relation) clearFirst() route {
	terms, _ := separate(term.Sum(r.left, r.right), r.varies)
	if len(terms) < 2 || r.dividesBy(r.varies) || !r.dividesBy(func(t *term.Term) bool { return !t.IsConstant() }) {
		return nil
	}
	return r.clearDenominators()
}

func (r relation) clearUnknownDenominators() route {
	if !r.dividesBy(r.varies) {
		return nil
	}
	return r.clearDenominators()
}

// clearNumbers clears the numbers from under brackets, before those are opened. Decimals are kept.
func (r relation) clearNumbers() route {
	underBracket := slices.ContainsFunc(r.terms(), func(t *term.Term) bool {
		c, kernel := r.apart(t)
		return c.Has(term.Div) && kernel.Has(term.Add)
	})
	if !underBracket || !r.hasBrackets() || r.hasDecimals() && !r.written.Has(term.Div) {
		return nil
	}
	return r.clearDenominators()
}

// crossMultiply turns a/b = c/d into ad = cb.
func (r relation) crossMultiply() route {
	a, b := r.left.Factors().Fraction()
	c, d := r.right.Factors().Fraction()
	if !r.isEquation() || b.Is(1) || d.Is(1) {
		return nil
	}
	return by(clearDenominatorsRule, r.equal(term.Product(a, d), term.Product(c, b)))
}

// oneFraction takes a step towards f/g > 0.
func (r relation) oneFraction() route {
	switch {
	case !r.dividesBy(r.varies):
		return nil
	case !r.right.Is(0):
		return r.toZero()
	}
	denominator, sides := r.overOneDenominator(r.left)
	if denominator == nil {
		return nil
	}
	rule := commonDenominatorRule
	if r.left.Op != term.Add {
		rule = expandRule
	}
	return by(rule, changed(r.written, r.with(r.op, divided(r.expanded(sides[0]), denominator), r.right)))
}

// splitByDenominator clears the denominator of an inequality in two cases, one for each of its signs.
func (r relation) splitByDenominator() route {
	if !r.isOrder() || !r.dividesBy(r.varies) {
		return nil
	}
	denominator, sides := r.overOneDenominator(r.left, r.right)
	if denominator == nil {
		return nil
	}
	return by(splitCasesRule, anyOf(
		allOf(r.compared(term.Greater, denominator), r.with(r.op, sides[0], sides[1])),
		allOf(r.compared(term.Less, denominator), r.with(r.op.Mirrored(), sides[0], sides[1]))))
}

// compared returns the condition that compares an expression with zero, solved if the expression is linear.
func (r relation) compared(op term.Op, t *term.Term) *term.Term {
	c := r.coefficients(t)
	if len(c) != 2 || r.work.sign(c[1]) == 0 {
		return term.New(op, t, term.Int(0))
	}
	if r.work.sign(c[1]) < 0 {
		op = op.Mirrored()
	}
	return r.with(op, term.Letter(r.x), r.work.quotient(opposite(c[0]), c[1]))
}
