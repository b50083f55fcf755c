package sampling

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A hunt looks for points that satisfy one statement and not the other.
type hunt struct {
	*space
	a, b       *term.Term
	gaps       []*term.Term      // of their relations
	boundaries []*term.Term      // are zero wherever the truth of either may change
	fine       *exact.Calculator // for placing roots
	finding    Finding
	judged     bool // both had a known truth at some point
	shared     bool // both held at some point
}

// Solutions compares two statements by their solution sets. In several letters it overlooks
// solutions that are lost only where a divisor happens to be zero.
func Solutions(c *exact.Calculator, a, b *term.Term) Finding {
	h := hunt{space: newSpace(c, a, b), a: a, b: b}
	h.fine = c.WithBits(3 * h.calculator.Bits())
	for _, relation := range slices.Concat(a.Relations(), b.Relations()) {
		h.gaps = append(h.gaps, member(relation, 0).Gap())
		if relation.Has(term.Index) {
			h.gaps = append(h.gaps, member(relation, 1).Gap(), member(relation, -1).Gap())
		} else if side := againstZero(relation); side != nil {
			h.addFactors(side)
		}
	}
	h.boundaries = slices.Concat(h.edges, h.gaps)
	h.finds()
	h.finding.Finished = !h.budget.Spent() && h.judged && (!h.extreme || len(h.slots) == 0 || h.shared)
	return h.finding
}

// member returns t with a whole number for its indexes.
func member(t *term.Term, k int) *term.Term {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Index {
			return term.Int(k)
		}
		return nil
	})
}

// againstZero returns the side that stands against a plain 0, or nil.
func againstZero(relation *term.Term) *term.Term {
	switch left, right := relation.Sides(); {
	case right.Is(0):
		return left
	case left.Is(0):
		return right
	}
	return nil
}

// addFactors makes edges of the factors of a side that stands against zero. Their
// zeros are simple, and so are found where those of a high power are not.
func (h *hunt) addFactors(side *term.Term) {
	for _, factor := range side.Factors().Powers {
		if factor.Base.Op == term.Pow {
			factor.Base = factor.Base.Args[0]
		}
		if factor.Base != side {
			h.addEdges(factor.Base)
		}
	}
}

// finds, like the other searches, reports whether solutions are now known to be both lost and gained.
func (h *hunt) finds() bool {
	switch len(h.slots) {
	case 0:
		return h.judge(nil, exact.Senseless)
	case 1:
		return h.findsAlong(h.moderate(0), h.slots[0])
	}
	for _, signs := range []int{0, 0b111111, 0b010101, 0b101010} {
		if h.findsThrough(h.moderate(signs)) {
			return true
		}
	}
	cases := slices.Concat(sets.Cases(member(h.a, 0)), sets.Cases(member(h.b, 0)))
	return h.findsThrough(h.far()) || slices.ContainsFunc(cases, h.findsOn) || slices.ContainsFunc(cases, h.findsInside)
}

// judge notes a point at which one statement holds and the other is false, with at least the given truth.
func (h *hunt) judge(p point, least exact.Truth) bool {
	at := h.named(p)
	x, y := h.calculator.Truth(h.a, at), h.calculator.Truth(h.b, at)
	h.judged = h.judged || x != exact.Unsure && y != exact.Unsure
	h.shared = h.shared || min(x, y) == exact.True
	switch f := &h.finding; {
	case min(x, y) < least || min(x, y) > exact.False:
	case x == exact.True && f.Lost == nil:
		f.Lost = at
	case y == exact.True && f.Gained == nil:
		f.Gained = at
	}
	return h.finding.Lost != nil && h.finding.Gained != nil
}

// findsThrough looks along each variable from a point.
func (h *hunt) findsThrough(at []float64) bool {
	return slices.ContainsFunc(h.slots, func(slot int) bool { return !h.budget.Spent() && h.findsAlong(at, slot) })
}

// findsAlong tries every boundary on a line, and a point in each stretch between two.
func (h *hunt) findsAlong(at []float64, slot int) bool {
	base, c := exactPoint(at), h.calculator
	separates := func(x exact.Number) bool {
		if h.whole[slot] {
			x = c.Floor(x)
		}
		return x.Flaw() == exact.Sound && !h.budget.Spent() && h.judge(moved(base, slot, x), exact.Senseless)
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
func (h *hunt) between(stops []exact.Number) []exact.Number {
	var all []exact.Number
	for i, x := range stops {
		if i > 0 {
			all = append(all, h.inside(stops[i-1], x))
		}
		all = append(all, x)
	}
	return all
}

// inside returns a generic fraction between two numbers, a short one if they leave room for it.
func (h *hunt) inside(low, high exact.Number) exact.Number {
	c := h.calculator
	width := c.Sub(high, low)
	x := c.Ball(c.Add(low, c.Mul(width, exact.FromFloat(h.generic(0.2)))))
	if x.Flaw() != exact.Sound || width.Sign() == 0 {
		return low
	}
	return c.Short(x, uint(max(x.Log2()-width.Log2(), 0))+24)
}

func wholeNumbers(limit int64) []exact.Number {
	var all []exact.Number
	for n := range limit {
		all = append(all, exact.Int(n))
	}
	return all
}

// stops returns the boundaries on a line in order, with a point beyond them at each end.
func (h *hunt) stops(l *line, base point) []exact.Number {
	stops := []exact.Number{base[l.slot]}
	reach := 1.0
	for _, x := range h.landmarks {
		reach = max(reach, x)
	}
	for _, boundary := range h.boundaries {
		for _, x := range l.zeros(boundary) {
			reach = max(reach, math.Abs(x))
			if h.whole[l.slot] {
				stops = append(stops, exact.FromFloat(math.Floor(x)), exact.FromFloat(math.Floor(x)+1))
			} else {
				stops = append(stops, h.root(boundary, base, l.slot, x))
			}
		}
	}
	reach = min(reach, 1e300) * (1 + h.generic(1))
	stops = append(stops, exact.FromFloat(reach), exact.FromFloat(-reach))
	if h.extreme {
		vast := h.calculator.Evaluate(term.Power(term.Int(2), term.Int(1<<14)), nil)
		tiny := h.calculator.Div(exact.Int(1), vast)
		stops = append(stops, vast, vast.Neg(), tiny, tiny.Neg())
	}
	order := func(x, y exact.Number) int { return h.calculator.Sub(x, y).Sign() }
	slices.SortStableFunc(stops, order)
	return slices.CompactFunc(stops, func(x, y exact.Number) bool { return order(x, y) == 0 })
}
