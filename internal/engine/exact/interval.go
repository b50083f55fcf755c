package exact

import (
	"math"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// An interval surely holds a value. Its ends are equal for as long as no operation has rounded.
type interval struct{ low, high float64 }

var (
	empty   = interval{1, -1}                  // the value is undefined
	anyReal = interval{math.NaN(), math.NaN()} // floats cannot tell, not even whether it is defined
)

func (x interval) isEmpty() bool { return x.low > x.high }
func (x interval) isKnown() bool { return x.low <= x.high }
func (x interval) isPoint() bool { return x.low == x.high }
func (x interval) neg() interval { return interval{-x.high, -x.low} }

// How far a rounding and a library function may be off, relatively, and what an underflow may lose.
const (
	roundingError = 0x1p-51
	libraryError  = 0x1p-46
	underflow     = 1e-290
)

// widened returns the interval between two results that have a relative error.
func widened(a, b, relative float64) interval {
	low, high := min(a, b), max(a, b)
	if !(-1e300 < low && high < 1e300) {
		return anyReal
	}
	return interval{low - math.Abs(low)*relative - underflow, high + math.Abs(high)*relative + underflow}
}

// moderate reports whether x is far from underflow and overflow, so that a check for rounding is sound.
func moderate(x float64) bool { return 1e-140 < math.Abs(x) && math.Abs(x) < 1e140 }

func intervalOfRat(r *big.Rat) interval {
	if r.Num().BitLen() <= 53 && (r.IsInt() || r.Denom().BitLen() <= 53) {
		x := float64(r.Num().Int64())
		if r.IsInt() {
			return interval{x, x}
		}
		y := float64(r.Denom().Int64())
		return interval{x, x}.div(interval{y, y})
	}
	x, _ := r.Float64()
	return widened(x, x, roundingError)
}

func intervalOfNumber(x Number) interval {
	switch {
	case x.flaw != Sound:
		return anyReal
	case x.exact != nil:
		return intervalOfRat(x.exact)
	}
	middle, radius := x.Float(), math.Exp2(x.radius+4)
	return widened(middle-radius, middle+radius, 2*roundingError)
}

// order reports false if the intervals cannot tell.
func (x interval) order(y interval) (Order, bool) {
	switch {
	case x.isEmpty() || y.isEmpty():
		return Order{Flaw: Undefined}, true
	case x.high < y.low:
		return Order{Sign: -1}, true
	case x.low > y.high:
		return Order{Sign: 1}, true
	}
	return Order{}, x.isPoint() && x == y
}

func (x interval) add(y interval) interval {
	if s := x.low + y.low; x.isPoint() && y.isPoint() && s-x.low == y.low && s-y.low == x.low {
		return interval{s, s}
	}
	return widened(x.low+y.low, x.high+y.high, roundingError)
}

func (x interval) mul(y interval) interval {
	p := x.low * y.low
	if x.isPoint() && y.isPoint() && moderate(p) && math.FMA(x.low, y.low, -p) == 0 || x == (interval{}) && y.isKnown() || y == (interval{}) && x.isKnown() {
		return interval{p, p}
	}
	q, r, s := x.low*y.high, x.high*y.low, x.high*y.high
	return widened(min(p, q, r, s), max(p, q, r, s), roundingError)
}

func (x interval) div(y interval) interval {
	switch q := x.low / y.low; {
	case y == interval{}:
		return empty
	case !(y.low > 0 || y.high < 0):
		return anyReal
	case x.isPoint() && y.isPoint() && moderate(q) && moderate(x.low) && math.FMA(q, y.low, -x.low) == 0:
		return interval{q, q}
	}
	return x.mul(widened(1/y.low, 1/y.high, roundingError))
}

func (x interval) abs() interval {
	return interval{max(x.low, -x.high, 0), max(-x.low, x.high)}
}

func (x interval) wholePower(n int) interval {
	y := interval{1, 1}
	if n < 0 {
		return y.div(x.wholePower(-n))
	}
	for ; n > 0; n, x = n/2, x.mul(x) {
		if n%2 == 1 {
			y = y.mul(x)
		}
	}
	return y
}

// pow leaves a base that is not positive to the balls, unless the exponent is a whole numeral.
func (x interval) pow(y interval) interval {
	if x.low > 0 {
		if n := y.low; y.isPoint() && n == math.Trunc(n) && math.Abs(n) < 64 {
			return x.wholePower(int(n))
		}
		return y.mul(x.call(notation.Ln)).call(notation.Exp)
	}
	return anyReal
}

// wave applies a function whose slope is at most 1.
func (x interval) wave(f func(float64) float64) interval {
	y, spread := f(x.low), x.high-x.low+libraryError*(1+math.Abs(x.low))
	return widened(y-spread, y+spread, roundingError)
}

func (x interval) call(f notation.Func) interval {
	switch f {
	case notation.Sqrt:
		if r := math.Sqrt(x.low); x.high < 0 {
			return empty
		} else if x.isPoint() && (r == 0 || moderate(r) && math.FMA(r, r, -x.low) == 0) {
			return interval{r, r}
		}
		return widened(math.Sqrt(x.low), math.Sqrt(x.high), roundingError)
	case notation.Exp:
		return widened(math.Exp(x.low), math.Exp(x.high), libraryError)
	case notation.Ln:
		if x.isKnown() && x.high <= 0 {
			return empty
		}
		return widened(math.Log(x.low), math.Log(x.high), libraryError)
	case notation.Sin:
		return x.wave(math.Sin)
	case notation.Cos:
		return x.wave(math.Cos)
	case notation.Tan:
		return x.wave(math.Sin).div(x.wave(math.Cos))
	case notation.Cot:
		return x.wave(math.Cos).div(x.wave(math.Sin))
	case notation.Sec, notation.Csc:
		return interval{1, 1}.div(x.call(partners[f]))
	case notation.Atan:
		return widened(math.Atan(x.low), math.Atan(x.high), libraryError)
	case notation.Asin:
		if x.low > 1 || x.high < -1 {
			return empty
		}
		x = widened(x.low, x.high, libraryError) // the library loses digits near the ends
		return widened(math.Asin(x.low), math.Asin(x.high), libraryError)
	case notation.Acos:
		if y := x.call(notation.Asin); !y.isEmpty() {
			return widened(math.Pi/2, math.Pi/2, roundingError).add(y.neg())
		}
		return empty
	}
	return anyReal
}

// enclose returns an interval that holds the value of an expression.
func (c *Calculator) enclose(t *term.Term, at Point) interval {
	if r := t.Rat(); r != nil {
		return intervalOfRat(r)
	}
	switch t.Op {
	case term.Symbol, term.Index:
		if v := c.valueOf(t.Name, at); v != nil {
			return v.interval
		}
	case term.Pi:
		return widened(math.Pi, math.Pi, roundingError)
	case term.Euler:
		return widened(math.E, math.E, roundingError)
	case term.Neg, term.Abs, term.Add, term.Mul, term.Div, term.Pow, term.Call:
		c.Budget.Spend(1)
		x := c.enclose(t.Args[0], at)
		if len(t.Args) == 1 && x.isKnown() {
			return unary(t, x)
		}
		for _, arg := range t.Args[1:] {
			switch y := c.enclose(arg, at); {
			case x.isEmpty() || y.isEmpty():
				return empty
			case x.isKnown() && y.isKnown():
				x = binary(t, x, y)
			default:
				x = anyReal
			}
		}
		return x
	}
	return anyReal
}

func unary(t *term.Term, x interval) interval {
	switch t.Op {
	case term.Neg:
		return x.neg()
	case term.Abs:
		return x.abs()
	}
	return x.call(t.Func)
}

func binary(t *term.Term, x, y interval) interval {
	switch {
	case t.Op == term.Add:
		return x.add(y)
	case t.Op == term.Mul:
		return x.mul(y)
	case t.Op == term.Div:
		return x.div(y)
	case t.Op == term.Pow:
		if n, ok := t.Args[1].Int(); ok && n != 0 {
			return x.wholePower(n)
		}
		return x.pow(y)
	case t.Func == notation.Root && y.low > 0:
		return x.pow(interval{1, 1}.div(y))
	case t.Func == notation.Log:
		if x, y = x.call(notation.Ln), y.call(notation.Ln); x.isEmpty() || y.isEmpty() {
			return empty
		}
		return x.div(y)
	}
	return anyReal
}
