package exact

import (
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Evaluate returns the real value of an expression at a point, at the calculator's precision.
func (c *Calculator) Evaluate(t *term.Term, at Point) Number {
	if r := t.Rat(); r != nil {
		// A long numeral may be made to agree with an irrational number in all the digits at hand.
		c.swamped = c.swamped || max(r.Num().BitLen(), r.Denom().BitLen()) > int(c.bits)/3
		return c.fraction(r)
	}
	if c.Budget.Spent() {
		return Number{flaw: Overflow}
	}
	switch t.Op {
	case term.Symbol, term.Index:
		if v := c.valueOf(t.Name, at); v != nil {
			return c.number(v)
		}
	case term.Pi:
		return c.piBall()
	case term.Euler:
		return c.exp(Int(1))
	case term.Imaginary:
		return Number{flaw: Undefined}
	case term.Neg:
		return c.Evaluate(t.Args[0], at).Neg()
	case term.Abs:
		return c.Evaluate(t.Args[0], at).abs()
	case term.Add:
		return c.fold(t, at, c.Add)
	case term.Mul:
		return c.fold(t, at, c.Mul)
	case term.Div:
		return c.fold(t, at, c.Div)
	case term.Pow:
		if t.Args[0].Op == term.Euler {
			return c.exp(c.Evaluate(t.Args[1], at))
		}
		return c.fold(t, at, func(x, y Number) Number { return c.power(x, y, t.Args[1], at) })
	case term.Call:
		return c.evaluateCall(t, at)
	}
	return Number{flaw: Vague}
}

func (c *Calculator) fold(t *term.Term, at Point, op func(x, y Number) Number) Number {
	x := c.Evaluate(t.Args[0], at)
	for _, arg := range t.Args[1:] {
		if x.flaw != Undefined {
			x = op(x, c.Evaluate(arg, at))
		}
	}
	return x
}

func (c *Calculator) evaluateCall(t *term.Term, at Point) Number {
	switch t.Func {
	case notation.Root:
		return c.fold(t, at, func(x, degree Number) Number { return c.pow(x, c.inverse(degree)) })
	case notation.Log:
		return c.fold(t, at, func(x, base Number) Number { return c.Div(c.ln(x), c.ln(base)) })
	case notation.Min, notation.Max:
		return c.fold(t, at, func(x, y Number) Number { return c.extreme(t.Func, x, y) })
	case notation.Binomial:
		return c.fold(t, at, func(n, k Number) Number {
			if n.flaw == Sound && n.Sign() < 0 && !t.Args[0].IsConstant() {
				return Number{flaw: Undefined} // or the usual laws would fail there
			}
			return c.binomial(n, k)
		})
	}
	return c.call(t.Func, c.Evaluate(t.Args[0], at))
}

// power raises x to y, the value of an exponent. Under a negative base, an exponent with letters
// must be whole and so must one of the letters, lest (a²)ⁿ = a²ⁿ fail at n = 1/2.
func (c *Calculator) power(x, y Number, exponent *term.Term, at Point) Number {
	if x.flaw == Sound && y.flaw == Sound && x.Sign() < 0 && !exponent.IsConstant() {
		isWholeLetter := func(part *term.Term) bool {
			return (part.Op == term.Symbol || part.Op == term.Index) && c.snap(c.Evaluate(part, at)).isWhole()
		}
		if !c.snap(y).isWhole() || !exponent.Contains(isWholeLetter) {
			return Number{flaw: Undefined}
		}
	}
	return c.pow(x, y)
}

// extreme returns the least or the greatest of two numbers.
func (c *Calculator) extreme(f notation.Func, x, y Number) Number {
	switch gap := c.Sub(x, y); {
	case gap.flaw != Sound:
		return gap
	case gap.Sign() == 0:
		return c.Add(y, gap) // wide enough for either
	case (gap.Sign() < 0) == (f == notation.Min):
		return x
	}
	return y
}
