package term

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A Point gives each letter a value.
type Point func(letter string) float64

// Float returns the real value of an expression at a point, or NaN where it has none. The point
// may be nil for a constant. It is the fast evaluator's arithmetic, so it proposes and never proves.
//
// Where i is written, a + bi counts as a + b·slant. That keeps sums, real multiples and
// equality, so whatever recognises a move or a slip by its values needs no second arithmetic.
func (t *Term) Float(at Point) float64 {
	if t.Has(Imaginary) {
		z := t.Complex(at)
		return real(z) + slant*imag(z)
	}
	switch t.Op {
	case Number:
		if p, q, ok := shortFraction(t.value); ok {
			return float64(p) / float64(q)
		}
		x, _ := t.value.Float64()
		return x
	case Symbol, Index:
		if at != nil {
			return at(t.Name)
		}
	case Pi:
		return math.Pi
	case Euler:
		return math.E
	case Infinity:
		return math.Inf(1)
	case Neg:
		return -t.Args[0].Float(at)
	case Abs:
		return math.Abs(t.Args[0].Float(at))
	case Add:
		return t.fold(expr.Add, at)
	case Mul:
		return t.fold(expr.Mul, at)
	case Div:
		return t.fold(expr.Div, at)
	case Pow:
		return t.fold(expr.Pow, at)
	case Call:
		return t.call(at)
	case Piecewise:
		return t.piece(at)
	}
	return math.NaN()
}

// piece stands apart because its loop would make every call of Float allocate.
func (t *Term) piece(at Point) float64 {
	for value, condition := range t.Pieces() {
		if condition.Holds(at) {
			return value.Float(at)
		}
	}
	return math.NaN()
}

func (t *Term) fold(op expr.Op, at Point) float64 {
	in, x := expr.Instr{Op: op}, t.Args[0].Float(at)
	for _, arg := range t.Args[1:] {
		x = in.Compute(x, arg.Float(at))
	}
	return x
}

func (t *Term) call(at Point) float64 {
	compute := func(op expr.Op, f notation.Func, a, b float64) float64 {
		return (&expr.Instr{Op: op, Func: f}).Compute(a, b)
	}
	switch t.Func {
	case notation.Min:
		return t.fold(expr.Min, at)
	case notation.Max:
		return t.fold(expr.Max, at)
	case notation.Binomial:
		return t.fold(expr.Binomial, at)
	case notation.Root:
		return compute(expr.Pow, 0, t.Args[0].Float(at), compute(expr.Div, 0, 1, t.Args[1].Float(at)))
	case notation.Log:
		return compute(expr.Div, 0, compute(expr.Call, notation.Ln, t.Args[0].Float(at), 0), compute(expr.Call, notation.Ln, t.Args[1].Float(at), 0))
	case notation.Dot, notation.Cross, notation.Det, notation.Trace, notation.Rank, notation.Adj:
		return math.NaN()
	case notation.Conj, notation.Re:
		return t.Args[0].Float(at)
	case notation.Im:
		return 0 * t.Args[0].Float(at)
	case notation.Arg:
		return math.Atan2(0, t.Args[0].Float(at))
	}
	return compute(expr.Call, t.Func, t.Args[0].Float(at), 0)
}

// Holds reports whether a statement seems true at a point. Sides that agree to nine digits are equal.
func (t *Term) Holds(at Point) bool {
	switch t.Op {
	case And:
		for _, arg := range t.Args {
			if !arg.Holds(at) {
				return false
			}
		}
		return true
	case Or:
		for _, arg := range t.Args {
			if arg.Holds(at) {
				return true
			}
		}
		return false
	case Whole:
		x := t.Args[0].Float(at)
		return Near(x, math.Round(x))
	}
	switch a, b := t.Args[0].Float(at), t.Args[1].Float(at); {
	case Near(a, b):
		return t.Op.Allows(0)
	case a < b:
		return t.Op.Allows(-1)
	case a > b:
		return t.Op.Allows(1)
	}
	return false
}

// Near reports whether two floats agree to nine digits.
func Near(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-9*min(math.Abs(a), math.Abs(b)) }
