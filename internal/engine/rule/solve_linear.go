package rule

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// isolate takes a step towards K = c, where the relation is linear in one kernel K: x, |x + 2| or sin 2x.
func (r relation) isolate() route {
	terms, _ := separate(term.Sum(r.left, r.right), r.varies)
	var kernel *term.Term
	var coefficients []*term.Term
	for _, t := range terms {
		c, k := r.apart(t)
		if kernel != nil && !term.Same(k, kernel) {
			return r.cancelAcross()
		}
		kernel, coefficients = k, append(coefficients, c)
	}
	factors := r.varyingFactors(kernel)
	switch gathered := r.gather(); {
	case len(factors) > 1:
		return nil
	case kernel.Op == term.Add:
		// A bracket is opened, unless it stands alone and its coefficient goes into the other side.
		if share := term.Tidy(divided(r.right, coefficients[0])).Rat(); gathered != nil || len(terms) > 1 || share != nil && !share.IsInt() {
			return nil
		}
	case gathered != nil:
		return gathered
	case factors[0].Exponent < 0:
		return nil
	case len(terms) > 1:
		return by(commonFactorRule, r.with(r.op, term.Product(kernel, term.Sum(coefficients...)), r.right))
	}
	return r.scale()
}

// cancelAcross gathers the terms of x² + 3x = x² + 6, where all but one kernel then go.
func (r relation) cancelAcross() route {
	if terms, _ := separate(r.gap(), r.varies); len(terms) > 1 || len(terms) == 1 && len(r.varyingFactors(terms[0])) > 1 {
		return nil
	}
	return r.gather()
}

// gather brings the unknown's terms to one side and the rest to the other.
// If they are on both, they go where their coefficient is positive.
func (r relation) gather() route {
	_, fixed := separate(r.left, r.varies)
	if r.isIsolated() && len(fixed) == 0 {
		return nil
	}
	varying, fixed := separate(r.gap(), r.varies)
	left, right := term.Sum(varying...), opposite(term.Sum(fixed...))
	switch {
	case r.isIsolated():
		return by(addBothSidesRule, r.with(r.op, left, right))
	case leadsWithMinus(left):
		left, right = opposite(right), opposite(left)
	}
	return by(gatherRule, r.with(r.op, left, right))
}

func leadsWithMinus(sum *term.Term) bool { return sum.Terms()[0].Factors().Coefficient.Sign() < 0 }

// scale divides both sides by the coefficient of a term that stands alone. Changing all signs is free.
func (r relation) scale() route {
	c, kernel := r.apart(r.left)
	sign := r.work.sign(c)
	if c.Is(1) || sign == 0 && (r.isOrder() || c.IsConstant()) || !r.mayDivide(r.right, c) {
		return nil
	}
	line := r.with(r.opTimes(sign), kernel, r.work.quotient(r.right, c))
	if c.Is(-1) {
		return freely(scaleBothSidesRule, line)
	}
	return by(scaleBothSidesRule, line)
}

// mayDivide reports whether cx = a may be divided by c. It may not if both could vanish for some value of another unknown.
func (r relation) mayDivide(a, c *term.Term) bool {
	waiting := r.work.waiting
	if !c.Mentions(waiting...) || !a.Is(0) && !a.Mentions(waiting...) {
		return true
	}
	p, ok := r.ring.Poly(a)
	q, alsoOK := r.ring.Poly(c)
	vars := q.Vars()
	return ok && alsoOK && len(vars) == 1 && slices.Equal(p.Vars(), vars) && r.ring.Kernel(vars[0]).Op == term.Symbol && r.ring.GCD(p, q).Const() != nil
}

// quotient returns a/c, divided term by term in a family of angles or where no fraction comes of it.
func (w *work) quotient(a, c *term.Term) *term.Term {
	if leadsWithMinus(c) || leadsWithMinus(a) && slices.ContainsFunc(c.Terms(), leadsWithMinus) {
		a, c = opposite(a), opposite(c)
	}
	each := timesEach(a, divided(term.Int(1), c))
	if a.Has(term.Index) || !each.Has(term.Div) || term.Tidy(divided(term.Int(1), c)).Op == term.Number {
		return w.value(each)
	}
	return w.value(divided(a, c))
}

// solvedFactor turns aK + b = 0 into K = -b/a, as one reads it off a factor. It returns any other relation as it is.
func (r relation) solvedFactor() *term.Term {
	varying, fixed := separate(r.left, r.varies)
	if !r.isEquation() || !r.right.Is(0) || len(varying) != 1 || len(fixed) == 0 {
		return r.written
	}
	c, kernel := r.apart(varying[0])
	root := opposite(term.Sum(fixed...))
	if factors := r.varyingFactors(kernel); len(factors) > 1 || factors[0].Exponent < 0 || kernel.Op == term.Add || !r.mayDivide(root, c) {
		return r.written
	}
	return r.equal(kernel, r.work.quotient(root, c))
}

// toZero brings every term to one side, where the highest power is positive.
func (r relation) toZero() route {
	if r.right.Is(0) {
		return nil
	}
	gap, op := r.gap(), r.op
	if c := r.coefficients(gap); c != nil && !r.hasBrackets() {
		gap = r.expanded(gap)
		if leadsWithMinus(c[len(c)-1]) {
			gap, op = opposite(gap), op.Mirrored()
		}
	}
	return by(gatherRule, r.with(op, gap, term.Int(0)))
}

// terms returns the terms of both sides.
func (r relation) terms() []*term.Term { return slices.Concat(r.left.Terms(), r.right.Terms()) }

