package equiv

import (
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/steptrace/steptrace/internal/expr"
)

// rootBits is how closely a root is placed: well beyond what the constants can express, and
// loosely enough that the fine calculator can tell a root of the fourth order from its neighbours.
func (h *hunt) rootBits() float64 { return float64(h.calculator.bits) * 2 / 3 }

// zeroAt reports whether e vanishes at a point.
func (h *hunt) zeroAt(e expr.Expr, at point) bool {
	return h.calculator.order(e, expr.Number(0), at) == comparison{}
}

// root turns a scouted zero of e into a fraction or a narrow ball. If there is
// no root after all it returns the guess, which is as good a point as any.
func (h *hunt) root(e expr.Expr, base point, slot int32, guess float64) number {
	if r := simplest(guess, 1e-7*max(math.Abs(guess), 1e-3)); r != nil && h.zeroAt(e, moved(base, slot, number{exact: r})) {
		return number{exact: r}
	}
	c := h.fine
	f := func(x number) number { return c.evaluate(e, moved(base, slot, x)) }
	x := c.ball(fromFloat(guess))
	for range 12 {
		radius := max(x.size(), -1000) - h.rootBits()
		step, inside := c.rootStep(f, x, radius)
		if inside {
			return number{middle: x.middle, radius: radius + 1}
		}
		if step.flaw != sound || step.isZero() {
			break
		}
		if x = c.sub(x, step); x.flaw != sound || !finite(x.float()) {
			break
		}
		x = c.centre(x)
	}
	return fromFloat(guess)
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
	if max(before.flaw, y.flaw, after.flaw) != sound || before.sign() == 0 || after.sign() == 0 {
		return number{flaw: vague}, false
	}
	if before.sign() != after.sign() || y.size() < min(before.size(), after.size()) {
		return number{}, true
	}
	slope, bend := c.half(c.sub(after, before)), c.sub(c.add(after, before), c.add(y, y))
	return c.div(c.mul(width, c.mul(y, slope)), c.sub(c.mul(slope, slope), c.mul(y, bend))), false
}

// A tangent is the linear part of some equations at a point, with each row scaled to unit length.
type tangent struct {
	svd    mat.SVD
	scales []float64
}

// tangentAt returns nil where the rows have no slope to follow.
func (h *hunt) tangentAt(rows []expr.Expr, at []float64) *tangent {
	h.budget.spend(200 + len(rows)*len(at)*len(at))
	t := &tangent{scales: make([]float64, len(rows))}
	slopes := mat.NewDense(len(rows), len(at), nil)
	for i, e := range rows {
		row := slopes.RawRowView(i)
		for _, slot := range e.Slots() {
			step := 1e-6 * max(math.Abs(at[slot]), 1e-3)
			row[slot] = (h.scout(e, moved(at, slot, at[slot]+step)) - h.scout(e, moved(at, slot, at[slot]-step))) / (2 * step)
		}
		length := floats.Norm(row, 2)
		if !finite(length) {
			return nil
		}
		if length > 1e-300 {
			t.scales[i] = 1 / length
			floats.Scale(1/length, row)
		}
	}
	if !t.svd.Factorize(slopes, mat.SVDThin) || t.rank() == 0 {
		return nil
	}
	return t
}

func (t *tangent) rank() int { return t.svd.Rank(1e-8) }

// step returns the shortest move that would cancel the residuals.
func (t *tangent) step(residuals []float64) []float64 {
	var move mat.VecDense
	scaled := floats.MulTo(make([]float64, len(residuals)), residuals, t.scales)
	t.svd.SolveVecTo(&move, mat.NewVecDense(len(scaled), scaled), t.rank())
	floats.Scale(-1, move.RawVector().Data)
	return move.RawVector().Data
}

// descend follows Newton's method to a point where all the rows seem to vanish, or returns nil.
func (h *hunt) descend(rows []expr.Expr, at []float64) []float64 {
	residuals := func(at []float64) []float64 {
		ys := make([]float64, len(rows))
		for i, e := range rows {
			ys[i] = h.scout(e, at)
		}
		return ys
	}
	for range 80 {
		ys, t := residuals(at), h.tangentAt(rows, at)
		if floats.Norm(ys, 1) == 0 {
			return at
		}
		if t == nil || !finite(floats.Sum(ys)) {
			return nil
		}
		move := t.step(ys)
		next := floats.AddTo(make([]float64, len(at)), at, move)
		for share := 0.5; share > 1e-3 && !finite(floats.Sum(residuals(next))); share /= 2 {
			floats.AddScaledTo(next, at, share, move) // back into the domain
		}
		if at = next; !finite(floats.Sum(at)) {
			return nil
		}
		if floats.Norm(move, 2) < 1e-10*max(floats.Norm(at, 2), 1e-3) {
			return at
		}
	}
	return nil
}

// solution turns a scouted solution of the rows into fractions or narrow balls, or returns nil.
func (h *hunt) solution(rows []expr.Expr, guess []float64) point {
	p := make(point, len(guess))
	for slot, x := range guess {
		if p[slot] = fromFloat(x); h.whole[slot] {
			p[slot] = fromFloat(math.Round(x))
		} else if r := simplest(x, 1e-5*max(math.Abs(x), 1)); r != nil {
			p[slot] = number{exact: r}
		}
	}
	if !slices.ContainsFunc(rows, func(e expr.Expr) bool { return !h.zeroAt(e, p) }) {
		return p
	}
	if t := h.tangentAt(rows, guess); t != nil && len(rows) > 1 {
		return h.polish(rows, t, exactPoint(guess))
	}
	return nil
}

// polish corrects a solution with exact residuals. It gives up unless each step gains many digits.
func (h *hunt) polish(rows []expr.Expr, t *tangent, p point) point {
	c, scale := h.fine, -30.0
	for _, x := range p {
		scale = max(scale, x.size())
	}
	for last := math.Inf(1); ; {
		residuals, size := make([]float64, len(rows)), math.Inf(-1)
		for i, e := range rows {
			y := c.evaluate(e, p)
			if y.flaw != sound || !finite(y.float()) {
				return nil
			}
			residuals[i] = y.float()
		}
		for slot, move := range t.step(residuals) {
			if !finite(move) {
				return nil
			}
			p[slot], size = c.centre(c.add(p[slot], fromFloat(move))), max(size, math.Log2(math.Abs(move)))
		}
		if radius := max(scale-h.rootBits(), -900); size < radius-8 {
			for slot := range p {
				p[slot].radius = radius
			}
			return p
		}
		if size > last-4 {
			return nil
		}
		last = size
	}
}
