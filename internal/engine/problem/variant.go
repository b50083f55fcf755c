package problem

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/solve"
	"github.com/steptrace/steptrace/internal/message"
)

// A Variant is a problem with its givens drawn and everything else computed from them.
type Variant struct {
	*Problem
	Seed uint64

	// Point is the solution point: the value of every quantity in SI, by slot.
	Point []float64
	// GivensMoved solves the problem with every given moved a little, and NonzeroGivensMoved
	// with every given but the zeros. They are generic: what is true there is no accident of the numbers.
	// Either is nil if the givens cannot move.
	GivensMoved, NonzeroGivensMoved []float64
	// LettersMoved solves it with other values for the letters alone. It is nil if there are none.
	LettersMoved []float64
	// Size is the magnitude of each quantity. It is never zero.
	Size []float64

	Graph    *graph.Graph
	Parts    []Part  // those that find quantities, as the file lists them
	Tasks    []Task  // one for each of the file's
	Order    []int   // the rows, in an order in which they can be solved
	Open     []int32 // unknowns that nothing determines, and that cancel from what is sought
	Rejected []Rejected
	// TwoAngles is set when an angle took its principal value and nothing ruled out its supplement.
	TwoAngles bool

	written  map[int32]amount
	winner   draw
	searched bool // other draws were tried
}

// GenericFor returns the generic point at which an equation must hold to be no accident, or nil.
// A given that is zero may stay so, unless the equation names something that is zero.
func (v *Variant) GenericFor(equation expr.Expr) []float64 {
	if slices.ContainsFunc(equation, func(in expr.Instr) bool { return in.Op == expr.Var && v.Point[in.Slot] == 0 }) {
		return v.GivensMoved
	}
	return v.NonzeroGivensMoved
}

// Rejected is another solution of the formulas, which a condition turns down.
type Rejected struct {
	Point     []float64
	condition int // the first that failed
}

// Objection returns a condition that turns down a root: one about the given quantities, if there is one.
func (v *Variant) Objection(root Rejected, about []int32) message.Phrase {
	for _, c := range v.conditions {
		if slices.ContainsFunc(c.Slots, func(slot int32) bool { return slices.Contains(about, slot) }) && !c.Holds(root.Point) {
			return c.words
		}
	}
	return v.conditions[root.condition].words
}

// Varies reports whether the givens, the task or the order of some options depend on the seed.
func (p *Problem) Varies() bool { return p.GivensVary() || p.ListsVariants() || p.shuffles() }

// GivensVary reports whether the givens depend on the seed.
func (p *Problem) GivensVary() bool {
	return slices.ContainsFunc(p.givens, func(g given) bool { return g.varies() })
}

func (p *Problem) hasLetters() bool {
	return slices.ContainsFunc(p.Quantities, func(q Quantity) bool { return q.Role == Letter })
}

// How far the givens move for a generic point, and the letters for another.
const (
	nearby  = 0.03
	farther = 0.3
)

// Variant draws the givens for a seed and solves the problem. It draws again while
// the problem has no single solution or quantities coincide by accident, and keeps
// the best draw. The error is [spec.Faults] or that of the context.
func (p *Problem) Variant(ctx context.Context, seed uint64) (*Variant, error) {
	return p.variant(ctx, seed, nil)
}

