// Package sampling searches for a point that tells two formulas apart, where algebra cannot say.
//
// Floating point proposes the points, and package exact judges them. So a difference that is
// found is real, and finding none proves nothing. The search is seeded, and always goes the same way.
//
// Expressions are tried at points of all signs and sizes, and on and between the edges of their
// domains. Statements are solved along lines parallel to each axis, and by Newton's method.
package sampling

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A space is the letters of some expressions, with what is known of where to look at them.
// It scouts in float64, which only ever proposes points: a calculator judges them.
type space struct {
	budget     *budget.Budget
	calculator *exact.Calculator
	random     *rand.Rand

	letters   []string
	slots     []int        // the places of the letters in a point: 0, 1, 2…
	whole     []bool       // by slot: it is under a factorial or a binomial, or in the exponent of a negative constant
	landmarks []float64    // the constants that occur, with both signs
	edges     []*term.Term // are zero where a domain or a branch ends; inner ones first
	partial   []*term.Term // the parts that have edges
	extreme   bool         // a constant is beyond float64, so scouting is blind
}

const (
	maxSpread    = 400 // bits of a constant that raise the first precision
	maxLandmarks = 24
	maxEdges     = 32
	maxStarts    = 10
)

// newSpace returns the space of some expressions and statements.
func newSpace(c *exact.Calculator, all ...*term.Term) *space {
	s := &space{budget: c.Budget, calculator: c.WithBits(exact.BaseBits), random: rand.New(rand.NewPCG(1, 2))}
	s.letters = slices.DeleteFunc(term.Letters(all...), func(letter string) bool { return exact.IsDefined(term.Letter(letter)) })
	for slot := range s.letters {
		s.slots, s.whole = append(s.slots, slot), append(s.whole, false)
	}
	spread := 0.0
	for _, t := range all {
		spread = max(spread, s.note(t))
	}
	bits := exact.BaseBits + 3*uint(min(spread, maxSpread))/64*64
	if len(s.slots) == 0 {
		bits += 4 * exact.BaseBits // there is only one point to pay for
	}
	s.calculator = c.WithBits(bits)
	return s
}

// note takes in the parts of t, and returns how many bits it takes to notice each of its constants beside 1.
func (s *space) note(t *term.Term) (spread float64) {
	for _, arg := range t.Args {
		spread = max(spread, s.note(arg))
	}
	whole, needed := sets.NeedsWhole(t)
	switch {
	case t.Has(term.Index) || s.budget.Spent():
	case t.IsConstant() && !t.IsStatement():
		return max(spread, s.noteConstant(t))
	case needed || t.Op == term.Whole && t.Args[0].Op == term.Symbol:
		for _, slot := range s.slotsOf(whole) {
			s.whole[slot] = true
		}
		fallthrough
	default:
		if edges := sets.Edges(t); edges != nil {
			s.partial = append(s.partial, t)
			s.addEdges(edges...)
		}
	}
	return spread
}

// noteConstant makes a landmark of t, and returns its spread.
func (s *space) noteConstant(t *term.Term) float64 {
	x := math.Abs(s.scout(t, nil))
	if x == 0 || !expr.Finite(x) {
		y := s.calculator.Evaluate(t, nil)
		s.extreme = s.extreme || y.Flaw() == exact.Overflow || y.Flaw() == exact.Sound && y.Sign() != 0 && math.Abs(y.Log2()) > 1000
		return 0
	}
	if len(s.landmarks) < maxLandmarks && !slices.Contains(s.landmarks, x) {
		s.landmarks = append(s.landmarks, x, -x)
	}
	if r := t.Rat(); r != nil {
		return float64(max(r.Num().BitLen(), r.Denom().BitLen()))
	}
	return math.Abs(math.Log2(x))
}

func (s *space) addEdges(edges ...*term.Term) {
	for _, edge := range edges {
		known := edge.SameAs
		if len(s.edges) < maxEdges && !edge.IsConstant() && !slices.ContainsFunc(s.edges, known) {
			s.edges = append(s.edges, edge)
		}
	}
}

func (s *space) slotsOf(t *term.Term) []int {
	return slices.DeleteFunc(slices.Clone(s.slots), func(slot int) bool { return !t.Mentions(s.letters[slot]) })
}

func (s *space) floats(at []float64) term.Point {
	return func(letter string) float64 {
		if slot := slices.Index(s.letters, letter); slot >= 0 {
			return at[slot]
		}
		return math.NaN()
	}
}

func scoutCost(t *term.Term) int { return 1 + t.Size()/4 }

func (s *space) scout(t *term.Term, at []float64) float64 {
	s.budget.Spend(scoutCost(t))
	return t.Float(s.floats(at))
}

// A point gives a number to each letter, by slot.
type point []exact.Number

func exactPoint(at []float64) point {
	p := make(point, len(at))
	for i, x := range at {
		p[i] = exact.FromFloat(x)
	}
	return p
}

// moved returns a copy of a point with one coordinate changed.
func moved[P ~[]T, T exact.Number | float64](p P, slot int, x T) P {
	p = slices.Clone(p)
	p[slot] = x
	return p
}

// named returns a point as a calculator takes it. It is never nil.
func (s *space) named(p point) exact.Point {
	at := make(exact.Point, len(p))
	for slot, x := range p {
		at[slot] = exact.Coordinate{Letter: s.letters[slot], Value: exact.ValueOf(x)}
	}
	return at
}
