package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	pythagoreanRule  = define(Rule{ID: "pythagorean", task: "simplify 3sin(x)^2 + 3cos(x)^2 + x", gives: "3 + x"})
	doubleAngleRule  = define(Rule{ID: "double-angle", task: "simplify sin(2x)/sin(x)", gives: "2sin(x)cos(x)/sin(x)"})
	angleSumRule     = define(Rule{ID: "angle-sum", task: "expand sin(x + y)", gives: "sin(x)cos(y) + cos(x)sin(y)"})
	sumToProductRule = define(Rule{ID: "sum-to-product", task: "simplify (sin(3x) + sin(x))/cos(x)", gives: "2sin(2x)cos(x)/cos(x)"})
	tangentRule      = define(Rule{ID: "tangent", task: "simplify tan(x)cos(x)", gives: "(sin(x)/cos(x))*cos(x)"})
)

var (
	pythagorean = deep(pythagoreanRule, func(_ *rewriter, t *term.Term) *term.Term { return joinPairs(t, pythagoreanPairs) })
	toCosines   = deep(pythagoreanRule, func(_ *rewriter, t *term.Term) *term.Term { return otherSquare(t, notation.Sin) })
	toSines     = deep(pythagoreanRule, func(_ *rewriter, t *term.Term) *term.Term { return otherSquare(t, notation.Cos) })
	byConjugate = deep(scaleFractionRule, (*rewriter).withSquareBelow)

	doubleAngle = together(doubleAngleRule,
		deep(doubleAngleRule, (*rewriter).ofSingleAngle),
		deep(doubleAngleRule, (*rewriter).onesCollected))
	toDoubleAngle = together(doubleAngleRule,
		deep(doubleAngleRule, func(_ *rewriter, t *term.Term) *term.Term { return joinPairs(t, doubleAnglePairs) }),
		deep(doubleAngleRule, (*rewriter).sineOfDouble))

	angleSum     = deep(angleSumRule, (*rewriter).ofEachAngle)
	tripleAngle  = deep(angleSumRule, (*rewriter).ofTripleAngle)
	toAngleSum   = deep(angleSumRule, (*rewriter).ofSumOfAngles)
	sumToProduct = deep(sumToProductRule, (*rewriter).asProduct)

	toSinCos  = deep(tangentRule, (*rewriter).inSinesAndCosines)
	toTangent = deep(tangentRule, (*rewriter).asTangent)
)

func sine(angle *term.Term) *term.Term   { return term.Apply(notation.Sin, angle) }
func cosine(angle *term.Term) *term.Term { return term.Apply(notation.Cos, angle) }
func squared(t *term.Term) *term.Term    { return term.Power(t, term.Int(2)) }

// An identity says that two terms of a sum, perhaps with a common factor, add up to one.
type identity struct{ first, second, sum *term.Term }

func pythagoreanPairs(angle *term.Term) []identity {
	one, sin, cos := term.Int(1), squared(sine(angle)), squared(cosine(angle))
	return []identity{
		{sin, cos, one},
		{term.Negated(sin), one, cos},
		{term.Negated(cos), one, sin},
		{squared(term.Apply(notation.Tan, angle)), one, quotientOf(one, cos)},
		{squared(term.Apply(notation.Cot, angle)), one, quotientOf(one, sin)},
	}
}

func doubleAnglePairs(angle *term.Term) []identity {
	sin, cos, double := squared(sine(angle)), squared(cosine(angle)), cosine(scaledAngle(angle, ratOf(2)))
	return []identity{
		{cos, term.Negated(sin), double},
		{scaled(cos, ratOf(2)), term.Int(-1), double},
		{scaled(sin, ratOf(-2)), term.Int(1), double},
	}
}

// joinPairs uses identities, whose first terms have a squared function, on a sum for as long as they apply.
func joinPairs(t *term.Term, identities func(angle *term.Term) []identity) *term.Term {
	if t.Op != term.Add || !t.Contains(isTrig) {
		return nil
	}
	for _, f := range factorsOfTerms(t) {
		for _, p := range f.Powers {
			if !isTrig(p.Base) || p.Exponent < 2 {
				continue
			}
			for _, id := range identities(p.Base.Args[0]) {
				if exponentIn(id.first.Factors().Powers, p.Base) == 0 {
					continue
				}
				if sum := joinPair(t, f, id); sum != nil {
					if more := joinPairs(sum, identities); more != nil {
						return more
					}
					return sum
				}
			}
		}
	}
	return nil
}

