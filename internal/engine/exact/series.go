package exact

import (
	"context"
	"math"
	"math/big"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
)

// This file sums the elementary functions of plain floats. The balls around them are in function.go.

// guardBits are carried through a series so that its rounding errors never reach the result.
const guardBits = 64

func (c *Calculator) wide() *big.Float { return new(big.Float).SetPrec(c.bits + guardBits) }

// series sums terms that start at first, each being the one before times x times ratio(k).
func (c *Calculator) series(first, x *big.Float, ratio func(k int64) (top, bottom int64)) *big.Float {
	// Fixed point is several times faster than big.Float.
	point := c.bits + guardBits
	factor, _ := new(big.Float).SetMantExp(x, int(point)).Int(nil)
	term := new(big.Int).Lsh(big.NewInt(1), point)
	sum := new(big.Int).Set(term)
	var product, small, rest big.Int
	for k := int64(1); term.BitLen() > 1; k++ {
		top, bottom := ratio(k)
		term.Rsh(product.Mul(term, factor), point)
		term.QuoRem(product.Mul(term, small.SetInt64(top)), small.SetInt64(bottom), &rest)
		sum.Add(sum, term)
		c.charge(1)
	}
	total := c.wide().SetInt(sum)
	return total.Mul(total.SetMantExp(total, -int(point)), first)
}

// oddSeries returns atan x for the sign -1 and atanh x for +1. It needs a small x.
func (c *Calculator) oddSeries(x *big.Float, sign int64) *big.Float {
	return c.series(x, c.wide().Mul(x, x), func(k int64) (int64, int64) { return sign * (2*k - 1), 2*k + 1 })
}

// machin sums π by Machin's formula.
func (c *Calculator) machin() *big.Float {
	part := func(factor, n float64) *big.Float {
		angle := c.oddSeries(c.wide().Quo(big.NewFloat(1), big.NewFloat(n)), -1)
		return angle.Mul(angle, big.NewFloat(factor))
	}
	return c.wide().Sub(part(16, 5), part(4, 239))
}

// commonBits is the precision of the constants that are worked out once for all calculators.
const commonBits = 4 * BaseBits

func common() *Calculator {
	return New(budget.New(context.Background(), math.MaxInt)).WithBits(commonBits)
}

var commonPi = sync.OnceValue(func() *big.Float { return common().machin() })

func (c *Calculator) piFloat() *big.Float {
	switch {
	case c.pi != nil:
	case c.bits <= commonBits:
		c.pi = c.wide().Set(commonPi())
	default:
		c.pi = c.machin()
	}
	return c.pi
}

// expFloat halves x until the series is short, and squares the sum back.
func (c *Calculator) expFloat(x *big.Float) *big.Float {
	halvings := max(x.MantExp(nil)+8, 0)
	y := c.series(big.NewFloat(1), new(big.Float).SetMantExp(x, -halvings), func(k int64) (int64, int64) { return 1, k })
	for range halvings {
		y.Mul(y, y)
	}
	c.charge(halvings)
	return y
}

// lnFloat corrects the logarithm that a float64 gives.
func (c *Calculator) lnFloat(x *big.Float) *big.Float {
	guess := big.NewFloat(log2(x) * math.Ln2)
	near := c.expFloat(guess)
	rest := c.oddSeries(c.wide().Quo(c.wide().Sub(x, near), c.wide().Add(x, near)), 1)
	return c.plus(guess, rest.SetMantExp(rest, 1))
}

// plus adds a correction to a guess, unless it is too small to count.
func (c *Calculator) plus(guess, correction *big.Float) *big.Float {
	if log2(guess)-log2(correction) > float64(c.bits+guardBits) {
		return guess
	}
	return c.wide().Add(guess, correction)
}

// sectors is how many parts a turn is cut into. The angles of school are whole numbers of them.
const sectors = 48

// commonSines are the sines of those angles.
var commonSines = sync.OnceValue(func() (sines [sectors]*big.Float) {
	c := common()
	for k := range sines {
		sines[k] = c.sinSeries(c.sector(k))
	}
	sines[sectors/2].SetInt64(0)
	return sines
})

func (c *Calculator) sector(k int) *big.Float {
	angle := c.wide().Mul(c.piFloat(), big.NewFloat(float64(2*k)))
	return angle.Quo(angle, big.NewFloat(sectors))
}

func (c *Calculator) sinSeries(x *big.Float) *big.Float {
	return c.series(x, c.wide().Mul(x, x), func(k int64) (int64, int64) { return -1, 2 * k * (2*k + 1) })
}

func (c *Calculator) cosSeries(x *big.Float) *big.Float {
	return c.series(big.NewFloat(1), c.wide().Mul(x, x), func(k int64) (int64, int64) { return -1, 2 * k * (2*k - 1) })
}

// shiftedSine returns the sine of x plus some sectors. Only what is left of x past the nearest sector takes a series.
func (c *Calculator) shiftedSine(x *big.Float, shift int) *big.Float {
	unit := c.sector(1)
	count := c.wide().Quo(x, unit)
	whole := new(big.Int)
	if count.MantExp(nil) >= 0 {
		count.Add(count, big.NewFloat(float64(count.Sign())/2)).Int(whole)
		x = c.wide().Sub(x, unit.Mul(unit, c.wide().SetInt(whole)))
	}
	sine := func(k int) *big.Float {
		if k %= sectors; c.bits > commonBits && k%(sectors/2) != 0 {
			return c.sinSeries(c.sector(k))
		}
		return commonSines()[k]
	}
	k := int(whole.Mod(whole, big.NewInt(sectors)).Int64()) + shift
	return c.plus(c.wide().Mul(sine(k), c.cosSeries(x)), c.wide().Mul(sine(k+sectors/4), c.sinSeries(x)))
}

func (c *Calculator) sinFloat(x *big.Float) *big.Float { return c.shiftedSine(x, 0) }
func (c *Calculator) cosFloat(x *big.Float) *big.Float { return c.shiftedSine(x, sectors/4) }

// atanFloat corrects the angle that a float64 gives. It needs |x| of about 1 or less.
func (c *Calculator) atanFloat(x *big.Float) *big.Float {
	if x.MantExp(nil) < -8 {
		return c.oddSeries(x, -1)
	}
	f, _ := x.Float64()
	guess := big.NewFloat(math.Atan(f))
	near := c.wide().Quo(c.sinFloat(guess), c.cosFloat(guess))
	below := c.wide().Mul(x, near)
	below.Add(below, big.NewFloat(1))
	return c.plus(guess, c.oddSeries(below.Quo(c.wide().Sub(x, near), below), -1))
}
