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
	if t.Op != term.Add || !t.Contains((*term.Term).IsTrig) {
		return nil
	}
	for _, f := range factorsOfTerms(t) {
		for _, p := range f.Powers {
			if !p.Base.IsTrig() || p.Exponent < 2 {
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
	if !t.IsProduct() || !t.Contains((*term.Term).IsTrig) {
		return nil
	}
	f := t.Factors()
	for i, p := range f.Powers {
		if p.Exponent != -1 || p.Base.Op != term.Add || len(p.Base.Args) != 2 {
			continue
		}
		conjugate := term.Difference(p.Base.Sides())
		if square := joinPairs(w.distribute(p.Base, conjugate), pythagoreanPairs); square != nil && square.Contains((*term.Term).IsTrig) {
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
		return part.IsTrig() && (len(functions) == 0 || slices.Contains(functions, part.Func)) &&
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
	if !t.IsTrig() {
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
	if sum := w.multiplied(t); len(sum.Terms()) < len(t.Args) && sum.Contains((*term.Term).IsTrig) && !slices.ContainsFunc(sum.Terms(), isPlain) {
		return sum
	}
	return nil
}

// sineOfDouble writes sin x cos x as sin(2x)/2.
func (*rewriter) sineOfDouble(t *term.Term) *term.Term {
	if !t.IsProduct() || !t.Contains((*term.Term).IsTrig) {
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

func (*rewriter) inSinesAndCosines(t *term.Term) *term.Term {
	if base, n := wholePower(t); base.Op == term.Div && n > 1 && base.Contains((*term.Term).IsTrig) && countFactors(base, isBracket) == 0 {
		return quotientOf(term.Tidy(term.Power(base.Args[0], t.Args[1])), term.Power(base.Args[1], t.Args[1]))
	}
	if !t.IsTrig() {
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
	if !t.IsProduct() || !t.Contains((*term.Term).IsTrig) {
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
