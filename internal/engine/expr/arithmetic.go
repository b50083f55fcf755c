package expr

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Compute applies the instruction to the values of its operands.
func (in *Instr) Compute(a, b float64) float64 {
	switch in.Op {
	case Neg:
		return -a
	case Abs:
		return math.Abs(a)
	case Call:
		return functions[in.Func].value(a)
	case Measure:
		return a*in.Unit().Scale + in.Unit().Offset
	case InUnit:
		return sum(a, -in.Unit().Offset) / in.Unit().Scale
	case Add:
		return sum(a, b)
	case Sub:
		return sum(a, -b)
	case Mul:
		return a * b
	case Div:
		return ratio(a, b)
	case Pow:
		return power(a, b)
	case Min:
		return min(a, b)
	case Max:
		return max(a, b)
	case Binomial:
		return binomial(a, b)
	case Distribution:
		return distributions[in.Func].value(a, b)
	case Where:
		if b < 0 {
			return 0
		}
		return a + 0*b // which has no value if b has none
	}
	return in.Value
}

// unarySlope returns the derivative of an instruction that took x to y.
func (in *Instr) unarySlope(x, y float64) float64 {
	switch in.Op {
	case Neg:
		return -1
	case Abs:
		return math.Copysign(1, x)
	case Measure:
		return in.Unit().Scale
	case InUnit:
		return 1 / in.Unit().Scale
	}
	return functions[in.Func].slope(x, y)
}

// binarySlopes returns the derivatives of an instruction that took a and b to y.
// An exponent that is a plain number is exact, so it has none.
func (in *Instr) binarySlopes(a, b, y float64, plain bool) (da, db float64) {
	switch in.Op {
	case Add:
		return 1, 1
	case Sub:
		return 1, -1
	case Mul:
		return b, a
	case Div:
		return 1 / b, -y / b
	case Pow:
		if a > 0 && !plain {
			db = y * math.Log(a)
		}
		return b * power(a, b-1), db
	case Binomial:
		rest := digamma(a - b + 1)
		return y * (digamma(a+1) - rest), y * (rest - digamma(b+1))
	case Distribution:
		return slopesOf(in.Func, a, b, y)
	case Where:
		return in.Compute(1, b), 0
	}
	if y == a { // Min and Max
		return 1, 0
	}
	return 0, 1
}

// sum snaps rounding noise to zero, so that 0.1 + 0.2 - 0.3 is no number at all.
func sum(a, b float64) float64 { return snap(a+b, a) }

func snap(y, size float64) float64 {
	if math.Abs(y) < noise*math.Abs(size) {
		return 0
	}
	return y
}

func power(a, b float64) float64 {
	switch {
	case b == 1:
		return a
	case b == 2:
		return a * a
	case a == 0 && b < 0, math.IsNaN(a + b):
		return math.NaN()
	case a < 0 && b != math.Trunc(b):
		return oddRoot(a, b)
	}
	return math.Pow(a, b)
}

// oddRoot raises a negative number to a fraction with an odd denominator.
func oddRoot(a, b float64) float64 {
	if above, below, ok := Fraction(b, 99, Exact/3); ok && math.Mod(below, 2) == 1 {
		return math.Pow(-a, b) * math.Pow(-1, above)
	}
	return math.NaN()
}

// Factorials and binomials go through the gamma function, so that whole numbers
// can move a little like any others.

func factorial(n float64) float64 {
	if n <= -1 {
		return math.NaN()
	}
	return math.Gamma(n + 1)
}

func binomial(n, k float64) float64 {
	if n <= -1 {
		return math.NaN()
	}
	if k <= -1 || n-k <= -1 {
		return 0
	}
	top, _ := math.Lgamma(n + 1)
	chosen, _ := math.Lgamma(k + 1)
	rest, _ := math.Lgamma(n - k + 1)
	y := math.Exp(top - chosen - rest)
	if n == math.Trunc(n) && k == math.Trunc(k) {
		return math.Round(y)
	}
	return y
}

func digamma(x float64) float64 {
	if !(x > 0) {
		return 0
	}
	// Gonum's series is good to only ten digits for a small x.
	const large = 30
	shift := 0.0
	for ; x < large; x++ {
		shift += 1 / x
	}
	return mathext.Digamma(x) - shift
}

// A function of one scalar. Its slope is given both the argument and the value.
type function struct {
	value func(x float64) float64
	slope func(x, y float64) float64
}

func sin(x float64) float64 { return snap(math.Sin(x), x) }
func cos(x float64) float64 { return snap(math.Cos(x), x) }

func ratio(a, b float64) float64 {
	if b == 0 {
		return math.NaN()
	}
	return a / b
}

func ln(x float64) float64 {
	if x == 0 {
		return math.NaN()
	}
	return math.Log(x)
}

// whole forgives the rounding noise in a number that should be whole.
func whole(x float64) float64 {
	if r := math.Round(x); Near(x, r, 100*noise) {
		return r
	}
	return x
}

