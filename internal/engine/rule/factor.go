package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	factorRule              = define(Rule{ID: "factor", Undone: "expand", task: "factor x^2 + x - 6", gives: "(x - 2)(x + 3)"})
	commonFactorRule        = define(Rule{ID: "common-factor", Undone: "expand", task: "factor 3x^5 - 48x", gives: "3x(x^4 - 16)"})
	differenceOfSquaresRule = define(Rule{ID: "difference-of-squares", Undone: "expand", task: "factor 4x^2 - 9", gives: "(2x - 3)(2x + 3)"})
	cubesRule               = define(Rule{ID: "cubes", Undone: "expand", task: "factor x^3 + 8", gives: "(x + 2)(x^2 - 2x + 4)"})
	perfectSquareRule       = define(Rule{ID: "perfect-square", Undone: "expand", task: "factor x^2 - 6x + 9", gives: "(x - 3)^2"})
	groupingRule            = define(Rule{ID: "grouping", Undone: "expand", task: "factor x^3 + x^2 + 2x + 2", gives: "x^2 (x + 1) + 2(x + 1)"})
	factorByRootRule        = define(Rule{ID: "factor-by-root", Undone: "expand", task: "factor x^3 - 7x + 6", gives: "(x - 1)(x^2 + x - 6)"})
)

var (
	// factorOnce takes each sum one step nearer to a product.
	factorOnce = onFactors(delegating(factorRule, (*rewriter).factoredOnce))

	waysToFactor = together(factorRule,
		shallow(commonFactorRule, (*rewriter).takeOutFactor),
		shallow(differenceOfSquaresRule, (*rewriter).differenceOfSquares),
		shallow(cubesRule, (*rewriter).sumOfCubes),
		shallow(perfectSquareRule, (*rewriter).perfectSquare),
		shallow(factorRule, (*rewriter).trinomial),
		shallow(groupingRule, (*rewriter).byGrouping),
		shallow(factorByRootRule, (*rewriter).byRoot),
		shallow(factorRule, (*rewriter).allAtOnce))

	// group is the first half of factoring by grouping, so it is free.
	group        = free(onFactors(shallow(groupingRule, (*rewriter).inGroups)))
	hiddenSquare = onFactors(shallow(perfectSquareRule, (*rewriter).squareAmongTerms))
)

func (w *rewriter) factoredOnce(t *term.Term) *term.Term {
	if t.Op != term.Add || slices.ContainsFunc(t.Args, isFraction) {
		return nil
	}
	roots := unitsOfRoots(w.line)
	if product := w.at(waysToFactor, roots.hide(t)); product != nil {
		return spelledLike(t, w.shown(roots, product))
	}
	return nil
}

// irreducible returns the factors of t over the rationals. What is no polynomial is its own factor.
func (w *rewriter) irreducible(t *term.Term) term.Factors {
	if t.Op != term.Add {
		return t.Factors()
	}
	f, known := w.solver.memory.factors[t.Key()]
	if known {
		return f
	}
	f = t.Factors()
	if terms := factorsOfTerms(t); every(terms, isLinearTerm) && hasWholeCoefficients(t) {
		f = withoutCommonFactor(terms, commonFactor(terms))
	} else if ring := poly.NewRing(w.budget); w.budget.Spend(t.Size()) {
		if p, ok := ring.Poly(t); ok && !p.IsZero() {
			if content, factors, ok := ring.Factor(p); ok {
				f = term.Factors{Coefficient: content}
				for _, factor := range factors {
					f.Powers = append(f.Powers, term.Factor{Base: ring.Term(factor.Poly), Exponent: factor.Power})
				}
			}
		}
	}
	if f.Powers = slices.Clip(f.Powers); !w.budget.Spent() {
		w.solver.memory.factors[t.Key()] = f
	}
	return f
}

func isLinearTerm(f term.Factors) bool {
	return len(f.Powers) == 0 || len(f.Powers) == 1 && f.Powers[0].Exponent == 1 && f.Powers[0].Base.Op == term.Symbol
}

