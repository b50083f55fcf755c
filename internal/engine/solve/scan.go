package solve

import (
	"math"
	"slices"
)

// A sample is an equation in one unknown at one value.
type sample struct {
	x, y, slope float64 // y is NaN outside the domain, and 0 if it is only noise
}

// A scanner finds the roots of an equation in one unknown from its signs and slopes on a grid.
type scanner struct {
	*machine
	equation int
	slot     int32
	roots    []float64
}

// scan returns values among which are the roots. Poles and jumps are among them too.
func (m *machine) scan(b block, scale float64) []float64 {
	s := scanner{machine: m, equation: b.equations[0], slot: b.slots[0]}
	inside, outside := m.inAngles(b.equations, s.slot)
	var samples []sample
	for _, x := range grid(scale, inside > 0, outside > 0) {
		samples = append(samples, s.sample(x))
	}
	for i := 0; i < len(samples); i++ {
		if from := i; samples[i].y == 0 {
			for i+1 < len(samples) && samples[i+1].y == 0 {
				i++
			}
			s.plateau(samples[from].x, samples[i].x, from == 0 || i == len(samples)-1)
		}
		if i+1 < len(samples) {
			s.between(samples[i], samples[i+1])
		}
	}
	return s.roots
}

// grid returns where to look: evenly over some turns for an angle, and otherwise over every
// magnitude, most closely around the expected one.
func grid(scale float64, turns, magnitudes bool) []float64 {
	var xs []float64
	if turns {
		for i := 1.0; i <= 128; i++ {
			xs = append(xs, scale*i*0.11)
		}
	}
	if magnitudes {
		for x := 1.07; x < 1e40; x *= min(1.2+x/500, 30) {
			xs = append(xs, scale*x, scale/x)
		}
	}
	for _, x := range xs {
		xs = append(xs, -x)
	}
	xs = append(xs, 0)
	slices.Sort(xs)
	return xs
}

func (s *scanner) sample(x float64) sample {
	s.x[s.slot] = x
	r, gradient := s.gradient(s.equation)
	at := sample{x: x, y: r.Value}
	if !r.Defined() {
		at.y = math.NaN()
	} else if r.Within(noise) {
		at.y = 0
	}
	for _, p := range gradient {
		if p.Slot == s.slot {
			at.slope = p.Slope
		}
	}
	return at
}

// plateau takes a stretch on which the equation holds. Around 0 that is the noise of a root
// at 0, and without an end it is an asymptote.
func (s *scanner) plateau(from, to float64, endless bool) {
	switch {
	case from <= 0 && 0 <= to:
		s.roots = append(s.roots, 0)
	case !endless:
		s.roots = append(s.roots, from, to)
	}
}

// between looks for roots between two neighbouring samples.
func (s *scanner) between(a, b sample) {
	if math.IsNaN(a.y) {
		a, b = b, a
	}
	switch {
	case math.IsNaN(a.y):
	case math.IsNaN(b.y):
		edge := bisect(a.x, b.x, func(x float64) bool { return !math.IsNaN(s.sample(x).y) })
		s.split(a, s.sample(edge), b)
	case opposite(a.slope, b.slope) && !opposite(a.y, b.y) && (a.y != 0 || b.y != 0):
		turn := bisect(a.x, b.x, func(x float64) bool { return !opposite(s.sample(x).slope, a.slope) })
		s.split(a, s.sample(turn), b)
	default:
		s.crossing(a, b)
	}
}

// split looks at a turning point or at the edge of the domain, and on both sides of it.
func (s *scanner) split(a, middle, b sample) {
	if middle.y == 0 && a.y != 0 && b.y != 0 {
		s.roots = append(s.roots, middle.x)
	}
	s.crossing(a, middle)
	s.crossing(middle, b)
}

func (s *scanner) crossing(a, b sample) {
	if !opposite(a.y, b.y) {
		return
	}
	value := func(x float64) float64 {
		s.x[s.slot] = x
		s.budget.Spend(len(s.Equations[s.equation]))
		return s.tape.Eval(s.Equations[s.equation], s.x)
	}
	x := bisect(a.x, b.x, func(x float64) bool { return opposite(value(x), b.y) })
	// Noise makes the equation zero on a short stretch, and the root is in the middle of it.
	y := bisect(b.x, x, func(x float64) bool { return opposite(value(x), a.y) })
	if opposite(x, y) {
		x, y = 0, 0
	}
	if root := (x + y) / 2; math.Abs(value(root)) <= min(math.Abs(a.y), math.Abs(b.y)) {
		s.roots = append(s.roots, root)
	}
}
