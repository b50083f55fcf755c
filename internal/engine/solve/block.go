package solve

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
)

// A survey is what many starts found of the roots of a block.
type survey struct {
	roots []step // the isolated ones
	// loose are the slots that move along a family of roots, if there is one,
	// and family is the point on it with the fewest zeros.
	loose  []int32
	family []float64
}

// survey looks for every root of a block.
func (s *search) survey(b block) (found survey) {
	defer s.forget(b.slots...)
	random := rand.New(rand.NewPCG(1, 2))
	n := s.newton(b, s.magnitudes(b, one))
	expected, angles := n.scale, s.angles(b)
	starts := 1
	if !s.linear(b) {
		starts, s.sampled = s.effort*min(8+10*len(b.slots), 64), true
	}
	for i := 0; i < starts && !s.budget.Spent(); i++ {
		if n.scale = expected; i%4 == 3 {
			s.forget(b.slots...)
			n.scale = s.magnitudes(b, func() float64 { return s.someMagnitude(b, random) })
		}
		if i%3 == 2 && found.roots != nil {
			n.beyond(found.roots[random.IntN(len(found.roots))].values, i%2 == 0, angles, random)
		} else {
			n.scatter(i, angles, random)
		}
		if n.converge() {
			n.reduce(angles)
			found.add(n, random)
		}
		if found.loose != nil && zeros(found.family) == 0 {
			break
		}
	}
	if len(angles) > 0 {
		found.roots = n.withNegativeAngles(found.roots, angles)
		sortByAngles(found.roots, angles)
		rankByAngles(found.roots, angles)
	}
	return found
}

// angles returns the indices of the block's slots that are angles.
func (m *model) angles(b block) (angles []int32) {
	for j, slot := range b.slots {
		if m.isAngle(b.equations, slot) {
			angles = append(angles, int32(j))
		}
	}
	return angles
}

// someMagnitude returns the size of a known quantity in the block, or its inverse.
func (m *machine) someMagnitude(b block, random *rand.Rand) float64 {
	slots := m.slotsOf[b.equations[random.IntN(len(b.equations))]]
	if size := math.Abs(m.x[slots[random.IntN(len(slots))]]); usable(size) {
		return math.Pow(size, []float64{1, 1, 0.5, -1}[random.IntN(4)])
	}
	return 1
}

// scatter sets the point for a start. The first ones are positive and close to the
// expected magnitudes, and later ones range wider.
func (n *newton) scatter(start int, angles []int32, random *rand.Rand) {
	width := 0.3 + float64(start%40)/10
	for j, slot := range n.slots {
		n.x[slot] = n.scale[j] * math.Exp(width*random.NormFloat64())
		if start > 1 && start%5 != 0 && random.IntN(2) == 0 {
			n.x[slot] *= -1
		}
	}
	for _, j := range angles {
		n.x[n.slots[j]] = n.scale[j] * random.Float64() * min(1.5*float64(start+1), 2*math.Pi)
	}
}

// beyond sets a start well above or below a known root, where its twin tends to lie.
func (n *newton) beyond(root []float64, above bool, angles []int32, random *rand.Rand) {
	shift := -1.5
	if above {
		shift = 1.5
	}
	for j, slot := range n.slots {
		n.x[slot] = root[j] * math.Exp(shift+random.NormFloat64())
	}
	for _, j := range angles {
		n.x[n.slots[j]] = root[j] + n.scale[j]*random.NormFloat64()/2
	}
}

// reduce takes whole turns off the angles. In sin(ωt) a turn is not 2π, but 2π expected magnitudes.
func (n *newton) reduce(angles []int32) {
	for _, j := range angles {
		slot := n.slots[j]
		for _, turn := range [...]float64{2 * math.Pi, 2 * math.Pi * n.scale[j]} {
			before := n.x[slot]
			if n.x[slot] -= turn * math.Floor(before/turn+converged); n.x[slot] == before {
				continue
			}
			if n.x[slot] < converged*turn {
				n.x[slot] = 0
			}
			if reduced := n.get(n.slots); !n.hold(n.equations, agreement) || !n.converge() {
				n.set(n.slots, reduced)
				n.x[slot] = before
			}
		}
	}
}

// withNegativeAngles adds the roots that lie a turn lower, for a condition may ask for them.
func (n *newton) withNegativeAngles(roots []step, angles []int32) []step {
	for _, j := range angles {
		for _, root := range roots {
			n.set(n.slots, root.values)
			if n.x[n.slots[j]] -= 2 * math.Pi; len(roots) < 4*maxRoots && n.isRoot(n.equations) {
				root.values = n.get(n.slots)
				roots = append(roots, root)
			}
		}
	}
	return roots
}

// add files the root at which n stands.
func (f *survey) add(n *newton, random *rand.Rand) {
	n.snapWhole(n.block)
	values := n.get(n.slots)
	if slices.ContainsFunc(f.roots, func(r step) bool { return n.coincide(n.block, r.values, values) }) {
		return
	}
	n.set(n.slots, values)
	equations := n.independent()
	if equations == nil {
		if loose := n.loose(values, random); loose != nil {
			if f.loose == nil || zeros(values) < zeros(f.family) {
				f.loose, f.family = loose, values
			}
			return
		}
		// A multiple root is found only to half the digits, but is usually a short decimal.
		n.set(n.slots, values)
		n.adjust(n.block, func(_ int, value float64) float64 {
			short, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'e', 4, 64), 64) // it was just printed
			return short
		})
		equations, values = n.equations, n.get(n.slots)
	}
	f.roots = append(f.roots, step{block: block{equations, n.slots}, values: values})
}

// loose nudges a singular root and returns the slots that do not come back. There are
// none if it is a multiple root, as where a line touches a circle.
func (n *newton) loose(root []float64, random *rand.Rand) (loose []int32) {
	size := func(j int) float64 { return max(math.Abs(root[j]), n.scale[j]/8) }
	for range 4 {
		for j, slot := range n.slots {
			n.x[slot] = root[j] + 0.05*size(j)*random.NormFloat64()
		}
		if !n.converge() || n.independent() != nil {
			continue
		}
		for j, slot := range n.slots {
			if math.Abs(n.x[slot]-root[j]) > 1e-4*size(j) {
				loose = append(loose, slot)
			}
		}
		if loose != nil {
			break
		}
	}
	return loose
}

// isFamily reports whether the roots are a continuum. One that only exists where
// something vanishes is degenerate, and gives way to proper roots.
func (f *survey) isFamily() bool {
	return f.loose != nil && !slices.ContainsFunc(f.roots, func(r step) bool { return zeros(r.values) < zeros(f.family) })
}

func zeros(values []float64) (count int) {
	for _, value := range values {
		if value == 0 {
			count++
		}
	}
	return count
}
