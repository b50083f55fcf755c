package equiv

import (
	"math"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// maxFactorial is the greatest number whose factorial is worked out.
const maxFactorial = 20_000

// call applies a function of one argument. The branches are those of package expr.
func (c *calculator) call(f notation.Func, x number) number {
	if x.flaw != sound {
		return x
	}
	one := integer(1)
	switch f {
	case notation.Sqrt:
		return c.sqrt(x)
	case notation.Exp:
		return c.exp(x)
	case notation.Ln:
		return c.ln(x)
	case notation.Sin:
		return c.wave(c.sinFloat, x, 0)
	case notation.Cos:
		return c.wave(c.cosFloat, x, 1)
	case notation.Tan:
		return c.div(c.call(notation.Sin, x), c.call(notation.Cos, x))
	case notation.Cot:
		return c.div(c.call(notation.Cos, x), c.call(notation.Sin, x))
	case notation.Asin:
		return c.mul(integer(2), c.atan(c.div(x, c.add(one, c.sqrt(c.sub(one, c.mul(x, x)))))))
	case notation.Acos:
		return c.sub(c.half(c.piBall()), c.call(notation.Asin, x))
	case notation.Atan:
		return c.atan(x)
	case notation.Acot:
		return c.sub(c.half(c.piBall()), c.atan(x))
	case notation.Sinh:
		return c.half(c.sub(c.exp(x), c.exp(x.neg())))
	case notation.Cosh:
		return c.half(c.add(c.exp(x), c.exp(x.neg())))
	case notation.Tanh:
		y := c.exp(c.add(x, x))
		return c.div(c.sub(y, one), c.add(y, one))
	case notation.Asinh:
		if x.sign() < 0 {
			return c.call(f, x.neg()).neg()
		}
		return c.ln(c.add(x, c.sqrt(c.add(c.mul(x, x), one))))
	case notation.Acosh:
		return c.ln(c.add(x, c.mul(c.sqrt(c.sub(x, one)), c.sqrt(c.add(x, one)))))
	case notation.Atanh:
		return c.half(c.ln(c.div(c.add(one, x), c.sub(one, x))))
	case notation.Factorial:
		return c.factorial(c.snap(x))
	case notation.Floor:
		return c.floor(x)
	case notation.Ceil:
		return c.floor(x.neg()).neg()
	case notation.Sec, notation.Csc, notation.Coth, notation.Sech, notation.Csch:
		return c.inverse(c.call(partners[f], x))
	case notation.Asec, notation.Acsc, notation.Acoth, notation.Asech, notation.Acsch:
		return c.call(partners[f], c.inverse(x))
	}
	return number{flaw: undefined}
}

// partners says which function gives another by a reciprocal: of its value, or for an inverse function of its argument.
var partners = [...]notation.Func{
	notation.Sec: notation.Cos, notation.Csc: notation.Sin,
	notation.Coth: notation.Tanh, notation.Sech: notation.Cosh, notation.Csch: notation.Sinh,
	notation.Asec: notation.Acos, notation.Acsc: notation.Asin,
	notation.Acoth: notation.Atanh, notation.Asech: notation.Acosh, notation.Acsch: notation.Asinh,
}

// result makes a ball of the sum of a series, whose argument's error has moved it by 2^radius.
func (c *calculator) result(sum *big.Float, radius float64) number {
	return c.rounded(c.newFloat().Set(sum), radius)
}

func (c *calculator) piBall() number { return c.result(c.piFloat(), math.Inf(-1)) }

func (c *calculator) exp(x number) number {
	if x.flaw != sound {
		return x
	}
	if x.isZero() {
		return integer(1)
	}
	switch x = c.ball(x); {
	case x.size() > math.Log2(maxExponent):
		return number{flaw: overflow}
	case x.radius > -1:
		return number{flaw: vague}
	case x.size() < -float64(c.bits)/2 && x.sign() != 0:
		c.swamped = true
	}
	y := c.expFloat(x.middle)
	return c.result(y, log2(y)+x.radius+1)
}

func (c *calculator) ln(x number) number {
	switch {
	case x.flaw != sound:
		return x
	case x.sign() == 0:
		return c.singular(x)
	case x.sign() < 0:
		return number{flaw: undefined}
	case x.isWhole() && x.float() == 1:
		return integer(0)
	}
	x = c.ball(x)
	return c.result(c.lnFloat(x.middle), x.radius-x.size()+1)
}

// wave applies the sine or the cosine.
func (c *calculator) wave(f func(*big.Float) *big.Float, x number, atZero int64) number {
	if x.isZero() {
		return integer(atZero)
	}
	switch x = c.ball(x); {
	case x.radius > -1:
		return number{flaw: vague}
	case x.size() < -float64(c.bits)/4 && x.sign() != 0:
		c.swamped = true
	}
	return c.result(f(x.middle), x.radius+1)
}

func (c *calculator) atan(x number) number {
	switch {
	case x.flaw != sound || x.isZero():
		return x
	case x.sign() < 0:
		return c.atan(x.neg()).neg()
	case x.size() > 1 && x.sign() == 0:
		return number{flaw: vague}
	case x.size() > 1:
		return c.sub(c.half(c.piBall()), c.atan(c.inverse(x)))
	}
	x = c.ball(x)
	return c.result(c.atanFloat(x.middle), x.radius+1)
}

func (c *calculator) sqrt(x number) number {
	switch {
	case x.flaw != sound || x.isZero():
		return x
	case x.sign() < 0:
		return number{flaw: undefined}
	case x.sign() == 0:
		return c.powerOfZero(x, 0.5)
	case x.exact != nil:
		root := new(big.Rat).SetFrac(new(big.Int).Sqrt(x.exact.Num()), new(big.Int).Sqrt(x.exact.Denom()))
		if new(big.Rat).Mul(root, root).Cmp(x.exact) == 0 {
			return c.fraction(root)
		}
	}
	x = c.ball(x)
	c.charge(10)
	return c.rounded(c.newFloat().Sqrt(x.middle), logSum(x.radius, x.size()-float64(c.bits)+2)-x.size()/2)
}

// powerOfZero raises a number that has no sign to a positive power.
func (c *calculator) powerOfZero(x number, exponent float64) number {
	switch {
	case x.isZero():
		return x
	case !c.vanishes(x, 0):
		return number{flaw: vague}
	}
	// Even a high root of zero is zero, so the ball stays narrow.
	return c.rounded(c.newFloat(), x.reach()*max(exponent, 1.0/3))
}

// pow gives a negative number its odd roots, and leaves 0^0 undefined.
func (c *calculator) pow(x, y number) number {
	switch y = c.snap(y); {
	case x.flaw != sound || y.flaw != sound:
		return number{flaw: max(x.flaw, y.flaw)}
	case x.sign() == 0 && y.sign() <= 0:
		return c.singular(x)
	case y.isWhole() && y.exact.Num().BitLen() < 32:
		return c.wholePower(x, y.exact.Num().Int64())
	case x.sign() == 0:
		return c.powerOfZero(x, min(y.float(), 1))
	case x.sign() > 0 && y.exact != nil && y.exact.Denom().Cmp(big.NewInt(2)) == 0:
		return c.pow(c.sqrt(x), c.add(y, y))
	case x.sign() > 0:
		return c.exp(c.mul(y, c.ln(x)))
	case y.exact == nil && y.radius > -trusted:
		return number{flaw: vague}
	case y.exact == nil || y.exact.Denom().Bit(0) == 0:
		return number{flaw: undefined}
	case y.exact.Num().Bit(0) == 0:
		return c.pow(x.neg(), y)
	}
	return c.pow(x.neg(), y).neg()
}

func (c *calculator) wholePower(x number, n int64) number {
	if n < 0 {
		x, n = c.inverse(x), -n
	}
	if x.exact != nil && int64(bitLen(x.exact))*n > 2*int64(c.maxExact()) && bitLen(x.exact) > 2 {
		x = c.ball(x)
	}
	y := integer(1)
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			y = c.mul(y, x)
		}
		if n > 1 {
			x = c.mul(x, x)
		}
	}
	return y
}

