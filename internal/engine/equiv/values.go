package equiv

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// A verdict is the outcome of comparing two formulas.
type verdict uint8

const (
	equivalent verdict = iota
	undecided
	different
)

// A region is a set of points that look alike when scouted, so that a few may stand for all.
type region struct {
	sides uint64 // two bits for each edge
	look  look
}

// A look is how two values compare in float64.
type look uint8

const (
	alike look = iota
	unlike
	lost // undefined, or beyond a float64
)

// How many points of each look are judged, in one region and in all of them.
var (
	regionQuota = [...]int{alike: 4, unlike: 24, lost: 3}
	totalQuota  = [...]int{alike: 48, unlike: 96, lost: 48}
)

// A survey gathers what points say about two expressions.
type survey struct {
	*space
	a, b expr.Expr

	agreed    bool      // at some point
	solid     bool      // at a point whose neighbours are in both domains too
	oneSided  bool      // somewhere only one of the two is defined
	tooLarge  bool      // somewhere a value could not be held
	unsettled []float64 // the first point where the precision was too low
	vague     bool      // there is such a point
}

// sameValues compares two expressions wherever both are defined.
func sameValues(b *budget, variables int, left, right expr.Expr) verdict {
	s := survey{space: newSpace(b, variables, left, right), a: left, b: right}
	inRegion := map[region]int{}
	var total [len(totalQuota)]int
	for at := range s.samples() {
		if b.spent() {
			return undecided
		}
		r := s.regionOf(at)
		if quota := regionQuota[r.look]; inRegion[r] >= quota && (s.solid || inRegion[r] >= 8*quota) || s.solid && total[r.look] >= totalQuota[r.look] {
			continue
		}
		inRegion[r]++
		total[r.look]++
		if s.differAt(at) {
			return different
		}
	}
	return s.conclude()
}

func (s *survey) regionOf(at []float64) region {
	var r region
	for _, edge := range s.edges {
		r.sides <<= 2
		switch y := s.scout(edge, at); {
		case y > 0:
			r.sides |= 1
		case y < 0:
			r.sides |= 2
		case y == 0:
			r.sides |= 3
		}
	}
	switch x, y := s.scout(s.a, at), s.scout(s.b, at); {
	case !expr.Finite(x) || !expr.Finite(y):
		r.look = lost
		s.oneSided = s.oneSided || expr.Finite(x) || expr.Finite(y)
	case math.Abs(x-y) > 1e-9*max(math.Abs(x), math.Abs(y)):
		r.look = unlike
	}
	return r
}

func (s *survey) differAt(at []float64) bool {
	switch got := s.calculator.order(s.a, s.b, exactPoint(at)); {
	case got.flaw == overflow:
		s.tooLarge = true
	case got.flaw == vague && !s.vague:
		s.unsettled, s.vague = at, true
	case got.flaw == sound && got.sign != 0:
		return true
	case got.flaw == sound:
		s.agreed = true
		s.solid = s.solid || s.definedNear(at)
	}
	return false
}

// definedNear reports whether both expressions are defined beside a point. Exponents stay
// where they are, since those of a negative base have to be whole.
func (s *survey) definedNear(at []float64) bool {
	fixed := slices.Clone(s.whole)
	for _, e := range []expr.Expr{s.a, s.b} {
		for i := range e {
			if e[i].Op == expr.Pow {
				for _, slot := range e.At(i - 1).Slots() {
					fixed[slot] = true
				}
			}
		}
	}
	near := slices.Clone(at)
	for _, slot := range s.slots {
		if !fixed[slot] {
			near[slot] += s.generic(1e-12) * max(math.Abs(at[slot]), 1e-6)
		}
	}
	return s.calculator.order(s.a, s.b, exactPoint(near)).flaw != undefined
}

// conclude gives the verdict when no point has told the two apart so far.
func (s *survey) conclude() verdict {
	for s.vague && !s.solid && s.calculator.bits < maxBits && !s.budget.spent() {
		s.calculator, s.vague = &calculator{bits: min(4*s.calculator.bits, maxBits), budget: s.budget}, false
		if s.differAt(s.unsettled) {
			return different
		}
	}
	switch {
	case s.budget.spent():
		return undecided
	case s.solid:
		return equivalent
	case s.vague || s.tooLarge:
		return undecided
	case s.agreed && !s.oneSided:
		return equivalent
	}
	return different // the domains do not meet, or only touch, as those of sqrt(x) and sqrt(-x) do
}
