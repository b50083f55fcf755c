package sampling

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// rootBits is how closely a root is placed: well beyond what the constants can express.
func (h *hunt) rootBits() float64 { return float64(h.calculator.Bits()) * 2 / 3 }

// zeroAt reports whether e vanishes at a point.
func (h *hunt) zeroAt(e *term.Term, at point) bool {
	return h.calculator.Order(e, term.Int(0), h.named(at)) == exact.Order{}
}

// root turns a scouted zero of e into a fraction or a narrow ball. If there is
// no root after all it returns a point near the guess, which is as good as any.
func (h *hunt) root(e *term.Term, base point, slot int, guess float64) exact.Number {
	plain := exact.FromFloat(guess)
	if r := exact.Simplest(guess, 1e-6*max(math.Abs(guess), 1e-3)); r != nil {
		if plain = exact.FromRat(r); h.zeroAt(e, moved(base, slot, plain)) {
			return plain
		}
	}
	c := h.fine
	f := func(x exact.Number) exact.Number { return c.Evaluate(e, h.named(moved(base, slot, x))) }
	x := c.Ball(exact.FromFloat(guess))
	for range 16 {
		radius := max(x.Log2(), -1000) - h.rootBits()
		step, flaw, inside := rootStep(c, f, x, radius)
		switch {
		case inside:
			return c.Around(x, radius+1)
		case flaw == exact.Vague && c.Bits() < 4*h.fine.Bits(): // a root of high order needs more digits
			c = c.WithBits(2 * c.Bits())
			continue
		}
		if x = c.Sub(x, step); x.Flaw() != exact.Sound || step.IsZero() || !expr.Finite(x.Float()) {
			break
		}
		x = centre(c, x)
	}
	return plain
}

// centre forgets the radius of a sound number.
func centre(c *exact.Calculator, x exact.Number) exact.Number { return c.Around(x, math.Inf(-1)) }

// rootStep reports whether f crosses zero or has its least size within 2^radius of x. If not
// it returns Schröder's step, which unlike Newton's is quick at a multiple root too.
func rootStep(c *exact.Calculator, f func(exact.Number) exact.Number, x exact.Number, radius float64) (step exact.Number, flaw exact.Flaw, inside bool) {
	width := centre(c, c.Evaluate(term.Power(term.Int(2), term.Int(int(math.Floor(radius)))), nil))
	before, y, after := f(c.Sub(x, width)), f(x), f(c.Add(x, width))
	switch flaw := max(before.Flaw(), y.Flaw(), after.Flaw()); {
	case flaw != exact.Sound:
		return exact.Int(0), flaw, false
	case before.Sign() == 0 || after.Sign() == 0:
		return exact.Int(0), exact.Vague, false
	case before.Sign() != after.Sign() || c.Ball(y).Reach()+0.5 < min(before.Log2(), after.Log2()):
		return exact.Int(0), exact.Sound, true
	}
	slope, bend := c.Half(c.Sub(after, before)), c.Sub(c.Add(after, before), c.Add(y, y))
	step = c.Div(c.Mul(width, c.Mul(y, slope)), c.Sub(c.Mul(slope, slope), c.Mul(y, bend)))
	return step, step.Flaw(), false
}

// maxHidden bounds the roots that are sought by halving, which is slow.
const maxHidden = 4

// hiddenRoots finds roots that a float64 could not see, where a gap of
// the one variable changes its sign between two stops with no zero in sight.
func (h *hunt) hiddenRoots(stops []exact.Number) []exact.Number {
	var roots []exact.Number
	for _, gap := range h.gaps {
		if gap.Contains((*term.Term).IsTrig) {
			continue // a wave changes its sign between any far stops
		}
		signAt := func(x exact.Number) int { return h.calculator.Order(gap, term.Int(0), h.named(point{x})).Sign }
		found, last := 0, 0
		for i, x := range stops {
			sign := signAt(x)
			if sign*last < 0 && found < maxHidden {
				roots, found = append(roots, h.halve(gap, stops[i-1], x, last)), found+1
			}
			last = sign
		}
	}
	return roots
}

// halve narrows a stretch in which e changes from the sign that it has at the low end.
func (h *hunt) halve(e *term.Term, low, high exact.Number, sign int) exact.Number {
	c := h.fine
	low, high = centre(c, low), centre(c, high)
	for !h.budget.Spent() {
		middle := c.Half(c.Add(low, high))
		switch {
		case low.Sign()*high.Sign() < 0:
			middle = exact.Int(0)
		case low.Sign() != 0 && high.Sign() != 0 && math.Abs(low.Log2()-high.Log2()) > 2:
			middle = c.Mul(c.Sqrt(c.Mul(low, high)), exact.Int(int64(low.Sign())))
		}
		middle = centre(c, middle)
		radius := max(middle.Log2(), -1<<12) - h.rootBits()
		y := c.Evaluate(e, h.named(point{middle}))
		switch {
		case y.Flaw() != exact.Sound:
			return middle
		case y.Sign() == 0 || c.Sub(high, low).Log2() < radius:
			return c.Around(middle, radius)
		case y.Sign() == sign:
			low = middle
		default:
			high = middle
		}
	}
	return low
}
