package solve

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
)

// Relative errors.
const (
	noise     = 1e-14 // of rounding alone
	converged = 1e-11 // at most, of an equation at a root that was found by iteration
	agreement = 1e-9  // at most, of a redundant equation
	distinct  = 1e-7  // at least, between two roots
)

// A model is a system with its cross-references. It never changes.
type model struct {
	System
	slotsOf      [][]int32 // by equation
	equationsOf  [][]int   // by slot
	conditionsOf [][]int   // by slot
}

func newModel(s System) *model {
	m := &model{s, make([][]int32, len(s.Equations)), make([][]int, s.Slots), make([][]int, s.Slots)}
	for i, e := range s.Equations {
		m.slotsOf[i] = e.Slots()
		for _, slot := range m.slotsOf[i] {
			m.equationsOf[slot] = append(m.equationsOf[slot], i)
		}
	}
	for i, c := range s.Conditions {
		for _, slot := range c.Slots {
			m.conditionsOf[slot] = append(m.conditionsOf[slot], i)
		}
	}
	return m
}

// A block is equations that are solved together for some slots.
type block struct {
	equations []int
	slots     []int32
}

// component returns all that the slots are joined to by equations, through slots that are free.
func (m *model) component(slots []int32, free func(int32) bool) block {
	var b block
	hasSlot, hasEquation := make([]bool, m.Slots), make([]bool, len(m.Equations))
	add := func(slots []int32) {
		for _, slot := range slots {
			if !hasSlot[slot] && free(slot) {
				hasSlot[slot], b.slots = true, append(b.slots, slot)
			}
		}
	}
	add(slots)
	for done := 0; done < len(b.slots); done++ { //nolint:intrange // the slots grow on the way
		for _, e := range m.equationsOf[b.slots[done]] {
			if !hasEquation[e] {
				hasEquation[e], b.equations = true, append(b.equations, e)
				add(m.slotsOf[e])
			}
		}
	}
	slices.Sort(b.slots)
	slices.Sort(b.equations)
	return b
}

// linear reports whether the block's equations are written as linear in its slots.
func (m *model) linear(b block) bool {
	return !slices.ContainsFunc(b.equations, func(e int) bool { return degree(m.Equations[e], b.slots) > 1 })
}

// degree returns 0 if e is constant in the slots, 1 if it is linear, and otherwise more.
func degree(e expr.Expr, slots []int32) int {
	a, b := e.Operands()
	switch in := e.Root(); in.Op {
	case expr.Var, expr.Num, expr.Const:
		if in.Op == expr.Var && slices.Contains(slots, in.Slot) {
			return 1
		}
		return 0
	case expr.Neg, expr.Measure, expr.InUnit:
		return degree(a, slots)
	case expr.Abs, expr.Call:
		return min(2, 2*degree(a, slots))
	case expr.Add, expr.Sub:
		return max(degree(a, slots), degree(b, slots))
	case expr.Mul:
		return degree(a, slots) + degree(b, slots)
	case expr.Div:
		return degree(a, slots) + 2*degree(b, slots)
	}
	return min(2, 2*(degree(a, slots)+degree(b, slots)))
}

// inAngles counts the places where a slot is written inside and outside trigonometric functions.
func (m *model) inAngles(equations []int, slot int32) (inside, outside int) {
	for _, index := range equations {
		e := m.Equations[index]
		for i := len(e) - 1; i >= 0; i-- {
			if e[i].Trigonometric() {
				inside += e.At(i).Count(slot)
				i -= len(e.At(i)) - 1
			} else if e[i].Op == expr.Var && e[i].Slot == slot {
				outside++
			}
		}
	}
	return inside, outside
}

func (m *model) isAngle(equations []int, slot int32) bool {
	inside, outside := m.inAngles(equations, slot)
	return inside > 0 && outside == 0
}

// A machine evaluates a model at a point that it changes in place. It serves one goroutine.
type machine struct {
	*model
	x        []float64 // NaN where unknown
	budget   *budget.Budget
	tape     expr.Tape
	partials []expr.Partial
	sizes    []float64 // by slot, for magnitudes
}

func (m *machine) unknown(slot int32) bool { return math.IsNaN(m.x[slot]) }

func (m *machine) get(slots []int32) []float64 { return pick(m.x, slots) }

func (m *machine) set(slots []int32, values []float64) {
	for i, slot := range slots {
		m.x[slot] = values[i]
	}
}

func (m *machine) forget(slots ...int32) {
	for _, slot := range slots {
		m.x[slot] = math.NaN()
	}
}

func (m *machine) residual(equation int) expr.Residual {
	m.budget.Spend(2 * len(m.Equations[equation]))
	return m.tape.Residual(m.Equations[equation], m.x)
}

// gradient returns the residual and the gradient, which is good until the next call.
func (m *machine) gradient(equation int) (expr.Residual, []expr.Partial) {
	r := m.residual(equation)
	m.partials = m.tape.Gradient(m.partials[:0], m.Equations[equation])
	return r, m.partials
}

func (m *machine) hold(equations []int, tolerance float64) bool {
	return !slices.ContainsFunc(equations, func(e int) bool { return !m.residual(e).Within(tolerance) })
}

// atPole reports whether a denominator is all but zero. An equation is so steep there that
// it seems to hold.
func (m *machine) atPole(equation int) bool {
	e := m.Equations[equation]
	for i := range e {
		if e[i].Op == expr.Div && m.tape.Residual(e.At(i-1), m.x).Within(converged) ||
			e[i].Trigonometric() && math.Abs(m.tape.Eval(e.At(i), m.x)) > 1/converged {
			return true
		}
	}
	return false
}

// isRoot reports whether the point solves the equations.
func (m *machine) isRoot(equations []int) bool {
	return m.hold(equations, converged) && !slices.ContainsFunc(equations, m.atPole)
}

// adjust changes the block's values by f if its equations hold to rounding noise afterwards.
func (m *machine) adjust(b block, f func(i int, value float64) float64) {
	var before []float64
	for i, slot := range b.slots {
		if value := f(i, m.x[slot]); value != m.x[slot] {
			if before == nil {
				before = m.get(b.slots)
			}
			m.x[slot] = value
		}
	}
	if before != nil && !m.hold(b.equations, noise) {
		m.set(b.slots, before)
	}
}

// snapWhole makes whole the values that are so but for rounding noise.
func (m *machine) snapWhole(b block) {
	m.adjust(b, func(_ int, value float64) float64 {
		if whole := math.Round(value); expr.Near(value, whole, converged) {
			return whole
		}
		return value
	})
}

// coincide reports whether two roots are one. A double root is found only roughly, but
// then the equations hold between its copies too.
func (m *machine) coincide(b block, p, q []float64) bool {
	if alike(p, q, converged) {
		return true
	}
	if !alike(p, q, 1e-4) {
		return false
	}
	for i, slot := range b.slots {
		m.x[slot] = (p[i] + q[i]) / 2
	}
	return m.hold(b.equations, 10*noise)
}

func alike(p, q []float64, tolerance float64) bool {
	return slices.EqualFunc(p, q, func(a, b float64) bool { return expr.Near(a, b, tolerance) })
}

func pick[T any](from []T, slots []int32) []T {
	picked := make([]T, len(slots))
	for i, slot := range slots {
		picked[i] = from[slot]
	}
	return picked
}

func usable(size float64) bool { return 0 < size && size <= math.MaxFloat64 }
