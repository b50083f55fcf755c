package equiv

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/expr"
	"github.com/steptrace/steptrace/internal/notation"
)

// A condition relates two scalars.
type condition struct {
	gap      expr.Expr // the left side minus the right
	relation notation.Relation
}

// A statement holds where all the conditions of one of its cases do.
type statement [][]condition

// A truth is ordered so that "and" is min and "or" is max.
type truth uint8

const (
	senseless truth = iota // false, because something is undefined
	fails
	unknown
	holds
)

func (c *calculator) meets(cond condition, at point) truth {
	left, right := cond.gap.Operands()
	got := c.order(left, right, at)
	if got.flaw == undefined {
		return senseless
	}
	if got.flaw != sound {
		return unknown
	}
	met := got.sign == 0
	switch cond.relation {
	case notation.NotEqual:
		met = got.sign != 0
	case notation.Less:
		met = got.sign < 0
	case notation.LessEqual:
		met = got.sign <= 0
	case notation.Greater:
		met = got.sign > 0
	case notation.GreaterEqual:
		met = got.sign >= 0
	}
	if met {
		return holds
	}
	return fails
}

func (c *calculator) satisfies(s statement, at point) truth {
	some := senseless
	for _, conditions := range s {
		all := holds
		for i := 0; i < len(conditions) && all > fails; i++ {
			all = min(all, c.meets(conditions[i], at))
		}
		some = max(some, all)
	}
	return some
}

// A hunt looks for a point that satisfies one statement and not the other.
type hunt struct {
	*space
	a, b       statement
	boundaries []expr.Expr // are zero wherever the truth of either may change
	fine       *calculator // for placing roots
	judged     bool        // both had a known truth at some point
}

// sameSets compares two statements by their solution sets.
func sameSets(b *budget, variables int, left, right statement) verdict {
	var gaps []expr.Expr
	for _, cond := range slices.Concat(slices.Concat(left, right)...) {
		gaps = append(gaps, cond.gap)
	}
	h := hunt{space: newSpace(b, variables, gaps...), a: left, b: right}
	h.fine = &calculator{bits: 3 * h.calculator.bits, budget: b}
	for _, gap := range gaps {
		h.addFactors(gap)
	}
	h.boundaries = slices.Concat(h.edges, gaps)
	switch {
	case h.finds():
		return different
	case b.spent() || !h.judged || h.extreme && len(h.slots) > 0:
		return undecided
	}
	return equivalent
}

// addFactors makes edges of the factors of a side that stands against zero. Their
// zeros are simple, and so are found where those of a high power are not.
func (h *hunt) addFactors(gap expr.Expr) {
	side, other := gap.Operands()
	if len(side) == 1 {
		side, other = other, side
	}
	if other.Root().Op != expr.Num || other.Root().Value != 0 {
		return
	}
	for factor := range side.Factors() {
		if factor.Root().Op == expr.Pow {
			factor, _ = factor.Operands()
		}
		if len(factor) < len(side) {
			h.addEdge(factor, 0)
		}
	}
}

func (h *hunt) finds() bool {
	switch len(h.slots) {
	case 0:
		return h.separates(nil)
	case 1:
		return h.findsAlong(h.moderate(0), h.slots[0])
	}
	for n := range min(1<<min(len(h.slots), 3), 6) {
		if h.findsThrough(h.moderate(n * 11)) {
			return true
		}
	}
	return h.findsThrough(h.far()) || slices.ContainsFunc(slices.Concat(h.a, h.b), h.findsOn) || h.findsInDomain()
}

// separates reports whether one statement holds at a point and the other does not.
func (h *hunt) separates(at point) bool {
	x, y := h.calculator.satisfies(h.a, at), h.calculator.satisfies(h.b, at)
	h.judged = h.judged || x != unknown && y != unknown
	return min(x, y) <= fails && max(x, y) == holds
}

// findsThrough looks along each variable from a point.
func (h *hunt) findsThrough(at []float64) bool {
	return slices.ContainsFunc(h.slots, func(slot int32) bool { return !h.budget.spent() && h.findsAlong(at, slot) })
}

// findsInDomain looks from the most promising point, in case the others all missed a narrow domain.
func (h *hunt) findsInDomain() bool {
	if len(h.edges) == 0 {
		return false
	}
	best, bestDepth := h.moderate(0), 2*len(h.edges)
	if h.depth(best) == bestDepth {
		return false
	}
	bestDepth = -1
	h.walk(func(at []float64) bool {
		if depth := h.depth(at); depth > bestDepth {
			best, bestDepth = at, depth
		}
		return bestDepth < 2*len(h.edges)
	})
	return h.findsThrough(h.shaken(best))
}

// shaken returns a generic point very near to another.
func (h *hunt) shaken(at []float64) []float64 {
	return h.draw(func(i int) float64 {
		x := at[h.slots[i]]
		return x + h.anySign()*h.generic(1e-6)*max(math.Abs(x), 1e-3)
	})
}

// findsAlong tries every boundary on a line, and a point in each stretch between two.
func (h *hunt) findsAlong(at []float64, slot int32) bool {
	base, c := exactPoint(at), h.calculator
	separates := func(x number) bool {
		if h.whole[slot] {
			x = c.floor(x)
		}
		return x.flaw == sound && h.separates(moved(base, slot, x))
	}
	stops := h.stops(h.line(at, slot), base)
	for i, x := range stops {
		if separates(x) || i > 0 && separates(c.add(stops[i-1], c.mul(c.sub(x, stops[i-1]), fromFloat(h.generic(0.2))))) {
			return true
		}
	}
	return h.whole[slot] && slices.ContainsFunc(wholeNumbers(24), separates)
}

func wholeNumbers(limit int64) []number {
	var all []number
	for n := range limit {
		all = append(all, integer(n))
	}
	return all
}

// stops returns the boundaries on a line in order, with a point beyond them at each end.
func (h *hunt) stops(l *line, base point) []number {
	stops := []number{base[l.slot]}
	reach := 1.0
	for _, boundary := range h.boundaries {
		for _, x := range l.zeros(boundary) {
			reach = max(reach, math.Abs(x))
			if h.whole[l.slot] {
				stops = append(stops, fromFloat(math.Floor(x)), fromFloat(math.Floor(x)+1))
			} else {
				stops = append(stops, h.root(boundary, base, l.slot, x))
			}
		}
	}
	reach = min(reach, 1e300) * (1 + h.generic(1))
	stops = append(stops, fromFloat(reach), fromFloat(-reach))
	order := func(x, y number) int { return h.calculator.sub(x, y).sign() }
	slices.SortStableFunc(stops, order)
	return slices.CompactFunc(stops, func(x, y number) bool { return order(x, y) == 0 })
}

// findsOn seeks points that meet all the equations of one case at once. Lines
// alone would miss the solutions of a system, a lone point or a small far circle.
func (h *hunt) findsOn(conditions []condition) bool {
	var rows, all []expr.Expr
	for _, cond := range conditions {
		if all = append(all, cond.gap); cond.relation == notation.Equal || cond.relation == notation.Approx {
			rows = append(rows, cond.gap)
		}
	}
	if rows == nil {
		rows = all
	}
	starts := 2
	if len(rows) > 1 {
		starts = 32
	}
	var seen [][]float64
	for n := 0; n < starts && len(seen) < 12 && !h.budget.spent(); n++ {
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
