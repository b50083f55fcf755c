package sampling

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Finding is what a search came to.
type Finding struct {
	// Lost satisfies only the first statement. Gained satisfies only the second,
	// or is where two expressions differ. Each is nil if none was found.
	Lost, Gained exact.Point
	// Disjoint marks expressions whose domains do not meet, or only touch, as those of √x and √(-x) do.
	Disjoint bool
	// Finished says that the search ran to its end, and could judge its points.
	Finished bool
}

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
	a, b, where *term.Term
	witness     exact.Point

	tried     bool      // some point met the condition
	agreed    bool      // at some point
	solid     bool      // at a point whose neighbours are in both domains too
	oneSided  bool      // somewhere only one of the two is defined
	tooLarge  bool      // somewhere a value could not be held
	unsettled []float64 // the first point where the precision was too low
	vague     bool      // there is such a point
}

// Values compares two expressions wherever both are defined and a condition holds.
func Values(c *exact.Calculator, a, b, where *term.Term) Finding {
	s := survey{space: newSpace(c, a, b, where), a: a, b: b, where: where}
	for _, relation := range where.Relations() {
		s.addEdges(relation.Gap())
	}
	inRegion := map[region]int{}
	var total [len(totalQuota)]int
	for at := range s.samples() {
		if s.budget.Spent() {
			return Finding{}
		}
		if !where.Holds(s.floats(at)) {
			continue
		}
		r := s.regionOf(at)
		if quota := regionQuota[r.look]; inRegion[r] >= quota && (s.solid || inRegion[r] >= 8*quota) || s.solid && total[r.look] >= totalQuota[r.look] {
			continue
		}
		inRegion[r]++
		total[r.look]++
		if s.differAt(at) {
			return Finding{Gained: s.witness}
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
	p := s.named(exactPoint(at))
	if s.calculator.Truth(s.where, p) != exact.True {
		return false
	}
	s.tried = true
	switch got := s.calculator.Order(s.a, s.b, p); {
	case got.Flaw == exact.Overflow:
		s.tooLarge = true
	case got.Flaw == exact.Vague && !s.vague:
		s.unsettled, s.vague = at, true
	case got.Flaw == exact.Sound && got.Sign != 0:
		s.witness = p
		return true
	case got.Flaw == exact.Sound:
		s.agreed = true
		s.solid = s.solid || s.definedNear(at)
	}
	return false
}

// definedNear reports whether both expressions are defined beside a point. Exponents stay
// where they are, since those of a negative base have to be whole.
func (s *survey) definedNear(at []float64) bool {
	fixed := slices.Clone(s.whole)
	for part := range term.New(term.Tuple, s.a, s.b).Parts() {
		if part.Op == term.Pow {
			for _, slot := range s.slotsOf(part.Args[1]) {
				fixed[slot] = true
			}
		}
	}
	near := slices.Clone(at)
	for _, slot := range s.slots {
		if !fixed[slot] {
			near[slot] += s.generic(1e-12) * max(math.Abs(at[slot]), 1e-6)
		}
	}
	return s.calculator.Order(s.a, s.b, s.named(exactPoint(near))).Flaw != exact.Undefined
}

// conclude gives the finding when no point has told the two apart so far.
func (s *survey) conclude() Finding {
	for s.vague && !s.solid && s.calculator.Bits() < exact.MaxBits && !s.budget.Spent() {
		s.calculator, s.vague = s.calculator.WithBits(min(4*s.calculator.Bits(), exact.MaxBits)), false
		if s.differAt(s.unsettled) {
			return Finding{Gained: s.witness}
		}
	}
	if s.budget.Spent() || !s.tried || !s.solid && (s.vague || s.tooLarge) {
		return Finding{}
	}
	return Finding{Finished: true, Disjoint: !s.solid && (!s.agreed || s.oneSided)}
}
