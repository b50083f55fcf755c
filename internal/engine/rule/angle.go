package rule

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	trigValueRule = define(Rule{ID: "trig-value", task: "evaluate sin(pi/3)", gives: "sqrt(3)/2"})
	reductionRule = define(Rule{ID: "reduction", task: "simplify cos(pi/2 + x)", gives: "-sin(x)"})
)

var (
	trigValues = joining(together(trigValueRule,
		deep(trigValueRule, (*rewriter).tableValue),
		deep(trigValueRule, (*rewriter).tableAngle),
		deep(pythagoreanRule, (*rewriter).byTriangle)))

	reduction = deep(reductionRule, (*rewriter).reduced)

	// toSmallAngles brings every constant angle to at most π/4.
	toSmallAngles = deep(reductionRule, (*rewriter).smallAngle)

	// toTableAngles writes 75° as 45° + 30°, and takes the function of that sum.
	toTableAngles = deep(angleSumRule, (*rewriter).betweenTableAngles)
)

var cofunctions = map[notation.Func]notation.Func{
	notation.Sin: notation.Cos, notation.Cos: notation.Sin,
	notation.Tan: notation.Cot, notation.Cot: notation.Tan,
	notation.Sec: notation.Csc, notation.Csc: notation.Sec,
}

func isInverseTrig(t *term.Term) bool {
	return t.Op == term.Call && notation.Asin <= t.Func && t.Func <= notation.Acsc
}

// halfTurns returns the number of times that π goes into an angle, or nil if that is not plain.
func halfTurns(angle *term.Term) *big.Rat {
	if !angle.IsConstant() {
		return nil
	}
	f := term.Tidy(angle).Factors()
	if f.Coefficient.Sign() == 0 && len(f.Powers) == 0 || len(f.Powers) == 1 && f.Powers[0].Base.Op == term.Pi && f.Powers[0].Exponent == 1 {
		return f.Coefficient
	}
	return nil
}

// isRightAngles reports whether an angle is a whole multiple of π/2.
func isRightAngles(angle *term.Term) bool {
	turns := halfTurns(angle)
	return turns != nil && ratTimes(turns, ratOf(2)).IsInt()
}

// floorOf returns the greatest whole number that is not above r.
func floorOf(r *big.Rat) *big.Int { return new(big.Int).Div(r.Num(), r.Denom()) }

// tableValues are the values that the functions take at multiples of π/6 and π/4.
var tableValues = func() []*term.Term {
	two, three := rootOf(term.Int(2), 2), rootOf(term.Int(3), 2)
	return []*term.Term{
		term.Int(0), halfTerm, term.Int(1), term.Int(2), two, three,
		scaled(two, ratHalf), scaled(three, ratHalf), scaled(three, big.NewRat(1, 3)), scaled(three, big.NewRat(2, 3)),
	}
}()

func isTableAngle(turns *big.Rat) bool {
	return ratTimes(turns, ratOf(6)).IsInt() || ratTimes(turns, ratOf(4)).IsInt()
}

func (*rewriter) tableValue(t *term.Term) *term.Term {
	if !t.IsTrig() {
		return nil
	}
	if inner := t.Args[0]; isInverseTrig(inner) && inner.Func-notation.Asin == t.Func-notation.Sin {
		return inner.Args[0]
	}
	turns := halfTurns(t.Args[0])
	if turns == nil || !isTableAngle(turns) {
		return nil
	}
	// The value is known to be in the table, so a float is enough to tell which it is.
	whole := new(big.Rat).SetInt(floorOf(ratTimes(turns, ratHalf)))
	x := t.WithArgs(scaled(piSign, new(big.Rat).Sub(turns, ratTimes(whole, ratOf(2))))).Float(nil)
	for _, value := range tableValues {
		if math.Abs(math.Abs(x)-value.Float(nil)) < 1e-9 {
			return negatedIf(x < 0, value)
		}
	}
	return nil
}

