package rule

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// asExponential reads a power of a fixed base whose exponent varies. The base is nil for any other term.
func (r relation) asExponential(t *term.Term) (base, exponent *term.Term) {
	if base, exponent = t.AsPower(); !r.varies(exponent) || r.varies(base) || base.Is(1) || base.Float(nil) <= 0 {
		return nil, nil
	}
	return base, exponent
}

func (r relation) exponentials() []*term.Term {
	return r.find(func(t *term.Term) bool {
		base, _ := r.asExponential(t)
		return base != nil
	})
}

// simplestBase returns what a base is a power of: 2 for 8, 1/4 and √2.
func simplestBase(base *term.Term) *term.Term {
	least, _ := leastPower(base)
	return cmp.Or(least, base)
}

// exponentOf returns the power of a base that t is by the laws of powers, or nil.
func exponentOf(t, base *term.Term) *term.Term {
	if e := rationalLog(t, base); e != nil {
		return term.Rat(e)
	}
	times := func(e, by *term.Term) *term.Term {
		switch {
		case e == nil:
			return nil
		case e.Op == term.Add:
			return timesEach(e, by)
		}
		return timesEach(by, e)
	}
	if inner, power := t.AsPower(); inner != t {
		return times(exponentOf(inner, base), power)
	}
	if t.Op != term.Mul && t.Op != term.Div || isPlain(t) {
		return nil
	}
	f := t.Factors()
	var parts []*term.Term
	for _, p := range append(f.Powers, term.Factor{Base: term.Rat(f.Coefficient), Exponent: 1}) {
		parts = append(parts, times(exponentOf(p.Base, base), term.Int(p.Exponent)))
	}
	if slices.Contains(parts, nil) {
		return nil
	}
	return term.Tidy(term.Sum(parts...))
}

// growth returns 1 if the powers of a base rise, -1 if they fall, and 0 if that is not known. An equation does not mind.
func (r relation) growth(base *term.Term) int {
	if !r.isOrder() {
		return 1
	}
	return r.work.sign(term.Difference(base, term.Int(1)))
}

// equateExponents compares the exponents of b^f = b^g, and of 3^f = 9.
func (r relation) equateExponents() route {
	base, f := r.asExponential(r.left)
	if base == nil || r.growth(base) == 0 {
		return nil
	}
	other, g := r.asExponential(r.right)
	if r.isIsolated() {
		if g = exponentOf(r.right, base); g == nil || !term.Same(simplestBase(base), base) && g.Rat() != nil && !g.Rat().IsInt() {
			return nil
		}
	} else if other == nil || !term.Same(other, base) {
		return nil
	}
	return by(equateExponentsRule, r.with(r.opTimes(r.growth(base)), f, g))
}

// commonBase writes both sides as powers of one base, after parting them if they stand on one side.
func (r relation) commonBase() route {
	powers := r.exponentials()
	if len(powers) == 0 {
		return nil
	}
	base, _ := r.asExponential(powers[0])
	base = simplestBase(base)
	if terms := r.gap().Terms(); len(terms) == 2 && r.left.Op == term.Add && leadsWithMinus(terms[0]) != leadsWithMinus(terms[1]) &&
		!slices.ContainsFunc(terms, func(t *term.Term) bool { return len(r.varyingFactors(t)) > 0 && !r.isPowerProduct(t) }) {
		return first(r.isolations(func(*term.Term) bool { return true }))
	}
	f, g := exponentOf(r.left, base), exponentOf(r.right, base)
	if f == nil || g == nil {
		return nil
	}
	line := term.New(r.op, term.New(term.Pow, base, f), term.New(term.Pow, base, g))
	steps := by(commonBaseRule, changed(r.written, line))
	if steps != nil && r.growth(base) != 0 {
		steps = append(steps, by(equateExponentsRule, r.with(r.opTimes(r.growth(base)), f, g))...)
	}
	return steps
}

// isPowerProduct reports whether the unknown is in a term only in powers with exponents that vary.
func (r relation) isPowerProduct(t *term.Term) bool {
	factors := r.varyingFactors(t)
	return len(factors) > 0 && every(factors, func(p term.Factor) bool {
		_, exponent := p.Base.AsPower()
		return r.varies(exponent)
	})
}

