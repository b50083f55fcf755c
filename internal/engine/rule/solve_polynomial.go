package rule

import (
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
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
	steps := by(zeroProductRule, term.Any(cases...))
	if only, ok := r.work.relation(steps[0].Line); ok {
		steps = append(steps, freely(addBothSidesRule, changed(only.written, only.solvedFactor()))...)
	}
	return steps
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

// quadratic returns c, b and a, if the relation compares ax² + bx + c with zero.
func (r relation) quadratic() []*term.Term {
	if !r.right.Is(0) {
		return nil
	}
	if c := r.coefficients(r.left); len(c) == 3 && !c[2].Mentions(r.work.waiting...) {
		return c
	}
	return nil
}

// discriminantOf returns b² - 4ac, with nothing worked out.
func discriminantOf(c []*term.Term) *term.Term {
	return term.Sum(term.New(term.Pow, c[1], term.Int(2)), term.New(term.Neg, term.New(term.Mul, term.Int(4), c[2], c[0])))
}

// discriminant works the discriminant out aside, unless the student has, and goes on to the roots or the signs.
func (r relation) discriminant() route {
	c := r.quadratic()
	if c == nil || r.hasBrackets() {
		return nil
	}
	d := r.work.value(term.Sum(r.expanded(squared(c[1])), r.expanded(term.Product(term.Int(-4), c[2], c[0]))))
	then := r.formulaWith(c, d)
	if !r.isEquation() {
		then = by(signChartRule, r.work.solutions(r.written))
	}
	given := r.work.trail.lets[:r.work.trail.given]
	if then == nil || slices.ContainsFunc(given, func(let Let) bool {
		return (strings.HasPrefix(let.Letter, "D") || let.Letter == "Delta") && term.Same(r.work.value(let.Value), d)
	}) {
		return then
	}
	if !r.hasDecimals() && r.left.Has(term.Div) && r.left.Factors().Coefficient.IsInt() {
		if cleared := r.clearDenominators(); cleared != nil {
			return cleared
		}
	}
	letter := r.work.freshLetters(1, "D", "D_1", "D_2", "D_3", "D_4", "D_5")
	if letter == nil {
		return then
	}
	d = spelledLike(r.written, d)
	aside := term.New(term.Equal, term.Letter(letter[0]), d)
	return append(route{{Rule: discriminantRule, Asides: []*term.Term{aside}, Line: r.written, Lets: []Let{{letter[0], d}}}}, then...)
}

// formula writes the roots of a quadratic equation at once, with nothing worked out.
func (r relation) formula() route {
	c := r.quadratic()
	if c == nil || !r.isEquation() {
		return nil
	}
	return r.formulaWith(c, term.Sum(term.Tidy(term.Power(c[1], term.Int(2))), term.Tidy(term.Product(term.Int(-4), c[2], c[0]))))
}

func (r relation) formulaWith(c []*term.Term, d *term.Term) route {
	if d.IsConstant() && r.work.sign(d) < 0 {
		return by(quadraticFormulaRule, term.False)
	}
	root := func(above ...*term.Term) *term.Term {
		above = slices.DeleteFunc(above, func(t *term.Term) bool { return t.Is(0) && len(above) > 1 })
		twiceA := spelledLike(r.written, timesEach(c[2], term.Int(2)))
		return term.New(term.Equal, term.Letter(r.x), quotientOf(term.Sum(above...), twiceA))
	}
	minusB, spread := spelledLike(r.written, opposite(c[1])), term.Apply(notation.Sqrt, spelledLike(r.written, d))
	if d.Is(0) {
		return by(quadraticFormulaRule, root(minusB))
	}
	return by(quadraticFormulaRule, term.Any(root(minusB, spread), root(minusB, term.Negated(spread))))
}

// vieta names the sum and the product of the roots, and finds the roots from them if they are rational.
func (r relation) vieta() route {
	c := r.quadratic()
	if c == nil || !r.isEquation() || r.hasBrackets() {
		return nil
	}
	spread := term.Tidy(term.Apply(notation.Sqrt, discriminantOf(c)))
	if spread.Rat() == nil {
		return nil
	}
	root := func(spread *term.Term) *term.Term {
		return r.equal(term.Letter(r.x), divided(term.Difference(spread, c[1]), timesEach(c[2], term.Int(2))))
	}
	first, second := term.Letter(r.x+"_1"), term.Letter(r.x+"_2")
	return route{{Rule: vietaRule, Line: anyOf(root(spread), root(term.Negated(spread))), Asides: []*term.Term{
		term.New(term.Equal, term.Sum(first, second), r.work.quotient(opposite(c[1]), c[2])),
		term.New(term.Equal, term.Product(first, second), r.work.quotient(c[0], c[2])),
	}}}
}

// completeSquare turns ax² + bx + c = 0 into (x + b/2a)² = (b² - 4ac)/4a².
func (r relation) completeSquare() route {
	c := r.coefficients(r.gap())
	if len(c) != 3 || c[1].Is(0) || r.hasBrackets() || r.work.sign(c[2]) == 0 {
		return nil
	}
	twiceA := timesEach(c[2], term.Int(2))
	square := term.Power(term.Sum(term.Letter(r.x), r.work.quotient(c[1], twiceA)), term.Int(2))
	return by(completeSquareRule, r.with(r.opTimes(r.work.sign(c[2])), square, r.work.value(divided(discriminantOf(c), term.Power(twiceA, term.Int(2))))))
}

// cancelPositive divides out the factors of a product that are never zero.
func (r relation) cancelPositive() route {
	if !r.right.Is(0) {
		return nil
	}
	f := r.left.Factors()
	count := len(f.Powers)
	f.Powers = slices.DeleteFunc(f.Powers, func(p term.Factor) bool {
		return r.varies(p.Base) && r.neverZero(p.Base) && p.Base.Float(func(string) float64 { return 1 }) > 0
	})
	if len(f.Powers) == count || len(f.Powers) == 0 {
		return nil
	}
	return by(scaleBothSidesRule, r.with(r.op, f.Term(), r.right))
}