func (c *calculator) factorial(n number) number {
	switch {
	case !n.isWhole() || n.sign() < 0:
		return number{flaw: undefined}
	case n.float() > maxFactorial:
		return number{flaw: overflow}
	}
	c.budget.spend(10 * int(n.float()))
	product := new(big.Int).MulRange(1, int64(n.float()))
	if product.BitLen() > c.maxExact() {
		return c.rounded(c.newFloat().SetInt(product), math.Inf(-1))
	}
	return number{exact: new(big.Rat).SetInt(product)}
}

// binomial is n(n-1)…(n-k+1)/k! for a whole k, and 0 for a negative one.
func (c *calculator) binomial(n, k number) number {
	n, k = c.snap(n), c.snap(k)
	switch {
	case n.flaw != sound || k.flaw != sound:
		return number{flaw: max(n.flaw, k.flaw)}
	case !k.isWhole():
		return number{flaw: undefined}
	}
	if rest := c.sub(n, k); n.isWhole() && n.sign() >= 0 && rest.float() < k.float() {
		k = rest
	}
	switch {
	case k.sign() < 0:
		return integer(0)
	case k.float() > maxFactorial:
		return number{flaw: overflow}
	}
	y := integer(1)
	for i := range int64(k.float()) {
		if c.budget.spent() {
			return number{flaw: overflow}
		}
		y = c.mul(y, c.div(c.sub(n, integer(i)), integer(i+1)))
	}
	return y
}
