package equiv

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/steptrace/steptrace/internal/expr"
	"github.com/steptrace/steptrace/internal/notation"
)

// A space is the variables of some expressions, with what is known of where to look at them.
// It scouts in float64, which only ever proposes points: a calculator judges them.
type space struct {
	budget     *budget
	calculator *calculator
	tape       expr.Tape
	random     *rand.Rand

	slots     []int32     // the variables that occur
	whole     []bool      // by slot: it is under a factorial or a binomial
	landmarks []float64   // the constants that occur, with both signs
	edges     []expr.Expr // are zero where a domain or a branch ends; inner ones first
	extreme   bool        // a constant is beyond float64, so scouting is blind
}

const (
	baseBits     = 192
	maxBits      = 1 << 14
	maxSpread    = 400 // bits of a constant that raise the first precision
	maxLandmarks = 24
	maxEdges     = 32
)

func newSpace(b *budget, variables int, all ...expr.Expr) *space {
	s := &space{budget: b, random: rand.New(rand.NewPCG(1, 2)), whole: make([]bool, variables)}
	spread := 0.0
	for _, e := range all {
		s.slots = append(s.slots, e.Slots()...)
		for i := range e {
			if part := e.At(i); part.Has(expr.Var) {
				s.noteEdges(part)
			} else {
				spread = max(spread, s.noteConstant(part))
			}
		}
	}
	slices.Sort(s.slots)
	s.slots = slices.Compact(s.slots)
	bits := baseBits + 3*uint(min(spread, maxSpread))/64*64
	if len(s.slots) == 0 {
		bits += 4 * baseBits // there is only one point to pay for
	}
	s.calculator = &calculator{bits: bits, budget: b}
	return s
}

// noteConstant makes a landmark of e, and returns how many bits it takes to notice it beside 1.
func (s *space) noteConstant(e expr.Expr) float64 {
	if s.budget.spent() {
		return 0
	}
	x := math.Abs(s.scout(e, nil))
	if x == 0 || !finite(x) {
		exact := (&calculator{bits: baseBits, budget: s.budget}).evaluate(e, nil)
		s.extreme = s.extreme || exact.flaw == overflow || exact.flaw == sound && exact.sign() != 0 && math.Abs(exact.size()) > 1000
		return 0
	}
	if len(s.landmarks) < maxLandmarks && !slices.Contains(s.landmarks, x) {
		s.landmarks = append(s.landmarks, x, -x)
	}
	if e.Root().Op == expr.Num {
		return max(math.Abs(math.Log2(x)), math.Log2(10)*float64(len(numeralText(e.Root()))))
	}
	return math.Abs(math.Log2(x))
}

func (s *space) noteEdges(e expr.Expr) {
	a, b := e.Operands()
	switch in := e.Root(); in.Op {
	case expr.Abs:
		s.addEdge(a, 0)
	case expr.Div:
		s.addEdge(b, 0)
	case expr.Pow:
		if b.Root().Op != expr.Num || b.Root().Value != math.Trunc(b.Root().Value) {
			s.addEdge(a, 0)
		}
	case expr.Min, expr.Max:
		s.addEdge(expr.Binary(expr.Sub, a, b), 0)
	case expr.Binomial:
		s.makeWhole(e)
		s.addEdge(expr.Binary(expr.Sub, a, b), 0)
		s.addEdge(b, 0)
	case expr.Call:
		s.addEdge(a, breakpoints(in.Func)...)
		switch in.Func {
		case notation.Factorial:
			s.makeWhole(e)
		case notation.Tan, notation.Sec:
			s.addEdge(expr.Apply(notation.Cos, a), 0)
		case notation.Cot, notation.Csc:
			s.addEdge(expr.Apply(notation.Sin, a), 0)
		}
	}
}

// breakpoints returns the arguments at which f starts, ends or jumps, or the first few of them.
func breakpoints(f notation.Func) []float64 {
	switch f {
	case notation.Sqrt, notation.Ln, notation.Factorial, notation.Coth, notation.Csch, notation.Acsch:
		return []float64{0}
	case notation.Asin, notation.Acos, notation.Asec, notation.Acsc, notation.Acosh, notation.Atanh, notation.Acoth:
		return []float64{-1, 1}
	case notation.Asech, notation.Floor, notation.Ceil:
		return []float64{-1, 0, 1}
	}
	return nil
}

// addEdge notes the places where e takes each of the values.
func (s *space) addEdge(e expr.Expr, values ...float64) {
	for _, value := range values {
		edge := e
		if value != 0 {
			edge = expr.Binary(expr.Sub, e, expr.Number(value))
		}
		known := func(other expr.Expr) bool { return slices.EqualFunc(edge, other, sameInstruction) }
		if len(s.edges) < maxEdges && e.Has(expr.Var) && !slices.ContainsFunc(s.edges, known) {
			s.edges = append(s.edges, edge)
		}
	}
}

func sameInstruction(a, b expr.Instr) bool {
	return a.Op == b.Op && a.Func == b.Func && a.Slot == b.Slot && a.Value == b.Value &&
		(a.Op != expr.Num || numeralText(&a) == numeralText(&b))
}

func (s *space) makeWhole(e expr.Expr) {
	for _, slot := range e.Slots() {
		s.whole[slot] = true
	}
}

func (s *space) scout(e expr.Expr, at []float64) float64 {
	s.budget.spend(1 + len(e))
	return s.tape.Eval(e, at)
}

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
			s.walk(yield)
		}
	}
}

// walk yields points on and between the edges. It moves along one variable at a time,
// towards where more edges are positive, which finds domains that are narrow or far away.
func (s *space) walk(yield func([]float64) bool) {
	for n := range min(2*len(s.slots)-1, 5) {
		at := s.moderate(n)
		for _, slot := range slices.Concat(s.slots, s.slots[:len(s.slots)-1]) {
			best, bestDepth := at, -1
			for _, x := range s.crossings(at, slot) {
				next := moved(at, slot, x)
				if s.budget.spent() || !yield(next) {
					return
				}
				if depth := s.depth(next)*16 + s.random.IntN(16); depth > bestDepth {
					best, bestDepth = next, depth
				}
			}
			at = best
		}
	}
}

// depth counts the edges that are defined at a point, and again those that are positive.
func (s *space) depth(at []float64) int {
	depth := 0
	for _, edge := range s.edges {
		if y := s.scout(edge, at); y > 0 {
			depth += 2
		} else if y < 0 {
			depth++
		}
	}
	return depth
}

// crossings returns values of one variable on, beside and between the edges and the landmarks.
func (s *space) crossings(at []float64, slot int32) []float64 {
	l := s.line(at, slot)
	stops := slices.Clone(s.landmarks)
	for _, edge := range s.edges {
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
	return slices.DeleteFunc(values, func(x float64) bool { return !finite(x) })
}
