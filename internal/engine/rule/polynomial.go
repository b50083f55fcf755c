package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	expandRule         = define(Rule{ID: "expand", Undone: "factor", task: "expand (x + 2)(x - 3)", gives: "x^2 - 3x + 2x - 6"})
	completeSquareRule = define(Rule{ID: "complete-square", Undone: "expand", task: "factor x^2 + 6x + 5", gives: "(x + 3)^2 - 4"})
)

var (
	// multiplyOut opens one level of brackets wherever they stand.
	multiplyOut = shallow(expandRule, (*rewriter).opened)

	// clearBrackets opens only the brackets that a simplified expression may not keep.
	clearBrackets = together(expandRule,
		shallow(expandRule, (*rewriter).openTerms),
		shallow(expandRule, (*rewriter).openFractions),
		deep(expandRule, (*rewriter).openSurds))

	completeSquare = shallow(completeSquareRule, (*rewriter).squareCompleted)
)

// ofProducts is what is done in the head to each product while multiplying out.
// It is set late because its moves multiply out their exponents.
var ofProducts strategy

func init() {
	ofProducts = strategy{collect, raisePowers, addExponents, multiplyRoots, takeOutOfRoots, cancel}
}

// The limits of multiplying out.
const (
	maxPower = 24
	maxTerms = 256
)

// opened multiplies out one level of a product or a power, and leaves its terms uncollected.
func (w *rewriter) opened(t *term.Term) *term.Term {
	if t.Op == term.Add || !hasBracket(t) {
		return nil
	}
	if base, n := wholePower(t); base != t {
		return w.openPower(base, n)
	}
	if bare, minus := unsigned(t); bare.Op == term.Div {
		if above := w.opened(bare.Args[0]); above != nil {
			return negatedIf(minus, quotientOf(above, bare.Args[1]))
		}
		return nil
	}
	f := t.Factors()
	var brackets []*term.Term
	outside := term.Factors{Coefficient: f.Coefficient}
	for _, p := range f.Powers {
		switch {
		case p.Base.Op != term.Add || p.Exponent <= 0:
			outside.Powers = append(outside.Powers, p)
		case p.Exponent == 1:
			brackets = append(brackets, p.Base)
		default:
			return w.openPowers(t)
		}
	}
	switch len(brackets) {
	case 0:
		return nil
	case 1:
		return w.distribute(spelledLike(t, outside.Term()), brackets[0])
	}
	// Two brackets are multiplied first, and the rest waits for the next line.
	i, j := pairToMultiply(brackets)
	product := w.distribute(brackets[i], brackets[j])
	if product == nil {
		return nil
	}
	brackets[i] = product
	for _, bracket := range slices.Delete(brackets, j, j+1) {
		outside.Powers = append(outside.Powers, term.Factor{Base: bracket, Exponent: 1})
	}
	return spelledLike(t, outside.Term())
}

func (w *rewriter) openPowers(product *term.Term) *term.Term {
	opened := product.Map(func(arg *term.Term) *term.Term {
		var other *term.Term
		if base, n := wholePower(arg); arg.IsProduct() {
			other = w.openPowers(arg)
		} else if base.Op == term.Add {
			other = w.openPower(base, n)
		}
		if other == nil {
			return arg
		}
		return other
	})
	if opened == product {
		return nil
	}
	return opened
}

// pairToMultiply chooses two brackets: a sum and its difference if there are such.
func pairToMultiply(brackets []*term.Term) (int, int) {
	for j := range brackets {
		for i := range j {
			if _, _, ok := conjugates(brackets[i], brackets[j]); ok {
				return i, j
			}
		}
	}
	return 0, 1
}

// conjugates reads two brackets as a + b and a - b.
func conjugates(left, right *term.Term) (a, b *term.Term, ok bool) {
	if left.Op != term.Add || right.Op != term.Add || len(left.Args) != 2 || len(right.Args) != 2 {
		return nil, nil, false
	}
	for i, a := range left.Args {
		if b := left.Args[1-i]; term.Same(right, term.Difference(a, b)) {
			return a, b, true
		}
	}
	return nil, nil, false
}

// distribute multiplies each term of one sum by each of another.
func (w *rewriter) distribute(left, right *term.Term) *term.Term {
	if a, b, ok := conjugates(left, right); ok {
		return term.Difference(w.times(a, a), w.times(b, b))
	}
	n := len(left.Terms()) * len(right.Terms())
	if n > maxTerms || !w.budget.Spend(n*productCost) {
		return nil
	}
	terms := make([]*term.Term, 0, n)
	for _, a := range left.Terms() {
		for _, b := range right.Terms() {
			terms = append(terms, w.times(a, b))
		}
	}
	return term.Sum(terms...)
}

// productCost is the budget's price of multiplying two terms.
const productCost = 20

// times returns a product of terms, worked out.
func (w *rewriter) times(factors ...*term.Term) *term.Term {
	product := term.Product(factors...)
	product = spelledLike(product, inOrder(term.Tidy(product)))
	if countFactors(product, isBrokenPower) == 0 && !product.Contains(isPowerOfPower) && !isFraction(product) {
		return product
	}
	return w.solver.settled(w.budget, ofProducts, product)
}