func (w *rewriter) tableAngle(t *term.Term) *term.Term {
	if !isInverseTrig(t) || !t.IsConstant() {
		return nil
	}
	// A small fraction for a square cannot be near a value of the table without being it.
	square := w.times(t.Args[0], t.Args[0]).Rat()
	if square == nil || square.Num().BitLen() > 3 || square.Denom().BitLen() > 3 {
		return nil
	}
	twelfths := t.Float(nil) * 12 / math.Pi
	if n := math.Round(twelfths); math.Abs(twelfths-n) < 1e-6 {
		return scaled(piSign, big.NewRat(int64(n), 12))
	}
	return nil
}

// byTriangle finds a function of an inverse one from the sides of a right triangle: cos(asin u) is √(1 - u²).
func (*rewriter) byTriangle(t *term.Term) *term.Term {
	if !t.IsTrig() || t.Func > notation.Tan || !isInverseTrig(t.Args[0]) {
		return nil
	}
	u, one := t.Args[0].Args[0], term.Int(1)
	var facing, adjacent, hypotenuse *term.Term
	switch t.Args[0].Func {
	case notation.Asin:
		facing, adjacent, hypotenuse = u, rootOf(term.Difference(one, squared(u)), 2), one
	case notation.Acos:
		facing, adjacent, hypotenuse = rootOf(term.Difference(one, squared(u)), 2), u, one
	case notation.Atan:
		facing, adjacent, hypotenuse = u, one, rootOf(term.Sum(one, squared(u)), 2)
	default:
		return nil
	}
	switch t.Func {
	case notation.Sin:
		return quotientOf(facing, hypotenuse)
	case notation.Cos:
		return quotientOf(adjacent, hypotenuse)
	}
	return quotientOf(facing, adjacent)
}

// reduced takes whole right angles and a minus out of an angle.
func (*rewriter) reduced(t *term.Term) *term.Term {
	if !t.IsTrig() {
		return nil
	}
	rest, rightAngles := slices.Clone(t.Args[0].Terms()), new(big.Int)
	if i := slices.IndexFunc(rest, isRightAngles); i >= 0 && len(rest) > 1 {
		rightAngles = ratTimes(halfTurns(rest[i]), ratOf(2)).Num()
		rest = slices.Delete(rest, i, i+1)
	}
	return reductionFormula(t.Func, rightAngles, term.Sum(rest...))
}

// reductionFormula returns f(n·π/2 + angle) as a function of the angle. It finds
// the sign as students do: by the quarter in which an acute angle would put the sum.
func reductionFormula(f notation.Func, rightAngles *big.Int, angle *term.Term) *term.Term {
	acute := 0.5
	if every(factorsOfTerms(angle), func(f term.Factors) bool { return f.Coefficient.Sign() < 0 }) {
		angle, acute = opposite(angle), -acute
	}
	n := new(big.Int).Mod(rightAngles, big.NewInt(4)).Int64()
	minus := term.Apply(f, term.Letter("x")).Float(func(string) float64 { return float64(n)*math.Pi/2 + acute }) < 0
	if n%2 == 1 {
		f = cofunctions[f]
	}
	return negatedIf(minus, term.Apply(f, angle))
}

func (*rewriter) smallAngle(t *term.Term) *term.Term {
	if !t.IsTrig() {
		return nil
	}
	turns := halfTurns(t.Args[0])
	if turns == nil || isTableAngle(turns) {
		return nil
	}
	n := floorOf(new(big.Rat).Add(ratTimes(turns, ratOf(2)), ratHalf))
	return reductionFormula(t.Func, n, scaled(piSign, new(big.Rat).Sub(turns, new(big.Rat).SetFrac(n, big.NewInt(2)))))
}

func (*rewriter) betweenTableAngles(t *term.Term) *term.Term {
	if !t.IsTrig() {
		return nil
	}
	turns := halfTurns(t.Args[0])
	if turns == nil || isTableAngle(turns) || !ratTimes(turns, ratOf(12)).IsInt() {
		return nil
	}
	quarter := big.NewRat(1, 4)
	return functionOfSum(t.Func, scaled(piSign, quarter), scaled(piSign, new(big.Rat).Sub(turns, quarter)))
}
