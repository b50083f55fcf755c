package exact

import (
	"math"
	"math/big"
)

func (c *Calculator) newFloat() *big.Float { return new(big.Float).SetPrec(c.bits) }

// charge pays for so many multiplications.
func (c *Calculator) charge(count int) {
	words := int(c.bits / 64)
	c.spend(count * (10 + words + words*words/16))
}

// maxExact is the most bits that a fraction keeps before it becomes a ball.
func (c *Calculator) maxExact() int { return 16 * int(c.bits) }

func bitLen(r *big.Rat) int { return r.Num().BitLen() + r.Denom().BitLen() }

func (c *Calculator) fraction(r *big.Rat) Number {
	words := bitLen(r) / 64
	c.spend(20 + 10*words + words*words/4)
	if bitLen(r) > c.maxExact() {
		return c.Ball(Number{exact: r})
	}
	return Number{exact: r}
}

// rounded makes a ball of a value that was just rounded and was already off by 2^radius.
func (c *Calculator) rounded(middle *big.Float, radius float64) Number {
	c.charge(2)
	exponent := middle.MantExp(nil)
	if exponent > maxExponent || exponent < -maxExponent || radius > maxExponent {
		return Number{flaw: Overflow}
	}
	if middle.Sign() != 0 {
		radius = logSum(radius, float64(exponent)-float64(c.bits))
		c.peak = max(c.peak, float64(exponent))
	}
	return Number{middle: middle, radius: radius}
}

// Ball returns x as a ball, even if it is a fraction.
func (c *Calculator) Ball(x Number) Number {
	if x.exact == nil {
		return x
	}
	return c.rounded(c.newFloat().SetRat(x.exact), math.Inf(-1))
}

// Around returns the ball of radius 2^radius about the middle of a number. A flaw stays.
func (c *Calculator) Around(x Number, radius float64) Number {
	return Number{middle: c.Ball(x).middle, radius: radius, flaw: x.flaw}
}

// Short returns a fraction that has the first bits of a sound number.
func (c *Calculator) Short(x Number, bits uint) Number {
	r, _ := new(big.Float).SetPrec(bits).Set(c.Ball(x).middle).Rat(nil)
	return Number{exact: r}
}

// Add returns x + y.
func (c *Calculator) Add(x, y Number) Number {
	switch {
	case x.flaw != Sound || y.flaw != Sound:
		return Number{flaw: max(x.flaw, y.flaw)}
	case x.IsZero():
		return y
	case y.IsZero():
		return x
	case x.exact != nil && y.exact != nil:
		// Nothing is lost here, but the small term would be once the sum became a ball.
		gap := x.exact.Num().BitLen() - x.exact.Denom().BitLen() - y.exact.Num().BitLen() + y.exact.Denom().BitLen()
		c.swamped = c.swamped || max(gap, -gap) > int(c.bits)/2
		return c.fraction(new(big.Rat).Add(x.exact, y.exact))
	}
	x, y = c.Ball(x), c.Ball(y)
	gap := x.Log2() - y.Log2()
	if gap < 0 {
		x, y, gap = y, x, -gap
	}
	if y.Sign() != 0 && (gap > float64(c.bits)/2 || y.Log2() < x.radius+4) || x.Sign() != 0 && x.Log2() < y.radius+4 {
		c.swamped = true
	}
	if gap > float64(c.bits) { // big.Float would write out every digit between the two
		return c.rounded(x.middle, logSum(x.radius, y.Reach()))
	}
	return c.rounded(c.newFloat().Add(x.middle, y.middle), logSum(x.radius, y.radius))
}

// Sub returns x - y.
func (c *Calculator) Sub(x, y Number) Number { return c.Add(x, y.Neg()) }

// Mul returns x times y.
func (c *Calculator) Mul(x, y Number) Number {
	switch {
	case x.flaw != Sound || y.flaw != Sound:
		return Number{flaw: max(x.flaw, y.flaw)}
	case x.IsZero() || y.IsZero():
		return Int(0)
	case x.exact != nil && y.exact != nil:
		return c.fraction(new(big.Rat).Mul(x.exact, y.exact))
	}
	x, y = c.Ball(x), c.Ball(y)
	return c.rounded(c.newFloat().Mul(x.middle, y.middle), logSum(x.Reach()+y.radius, y.Log2()+x.radius))
}

// Div returns x / y.
func (c *Calculator) Div(x, y Number) Number { return c.Mul(x, c.inverse(y)) }

// Half returns x / 2.
func (c *Calculator) Half(x Number) Number { return c.Mul(x, Number{exact: big.NewRat(1, 2)}) }

func (c *Calculator) inverse(x Number) Number {
	switch {
	case x.flaw != Sound:
		return x
	case x.Sign() == 0:
		return c.singular(x)
	case x.exact != nil:
		return Number{exact: new(big.Rat).Inv(x.exact)}
	}
	return c.rounded(c.newFloat().Quo(big.NewFloat(1), x.middle), x.radius-2*x.Log2()+1)
}

// trusted is how many bits must cancel before a ball around zero is taken for zero.
const trusted = 32

// vanishes reports whether x, which has no sign, is truly zero beside numbers of size 2^scale.
func (c *Calculator) vanishes(x Number, scale float64) bool {
	return x.exact != nil || !c.swamped && x.radius < scale-trusted
}

// singular is the value of a function that is undefined at zero, for an x that has no sign.
func (c *Calculator) singular(x Number) Number {
	if c.vanishes(x, 0) {
		return Number{flaw: Undefined}
	}
	return Number{flaw: Vague}
}

// Floor takes a narrow ball around a whole number for that number.
func (c *Calculator) Floor(x Number) Number {
	switch {
	case x.flaw != Sound:
		return x
	case x.exact != nil:
		return Number{exact: new(big.Rat).SetInt(new(big.Int).Div(x.exact.Num(), x.exact.Denom()))}
	case x.radius > -trusted:
		return Number{flaw: Vague}
	}
	nearest, rest := c.nearest(x)
	switch {
	case rest.Sign() < 0:
		return c.Sub(nearest, Int(1))
	case rest.Sign() == 0 && !c.vanishes(rest, 0):
		return Number{flaw: Vague}
	}
	return nearest
}

// nearest splits a narrow ball into the nearest whole number and the rest.
func (c *Calculator) nearest(x Number) (whole, rest Number) {
	n := new(big.Int)
	if x.Log2() >= -1 {
		c.newFloat().Add(x.middle, big.NewFloat(float64(x.middle.Sign())/2)).Int(n)
	}
	whole = Number{exact: new(big.Rat).SetInt(n)}
	return whole, c.Sub(x, whole)
}

// snap returns the whole number that x is, if it is one, and otherwise x.
func (c *Calculator) snap(x Number) Number {
	if x.middle == nil || x.radius > -trusted {
		return x
	}
	if whole, rest := c.nearest(x); rest.Sign() == 0 && c.vanishes(rest, 0) {
		return whole
	}
	return x
}
