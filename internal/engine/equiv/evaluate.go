package equiv

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A budget counts work, in units of roughly ten nanoseconds, so that giving up never depends on a clock.
type budget struct {
	ctx  context.Context
	left int
}

const maxWork = 100_000_000

func (b *budget) spend(work int) { b.left -= work }
func (b *budget) spent() bool    { return b.left < 0 || b.ctx.Err() != nil }

// A point gives a number to each variable, by slot.
type point []number

func exactPoint(at []float64) point {
	p := make(point, len(at))
	for i, x := range at {
		p[i] = fromFloat(x)
	}
	return p
}

// moved returns a copy of a point with one coordinate changed.
func moved[P ~[]T, T number | float64](p P, slot int32, x T) P {
	p = slices.Clone(p)
	p[slot] = x
	return p
}

// evaluate returns the value of e, which has no units, at a point.
func (c *calculator) evaluate(e expr.Expr, at point) number {
	in := e.Root()
	switch in.Op {
	case expr.Var:
		return at[in.Slot]
	case expr.Num:
		return c.numeral(numeralText(in))
	case expr.Const:
		if in.Value == math.E {
			return c.exp(integer(1))
		}
		return c.piBall()
	}
	if c.budget.left < 0 {
		return number{flaw: overflow}
	}
	a, b := e.Operands()
	if in.Op == expr.Pow && a.Root().Op == expr.Const && a.Root().Value == math.E {
		return c.exp(c.evaluate(b, at))
	}
	x := c.evaluate(a, at)
	switch {
	case x.flaw == undefined:
		return x
	case in.Op == expr.Neg:
		return x.neg()
	case in.Op == expr.Abs:
		return x.abs()
	case in.Op == expr.Call:
		return c.call(in.Func, x)
	}
	y := c.evaluate(b, at)
	if x.flaw == sound && y.flaw == sound && x.sign() < 0 && !c.allowsNegative(e, y, at) {
		return number{flaw: undefined}
	}
	return c.binary(in.Op, x, y)
}

// allowsNegative reports whether the first operand of e may be negative when the second is y.
// It keeps the usual laws of powers and binomials from failing at freak points.
func (c *calculator) allowsNegative(e expr.Expr, y number, at point) bool {
	switch a, b := e.Operands(); {
	case e.Root().Op == expr.Binomial:
		return !a.Has(expr.Var)
	case e.Root().Op == expr.Pow && b.Has(expr.Var):
		return c.snap(y).isWhole() && !slices.ContainsFunc(b.Slots(), func(slot int32) bool { return !at[slot].isWhole() })
	}
	return true
}

func (c *calculator) binary(op expr.Op, x, y number) number {
	switch op {
	case expr.Add:
		return c.add(x, y)
	case expr.Sub:
		return c.sub(x, y)
	case expr.Mul:
		return c.mul(x, y)
	case expr.Div:
		return c.div(x, y)
	case expr.Pow:
		return c.pow(x, y)
	case expr.Binomial:
		return c.binomial(x, y)
	}
	switch gap := c.sub(x, y); {
	case gap.flaw != sound:
		return gap
	case gap.sign() == 0:
		return c.add(y, gap) // wide enough for either
	case (gap.sign() < 0) == (op == expr.Min):
		return x
	}
	return y
}

func numeralText(in *expr.Instr) string {
	if in.Source != nil && in.Source.Op == notation.Number {
		return in.Source.Number.Text
	}
	return strconv.FormatFloat(in.Value, 'g', -1, 64)
}

// numeral reads a decimal exactly, without writing out a huge power of ten.
func (c *calculator) numeral(text string) number {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return integer(n)
	}
	digits, exponent, scaled := strings.Cut(strings.ToLower(text), "e")
	mantissa, ok := new(big.Rat).SetString(digits)
	if !ok {
		return number{flaw: overflow}
	}
	if !scaled {
		return c.fraction(mantissa)
	}
	power, err := strconv.ParseInt(exponent, 10, 32)
	if err != nil {
		return number{flaw: overflow}
	}
	return c.mul(c.fraction(mantissa), c.wholePower(integer(10), power))
}

// A comparison is how one expression stands to another at a point.
type comparison struct {
	sign int // of their difference
	flaw flaw
}

// order compares a with b at a point. They count as equal only if their difference truly vanishes.
func (c *calculator) order(a, b expr.Expr, at point) comparison {
	c.swamped, c.peak = false, 0
	x, y := c.evaluate(a, at), c.evaluate(b, at)
	switch gap := c.sub(x, y); {
	case gap.flaw != sound:
		return comparison{flaw: gap.flaw}
	case gap.sign() == 0 && !c.vanishes(gap, c.peak):
		return comparison{flaw: vague}
	default:
		return comparison{sign: gap.sign()}
	}
}
