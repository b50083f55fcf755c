package equiv

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// A hunt looks for a point that satisfies one statement and not the other.
type hunt struct {
	*space
	a, b       statement
	boundaries []expr.Expr // are zero wherever the truth of either may change
	fine       *calculator // for placing roots
	judged     bool        // both had a known truth at some point
	shared     bool        // both held at some point
	seeksLoss  bool        // only a point of a that b lacks counts
}

// sameSets compares two statements by their solution sets.
func sameSets(b *budget, variables int, left, right statement) verdict {
	return seek(b, variables, left, right, false)
}

func seek(b *budget, variables int, left, right statement, loss bool) verdict {
	var gaps []expr.Expr
	conditions := slices.Concat(slices.Concat(left, right)...)
	for _, cond := range conditions {
		gaps = append(gaps, cond.gap)
	}
	h := hunt{space: newSpace(b, variables, gaps...), a: left, b: right, seeksLoss: loss}
	h.fine = &calculator{bits: 3 * h.calculator.bits, budget: b}
	for _, cond := range conditions {
		if side := cond.againstZero(); side != nil {
			h.addFactors(side)
		}
	}
	h.boundaries = slices.Concat(h.edges, gaps)
	switch {
	case h.finds():
		return different
	case b.spent() || !h.judged || h.extreme && len(h.slots) > 0 && !h.shared:
		return undecided
	}
	return equivalent
}

// addFactors makes edges of the factors of a side that stands against zero. Their
// zeros are simple, and so are found where those of a high power are not.
func (h *hunt) addFactors(side expr.Expr) {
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
	for _, signs := range []int{0, 0b111111, 0b010101, 0b101010} {
		if h.findsThrough(h.moderate(signs)) {
			return true
		}
	}
	cases := slices.Concat(h.a, h.b)
	return h.findsThrough(h.far()) || slices.ContainsFunc(cases, h.findsOn) || slices.ContainsFunc(cases, h.findsInside)
}

// separates reports whether one statement holds at a point and the other does not.
func (h *hunt) separates(at point) bool {
	x, y := h.calculator.satisfies(h.a, at), h.calculator.satisfies(h.b, at)
	h.judged = h.judged || x != unknown && y != unknown
	h.shared = h.shared || min(x, y) == holds
	return min(x, y) <= fails && max(x, y) == holds && (!h.seeksLoss || x == holds)
}

// findsThrough looks along each variable from a point.
func (h *hunt) findsThrough(at []float64) bool {
	return slices.ContainsFunc(h.slots, func(slot int32) bool { return !h.budget.spent() && h.findsAlong(at, slot) })
}

// findsAlong tries every boundary on a line, and a point in each stretch between two.
func (h *hunt) findsAlong(at []float64, slot int32) bool {
	base, c := exactPoint(at), h.calculator
	separates := func(x number) bool {
		if h.whole[slot] {
			x = c.floor(x)
		}
		return x.flaw == sound && !h.budget.spent() && h.separates(moved(base, slot, x))
	}
	stops := h.between(h.stops(h.line(at, slot), base))
	switch {
	case slices.ContainsFunc(stops, separates):
		return true
	case h.whole[slot]:
		return slices.ContainsFunc(wholeNumbers(24), separates)
	case len(h.slots) == 1:
		return slices.ContainsFunc(h.between(h.hiddenRoots(stops)), separates)
	}
	return false
}

// between puts a generic number between each two of a list.
func (h *hunt) between(stops []number) []number {
	var all []number
	for i, x := range stops {
		if i > 0 {
			all = append(all, h.inside(stops[i-1], x))
		}
		all = append(all, x)
	}
	return all
}

// inside returns a generic fraction between two numbers, a short one if they leave room for it.
func (h *hunt) inside(low, high number) number {
	c := h.calculator
	width := c.sub(high, low)
	x := c.ball(c.add(low, c.mul(width, fromFloat(h.generic(0.2)))))
	if x.flaw != sound || width.sign() == 0 {
		return low
	}
	bits := uint(max(x.size()-width.size(), 0)) + 24
	exact, _ := new(big.Float).SetPrec(bits).Set(x.middle).Rat(nil)
	return number{exact: exact}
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
	for _, x := range h.landmarks {
		reach = max(reach, x)
	}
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
	if h.extreme {
		vast := h.calculator.wholePower(integer(2), 1<<14)
		tiny := h.calculator.inverse(vast)
		stops = append(stops, vast, vast.neg(), tiny, tiny.neg())
	}
	order := func(x, y number) int { return h.calculator.sub(x, y).sign() }
	slices.SortStableFunc(stops, order)
	return slices.CompactFunc(stops, func(x, y number) bool { return order(x, y) == 0 })
}
