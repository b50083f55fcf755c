package equiv

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// rootBits is how closely a root is placed: well beyond what the constants can express.
func (h *hunt) rootBits() float64 { return float64(h.calculator.bits) * 2 / 3 }

// zeroAt reports whether e vanishes at a point.
func (h *hunt) zeroAt(e expr.Expr, at point) bool {
	return h.calculator.order(e, expr.Number(0), at) == comparison{}
}

// root turns a scouted zero of e into a fraction or a narrow ball. If there is
// no root after all it returns a point near the guess, which is as good as any.
func (h *hunt) root(e expr.Expr, base point, slot int32, guess float64) number {
	plain := fromFloat(guess)
	if r := simplest(guess, 1e-6*max(math.Abs(guess), 1e-3)); r != nil {
		if plain.exact = r; h.zeroAt(e, moved(base, slot, plain)) {
			return plain
		}
	}
	c := h.fine
	f := func(x number) number { return c.evaluate(e, moved(base, slot, x)) }
	x := c.ball(fromFloat(guess))
	for range 16 {
		radius := max(x.size(), -1000) - h.rootBits()
		step, inside := c.rootStep(f, x, radius)
		switch {
		case inside:
			return number{middle: x.middle, radius: radius + 1}
		case step.flaw == vague && c.bits < 4*h.fine.bits: // a root of high order needs more digits
			c = &calculator{bits: 2 * c.bits, budget: c.budget}
			continue
		}
		if x = c.sub(x, step); x.flaw != sound || step.isZero() || !expr.Finite(x.float()) {
			break
		}
		x = c.centre(x)
	}
	return plain
}

// centre forgets the radius of a sound number.
func (c *calculator) centre(x number) number {
	return number{middle: c.ball(x).middle, radius: math.Inf(-1)}
}

// rootStep reports whether f crosses zero or has its least size within 2^radius of x. If not
// it returns Schröder's step, which unlike Newton's is quick at a multiple root too.
func (c *calculator) rootStep(f func(number) number, x number, radius float64) (step number, inside bool) {
	width := c.centre(number{middle: new(big.Float).SetMantExp(big.NewFloat(1), int(math.Floor(radius)))})
	before, y, after := f(c.sub(x, width)), f(x), f(c.add(x, width))
	switch flaw := max(before.flaw, y.flaw, after.flaw); {
	case flaw != sound:
		return number{flaw: flaw}, false
	case before.sign() == 0 || after.sign() == 0:
		return number{flaw: vague}, false
	case before.sign() != after.sign() || c.ball(y).reach()+0.5 < min(before.size(), after.size()):
		return number{}, true
	}
	slope, bend := c.half(c.sub(after, before)), c.sub(c.add(after, before), c.add(y, y))
	return c.div(c.mul(width, c.mul(y, slope)), c.sub(c.mul(slope, slope), c.mul(y, bend))), false
}

// maxHidden bounds the roots that are sought by halving, which is slow.
const maxHidden = 4

// hiddenRoots finds roots that a float64 could not see, where a gap of
// the one variable changes its sign between two stops with no zero in sight.
func (h *hunt) hiddenRoots(stops []number) []number {
	var roots []number
	for _, gap := range h.all {
		if slices.ContainsFunc(gap, func(in expr.Instr) bool { return in.Trigonometric() }) {
			continue // a wave changes its sign between any far stops
		}
		left, right := gap.Operands()
		signAt := func(x number) int { return h.calculator.order(left, right, point{x}).sign }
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
func (h *hunt) halve(e expr.Expr, low, high number, sign int) number {
	c := h.fine
	low, high = c.centre(low), c.centre(high)
	for !h.budget.spent() {
		middle := c.half(c.add(low, high))
		switch {
		case low.sign()*high.sign() < 0:
			middle = integer(0)
		case low.sign() != 0 && high.sign() != 0 && math.Abs(low.size()-high.size()) > 2:
			middle = c.mul(c.sqrt(c.mul(low, high)), integer(int64(low.sign())))
		}
		middle = c.centre(middle)
		radius := max(middle.size(), -1<<12) - h.rootBits()
		y := c.evaluate(e, point{middle})
		switch {
		case y.flaw != sound:
			return middle
		case y.sign() == 0 || c.sub(high, low).size() < radius:
			return number{middle: middle.middle, radius: radius}
		case y.sign() == sign:
			low = middle
		default:
			high = middle
		}
	}
	return low
}