// joinPair takes one term of a sum for a multiple of an identity's first, and looks for the same multiple of its second.
func joinPair(sum *term.Term, first term.Factors, id identity) *term.Term {
	common := netted(first.Times(inverse(id.first.Factors())))
	second, terms := netted(common.Times(id.second.Factors())), factorsOfTerms(sum)
	find := func(f term.Factors) int {
		return slices.IndexFunc(terms, func(g term.Factors) bool { return g.Kind() == f.Kind() && g.Coefficient.Cmp(f.Coefficient) == 0 })
	}
	i, j := find(first), find(second)
	if j < 0 || i == j {
		return nil
	}
	args := slices.Clone(sum.Args)
	args[min(i, j)] = netted(common.Times(id.sum.Factors())).Term()
	return term.Sum(slices.Delete(args, max(i, j), max(i, j)+1)...)
}

// otherSquare writes sin² as 1 - cos², or the reverse.
func otherSquare(t *term.Term, f notation.Func) *term.Term {
	base, n := wholePower(t)
	if !base.Calls(f) || n < 2 {
		return nil
	}
	square := term.Power(term.Difference(term.Int(1), squared(term.Apply(cofunctions[f], base.Args[0]))), term.Int(n/2))
	if n%2 == 1 {
		return term.Product(square, base)
	}
	return square
}

// withSquareBelow multiplies above and below by 1 - sin x, so that 1 + sin x becomes cos²x. So too for the cosine.
func (w *rewriter) withSquareBelow(t *term.Term) *term.Term {
	if !isProduct(t) || !t.Contains(isTrig) {
		return nil
	}
	f := t.Factors()
	for i, p := range f.Powers {
		if p.Exponent != -1 || p.Base.Op != term.Add || len(p.Base.Args) != 2 {
			continue
		}
		conjugate := term.Difference(p.Base.Sides())
		if square := joinPairs(w.distribute(p.Base, conjugate), pythagoreanPairs); square != nil && square.Contains(isTrig) {
			f.Powers[i] = term.Factor{Base: conjugate, Exponent: 1}
			return term.Tidy(f.Times(inverse(square.Factors())).Term())
		}
	}
	return nil
}

func scaledAngle(angle *term.Term, by *big.Rat) *term.Term {
	if angle.Op == term.Add {
		return angle.Map(func(addend *term.Term) *term.Term { return scaled(addend, by) })
	}
	return scaled(angle, by)
}

// lineHas reports whether the line has a function of an angle: one of those given, or any if none is.
// In showing an identity, its other side counts too.
func (w *rewriter) lineHas(angle *term.Term, functions ...notation.Func) bool {
	isOfAngle := func(part *term.Term) bool {
		return isTrig(part) && (len(functions) == 0 || slices.Contains(functions, part.Func)) &&
			w.budget.Spend(2) && term.Same(term.Tidy(part.Args[0]), angle)
	}
	return w.line.Contains(isOfAngle) || w.solver.identity != nil && w.solver.identity.Contains(isOfAngle)
}

// halved returns half of an angle that is worth reading as a double one, and otherwise nil.
func (w *rewriter) halved(angle *term.Term) *term.Term {
	half := scaledAngle(angle, ratHalf)
	if w.lineHas(half) || w.lineHas(scaledAngle(half, ratHalf)) {
		return half
	}
	if angle.IsConstant() || !hasWholeCoefficients(half) || w.lineHas(scaledAngle(angle, ratOf(2))) && w.solver.identity == nil {
		return nil
	}
	return half
}

func (w *rewriter) ofSingleAngle(t *term.Term) *term.Term {
	if !isTrig(t) {
		return nil
	}
	angle := w.halved(t.Args[0])
	if angle == nil {
		return nil
	}
	sin, cos, one := sine(angle), cosine(angle), term.Int(1)
	switch hasSin, hasCos := w.lineHas(angle, notation.Sin), w.lineHas(angle, notation.Cos); {
	case t.Func == notation.Sin:
		return term.Product(term.Int(2), sin, cos)
	case t.Func == notation.Tan:
		tan := term.Apply(notation.Tan, angle)
		return quotientOf(scaled(tan, ratOf(2)), term.Difference(one, squared(tan)))
	case t.Func != notation.Cos:
		return nil
	case w.standsBeside(t, -1), hasSin && !hasCos && !w.standsBeside(t, 1):
		return term.Difference(one, scaled(squared(sin), ratOf(2)))
	case w.standsBeside(t, 1), hasCos && !hasSin:
		return term.Difference(scaled(squared(cos), ratOf(2)), one)
	}
	return term.Difference(squared(cos), squared(sin))
}

