package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	collectRule      = define(Rule{ID: "collect", Undone: "split-term", task: "simplify 2x + 1 + 3x", gives: "5x + 1"})
	arithmeticRule   = define(Rule{ID: "arithmetic", Undone: "rewrite", task: "evaluate 2*3 + 4*5", gives: "6 + 20"})
	addFractionsRule = define(Rule{ID: "add-fractions", Undone: "split-fraction", task: "evaluate 1/7 + 2/7", gives: "3/7"})
)

var (
	// tidyUp does all that [term.Tidy] does, and says which kind of thing that was.
	tidyUp = together(collectRule,
		deep(collectRule, (*rewriter).collectTerms),
		deep(powerLawsRule, (*rewriter).collectFactors),
		deep(arithmeticRule, (*rewriter).collectNumbers))
	collect = free(tidyUp)

	// signInFront writes 2·(-x) as -2x.
	signInFront = free(deep(arithmeticRule, func(_ *rewriter, t *term.Term) *term.Term {
		if !t.IsProduct() || !hasInnerMinus(t) {
			return nil
		}
		return spelledLikeNumber(t, t.Factors().Term())
	}))

	// operate takes one level of operations in a task of numbers alone.
	operate = together(arithmeticRule,
		shallow(arithmeticRule, (*rewriter).operation),
		shallow(commonDenominatorRule, (*rewriter).likeDenominators))

	// These finish the move that operate began.
	addFractions = free(shallow(addFractionsRule, (*rewriter).addLikeFractions))
	writeNumbers = free(together(arithmeticRule,
		shallow(multiplyFractionsRule, (*rewriter).oneFraction),
		shallow(cancelRule, (*rewriter).lowestTerms)))
)

// collected does what costs no move. Unlike [term.Tidy] it keeps decimals, and whatever is tidy as it stands.
func (s *Solver) collected(t *term.Term) *term.Term {
	if len(t.Args) == 0 || !t.IsStatement() && s.isTidy(t) {
		return t
	}
	if t = t.Map(s.collected); t.IsStatement() || s.isTidy(t) {
		return t
	}
	return tidied(t)
}

// isTidy is [term.IsTidy] with a memory, since a plan's lines share most of their parts.
func (s *Solver) isTidy(t *term.Term) bool {
	tidy, known := s.memory.tidy[t.Key()]
	if !known {
		tidy = term.IsTidy(t)
		s.memory.tidy[t.Key()] = tidy
	}
	return tidy
}

func tidied(t *term.Term) *term.Term { return spelledLike(t, term.Tidy(t)) }

func (w *rewriter) collectTerms(t *term.Term) *term.Term {
	if t.Op != term.Add || every(t.Args, isPlain) {
		return nil
	}
	return w.collectNumbers(t)
}

func (w *rewriter) collectFactors(t *term.Term) *term.Term {
	if !t.IsProduct() || w.solver.isTidy(t) {
		return nil
	}
	if f := t.Factors(); len(netted(f).Powers) == len(f.Powers) {
		return nil
	}
	return tidied(t)
}

func (w *rewriter) collectNumbers(t *term.Term) *term.Term {
	if w.solver.isTidy(t) {
		return nil
	}
	return tidied(t)
}

func isDecimal(t *term.Term) bool { return t.Op == term.Number && t.Name != "" }

// spelledLike writes the coefficients of t as decimals if the model has decimals.
func spelledLike(model, t *term.Term) *term.Term {
	if !model.Contains(isDecimal) {
		return t
	}
	return inDecimals(t)
}

func inDecimals(t *term.Term) *term.Term {
	if t.Op == term.Add {
		return t.Map(inDecimals)
	}
	f := t.Factors()
	for i, p := range f.Powers {
		if p.Base.Op == term.Add {
			f.Powers[i].Base = inDecimals(p.Base)
		}
	}
	places, exact := f.Coefficient.FloatPrec()
	if !exact || places == 0 || places > maxPlaces {
		if !hasBracket(t) {
			return t
		}
		return f.Term()
	}
	number, minus := unsigned(term.Decimal(f.Coefficient, places))
	f.Coefficient = ratOne
	above, below := f.Fraction()
	if !above.Is(1) {
		number = term.Product(number, above)
	}
	return negatedIf(minus, quotientOf(number, below))
}

// maxPlaces is the longest decimal that is written in place of a fraction.
const maxPlaces = 20

