// Package exact evaluates terms with certainty: it tells the sign of a difference and the
// truth of a statement at a point, or says that it cannot.
//
// A comparison goes through up to three stages. Intervals of float64 settle nearly all
// that are unequal. Then values stay fractions while they can, and otherwise become balls:
// long floats that carry a bound on their error. So √2·√2 - 2 is a ball of radius 2⁻¹⁸⁸
// around zero, and is taken for zero. That is the one leap of faith, and it is refused where
// a small term was lost in a sum, as in tanh(1000) - 1. The last stage tries longer floats.
package exact

import (
	"math/big"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// BaseBits is the precision that balls start at, and MaxBits the most that they get.
const (
	BaseBits = 192
	MaxBits  = 64 * BaseBits
)

// A Calculator evaluates terms. It serves one goroutine.
type Calculator struct {
	// Budget pays for the work, and may be replaced between calls. Once it is spent, results have flaws.
	Budget *budget.Budget
	// Complex makes values complex, with the principal branches.
	Complex bool

	bits, mostBits uint
	constants      map[string]*Value // see [Calculator.Define]
	pi             *big.Float        // once it has been needed
	// swamped records a sum with one term so small beside the other, or its error, that a
	// later cancellation to zero proves nothing.
	swamped bool
	peak    float64 // log2 of the largest ball so far, which a cancellation is measured against
}

// New returns a calculator that raises its precision as it needs to.
func New(b *budget.Budget) *Calculator {
	return &Calculator{Budget: b, bits: BaseBits, mostBits: 16 * BaseBits, constants: map[string]*Value{}}
}

// WithBits returns a calculator like c that keeps to one precision.
func (c *Calculator) WithBits(bits uint) *Calculator {
	return &Calculator{Budget: c.Budget, Complex: c.Complex, bits: bits, mostBits: bits, constants: c.constants}
}

// Bits returns the precision.
func (c *Calculator) Bits() uint { return c.bits }

// spend pays for work that is counted in tenths of an operation.
func (c *Calculator) spend(tenths int) { c.Budget.Spend(1 + tenths/10) }

// Define returns a letter that stands for a number with no closed form, such as a root of a quintic.
// It takes the nearest float64, and a function for bounds that are at most 2^-bits apart.
func (c *Calculator) Define(near float64, bounds func(bits uint) (low, high *big.Rat)) *term.Term {
	name := definedMark + strconv.Itoa(len(c.constants))
	c.constants[name] = &Value{bounds: bounds, interval: widened(near, near, libraryError)}
	return term.Letter(name)
}

// definedMark starts the names that Define gives. Nobody can type it.
const definedMark = "#"

// IsDefined reports whether t is a letter that [Calculator.Define] gave.
func IsDefined(t *term.Term) bool { return t.Op == term.Symbol && t.Name[:1] == definedMark }

// An Order is how one expression stands to another.
type Order struct {
	Sign    int  // of their difference
	Flaw    Flaw //
	NotReal bool // a side is not real, so Sign only tells whether they are equal
}

// Order compares a with b at a point. They count as equal only if their difference truly vanishes.
func (c *Calculator) Order(a, b *term.Term, at Point) Order {
	if x, y := infinity(a), infinity(b); x != y {
		return Order{Sign: min(max(x-y, -1), 1)}
	}
	if !c.Complex {
		if order, ok := c.enclose(a, at).order(c.enclose(b, at)); ok {
			return order
		}
	}
	return c.refine(func(c *Calculator) Order {
		if c.Complex {
			return c.orderComplex(c.evaluateComplex(a, at), c.evaluateComplex(b, at))
		}
		return c.signOf(c.Sub(c.Evaluate(a, at), c.Evaluate(b, at)))
	})
}

// infinity returns 1 for ∞, -1 for -∞ and otherwise 0.
func infinity(t *term.Term) int {
	switch t.Op {
	case term.Infinity:
		return 1
	case term.Neg:
		return -infinity(t.Args[0])
	}
	return 0
}

// Compare compares two real values.
func (c *Calculator) Compare(x, y *Value) Order {
	if order, ok := x.interval.order(y.interval); ok {
		return order
	}
	if x.term != nil && y.term != nil && term.Same(x.term, y.term) {
		return Order{}
	}
	return c.refine(func(c *Calculator) Order { return c.signOf(c.Sub(c.number(x), c.number(y))) })
}

// Flaw returns the reason why an expression has no value at a point, or [Sound].
func (c *Calculator) Flaw(t *term.Term, at Point) Flaw {
	if !c.Complex {
		if x := c.enclose(t, at); x.isEmpty() {
			return Undefined
		} else if x.isKnown() {
			return Sound
		}
	}
	return c.refine(func(c *Calculator) Order {
		if c.Complex {
			return Order{Flaw: c.evaluateComplex(t, at).flaw()}
		}
		return Order{Flaw: c.Evaluate(t, at).flaw}
	}).Flaw
}

// refine repeats a comparison with longer floats for as long as it is vague.
func (c *Calculator) refine(compare func(*Calculator) Order) Order {
	for finer := c; ; finer = c.WithBits(4 * finer.bits) {
		finer.swamped, finer.peak = false, 0
		if order := compare(finer); order.Flaw != Vague || finer.bits >= c.mostBits {
			return order
		}
	}
}

func (c *Calculator) signOf(gap Number) Order {
	switch {
	case gap.flaw != Sound:
		return Order{Flaw: gap.flaw}
	case gap.Sign() == 0 && !c.vanishes(gap, c.peak):
		return Order{Flaw: Vague}
	}
	return Order{Sign: gap.Sign()}
}
