package exact

import (
	"math"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// maxFactorial is the greatest number whose factorial is worked out.
const maxFactorial = 20_000

// call applies a function of one argument. The branches are those of package expr.
func (c *Calculator) call(f notation.Func, x Number) Number {
	if x.flaw != Sound {
		return x
	}
	one := Int(1)
	switch f {
	case notation.Sqrt:
		return c.Sqrt(x)
	case notation.Exp:
		return c.exp(x)
	case notation.Ln:
		return c.ln(x)
	case notation.Sin:
		return c.wave(c.sinFloat, x, 0)
	case notation.Cos:
		return c.wave(c.cosFloat, x, 1)
	case notation.Tan:
		return c.Div(c.call(notation.Sin, x), c.call(notation.Cos, x))
	case notation.Cot:
		return c.Div(c.call(notation.Cos, x), c.call(notation.Sin, x))
	case notation.Asin:
		return c.Mul(Int(2), c.atan(c.Div(x, c.Add(one, c.Sqrt(c.Sub(one, c.Mul(x, x)))))))
	case notation.Acos:
		return c.Sub(c.Half(c.piBall()), c.call(notation.Asin, x))
	case notation.Atan:
		return c.atan(x)
	case notation.Acot:
		return c.Sub(c.Half(c.piBall()), c.atan(x))
	case notation.Sinh:
		return c.Half(c.Sub(c.exp(x), c.exp(x.Neg())))
	case notation.Cosh:
		return c.Half(c.Add(c.exp(x), c.exp(x.Neg())))
	case notation.Tanh:
		y := c.exp(c.Add(x, x))
		return c.Div(c.Sub(y, one), c.Add(y, one))
	case notation.Asinh:
		if x.Sign() < 0 {
			return c.call(f, x.Neg()).Neg()
		}
		return c.ln(c.Add(x, c.Sqrt(c.Add(c.Mul(x, x), one))))
	case notation.Acosh:
		return c.ln(c.Add(x, c.Mul(c.Sqrt(c.Sub(x, one)), c.Sqrt(c.Add(x, one)))))
	case notation.Atanh:
		return c.Half(c.ln(c.Div(c.Add(one, x), c.Sub(one, x))))
	case notation.Factorial:
		return c.factorial(c.snap(x))
	case notation.Conj, notation.Re:
		return x
	case notation.Im:
		return Int(0)
	case notation.Arg:
		return c.callComplex(f, realNumber(x)).re
	case notation.Floor:
		return c.Floor(x)
	case notation.Ceil:
		return c.Floor(x.Neg()).Neg()
	case notation.Sec, notation.Csc, notation.Coth, notation.Sech, notation.Csch:
		return c.inverse(c.call(partners[f], x))
	case notation.Asec, notation.Acsc, notation.Acoth, notation.Asech, notation.Acsch:
		return c.call(partners[f], c.inverse(x))
	}
	return Number{flaw: Vague}
}

// partners says which function gives another by a reciprocal: of its value, or for an inverse function of its argument.
var partners = [...]notation.Func{
	notation.Sec: notation.Cos, notation.Csc: notation.Sin,
	notation.Coth: notation.Tanh, notation.Sech: notation.Cosh, notation.Csch: notation.Sinh,
	notation.Asec: notation.Acos, notation.Acsc: notation.Asin,
	notation.Acoth: notation.Atanh, notation.Asech: notation.Acosh, notation.Acsch: notation.Asinh,
}

// result makes a ball of the sum of a series, whose argument's error has moved it by 2^radius.
func (c *Calculator) result(sum *big.Float, radius float64) Number {
	return c.rounded(c.newFloat().Set(sum), radius)
}

func (c *Calculator) piBall() Number { return c.result(c.piFloat(), math.Inf(-1)) }

func (c *Calculator) exp(x Number) Number {
	if x.flaw != Sound {
		return x
	}
	if x.IsZero() {
		return Int(1)
	}
	switch x = c.Ball(x); {
	case x.Log2() > math.Log2(maxExponent):
		return Number{flaw: Overflow}
	case x.radius > -1:
		return Number{flaw: Vague}
	case x.Log2() < -float64(c.bits)/2 && x.Sign() != 0:
		c.swamped = true
	}
	y := c.expFloat(x.middle)
	return c.result(y, log2(y)+x.radius+1)
}

func (c *Calculator) ln(x Number) Number {
	switch {
	case x.flaw != Sound:
		return x
	case x.Sign() == 0:
		return c.singular(x)
	case x.Sign() < 0:
		return Number{flaw: Undefined}
	case x.isWhole() && x.Float() == 1:
		return Int(0)
	}
	x = c.Ball(x)
	return c.result(c.lnFloat(x.middle), x.radius-x.Log2()+1)
}

// wave applies the sine or the cosine.
func (c *Calculator) wave(f func(*big.Float) *big.Float, x Number, atZero int64) Number {
	if x.IsZero() {
		return Int(atZero)
	}
	switch x = c.Ball(x); {
	case x.radius > -1:
		return Number{flaw: Vague}
	case x.Log2() < -float64(c.bits)/4 && x.Sign() != 0:
		c.swamped = true
	}
	return c.result(f(x.middle), x.radius+1)
}

func (c *Calculator) atan(x Number) Number {
	switch {
	case x.flaw != Sound || x.IsZero():
		return x
	case x.Sign() < 0:
		return c.atan(x.Neg()).Neg()
	case x.Log2() > 1 && x.Sign() == 0:
		return Number{flaw: Vague}
	case x.Log2() > 1:
		return c.Sub(c.Half(c.piBall()), c.atan(c.inverse(x)))
	}
	x = c.Ball(x)
	return c.result(c.atanFloat(x.middle), x.radius+1)
}

// Sqrt returns the square root of x.
func (c *Calculator) Sqrt(x Number) Number {
	switch {
	case x.flaw != Sound || x.IsZero():
		return x
	case x.Sign() < 0:
		return Number{flaw: Undefined}
	case x.Sign() == 0:
		return c.powerOfZero(x, 0.5)
	case x.exact != nil:
		root := new(big.Rat).SetFrac(new(big.Int).Sqrt(x.exact.Num()), new(big.Int).Sqrt(x.exact.Denom()))
		if new(big.Rat).Mul(root, root).Cmp(x.exact) == 0 {
			return c.fraction(root)
		}
	}
	x = c.Ball(x)
	c.charge(10)
	return c.rounded(c.newFloat().Sqrt(x.middle), logSum(x.radius, x.Log2()-float64(c.bits)+2)-x.Log2()/2)
}

// powerOfZero raises a number that has no sign to a positive power.
func (c *Calculator) powerOfZero(x Number, exponent float64) Number {
	switch {
	case x.IsZero():
		return x
	case !c.vanishes(x, 0):
		return Number{flaw: Vague}
	}
	// Even a high root of zero is zero, so the ball stays narrow.
	return c.rounded(c.newFloat(), x.Reach()*max(exponent, 1.0/3))
}

// pow gives a negative number its odd roots, and leaves 0^0 undefined.
func (c *Calculator) pow(x, y Number) Number {
	switch y = c.snap(y); {
	case x.flaw != Sound || y.flaw != Sound:
		return Number{flaw: max(x.flaw, y.flaw)}
	case x.Sign() == 0 && y.Sign() <= 0:
		return c.singular(x)
	case y.isWhole() && y.exact.Num().BitLen() < 32:
		return c.wholePower(x, y.exact.Num().Int64())
	case x.Sign() == 0:
		return c.powerOfZero(x, min(y.Float(), 1))
	case x.Sign() > 0 && y.exact != nil && y.exact.Denom().Cmp(big.NewInt(2)) == 0:
		return c.pow(c.Sqrt(x), c.Add(y, y))
	case x.Sign() > 0:
		if x.exact != nil && y.exact != nil && bitLen(x.exact) < 64 {
			if r := term.RatPower(x.exact, y.exact); r != nil {
				return c.fraction(r)
			}
		}
		return c.exp(c.Mul(y, c.ln(x)))
	case y.exact == nil && y.radius > -trusted:
		return Number{flaw: Vague}
	case y.exact == nil || y.exact.Denom().Bit(0) == 0:
		return Number{flaw: Undefined}
	case y.exact.Num().Bit(0) == 0:
		return c.pow(x.Neg(), y)
	}
	return c.pow(x.Neg(), y).Neg()
}

func (c *Calculator) wholePower(x Number, n int64) Number {
	if n < 0 {
		x, n = c.inverse(x), -n
	}
	if x.exact != nil && int64(bitLen(x.exact))*n > 2*int64(c.maxExact()) && bitLen(x.exact) > 2 {
		x = c.Ball(x)
	}
	y := Int(1)
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			y = c.Mul(y, x)
		}
		if n > 1 {
			x = c.Mul(x, x)
		}
	}
	return y
}