// splits reports whether there is more than one factor, apart from a number.
func splits(f term.Factors) bool {
	return len(f.Powers) > 1 || len(f.Powers) == 1 && f.Powers[0].Exponent > 1
}

// commonFactor returns what every term shows: a whole number, letters and brackets.
func commonFactor(terms []term.Factors) term.Factors {
	common := netted(terms[0])
	number := new(big.Int)
	for _, f := range terms {
		f = aligned(f, common.Powers)
		for i, p := range common.Powers {
			common.Powers[i].Exponent = min(p.Exponent, exponentIn(f.Powers, p.Base))
		}
		if number = intGCD(number, f.Coefficient.Num()); !f.Coefficient.IsInt() {
			number = bigOne
		}
	}
	common.Powers = slices.DeleteFunc(common.Powers, func(p term.Factor) bool { return p.Exponent <= 0 })
	if common.Coefficient = ratOne; number.Sign() != 0 {
		common.Coefficient = new(big.Rat).SetInt(number)
	}
	return common
}

// withoutCommonFactor returns the common factor times the bracket of what is left.
func withoutCommonFactor(terms []term.Factors, common term.Factors) term.Factors {
	rest := make([]*term.Term, len(terms))
	for i, f := range terms {
		rest[i] = netted(aligned(f, common.Powers).Times(inverse(common))).Term()
	}
	return common.Times(term.Sum(rest...).Factors())
}

func (*rewriter) takeOutFactor(sum *term.Term) *term.Term {
	terms := factorsOfTerms(sum)
	common := commonFactor(terms)
	if len(common.Powers) == 0 && isUnit(common.Coefficient) {
		return nil
	}
	if terms[0].Coefficient.Sign() < 0 && (!sum.IsConstant() || sum.Float(nil) < 0) {
		common.Coefficient = new(big.Rat).Neg(common.Coefficient)
	}
	return withoutCommonFactor(terms, common).Term()
}

// exactRoot returns the term whose nth power is t, or nil.
func exactRoot(t *term.Term, n int) *term.Term {
	f := t.Factors()
	root := term.Factors{Coefficient: term.RatPower(f.Coefficient, big.NewRat(1, int64(n)))}
	for _, p := range f.Powers {
		if p.Exponent%n != 0 {
			return nil
		}
		root.Powers = append(root.Powers, term.Factor{Base: p.Base, Exponent: p.Exponent / n})
	}
	if root.Coefficient == nil {
		return nil
	}
	return root.Term()
}

func (w *rewriter) differenceOfSquares(sum *term.Term) *term.Term {
	if len(sum.Args) != 2 || every(sum.Args, isPlain) {
		return nil
	}
	for i, square := range sum.Args {
		if a, b := exactRoot(square, 2), exactRoot(term.Negated(sum.Args[1-i]), 2); a != nil && b != nil {
			return term.Product(w.multiplied(term.Difference(a, b)), w.multiplied(term.Sum(a, b)))
		}
	}
	return nil
}

func (w *rewriter) sumOfCubes(sum *term.Term) *term.Term {
	if len(sum.Args) != 2 || every(sum.Args, isPlain) {
		return nil
	}
	a, b := exactRoot(sum.Args[0], 3), exactRoot(sum.Args[1], 3)
	if a == nil || b == nil {
		return nil
	}
	incomplete := term.Sum(w.times(a, a), w.times(term.Int(-1), a, b), w.times(b, b))
	return term.Product(w.multiplied(term.Sum(a, b)), w.multiplied(incomplete))
}

func (w *rewriter) perfectSquare(sum *term.Term) *term.Term {
	if product := w.trinomial(sum); product != nil && countFactors(product, isBracket) == 1 {
		return product
	}
	return nil
}

