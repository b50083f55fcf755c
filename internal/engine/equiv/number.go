package equiv

import (
	"math"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// A number is an exact fraction, or a ball that holds the true value, or a flaw.
// It is never changed once made.
type number struct {
	exact  *big.Rat
	middle *big.Float // of a ball
	radius float64    // of a ball, as a power of two
	flaw   flaw
}

// A flaw is the reason why there is no number. In a calculation the greatest wins.
type flaw uint8

const (
	sound     flaw = iota
	overflow       // too large or too small to hold
	vague          // too few digits are left
	undefined      // outside the domain
)

// maxExponent bounds the power of two in any number, so that a product still fits a big.Float.
const maxExponent = 1 << 29

func integer(n int64) number { return number{exact: big.NewRat(n, 1)} }

func fromFloat(x float64) number {
	if !expr.Finite(x) {
		return number{flaw: overflow}
	}
	return number{exact: new(big.Rat).SetFloat64(x)}
}

// float returns the nearest float64 to a sound number.
func (x number) float() float64 {
	if x.exact != nil {
		f, _ := x.exact.Float64()
		return f
	}
	f, _ := x.middle.Float64()
	return f
}

// size returns log2 |x| of a sound number.
func (x number) size() float64 {
	if x.exact != nil {
		return log2(new(big.Float).SetPrec(53).SetRat(x.exact))
	}
	return log2(x.middle)
}

// sign returns the sign of a sound number, which is 0 for a ball that holds zero.
func (x number) sign() int {
	switch {
	case x.exact != nil:
		return x.exact.Sign()
	case x.middle.Sign() == 0 || float64(x.middle.MantExp(nil)) <= x.radius+3:
		return 0
	}
	return x.middle.Sign()
}

// reach returns log2 of the greatest absolute value in a ball.
func (x number) reach() float64 { return logSum(x.size(), x.radius) }

func (x number) isZero() bool  { return x.exact != nil && x.exact.Sign() == 0 }
func (x number) isWhole() bool { return x.exact != nil && x.exact.IsInt() }

func (x number) neg() number {
	switch {
	case x.exact != nil:
		x.exact = new(big.Rat).Neg(x.exact)
	case x.middle != nil:
		x.middle = new(big.Float).Neg(x.middle)
	}
	return x
}

func (x number) abs() number {
	if x.exact != nil && x.exact.Sign() < 0 || x.middle != nil && x.middle.Sign() < 0 {
		return x.neg()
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

// A calculator does arithmetic on numbers at one precision.
type calculator struct {
	bits   uint
	budget *budget
	pi     *big.Float // once it has been needed
	// swamped records a sum with one term so small beside the other, or its error, that a
	// later cancellation to zero proves nothing, as in tanh(1000) - 1.
	swamped bool
	peak    float64 // log2 of the largest ball so far, which a cancellation is measured against
}

func (c *calculator) newFloat() *big.Float { return new(big.Float).SetPrec(c.bits) }

// charge pays for so many multiplications.
func (c *calculator) charge(count int) {
	words := int(c.bits / 64)
	c.budget.spend(count * (10 + words + words*words/16))
}

// maxExact is the most bits that a fraction keeps before it becomes a ball.
func (c *calculator) maxExact() int { return 16 * int(c.bits) }

func bitLen(r *big.Rat) int { return r.Num().BitLen() + r.Denom().BitLen() }

func (c *calculator) fraction(r *big.Rat) number {
	words := bitLen(r) / 64
	c.budget.spend(20 + 10*words + words*words/4)
	if bitLen(r) > c.maxExact() {
		return c.ball(number{exact: r})
	}
	return number{exact: r}
}

// rounded makes a ball of a value that was just rounded and was already off by 2^radius.
func (c *calculator) rounded(middle *big.Float, radius float64) number {
	c.charge(2)
	exponent := middle.MantExp(nil)
	if exponent > maxExponent || exponent < -maxExponent || radius > maxExponent {
		return number{flaw: overflow}
	}
	if middle.Sign() != 0 {
		radius = logSum(radius, float64(exponent)-float64(c.bits))
		c.peak = max(c.peak, float64(exponent))
	}
	return number{middle: middle, radius: radius}
}

func (c *calculator) ball(x number) number {
	if x.exact == nil {
		return x
	}
	return c.rounded(c.newFloat().SetRat(x.exact), math.Inf(-1))
}

func (c *calculator) add(x, y number) number {
	switch {
	case x.flaw != sound || y.flaw != sound:
		return number{flaw: max(x.flaw, y.flaw)}
	case x.exact != nil && y.exact != nil:
		// Nothing is lost here, but the small term would be once the sum became a ball.
		gap := x.exact.Num().BitLen() - x.exact.Denom().BitLen() - y.exact.Num().BitLen() + y.exact.Denom().BitLen()
		c.swamped = c.swamped || max(gap, -gap) > int(c.bits)/2 && !x.isZero() && !y.isZero()
		return c.fraction(new(big.Rat).Add(x.exact, y.exact))
	}
	x, y = c.ball(x), c.ball(y)
	gap := x.size() - y.size()
	if gap < 0 {
		x, y, gap = y, x, -gap
	}
	if y.sign() != 0 && (gap > float64(c.bits)/2 || y.size() < x.radius+4) || x.sign() != 0 && x.size() < y.radius+4 {
		c.swamped = true
	}
	if gap > float64(c.bits) { // big.Float would write out every digit between the two
		return c.rounded(x.middle, logSum(x.radius, y.reach()))
	}
	return c.rounded(c.newFloat().Add(x.middle, y.middle), logSum(x.radius, y.radius))
}

func (c *calculator) sub(x, y number) number { return c.add(x, y.neg()) }

func (c *calculator) mul(x, y number) number {
	switch {
	case x.flaw != sound || y.flaw != sound:
		return number{flaw: max(x.flaw, y.flaw)}
	case x.isZero() || y.isZero():
		return integer(0)
	case x.exact != nil && y.exact != nil:
		return c.fraction(new(big.Rat).Mul(x.exact, y.exact))
	}
	x, y = c.ball(x), c.ball(y)
	return c.rounded(c.newFloat().Mul(x.middle, y.middle), logSum(x.reach()+y.radius, y.size()+x.radius))
}

func (c *calculator) div(x, y number) number { return c.mul(x, c.inverse(y)) }

func (c *calculator) half(x number) number { return c.mul(x, number{exact: big.NewRat(1, 2)}) }

func (c *calculator) inverse(x number) number {
	switch {
	case x.flaw != sound:
		return x
	case x.sign() == 0:
		return c.singular(x)
	case x.exact != nil:
		return number{exact: new(big.Rat).Inv(x.exact)}
	}
	return c.rounded(c.newFloat().Quo(big.NewFloat(1), x.middle), x.radius-2*x.size()+1)
}

// trusted is how many bits must cancel before a ball around zero is taken for zero.
const trusted = 32

// vanishes reports whether x, which has no sign, is truly zero beside numbers of size 2^scale.
func (c *calculator) vanishes(x number, scale float64) bool {
	return x.exact != nil || !c.swamped && x.radius < scale-trusted
}

// singular is the value of a function that is undefined at zero, for an x that has no sign.
func (c *calculator) singular(x number) number {
	if c.vanishes(x, 0) {
		return number{flaw: undefined}
	}
	return number{flaw: vague}
}

// floor takes a narrow ball around a whole number for that number.
func (c *calculator) floor(x number) number {
	switch {
	case x.flaw != sound:
		return x
	case x.exact != nil:
		return number{exact: new(big.Rat).SetInt(new(big.Int).Div(x.exact.Num(), x.exact.Denom()))}
	case x.radius > -trusted:
		return number{flaw: vague}
	}
	nearest, rest := c.nearest(x)
	switch {
	case rest.sign() < 0:
		return c.sub(nearest, integer(1))
	case rest.sign() == 0 && !c.vanishes(rest, 0):
		return number{flaw: vague}
	}
	return nearest
}

// nearest splits a narrow ball into the nearest whole number and the rest.
func (c *calculator) nearest(x number) (whole, rest number) {
	n := new(big.Int)
	if x.size() >= -1 {
		c.newFloat().Add(x.middle, big.NewFloat(float64(x.middle.Sign())/2)).Int(n)
	}
	whole = number{exact: new(big.Rat).SetInt(n)}
	return whole, c.sub(x, whole)
}

// snap returns the whole number that x is, if it is one, and otherwise x.
func (c *calculator) snap(x number) number {
	if x.middle == nil || x.radius > -trusted {
		return x
	}
	if whole, rest := c.nearest(x); rest.sign() == 0 && c.vanishes(rest, 0) {
		return whole
	}
	return x
}

// simplest returns a fraction with a small denominator that lies within tolerance of x, or nil.
func simplest(x, tolerance float64) *big.Rat {
	const maxDenominator = 100_000
	p, q, lastP, lastQ := 1.0, 0.0, 0.0, 1.0
	for rest := x; expr.Finite(rest); rest = 1 / (rest - math.Floor(rest)) {
		p, q, lastP, lastQ = math.Floor(rest)*p+lastP, math.Floor(rest)*q+lastQ, p, q
		if q > maxDenominator || math.Abs(p) > 1<<53 {
			break
		}
		if math.Abs(x-p/q) <= tolerance {
			return big.NewRat(int64(p), int64(q))
		}
	}
	return nil
}