// asGrowth writes a term as c·B^x with a rational B, or returns nil.
func (r relation) asGrowth(t *term.Term) (coefficient *term.Term, ratio *big.Rat) {
	coefficient, _ = r.apart(t)
	ratio = big.NewRat(1, 1)
	for _, p := range r.varyingFactors(t) {
		base, exponent := r.asExponential(p.Base)
		if base == nil {
			return nil, nil
		}
		c := r.coefficients(timesEach(exponent, term.Int(p.Exponent)))
		if len(c) != 2 {
			return nil, nil
		}
		step := term.Tidy(term.Power(base, c[1])).Rat()
		if step == nil {
			return nil, nil
		}
		coefficient, ratio = term.Product(coefficient, term.Power(base, c[0])), ratio.Mul(ratio, step)
	}
	return r.work.value(coefficient), ratio
}

// divideByPower divides 4^x + 6^x = 2·9^x or 3·2^x = 2·3^x by one of its powers, so that one base is left.
func (r relation) divideByPower() route {
	var bases []*term.Term
	for _, power := range r.exponentials() {
		base, _ := r.asExponential(power)
		bases = appendNew(bases, simplestBase(base))
	}
	if len(bases) < 2 {
		return nil
	}
	terms := r.gap().Terms()
	coefficients, ratios := make([]*term.Term, len(terms)), make([]*big.Rat, len(terms))
	for i, t := range terms {
		if coefficients[i], ratios[i] = r.asGrowth(t); ratios[i] == nil {
			return nil
		}
	}
	least := slices.MinFunc(ratios, (*big.Rat).Cmp)
	for i, c := range coefficients {
		if terms[i] = c; ratios[i].Cmp(least) != 0 {
			terms[i] = term.Product(c, term.Power(term.Rat(new(big.Rat).Quo(ratios[i], least)), term.Letter(r.x)))
		}
	}
	if len(terms) == 2 { // Unless the answer is rational, logarithms are the usual way.
		ratio := new(big.Rat).Quo(ratios[0], ratios[1])
		if ratio.Cmp(big.NewRat(1, 1)) != 0 && exponentOf(term.Tidy(divided(opposite(coefficients[1]), coefficients[0])), simplestBase(term.Rat(ratio))) == nil {
			return nil
		}
	}
	varying, fixed := separate(term.Tidy(term.Sum(terms...)), r.varies)
	if left := term.Sum(varying...); leadsWithMinus(left) {
		return by(scaleBothSidesRule, r.with(r.op, term.Sum(fixed...), opposite(left)))
	}
	return by(scaleBothSidesRule, r.with(r.op, term.Sum(varying...), opposite(term.Sum(fixed...))))
}

// takeLogarithms brings the exponents down, where each side is a product of powers. A lone power gives f = log_b(c).
func (r relation) takeLogarithms() route {
	if base, f := r.asExponential(r.left); base != nil && r.isIsolated() && r.growth(base) != 0 {
		if r.isOrder() && r.work.sign(r.right) <= 0 {
			return nil
		}
		return by(takeLogarithmsRule, r.with(r.opTimes(r.growth(base)), f, r.work.value(logarithm(r.right, base))))
	}
	return r.logarithmsOfSides()
}

// logarithmsOfSides takes the logarithm of each side and opens it, to the base of a logarithm on the page or else to e.
func (r relation) logarithmsOfSides() route {
	base, inner := euler, term.Int(1)
	if logs := r.logarithms(); len(logs) > 0 {
		if inner, base, _ = asLogarithm(logs[0]); r.varies(base) {
			return nil
		}
	}
	if !r.isPowerProduct(r.left) && !r.isPowerProduct(r.right) || r.growth(base) == 0 {
		return nil
	}
	var sides [2]*term.Term
	for i, side := range []*term.Term{r.left, r.right} {
		c, _ := r.apart(side)
		if r.work.sign(c) <= 0 {
			return nil
		}
		terms := []*term.Term{r.work.value(logarithm(c, base))}
		for _, p := range r.varyingFactors(side) {
			of, times := p.Base.AsPower()
			log := logarithm(of, base)
			if !r.varies(of) {
				log = r.work.value(log)
			} else if !term.Same(of, inner) { // It might be negative.
				return nil
			}
			terms = append(terms, term.Product(term.Int(p.Exponent), times, log))
		}
		sides[i] = term.Sum(terms...)
	}
	return by(takeLogarithmsRule, r.with(r.opTimes(r.growth(base)), sides[0], sides[1]))
}