// hasFactor reports whether a term of either side has a factor that varies and passes a test.
func (r relation) hasFactor(test func(term.Factor) bool) bool {
	return slices.ContainsFunc(r.terms(), func(t *term.Term) bool { return slices.ContainsFunc(r.varyingFactors(t), test) })
}

// hasBrackets reports whether multiplying out would free a term with the unknown.
func (r relation) hasBrackets() bool {
	return r.hasFactor(func(p term.Factor) bool { return p.Exponent > 0 && (p.Base.Op == term.Add || p.Base.IsProduct()) })
}

// multiplyOut opens the brackets on both sides. Those with roots are collected at once, since squares of roots go.
func (r relation) multiplyOut() route {
	if !r.hasBrackets() {
		return nil
	}
	if len(r.find(isRadical)) == 0 && !r.hasFactor(func(p term.Factor) bool { return p.Base.IsProduct() }) {
		if step, ok := r.work.solver.apply(r.work.budget, multiplyOut, r.written); ok {
			return route{step}
		}
	}
	if line := changed(r.written, r.with(r.op, r.expanded(r.left), r.expanded(r.right))); line != nil {
		return by(expandRule, line)
	}
	if step, ok := r.work.solver.next(r.work.budget, strategy{raisePowers, multiplyOut}, r.written); ok { // among fractions
		return route{step}
	}
	return nil
}

// conclude settles a relation whose sides are alike, or whose left side cannot reach its right: |x| = -3, sin x < 2.
func (r relation) conclude() route {
	always := func(sign int) route {
		if r.op.Allows(sign) {
			return freely(concludeRule, allOf(equiv.Domain(r.written)))
		}
		return freely(concludeRule, term.False)
	}
	if term.Same(r.left, r.right) {
		return always(0)
	}
	if !r.isIsolated() {
		return nil
	}
	low, high, reached := r.rangeOf(r.left)
	c := r.right.Float(nil)
	if math.IsNaN(c) && low == 0 && r.work.sign(r.right) < 0 && !r.right.Mentions(r.work.waiting...) {
		c = -1
	}
	for _, end := range []struct {
		at   float64
		side int // where the left side is, as seen from this end
	}{{low, 1}, {high, -1}} {
		switch atEnd := term.Near(c, end.at); {
		case !atEnd && (end.at-c)*float64(end.side) > 0, atEnd && (!reached || r.op.Allows(0) == r.op.Allows(end.side)):
			return always(end.side)
		case atEnd && r.op.Allows(0) && r.isOrder():
			return freely(concludeRule, r.equal(r.left, r.right))
		}
	}
	return nil
}

// rangeOf returns the bounds of a kernel's values, and whether it takes them.
func (r relation) rangeOf(t *term.Term) (low, high float64, reached bool) {
	if _, e := r.asPower(t); e != nil && (e.Num().Bit(0) == 0 || e.Denom().Bit(0) == 0) {
		return 0, math.Inf(1), e.Sign() > 0
	}
	if base, _ := r.asExponential(t); base != nil && r.work.sign(base) > 0 {
		return 0, math.Inf(1), false
	}
	switch {
	case t.Op == term.Abs:
		return 0, math.Inf(1), true
	case t.Calls(notation.Sin), t.Calls(notation.Cos):
		return -1, 1, true
	case t.Calls(notation.Asin), t.Calls(notation.Atan):
		return -math.Pi / 2, math.Pi / 2, t.Func == notation.Asin
	case t.Calls(notation.Acos), t.Calls(notation.Acot):
		return 0, math.Pi, t.Func == notation.Acos
	}
	return math.Inf(-1), math.Inf(1), false
}

// divideByShared divides both sides by what all the terms share and is never zero: 4, ln 2, 2^x or x² + 1.
func (r relation) divideByShared() route {
	terms, _ := separate(term.Sum(r.left, r.right), func(t *term.Term) bool { return !t.Is(0) })
	if len(terms) == 0 {
		return nil
	}
	shared, all := term.Factors{Coefficient: new(big.Rat)}, factorsOfTerms(term.New(term.Add, terms...))
	for _, f := range all {
		shared.Coefficient.SetInt(intGCD(shared.Coefficient.Num(), f.Coefficient.Num()))
	}
	for _, p := range netted(all[0]).Powers {
		if every(all, func(f term.Factors) bool { return exponentIn(f.Powers, p.Base) >= p.Exponent }) && p.Exponent > 0 &&
			(!r.varies(p.Base) || r.neverZero(p.Base)) && !p.Base.Mentions(r.work.waiting...) && r.work.sign(p.Base) != 0 {
			shared.Powers = append(shared.Powers, p)
		}
	}
	if shared.Coefficient.Sign() == 0 || shared.Term().Is(1) {
		return nil
	}
	reduced := func(side *term.Term) *term.Term {
		var terms []*term.Term
		for _, f := range factorsOfTerms(side) {
			terms = append(terms, netted(f.Times(inverse(shared))).Term())
		}
		return term.Sum(terms...)
	}
	return by(scaleBothSidesRule, r.with(r.opTimes(r.work.sign(shared.Term())), reduced(r.left), reduced(r.right)))
}

// times multiplies every term by a number.
func (r relation) times(n *term.Term) route {
	return by(scaleBothSidesRule, r.with(r.opTimes(r.work.sign(n)), timesEach(r.left, n), timesEach(r.right, n)))
}

func (r relation) swapSides() route { return freely(swapSidesRule, mirrored(r.written)) }

// scaleAlone divides by the coefficient of a side that is one term, whatever the other side is.
func (r relation) scaleAlone() route {
	c, _ := r.apart(r.left)
	if c.Rat() == nil || c.Is(1) || c.Is(0) {
		return nil
	}
	return r.times(term.Tidy(divided(term.Int(1), c)))
}