// openPower raises a sum to a power by the formula, so its terms come out collected.
func (w *rewriter) openPower(sum *term.Term, n int) *term.Term {
	if sum.Op != term.Add || n < 2 || n > maxPower {
		return nil
	}
	if len(sum.Args) == 2 {
		terms := make([]*term.Term, n+1)
		for k := range terms {
			terms[k] = w.times(slices.Concat(
				[]*term.Term{wholeTerm(new(big.Int).Binomial(int64(n), int64(k)))},
				slices.Repeat(sum.Args[:1], n-k), slices.Repeat(sum.Args[1:], k))...)
		}
		w.budget.Spend(n * n * productCost)
		return term.Sum(terms...)
	}
	power := sum
	for range n - 1 {
		if power = w.distribute(power, sum); power == nil {
			return nil
		}
		power = tidied(power)
	}
	return power
}

// openTerms multiplies out the terms of a sum, unless it is a sum of fractions.
func (w *rewriter) openTerms(t *term.Term) *term.Term {
	if !isNested(t) || slices.ContainsFunc(t.Args, isFraction) {
		return nil
	}
	return t.Map(func(arg *term.Term) *term.Term {
		if other := w.opened(arg); other != nil {
			return other
		}
		return arg
	})
}

// openFractions multiplies a number into a bracket of fractions: 6(x/2 + 1/3).
func (w *rewriter) openFractions(t *term.Term) *term.Term {
	if !t.IsProduct() || !hasBracket(t) {
		return nil
	}
	f := t.Factors()
	if len(f.Powers) != 1 || f.Powers[0].Exponent != 1 || isUnit(f.Coefficient) || hasWholeCoefficients(f.Powers[0].Base) {
		return nil
	}
	return w.distribute(spelledLike(t, term.Rat(f.Coefficient)), f.Powers[0].Base)
}

func hasWholeCoefficients(sum *term.Term) bool {
	return every(factorsOfTerms(sum), func(f term.Factors) bool { return f.Coefficient.IsInt() })
}

// openSurds multiplies out brackets of numbers with roots, on either side of the line: (√7 - 2)(√7 + 2).
func (w *rewriter) openSurds(t *term.Term) *term.Term {
	if t.Op == term.Add || !hasBracket(t) || !t.Contains(isRadical) {
		return nil
	}
	if t.Op == term.Neg && t.Args[0].Op == term.Add && t.IsConstant() {
		return opposite(t.Args[0])
	}
	above, below := t.Factors().Fraction()
	sides := []*term.Term{above, below}
	for i, side := range sides {
		bare, minus := unsigned(side)
		surds := countFactors(bare, func(factor *term.Term) bool { return factor.Contains(isRadical) })
		if bare.IsConstant() && (surds > 1 || bare.Contains(isPowerOfSum)) {
			if other := w.opened(bare); other != nil {
				sides[i] = negatedIf(minus, other)
			}
		}
	}
	if sides[0] == above && sides[1] == below {
		return nil
	}
	return quotientOf(sides[0], sides[1])
}

func isPowerOfSum(t *term.Term) bool { return t.Op == term.Pow && isBracket(t) }

// multiplied returns the terms of t multiplied out and collected. It does not look inside functions.
func (w *rewriter) multiplied(t *term.Term) *term.Term {
	if t.Op == term.Add {
		return tidied(t.Map(w.multiplied))
	}
	product := term.Rat(t.Factors().Coefficient)
	for _, p := range t.Factors().Powers {
		factor, repeats := term.Power(p.Base, term.Int(p.Exponent)), 1
		if p.Base.Op == term.Add && p.Exponent > 0 {
			factor, repeats = w.multiplied(p.Base), p.Exponent
		}
		for range repeats {
			if product = w.distribute(product, factor); product == nil {
				return t
			}
			product = term.Tidy(product)
		}
	}
	return product
}

// squareCompleted writes ax² + bx + c as a(x + b/2a)² + d.
func (w *rewriter) squareCompleted(t *term.Term) *term.Term {
	if t.Op != term.Add || len(t.Args) > 3 || !w.solver.isTidy(t) {
		return nil
	}
	var letter *term.Term
	coefficients := [3]*big.Rat{new(big.Rat)}
	for _, f := range factorsOfTerms(t) {
		degree := 0
		if len(f.Powers) > 0 {
			p := f.Powers[0]
			if len(f.Powers) > 1 || p.Exponent < 1 || p.Exponent > 2 || letter != nil && !term.Same(letter, p.Base) {
				return nil
			}
			letter, degree = p.Base, p.Exponent
		}
		coefficients[degree] = f.Coefficient
	}
	c, b, a := coefficients[0], coefficients[1], coefficients[2]
	if a == nil || b == nil || a.Sign() == 0 {
		return nil
	}
	shift := ratTimes(ratOver(b, a), ratHalf)
	square := scaled(term.Power(term.Sum(letter, term.Rat(shift)), term.Int(2)), a)
	return term.Difference(square, term.Rat(new(big.Rat).Sub(ratTimes(a, ratTimes(shift, shift)), c)))
}