// standsBeside reports whether the line has a sum with a multiple of t + n among its terms.
func (w *rewriter) standsBeside(t *term.Term, n int) bool {
	return w.line.Contains(func(sum *term.Term) bool {
		return sum.Op == term.Add && slices.ContainsFunc(sum.Args, func(addend *term.Term) bool {
			f := addend.Factors()
			return len(f.Powers) == 1 && f.Powers[0].Base == t && slices.ContainsFunc(sum.Args, func(number *term.Term) bool {
				return isPlain(number) && number.Rat().Cmp(ratTimes(f.Coefficient, ratOf(n))) == 0
			})
		})
	})
}

// onesCollected finishes the formulas for 1 ± cos 2x, which are learnt as 2cos²x and 2sin²x.
func (w *rewriter) onesCollected(t *term.Term) *term.Term {
	if t.Op != term.Add || len(w.used) == 0 || !slices.ContainsFunc(t.Args, isPlain) {
		return nil
	}
	if sum := w.multiplied(t); len(sum.Terms()) < len(t.Args) && sum.Contains(isTrig) && !slices.ContainsFunc(sum.Terms(), isPlain) {
		return sum
	}
	return nil
}

// sineOfDouble writes sin x cos x as sin(2x)/2.
func (*rewriter) sineOfDouble(t *term.Term) *term.Term {
	if !isProduct(t) || !t.Contains(isTrig) {
		return nil
	}
	f := t.Factors()
	for _, p := range f.Powers {
		if !p.Base.Calls(notation.Sin) || exponentIn(f.Powers, cosine(p.Base.Args[0])) != p.Exponent {
			continue
		}
		if half := term.RatPower(ratHalf, ratOf(p.Exponent)); half != nil {
			return netted(f.Times(term.Factors{Coefficient: half, Powers: []term.Factor{
				{Base: p.Base, Exponent: -p.Exponent},
				{Base: cosine(p.Base.Args[0]), Exponent: -p.Exponent},
				{Base: sine(scaledAngle(p.Base.Args[0], ratOf(2))), Exponent: p.Exponent},
			}})).Term()
		}
	}
	return nil
}

func (*rewriter) ofEachAngle(t *term.Term) *term.Term {
	if !isTrig(t) || t.Args[0].Op != term.Add {
		return nil
	}
	terms := t.Args[0].Args
	return functionOfSum(t.Func, terms[0], term.Sum(terms[1:]...))
}

// ofTripleAngle opens a function of 3x as one of 2x + x.
func (w *rewriter) ofTripleAngle(t *term.Term) *term.Term {
	if !isTrig(t) {
		return nil
	}
	if third := scaledAngle(t.Args[0], big.NewRat(1, 3)); w.lineHas(third) {
		return functionOfSum(t.Func, scaledAngle(third, ratOf(2)), third)
	}
	return nil
}

func functionOfSum(f notation.Func, a, b *term.Term) *term.Term {
	b, minus := unsigned(b)
	switch f {
	case notation.Sin:
		return term.Sum(term.Product(sine(a), cosine(b)), negatedIf(minus, term.Product(cosine(a), sine(b))))
	case notation.Cos:
		return term.Sum(term.Product(cosine(a), cosine(b)), negatedIf(!minus, term.Product(sine(a), sine(b))))
	case notation.Tan:
		if isRightAngles(a) || isRightAngles(b) {
			return nil
		}
		x, y := term.Apply(f, a), term.Apply(f, b)
		return quotientOf(term.Sum(x, negatedIf(minus, y)), term.Sum(term.Int(1), negatedIf(!minus, term.Product(x, y))))
	}
	return nil
}

