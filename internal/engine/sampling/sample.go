package sampling

import (
	"iter"
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// draw returns a point with coordinates from a source.
func (s *space) draw(source func(index int) float64) []float64 {
	at := make([]float64, len(s.whole))
	for i, slot := range s.slots {
		if at[slot] = source(i); s.whole[slot] {
			at[slot] = math.Round(at[slot])
		}
	}
	return at
}

// generic returns a number of no special kind between size/4 and 4*size. Its fraction is kept short.
func (s *space) generic(size float64) float64 {
	mantissa, exponent := math.Frexp(size * math.Exp2(4*s.random.Float64()-2))
	return math.Ldexp(math.Floor(mantissa*(1<<19))*2+1, exponent-20)
}

func (s *space) anySign() float64 { return float64(2*s.random.IntN(2) - 1) }

// moderate returns a generic point near the origin. Successive n run through every combination of signs.
func (s *space) moderate(n int) []float64 {
	return s.draw(func(i int) float64 {
		size := 1.0
		if s.whole[s.slots[i]] {
			size = 4
		}
		if i >= 6 && n > 0 {
			return s.generic(size) * s.anySign()
		}
		return s.generic(size) * float64(1-2*(n>>i&1))
	})
}

// far returns a generic point whose coordinates are tiny, huge or like the constants.
func (s *space) far() []float64 {
	sign := s.anySign()
	mixed := s.random.IntN(2) == 0
	return s.draw(func(i int) float64 {
		if mixed {
			sign = s.anySign()
		}
		switch kind := s.random.IntN(4); {
		case s.whole[s.slots[i]]:
			return sign * s.generic(12)
		case kind < 2 && len(s.landmarks) > 0:
			return sign * s.generic(math.Abs(s.landmarks[s.random.IntN(len(s.landmarks))]))
		case kind < 3:
			return sign * s.generic(math.Exp2(12*s.random.Float64()-4))
		}
		return sign * s.generic(math.Exp2(60*s.random.Float64()-30))
	})
}

// round returns a point of small whole numbers or halves, where steps and signs change.
func (s *space) round(n int) []float64 {
	return s.draw(func(int) float64 {
		if len(s.slots) == 1 {
			return float64(n/2) / 2 * float64(1-n%2*2)
		}
		return float64(s.random.IntN(13)-5) / float64(1+n%4/3)
	})
}

// samples yields points from all over the space, those that are cheapest to find first.
func (s *space) samples() iter.Seq[[]float64] {
	return func(yield func([]float64) bool) {
		if len(s.slots) == 0 {
			yield(nil)
			return
		}
		for n := range 64 {
			if !yield(s.moderate(n)) || !yield(s.far()) || !yield(s.round(n)) {
				return
			}
		}
		if len(s.edges) > 0 {
			s.walk(s.edges, s.depth, yield)
		}
	}
}

// walk yields points on and between the zeros of some expressions. It moves along one
// variable at a time towards a higher score, which finds places that are narrow or far away.
func (s *space) walk(edges []*term.Term, score func([]float64) int, yield func([]float64) bool) {
	for _, at := range s.starts(edges) {
		for _, slot := range slices.Concat(s.slots, s.slots[:len(s.slots)-1]) {
			best, bestScore := at, math.Inf(-1)
			for _, x := range s.crossings(edges, at, slot) {
				next := moved(at, slot, x)
				if s.budget.Spent() || !yield(next) {
					return
				}
				if points := float64(score(next)) + s.random.Float64(); points > bestScore {
					best, bestScore = next, points
				}
			}
			at = best
		}
	}
}

// shaken returns a generic point very near to another.
func (s *space) shaken(at []float64) []float64 {
	return s.draw(func(i int) float64 {
		x := at[s.slots[i]]
		return x + s.anySign()*s.generic(1e-6)*max(math.Abs(x), 1e-3)
	})
}

// starts returns points to walk from: some near the origin, and with several variables
// one within all the edges and one on each, in case no line from the origin comes there.
func (s *space) starts(edges []*term.Term) [][]float64 {
	starts := [][]float64{s.moderate(0)}
	if len(s.slots) == 1 {
		return starts
	}
	starts = append(starts, s.moderate(0b111111), s.moderate(0b010101))
	quarter := term.Rat(big.NewRat(1, 4))
	within := make([]*term.Term, len(edges))
	for i, edge := range edges {
		within[i] = term.Difference(edge, quarter)
	}
	for _, rows := range slices.Insert(slices.Collect(slices.Chunk(edges, 1)), 0, within) {
		if len(starts) < maxStarts && slices.ContainsFunc(rows, func(e *term.Term) bool { return len(term.Letters(e)) > 1 }) {
			if at := s.descend(rows, starts[0]); at != nil {
				starts = append(starts, s.shaken(at))
			}
		}
	}
	return starts
}

// depth is 0 inside the domain of every expression, and one less for each part that is undefined.
func (s *space) depth(at []float64) int {
	depth := 0
	for _, part := range s.partial {
		if !expr.Finite(s.scout(part, at)) {
			depth--
		}
	}
	return depth
}

// crossings returns values of one variable on, beside and between the edges and the landmarks.
func (s *space) crossings(edges []*term.Term, at []float64, slot int) []float64 {
	l := s.line(at, slot)
	stops := slices.Clone(s.landmarks)
	for _, edge := range edges {
		stops = append(stops, l.zeros(edge)...)
	}
	slices.Sort(stops)
	stops = slices.Compact(stops)
	var values []float64
	for i, x := range stops {
		step := s.generic(1)
		values = append(values, x, x-step, x+step, x*(1+step), math.Round(x)-1, math.Round(x)+1)
		if i > 0 {
			values = append(values, x-(x-stops[i-1])*s.generic(0.2))
		}
	}
	if s.whole[slot] {
		for i, x := range values {
			values[i] = math.Round(x)
		}
	}
	return slices.DeleteFunc(values, func(x float64) bool { return !expr.Finite(x) })
}