// variant searches for the best draw, unless it is given that or remembers it.
func (p *Problem) variant(ctx context.Context, seed uint64, given *draw) (*Variant, error) {
	const goodDraws = 30 // with many small whole numbers, some always coincide
	draws := 1
	if p.GivensVary() || p.hasLetters() {
		draws = min(max(20_000/(len(p.Rows)+1), 10), 2_000)
	}
	if !p.Varies() {
		seed = 0
	}
	at, known := p.winners.Get(seed)
	if given != nil {
		at, known = *given, true
	}
	if known {
		draws = at.n + 1
	} else {
		at.source = *rand.NewPCG(seed, 0x5eed)
	}
	var (
		random       = rand.New(&at.source)
		winner       draw
		best         *Variant
		solution     *solve.Solution
		fewest, good int
		firstErr     error
		effort       = budget.New(ctx, 2*solve.Operations)
		algebra      = budget.New(ctx, taskOperations)
	)
	for ; at.n < draws && !effort.Spent() && !algebra.Spent() && good < goodDraws && (best == nil || fewest > 0); at.n++ {
		v, this := &Variant{Problem: p, Seed: seed, written: map[int32]amount{}}, at
		system := v.system(random, at.n)
		system.Effort = effort
		s, err := solve.Solve(ctx, system)
		if err == nil {
			v.Point = s.Point
			err = cmp.Or(v.checkChoices(s), v.poseTasks(algebra, slices.Concat(s.Open, s.Floating)))
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		good++
		v.GivensMoved, _ = s.Nearby(v.movable(func(Role, float64) bool { return true }), nearby, 1)
		if accidents := v.accidents(); best == nil || accidents < fewest {
			best, solution, fewest, winner = v, s, accidents, this
		}
	}
	if best == nil {
		return nil, p.explain(firstErr)
	}
	if best.winner, best.searched = winner, known || at.n > 1; best.searched && !known {
		p.winners.Add(seed, winner)
	}
	best.complete(solution)
	if err := best.buildGraphs(ctx); err != nil {
		return nil, err
	}
	return best, nil
}

// system makes the n-th draw of the givens.
func (v *Variant) system(random *rand.Rand, n int) solve.System {
	s := solve.System{Slots: len(v.Quantities), Interchangeable: v.Groups, Sought: v.Sought}
	for _, row := range v.Rows {
		s.Equations = append(s.Equations, row.Expr)
	}
	s.Equations = append(s.Equations, v.Stated...)
	for _, c := range v.conditions {
		s.Conditions = append(s.Conditions, c.Condition)
	}
	for _, g := range v.givens {
		if v.Quantities[g.slots[0]].Role == Letter {
			for _, slot := range g.slots {
				s.Givens = append(s.Givens, solve.Given{Slot: slot, Value: v.drawLetter(slot, random, n)})
			}
			continue
		}
		for i, a := range g.draw(random) {
			slot, value := g.slots[i], a.number
			own := v.Quantities[slot].GivenIn
			if a.unit == nil {
				a.unit = v.Quantities[slot].Unit
			} else if own.Offset == 0 && a.unit.Text == own.Text {
				a.unit = own // a change of temperature
			}
			if a.unit != nil {
				value = value*a.unit.Scale + a.unit.Offset
			}
			v.written[slot] = a
			s.Givens = append(s.Givens, solve.Given{Slot: slot, Value: value})
		}
	}
	return s
}

// drawLetter returns an arbitrary value for a given that stays a symbol. The first
// draws are of an ordinary size; later ones range wider, in case the problem needs that.
func (v *Variant) drawLetter(slot int32, random *rand.Rand, n int) float64 {
	value := 1.3 + 8*random.Float64()
	switch whole := slices.ContainsFunc(v.conditions, func(c condition) bool { return c.whole && c.Slots[0] == slot }); {
	case whole:
		return float64(5 + random.IntN(20))
	case v.Quantities[slot].Angle:
		return value / 8
	case n >= 100 && random.IntN(4) == 0:
		return -value
	case n >= 10:
		return value * math.Pow10(random.IntN(4)-2)
	}
	return value
}

func (v *Variant) movable(moves func(Role, float64) bool) []int32 {
	var slots []int32
	for slot, q := range v.Quantities {
		if q.Role != Unknown && moves(q.Role, v.Point[slot]) {
			slots = append(slots, int32(slot))
		}
	}
	return slots
}

func (v *Variant) complete(s *solve.Solution) {
	v.Open, v.TwoAngles = slices.Concat(s.Open, s.Floating), s.Sensitive
	v.Order = slices.DeleteFunc(slices.Clone(s.Order), func(row int) bool { return row >= len(v.Rows) })
	for _, r := range s.Rejected {
		v.Rejected = append(v.Rejected, Rejected{r.Point, r.Condition})
	}
	v.NonzeroGivensMoved = v.GivensMoved
	if len(v.movable(func(_ Role, value float64) bool { return value == 0 })) > 0 {
		v.NonzeroGivensMoved, _ = s.Nearby(v.movable(func(_ Role, value float64) bool { return value != 0 }), nearby, 1)
	}
	if v.hasLetters() || len(s.Open) > 0 {
		v.LettersMoved, _ = s.Nearby(v.movable(func(role Role, _ float64) bool { return role == Letter }), farther, 2)
	}
	v.Size = make([]float64, len(v.Point))
	for slot, value := range v.Point {
		if value == 0 && v.GivensMoved != nil {
			value = v.GivensMoved[slot] / nearby
		}
		v.Size[slot] = cmp.Or(math.Abs(value), 1)
	}
}