// ofSumOfAngles reads sin a cos b + cos a sin b and its like as one function.
func (w *rewriter) ofSumOfAngles(t *term.Term) *term.Term {
	if t.Op != term.Add {
		return nil
	}
	for _, f := range factorsOfTerms(t) {
		calls := slices.DeleteFunc(slices.Clone(f.Powers), func(p term.Factor) bool { return !isTrig(p.Base) })
		if len(calls) != 2 || term.Same(calls[0].Base.Args[0], calls[1].Base.Args[0]) {
			continue
		}
		if calls[0].Base.Func == notation.Cos {
			slices.Reverse(calls)
		}
		a, b := calls[0].Base.Args[0], calls[1].Base.Args[0]
		for _, function := range []notation.Func{notation.Sin, notation.Cos} {
			for _, b := range []*term.Term{b, opposite(b)} {
				first, second := functionOfSum(function, a, b).Sides()
				if first.Factors().Kind() != (term.Factors{Powers: calls}).Kind() {
					continue
				}
				if sum := joinPair(t, f, identity{first, second, term.Apply(function, w.multiplied(term.Sum(a, b)))}); sum != nil {
					return sum
				}
			}
		}
	}
	return nil
}

// asProduct writes the sum or the difference of two sines, or of two cosines, as a product.
func (w *rewriter) asProduct(t *term.Term) *term.Term {
	if t.Op != term.Add {
		return nil
	}
	terms := factorsOfTerms(t)
	for i, f := range terms {
		for j := len(terms) - 1; j > i; j-- {
			g := terms[j]
			if !isOneWave(f) || !isOneWave(g) || f.Powers[0].Base.Func != g.Powers[0].Base.Func || !isUnit(ratOver(f.Coefficient, g.Coefficient)) {
				continue
			}
			a, b := f.Powers[0].Base.Args[0], g.Powers[0].Base.Args[0]
			mean, gap := scaledAngle(w.multiplied(term.Sum(a, b)), ratHalf), scaledAngle(w.multiplied(term.Difference(a, b)), ratHalf)
			var product *term.Term
			switch isSine, isSum := f.Powers[0].Base.Func == notation.Sin, f.Coefficient.Sign() == g.Coefficient.Sign(); {
			case isSine && isSum:
				product = term.Product(sine(mean), cosine(gap))
			case isSine:
				product = term.Product(cosine(mean), sine(gap))
			case isSum:
				product = term.Product(cosine(mean), cosine(gap))
			default:
				product = term.Negated(term.Product(sine(mean), sine(gap)))
			}
			args := slices.Clone(t.Args)
			args[i] = scaled(w.solver.settled(w.budget, strategy{reduction}, product), ratTimes(f.Coefficient, ratOf(2)))
			return term.Sum(slices.Delete(args, j, j+1)...)
		}
	}
	return nil
}

// isOneWave reports whether f is a multiple of one sine or cosine.
func isOneWave(f term.Factors) bool {
	return len(f.Powers) == 1 && f.Powers[0].Exponent == 1 && f.Coefficient.Sign() != 0 &&
		(f.Powers[0].Base.Calls(notation.Sin) || f.Powers[0].Base.Calls(notation.Cos))
}

func (*rewriter) inSinesAndCosines(t *term.Term) *term.Term {
	if base, n := wholePower(t); base.Op == term.Div && n > 1 && base.Contains(isTrig) && countFactors(base, isBracket) == 0 {
		return quotientOf(term.Tidy(term.Power(base.Args[0], t.Args[1])), term.Power(base.Args[1], t.Args[1]))
	}
	if !isTrig(t) {
		return nil
	}
	switch angle := t.Args[0]; t.Func {
	case notation.Tan:
		return quotientOf(sine(angle), cosine(angle))
	case notation.Cot:
		return quotientOf(cosine(angle), sine(angle))
	case notation.Sec:
		return quotientOf(term.Int(1), cosine(angle))
	case notation.Csc:
		return quotientOf(term.Int(1), sine(angle))
	}
	return nil
}

func (*rewriter) asTangent(t *term.Term) *term.Term {
	if !isProduct(t) || !t.Contains(isTrig) {
		return nil
	}
	f := t.Factors()
	for _, p := range f.Powers {
		if !p.Base.Calls(notation.Sin) || exponentIn(f.Powers, cosine(p.Base.Args[0])) != -p.Exponent {
			continue
		}
		angle := p.Base.Args[0]
		tangent := term.Factor{Base: term.Apply(notation.Tan, angle), Exponent: p.Exponent}
		if p.Exponent < 0 {
			tangent = term.Factor{Base: term.Apply(notation.Cot, angle), Exponent: -p.Exponent}
		}
		f.Powers = append(f.Powers, term.Factor{Base: p.Base, Exponent: -p.Exponent}, term.Factor{Base: cosine(angle), Exponent: p.Exponent}, tangent)
		return netted(f).Term()
	}
	return nil
}
