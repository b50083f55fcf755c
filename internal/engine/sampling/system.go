package sampling

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Lines through generic points miss the solutions of a system, a lone point and
// a small far circle. This file seeks those, one case of a statement at a time.

// findsOn looks where all the equations hold, and where each inequality ends there.
func (h *hunt) findsOn(conditions []*term.Term) bool {
	var rows []*term.Term
	for _, cond := range conditions {
		if cond.Op == term.Equal {
			rows = append(rows, rowsOf(cond)...)
		}
	}
	if rows != nil && h.findsAtSolutions(rows) {
		return true
	}
	return slices.ContainsFunc(conditions, func(cond *term.Term) bool {
		return isInequality(cond) && h.findsAtSolutions(slices.Concat(rows, rowsOf(cond)))
	})
}

// maxSolutions bounds the solutions of one system that are tried.
const maxSolutions = 12

func (h *hunt) findsAtSolutions(rows []*term.Term) bool {
	// A lone hole is no difference: v = s/t has one at the origin, and s = vt has not.
	starts, least := 2, exact.False
	if len(rows) > 1 {
		starts, least = 32, exact.Senseless
	}
	var seen [][]float64
	for n := 0; n < starts && len(seen) < maxSolutions && !h.budget.Spent(); n++ {
		start := h.moderate(n / 2)
		if n%2 == 1 {
			start = h.far()
		}
		at := h.descend(rows, start)
		if at == nil || slices.ContainsFunc(seen, func(other []float64) bool { return slices.EqualFunc(at, other, nearby) }) {
			continue
		}
		seen = append(seen, at)
		if p := h.solution(rows, at); p != nil && h.judge(p, least) {
			return true
		}
		if len(seen) == 1 && h.findsThrough(h.shaken(at)) {
			return true
		}
	}
	return false
}

func isInequality(t *term.Term) bool { return t.IsRelation() && t.Op != term.Equal }

// rowsOf returns expressions that are all zero on the boundary of a relation.
// For a sum of squares, absolute values and roots, they are what is inside those.
func rowsOf(relation *term.Term) []*term.Term {
	side := againstZero(relation)
	if side == nil {
		return []*term.Term{relation.Gap()}
	}
	var rows []*term.Term
	for _, t := range side.Terms() {
		even := t.Op == term.Pow && t.Args[1].Rat() != nil && math.Mod(t.Args[1].Float(nil), 2) == 0
		if !even && t.Op != term.Abs && !t.Calls(notation.Sqrt) {
			return []*term.Term{side}
		}
		rows = append(rows, t.Args[0])
	}
	return rows
}

func nearby(x, y float64) bool { return math.Abs(x-y) <= 1e-6*max(math.Abs(x), math.Abs(y), 1e-6) }

// findsInside looks from a point that is in the domain and meets the inequalities of one case.
func (h *hunt) findsInside(conditions []*term.Term) bool {
	score := func(at []float64) int {
		score := h.depth(at)
		for _, cond := range conditions {
			if isInequality(cond) && !cond.Op.Allows(cmp.Compare(h.scout(cond.Gap(), at), 0)) {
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
func (h *hunt) solution(rows []*term.Term, guess []float64) point {
	p := make(point, len(guess))
	for slot, x := range guess {
		if p[slot] = exact.FromFloat(x); h.whole[slot] {
			p[slot] = exact.FromFloat(math.Round(x))
		} else if r := exact.Simplest(x, 1e-5*max(math.Abs(x), 1)); r != nil {
			p[slot] = exact.FromRat(r)
		}
	}
	if !slices.ContainsFunc(rows, func(e *term.Term) bool { return !h.zeroAt(e, p) }) {
		return p
	}
	if t := h.tangentAt(rows, guess); t != nil && len(rows) > 1 {
		return h.polish(rows, t, exactPoint(guess))
	}
	return nil
}

// polish corrects a solution with exact residuals. It gives up unless each step gains many digits.
func (h *hunt) polish(rows []*term.Term, t *tangent, p point) point {
	c, scale := h.fine, -30.0
	for _, x := range p {
		scale = max(scale, x.Log2())
	}
	for last := math.Inf(1); ; {
		residuals, size := make([]float64, len(rows)), math.Inf(-1)
		for i, e := range rows {
			y := c.Evaluate(e, h.named(p))
			if y.Flaw() != exact.Sound || !expr.Finite(y.Float()) {
				return nil
			}
			residuals[i] = y.Float()
		}
		for slot, move := range t.step(residuals) {
			if !expr.Finite(move) {
				return nil
			}
			p[slot], size = centre(c, c.Add(p[slot], exact.FromFloat(move))), max(size, math.Log2(math.Abs(move)))
		}
		if radius := max(scale-h.rootBits(), -900); size < radius-8 {
			for slot := range p {
				p[slot] = c.Around(p[slot], radius)
			}
			return p
		}
		if size > last-4 {
			return nil
		}
		last = size
	}
}