// operation works out an operation on plain numbers, unless it is a sum that needs a common denominator.
func (*rewriter) operation(t *term.Term) *term.Term {
	switch {
	case isPlain(t):
		return nil
	case t.IsProduct():
		if !isOfNumbers(t) {
			return nil
		}
	case !every(t.Args, isPlain):
		return nil
	case t.Op == term.Add && !t.Contains(isDecimal) && t.Has(term.Div):
		return nil
	}
	if value := tidied(t); isPlain(value) {
		return value
	}
	return nil
}

// counted works out the functions of plain numbers that [term.Tidy] leaves: 5!, ⌊7/2⌋, max(2, 3).
func (*rewriter) counted(t *term.Term) *term.Term {
	if t.Op != term.Call || !every(t.Args, isPlain) {
		return nil
	}
	const largest = 200
	byValue := func(a, b *term.Term) int { return a.Rat().Cmp(b.Rat()) }
	n, whole := t.Args[0].Int()
	small := whole && 0 <= n && n <= largest
	switch t.Func {
	case notation.Factorial:
		if small {
			return wholeTerm(new(big.Int).MulRange(1, int64(n)))
		}
	case notation.Binomial:
		if k, ok := t.Args[1].Int(); small && ok && k >= 0 {
			return wholeTerm(new(big.Int).Binomial(int64(n), int64(k)))
		}
	case notation.Floor:
		return wholeTerm(floorOf(t.Args[0].Rat()))
	case notation.Ceil:
		return term.Negated(wholeTerm(floorOf(new(big.Rat).Neg(t.Args[0].Rat()))))
	case notation.Min:
		return slices.MinFunc(t.Args, byValue)
	case notation.Max:
		return slices.MaxFunc(t.Args, byValue)
	}
	return nil
}

// likeDenominators brings a sum of plain numbers to their least common denominator.
func (*rewriter) likeDenominators(t *term.Term) *term.Term {
	if t.Op != term.Add || !every(t.Args, isPlain) {
		return nil
	}
	common := bigOne
	for _, arg := range t.Args {
		common = intLCM(common, arg.Rat().Denom())
	}
	if common.BitLen() == 1 {
		return tidied(t)
	}
	return t.Map(func(arg *term.Term) *term.Term { return over(arg.Rat(), common) })
}

// over writes a number as a fraction with the given denominator.
func over(r *big.Rat, denominator *big.Int) *term.Term {
	above, minus := unsigned(term.Rat(ratTimes(r, new(big.Rat).SetInt(denominator))))
	return negatedIf(minus, term.New(term.Div, above, wholeTerm(denominator)))
}

func (*rewriter) addLikeFractions(t *term.Term) *term.Term {
	if t.Op != term.Add || !every(t.Args, isPlain) {
		return nil
	}
	first, _ := unsigned(t.Args[0])
	sum := new(big.Rat)
	for _, arg := range t.Args {
		fraction, _ := unsigned(arg)
		if fraction.Op != term.Div || !term.Same(fraction.Args[1], first.Args[1]) {
			return nil
		}
		sum.Add(sum, arg.Rat())
	}
	return over(sum, first.Args[1].Rat().Num())
}

// oneFraction writes 3·(1/8) as 3/8, where there is nothing to multiply.
func (*rewriter) oneFraction(t *term.Term) *term.Term {
	if !t.IsProduct() || isPlain(t) {
		return nil
	}
	sides := map[bool][]*term.Term{}
	if anyFactor(t, func(factor *term.Term, below bool) bool {
		if !factor.Is(1) {
			sides[below] = append(sides[below], factor)
		}
		return factor.Op != term.Number || isDecimal(factor) || factor.Is(0) || len(sides[below]) > 1
	}) {
		return nil
	}
	return negatedIf(t.Factors().Coefficient.Sign() < 0, quotientOf(term.Product(sides[false]...), term.Product(sides[true]...)))
}

func (w *rewriter) lowestTerms(t *term.Term) *term.Term {
	if !isPlain(t) || w.solver.isTidy(t) {
		return nil
	}
	return tidied(t)
}
func (s *Solver) hasLikeTerms(t *term.Term) bool { return t.Op == term.Add && !s.isTidy(t) }

func hasInnerMinus(product *term.Term) bool {
	for i, arg := range product.Args {
		if product.Op == term.Mul && i > 0 && arg.Op == term.Neg || arg.IsProduct() && hasInnerMinus(arg) {
			return true
		}
	}
	return false
}
