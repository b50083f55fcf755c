package solve

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
)

const (
	directions     = 6 // tried at each spread
	spreads        = 8 // each a third of the last
	maxProjections = 12
	maxRestarts    = 8 // of Newton's method in one step
)

// Nearby returns a generic point of the solution set close to Point, on the same branch
// and with the same signs. Each listed given and each open unknown moves by a seeded share of
// itself between spread/2 and spread, or by less if it must; a zero moves by that share of a
// typical magnitude. The other givens stay, and the unknowns follow. Givens that the equations
// tie together move only as the ties allow. Conditions are not tested.
func (s *Solution) Nearby(move []int32, spread float64, seed uint64) (point []float64, ok bool) {
	w := s.walker(slices.Clone(s.Point), seed)
	move = slices.Concat(move, s.Open)
	shares := make([]float64, len(move))
	projections := 0
	for attempt := range directions * spreads {
		w.draw(shares, attempt, spread)
		w.displace(move, shares)
		if !w.replay() || !w.keepsSigns() {
			continue
		}
		broken := w.broken()
		if len(broken) == 0 {
			return w.x, true
		}
		if projections++; projections <= maxProjections && w.project(broken, move) {
			return w.x, true
		}
	}
	// The plan may be of no use off the point, as when it divides by what was zero.
	for attempt := range directions {
		w.draw(shares, attempt*directions, spread)
		if w.displace(move, shares); w.project(w.broken(), move) {
			return w.x, true
		}
	}
	return nil, false
}

// typicalSizes returns the size of each slot, and for a zero the size at which it would matter.
func (s *Solution) typicalSizes() []float64 {
	m := machine{model: s.model, budget: budget.Unlimited(), x: s.Point}
	sizes := make([]float64, len(s.Point))
	var zero block
	for slot, value := range s.Point {
		if sizes[slot] = math.Abs(value); value == 0 {
			zero.slots, zero.equations = append(zero.slots, int32(slot)), append(zero.equations, m.equationsOf[slot]...)
		}
	}
	slices.Sort(zero.equations)
	zero.equations = slices.Compact(zero.equations)
	for i, size := range m.magnitudes(zero, one) {
		sizes[zero.slots[i]] = size
	}
	return sizes
}

// A walker follows the plan of a solution at another point.
type walker struct {
	machine
	from   *Solution
	random *rand.Rand
}

func (s *Solution) walker(x []float64, seed uint64) *walker {
	return &walker{machine{model: s.model, budget: budget.Unlimited(), x: x}, s, rand.New(rand.NewPCG(seed, 0x5eed))}
}

// draw chooses how far each slot moves. Every second attempt is the last one reversed,
// since a point on the edge of a domain can move only one way.
func (w *walker) draw(shares []float64, attempt int, spread float64) {
	spread /= math.Pow(3, float64(attempt/directions))
	for i := range shares {
		if attempt%2 == 1 {
			shares[i] = -shares[i]
		} else {
			shares[i] = spread * (1 + w.random.Float64()) / 2 * float64(1-2*w.random.IntN(2))
		}
	}
}

func (w *walker) displace(move []int32, shares []float64) {
	copy(w.x, w.from.Point)
	for i, slot := range move {
		w.x[slot] = w.from.Point[slot] + shares[i]*w.from.typical()[slot]
	}
}

func (w *walker) replay() bool {
	for i := range w.from.plan {
		if step := &w.from.plan[i]; !step.isOpen() && !w.follow(step) {
			return false
		}
	}
	return true
}

// follow solves a step again, on the same branch.
func (w *walker) follow(s *step) bool {
	if s.branch != nil {
		w.x[s.slots[0]] = w.tape.Eval(s.branch, w.x)
		return w.hold(s.equations, agreement)
	}
	n := w.newton(s.block, pick(w.from.typical(), s.slots))
	for restart := range maxRestarts {
		for j, slot := range s.slots {
			w.x[slot] = s.values[j] + 0.1*float64(restart)*n.scale[j]*w.random.NormFloat64()
		}
		if n.converge() && (s.orientation == 0 || !opposite(s.orientation, n.orientation())) {
			return true
		}
	}
	return false
}

func (w *walker) keepsSigns() bool {
	for slot, before := range w.from.Point {
		if before != 0 && (w.x[slot] == 0 || opposite(before, w.x[slot])) {
			return false
		}
	}
	return true
}

// broken returns the equations that do not hold.
func (w *walker) broken() (equations []int) {
	for e := range w.Equations {
		if !w.residual(e).Within(w.from.slack) {
			equations = append(equations, e)
		}
	}
	return equations
}

// project mends broken equations by the least change of the unknowns and the moved givens.
func (w *walker) project(broken []int, move []int32) bool {
	fixed := make([]bool, w.Slots)
	for _, given := range w.Givens {
		fixed[given.Slot] = true
	}
	for _, slot := range move {
		fixed[slot] = false
	}
	for _, e := range broken {
		if w.residual(e).Within(w.from.slack) {
			continue // mended along with an earlier one
		}
		b := w.component(w.slotsOf[e], func(slot int32) bool { return !fixed[slot] })
		if len(b.slots) == 0 || len(b.slots) > maxBlock {
			return false
		}
		n := w.newton(b, pick(w.from.typical(), b.slots))
		n.shortest = true
		if n.converge(); !w.hold(b.equations, w.from.slack) || slices.ContainsFunc(b.equations, w.atPole) {
			return false
		}
	}
	return w.keepsSigns()
}
