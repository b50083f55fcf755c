package equiv

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// Lines through generic points miss the solutions of a system, a lone point and
// a small far circle. This file seeks those, one case of a statement at a time.

// findsOn looks where all the equations hold, and where each inequality ends there.
func (h *hunt) findsOn(conditions []condition) bool {
	var rows []expr.Expr
	for _, cond := range conditions {
		if cond.isEquation() {
			rows = append(rows, cond.rows()...)
		}
	}
	if rows != nil && h.findsAtSolutions(rows) {
		return true
	}
	return slices.ContainsFunc(conditions, func(cond condition) bool {
		return !cond.isEquation() && h.findsAtSolutions(slices.Concat(rows, cond.rows()))
	})
}

// maxSolutions bounds the solutions of one system that are tried.
const maxSolutions = 12

func (h *hunt) findsAtSolutions(rows []expr.Expr) bool {
	starts := 2
	if len(rows) > 1 {
		starts = 32
	}
	var seen [][]float64
	for n := 0; n < starts && len(seen) < maxSolutions && !h.budget.spent(); n++ {
		start := h.moderate(n / 2)
		if n%2 == 1 {
			start = h.far()
		}
		at := h.descend(rows, start)
		if at == nil || slices.ContainsFunc(seen, func(other []float64) bool { return slices.EqualFunc(at, other, nearby) }) {
			continue
		}
		seen = append(seen, at)
		if p := h.solution(rows, at); p != nil && h.separates(p) && (len(rows) > 1 || h.bothDefined(p)) {
			return true
		}
		if len(seen) == 1 && h.findsThrough(h.shaken(at)) {
			return true
		}
	}
	return false
}

// bothDefined tells a real difference from a lone hole, such as v = s/t has at the origin and s = vt has not.
func (h *hunt) bothDefined(at point) bool {
	return h.calculator.satisfies(h.a, at) != senseless && h.calculator.satisfies(h.b, at) != senseless
}

func nearby(x, y float64) bool { return math.Abs(x-y) <= 1e-6*max(math.Abs(x), math.Abs(y), 1e-6) }

// findsInside looks from a point that is in the domain and meets the inequalities of one case.
func (h *hunt) findsInside(conditions []condition) bool {
	score := func(at []float64) int {
		score := h.depth(at)
		for _, cond := range conditions {
			if !cond.isEquation() && !cond.allows(cmp.Compare(h.scout(cond.gap, at), 0)) {
				score--
			}
		}
		return score
	}
	best := h.moderate(0)
	bestScore := score(best)
	if bestScore == 0 {
		return false // the first lines went through such a point
	}
	h.walk(h.boundaries, score, func(at []float64) bool {
		if at = h.shaken(at); score(at) > bestScore {
			best, bestScore = at, score(at)
		}
		return bestScore < 0
	})
	return h.findsThrough(best)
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
			if y.flaw != sound || !expr.Finite(y.float()) {
				return nil
			}
			residuals[i] = y.float()
		}
		for slot, move := range t.step(residuals) {
			if !expr.Finite(move) {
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
