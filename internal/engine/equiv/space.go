package equiv

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A space is the variables of some expressions, with what is known of where to look at them.
// It scouts in float64, which only ever proposes points: a calculator judges them.
type space struct {
	budget     *budget
	calculator *calculator
	tape       expr.Tape
	random     *rand.Rand

	all       []expr.Expr
	slots     []int32     // the variables that occur
	whole     []bool      // by slot: it is under a factorial or a binomial, or in the exponent of a negative constant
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
	maxStarts    = 10
)

func newSpace(b *budget, variables int, all ...expr.Expr) *space {
	s := &space{budget: b, all: all, random: rand.New(rand.NewPCG(1, 2)), whole: make([]bool, variables)}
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
	if x == 0 || !expr.Finite(x) {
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
		if !a.Has(expr.Var) && s.scout(a, nil) < 0 {
			s.makeWhole(b)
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