// trinomial factors a sum of three terms that is quadratic in something, perhaps in x² or in a bracket.
func (w *rewriter) trinomial(sum *term.Term) *term.Term {
	if len(sum.Args) != 3 {
		return nil
	}
	all := unitsOfTerms(sum)
	if every(all, func(u unit) bool { return u.base.Op != term.Add && isUnit(u.step) }) {
		all = nil
	}
	hidden := all.hide(sum)
	if !every(factorsOfTerms(hidden), func(f term.Factors) bool {
		return every(f.Powers, func(p term.Factor) bool { return p.Exponent <= 2 })
	}) {
		return nil
	}
	f := w.irreducible(hidden)
	if !splits(f) {
		return nil
	}
	f.Powers = slices.Clone(f.Powers)
	for i, p := range f.Powers {
		f.Powers[i].Base = w.multiplied(w.shown(all, p.Base))
	}
	return f.Term()
}

// grouped takes a factor out of each half of a sum, if that leaves the same bracket in both.
func (w *rewriter) grouped(sum *term.Term) *term.Term {
	if sum.Op != term.Add || len(sum.Args) != 4 || isNested(sum) || slices.ContainsFunc(sum.Args, isFraction) || w.takeOutFactor(sum) != nil {
		return nil
	}
	terms := factorsOfTerms(sum)
	pair := func(i, j int) term.Factors {
		two := []term.Factors{terms[i], terms[j]}
		return withoutCommonFactor(two, commonFactor(two))
	}
	for _, order := range [][4]int{{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}} {
		first := pair(order[0], order[1])
		bracket := first.Powers[len(first.Powers)-1]
		second := aligned(pair(order[2], order[3]), []term.Factor{bracket})
		if exponentIn(second.Powers, bracket.Base) == 1 && w.solver.isTidy(bracket.Base) {
			return term.New(term.Add, first.Term(), second.Term())
		}
	}
	return nil
}

// inGroups is [rewriter.grouped] where it can be written: a sum keeps no bracket with nothing in front.
func (w *rewriter) inGroups(sum *term.Term) *term.Term {
	if groups := w.grouped(sum); groups != nil && every(groups.Args, (*term.Term).IsProduct) {
		return groups
	}
	return nil
}

func (w *rewriter) byGrouping(sum *term.Term) *term.Term {
	if groups := w.grouped(sum); groups != nil {
		return w.takeOutFactor(groups)
	}
	return nil
}

// squareAmongTerms finds a square in three terms of four, if that leaves a difference of squares.
func (w *rewriter) squareAmongTerms(sum *term.Term) *term.Term {
	if sum.Op != term.Add || len(sum.Args) != 4 || isNested(sum) || !w.solver.isTidy(sum) {
		return nil
	}
	for i, other := range sum.Args {
		if bare, _ := unsigned(other); exactRoot(bare, 2) == nil {
			continue
		}
		if square := w.perfectSquare(term.Sum(slices.Delete(slices.Clone(sum.Args), i, i+1)...)); square != nil {
			if two := term.Sum(square, other); w.differenceOfSquares(two) != nil {
				return two
			}
		}
	}
	return nil
}

// byRoot divides a polynomial in one letter by the factor of its simplest root.
func (w *rewriter) byRoot(sum *term.Term) *term.Term {
	if isNested(sum) || len(term.Letters(sum)) != 1 {
		return nil
	}
	f, best := w.irreducible(sum), -1
	if len(f.Powers) < 2 {
		return nil
	}
	height := func(linear *term.Term) (h float64) {
		for _, g := range factorsOfTerms(linear) {
			x, _ := g.Coefficient.Float64()
			h += x * x
		}
		return h
	}
	for i, p := range f.Powers {
		if every(factorsOfTerms(p.Base), isLinearTerm) && (best < 0 || height(p.Base) < height(f.Powers[best].Base)) {
			best = i
		}
	}
	if best < 0 {
		return nil
	}
	linear := f.Powers[best].Base
	return term.Product(linear, w.multiplied(netted(f.Times(inverse(linear.Factors()))).Term()))
}

func (w *rewriter) allAtOnce(sum *term.Term) *term.Term {
	if isNested(sum) {
		return nil
	}
	if f := w.irreducible(sum); splits(f) {
		return f.Term()
	}
	return nil
}
