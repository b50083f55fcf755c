package exact

import (
	"math"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// A Number is an exact fraction, or a ball that holds the true value, or a flaw.
// It is never changed once made.
type Number struct {
	exact  *big.Rat
	middle *big.Float // of a ball
	radius float64    // of a ball, as a power of two
	flaw   Flaw
}

// A Flaw is the reason why there is no number. In a calculation the greatest wins.
type Flaw uint8

// The flaws.
const (
	Sound     Flaw = iota
	Overflow       // too large or too small to hold
	Vague          // too few digits are left, or it is no scalar
	Undefined      // outside the domain
)

// maxExponent bounds the power of two in any number, so that a product still fits a big.Float.
const maxExponent = 1 << 29

// Int returns a whole number.
func Int(n int64) Number { return Number{exact: big.NewRat(n, 1)} }

// FromRat returns a fraction, which must not change afterwards.
func FromRat(r *big.Rat) Number { return Number{exact: r} }

// FromFloat returns exactly x.
func FromFloat(x float64) Number {
	if !expr.Finite(x) {
		return Number{flaw: Overflow}
	}
	return Number{exact: new(big.Rat).SetFloat64(x)}
}

// Flaw returns the reason why x is no number, or [Sound].
func (x Number) Flaw() Flaw { return x.flaw }

// Rat returns x if it is a fraction, and otherwise nil.
func (x Number) Rat() *big.Rat { return x.exact }

// Float returns the nearest float64 to x, or NaN if it has a flaw.
func (x Number) Float() float64 {
	if x.flaw != Sound {
		return math.NaN()
	}
	if x.exact != nil {
		f, _ := x.exact.Float64()
		return f
	}
	f, _ := x.middle.Float64()
	return f
}

// Log2 returns log2 |x|, or NaN if x has a flaw.
func (x Number) Log2() float64 {
	if x.flaw != Sound {
		return math.NaN()
	}
	if x.exact != nil {
		return log2(new(big.Float).SetPrec(53).SetRat(x.exact))
	}
	return log2(x.middle)
}

// Sign returns the sign of x, which is 0 for a ball that holds zero, and for a flaw.
func (x Number) Sign() int {
	switch {
	case x.exact != nil:
		return x.exact.Sign()
	case x.flaw != Sound || x.middle.Sign() == 0 || float64(x.middle.MantExp(nil)) <= x.radius+3:
		return 0
	}
	return x.middle.Sign()
}

// Reach returns log2 of the greatest absolute value in a ball.
func (x Number) Reach() float64 { return logSum(x.Log2(), x.radius) }

// IsZero reports whether x is exactly zero.
func (x Number) IsZero() bool { return x.exact != nil && x.exact.Sign() == 0 }

func (x Number) isWhole() bool { return x.exact != nil && x.exact.IsInt() }

// Neg returns -x.
func (x Number) Neg() Number {
	switch {
	case x.exact != nil:
		x.exact = new(big.Rat).Neg(x.exact)
	case x.middle != nil:
		x.middle = new(big.Float).Neg(x.middle)
	}
	return x
}

func (x Number) abs() Number {
	if x.exact != nil && x.exact.Sign() < 0 || x.middle != nil && x.middle.Sign() < 0 {
		return x.Neg()
	}
	return x
}

func log2(x *big.Float) float64 {
	var mantissa big.Float
	exponent := x.MantExp(&mantissa)
	f, _ := mantissa.SetPrec(53).Float64()
	return float64(exponent) + math.Log2(math.Abs(f))
}

// logSum returns log2(2^a + 2^b).
func logSum(a, b float64) float64 {
	if a < b {
		a, b = b, a
	}
	if !(a-b < 20) {
		return a
	}
	return a + math.Log2(1+math.Exp2(b-a))
}

// Simplest returns a fraction with a small denominator that lies within tolerance of x, or nil.
func Simplest(x, tolerance float64) *big.Rat {
	const maxDenominator = 100_000
	if above, below, ok := expr.Fraction(x, maxDenominator, tolerance); ok && math.Abs(above) <= 1<<53 {
		return big.NewRat(int64(above), int64(below))
	}
	return nil
}