// clamp forgives the rounding noise in a sine that should be 1.
func clamp(x float64) float64 {
	if math.Abs(x) > 1 {
		return whole(x)
	}
	return x
}

// Floor and Ceil are given the slope of the staircase as a whole, so that a
// formula with one of them still mentions what is inside it.
var functions = [...]function{
	notation.Sqrt: {math.Sqrt, func(_, y float64) float64 { return 0.5 / y }},
	notation.Exp:  {math.Exp, func(_, y float64) float64 { return y }},
	notation.Ln:   {ln, func(x, _ float64) float64 { return 1 / x }},

	notation.Sin: {sin, func(x, _ float64) float64 { return cos(x) }},
	notation.Cos: {cos, func(x, _ float64) float64 { return -sin(x) }},
	notation.Tan: {func(x float64) float64 { return ratio(sin(x), cos(x)) }, func(_, y float64) float64 { return 1 + y*y }},
	notation.Cot: {func(x float64) float64 { return ratio(cos(x), sin(x)) }, func(_, y float64) float64 { return -1 - y*y }},
	notation.Sec: {func(x float64) float64 { return ratio(1, cos(x)) }, func(x, y float64) float64 { return y * y * sin(x) }},
	notation.Csc: {func(x float64) float64 { return ratio(1, sin(x)) }, func(x, y float64) float64 { return -y * y * cos(x) }},

	notation.Asin: {func(x float64) float64 { return math.Asin(clamp(x)) }, func(_, y float64) float64 { return 1 / cos(y) }},
	notation.Acos: {func(x float64) float64 { return math.Acos(clamp(x)) }, func(_, y float64) float64 { return -1 / sin(y) }},
	notation.Atan: {math.Atan, func(x, _ float64) float64 { return 1 / (1 + x*x) }},
	notation.Acot: {func(x float64) float64 { return math.Atan2(1, x) }, func(x, _ float64) float64 { return -1 / (1 + x*x) }},
	notation.Asec: {func(x float64) float64 { return math.Acos(1 / x) }, func(x, y float64) float64 { return 1 / (x * x * sin(y)) }},
	notation.Acsc: {func(x float64) float64 { return math.Asin(1 / x) }, func(x, y float64) float64 { return -1 / (x * x * cos(y)) }},

	notation.Sinh: {math.Sinh, func(x, _ float64) float64 { return math.Cosh(x) }},
	notation.Cosh: {math.Cosh, func(x, _ float64) float64 { return math.Sinh(x) }},
	notation.Tanh: {math.Tanh, func(_, y float64) float64 { return 1 - y*y }},
	notation.Coth: {func(x float64) float64 { return ratio(1, math.Tanh(x)) }, func(_, y float64) float64 { return 1 - y*y }},
	notation.Sech: {func(x float64) float64 { return 1 / math.Cosh(x) }, func(x, y float64) float64 { return -y * math.Tanh(x) }},
	notation.Csch: {func(x float64) float64 { return ratio(1, math.Sinh(x)) }, func(x, y float64) float64 { return -y / math.Tanh(x) }},

	notation.Asinh: {math.Asinh, func(_, y float64) float64 { return 1 / math.Cosh(y) }},
	notation.Acosh: {math.Acosh, func(_, y float64) float64 { return 1 / math.Sinh(y) }},
	notation.Atanh: {math.Atanh, func(x, _ float64) float64 { return 1 / (1 - x*x) }},
	notation.Acoth: {func(x float64) float64 { return math.Atanh(1 / x) }, func(x, _ float64) float64 { return 1 / (1 - x*x) }},
	notation.Asech: {func(x float64) float64 { return math.Acosh(1 / x) }, func(x, y float64) float64 { return -1 / (x * math.Tanh(y)) }},
	notation.Acsch: {func(x float64) float64 { return math.Asinh(1 / x) }, func(x, y float64) float64 { return -math.Tanh(y) / x }},

	notation.Phi:     {distuv.UnitNormal.CDF, func(x, _ float64) float64 { return distuv.UnitNormal.Prob(x) }},
	notation.InvNorm: {normalQuantile, func(_, y float64) float64 { return 1 / distuv.UnitNormal.Prob(y) }},

	notation.Factorial: {factorial, func(x, y float64) float64 { return y * digamma(x+1) }},
	notation.Floor:     {func(x float64) float64 { return math.Floor(whole(x)) }, func(_, _ float64) float64 { return 1 }},
	notation.Ceil:      {func(x float64) float64 { return math.Ceil(whole(x)) }, func(_, _ float64) float64 { return 1 }},
}

// Trigonometric reports whether the instruction takes an angle.
func (in *Instr) Trigonometric() bool {
	return in.Op == Call && notation.Sin <= in.Func && in.Func <= notation.Csc
}

// InverseTrigonometric reports whether the instruction gives an angle.
func (in *Instr) InverseTrigonometric() bool {
	return in.Op == Call && notation.Asin <= in.Func && in.Func <= notation.Acsc
}