func (c *Calculator) factorial(n Number) Number {
	switch {
	case !n.isWhole() || n.Sign() < 0:
		return Number{flaw: Undefined}
	case n.Float() > maxFactorial:
		return Number{flaw: Overflow}
	}
	c.spend(10 * int(n.Float()))
	product := new(big.Int).MulRange(1, int64(n.Float()))
	if product.BitLen() > c.maxExact() {
		return c.rounded(c.newFloat().SetInt(product), math.Inf(-1))
	}
	return Number{exact: new(big.Rat).SetInt(product)}
}

// binomial is n(n-1)…(n-k+1)/k! for a whole k, and 0 for a negative one.
func (c *Calculator) binomial(n, k Number) Number {
	n, k = c.snap(n), c.snap(k)
	switch {
	case n.flaw != Sound || k.flaw != Sound:
		return Number{flaw: max(n.flaw, k.flaw)}
	case !k.isWhole():
		return Number{flaw: Undefined}
	}
	if rest := c.Sub(n, k); n.isWhole() && n.Sign() >= 0 && rest.Float() < k.Float() {
		k = rest
	}
	switch {
	case k.Sign() < 0:
		return Int(0)
	case k.Float() > maxFactorial:
		return Number{flaw: Overflow}
	}
	y := Int(1)
	for i := range int64(k.Float()) {
		if c.Budget.Spent() {
			return Number{flaw: Overflow}
		}
		y = c.Mul(y, c.Div(c.Sub(n, Int(i)), Int(i+1)))
	}
	return y
}
