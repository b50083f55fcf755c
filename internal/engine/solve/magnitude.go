package solve

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// maxSweeps bounds how far a magnitude is passed along a chain of equations.
const maxSweeps = 40

// magnitudes estimates how large the block's slots are, on the view that the terms of a sum
// are of one size. Where that says nothing, as in a product of two unknowns, it asks guess.
func (m *machine) magnitudes(b block, guess func() float64) []float64 {
	if m.sizes == nil {
		m.sizes = make([]float64, m.Slots)
	}
	for _, e := range b.equations {
		for _, slot := range m.slotsOf[e] {
			m.sizes[slot] = math.Abs(m.x[slot])
		}
	}
	for _, slot := range b.slots {
		m.sizes[slot] = math.NaN()
	}
	left := slices.Clone(b.slots)
	for sweep := 0; len(left) > 0 && sweep < maxSweeps; sweep++ {
		if !m.sweep(b.equations) {
			m.sizes[m.likeliest(left)[0]] = guess()
		}
		left = slices.DeleteFunc(left, func(slot int32) bool { return usable(m.sizes[slot]) })
	}
	for _, slot := range left {
		m.sizes[slot] = guess()
	}
	return pick(m.sizes, b.slots)
}

func one() float64 { return 1 }

// sweep gives each slot without a size the geometric mean of what the equations ask of it.
func (m *machine) sweep(equations []int) (progress bool) {
	type mean struct{ logs, count float64 }
	means := map[int32]mean{}
	for _, e := range equations {
		m.budget.Spend(4 * len(m.Equations[e]))
		m.balance(m.Equations[e], func(slot int32, size float64) {
			means[slot] = mean{means[slot].logs + math.Log(size), means[slot].count + 1}
		})
	}
	for slot, mean := range means {
		m.sizes[slot] = math.Exp(mean.logs / mean.count)
	}
	return len(means) > 0
}

// balance passes sizes up an equation and demands down it, and reports those that reach a slot without a size.
func (m *machine) balance(e expr.Expr, report func(slot int32, size float64)) {
	work := make([]float64, 2*len(e))
	size, want := work[:len(e)], work[len(e):]
	first := func(i int) int { return i - 1 - len(e.At(i-1)) }
	for i := range e {
		switch in := &e[i]; {
		case in.Op == expr.Var:
			size[i] = m.sizes[in.Slot]
		case in.Op.Arity() == 0:
			size[i] = in.Value
		case in.Op.Arity() == 1:
			size[i] = sizeOf(in, size[i-1], 0)
		case in.Op == expr.Pow:
			size[i] = math.Pow(size[first(i)], m.tape.Eval(e.At(i-1), m.x))
		default:
			size[i] = sizeOf(in, size[first(i)], size[i-1])
		}
	}
	for i := range slices.Backward(e) {
		switch in := &e[i]; {
		case in.Op == expr.Var && math.IsNaN(size[i]) && usable(want[i]):
			report(in.Slot, want[i])
		case in.Op.Arity() == 1:
			want[i-1], _ = demand(in, want[i], size[i-1], 0)
		case in.Op == expr.Pow:
			want[first(i)], want[i-1] = math.Pow(want[i], 1/m.tape.Eval(e.At(i-1), m.x)), 1
		case in.Op.Arity() == 2:
			want[first(i)], want[i-1] = demand(in, want[i], size[first(i)], size[i-1])
		}
	}
}

// sizeOf returns the size of a result from those of its operands, or NaN.
func sizeOf(in *expr.Instr, a, b float64) float64 {
	switch in.Op {
	case expr.Add, expr.Sub, expr.Min, expr.Max:
		return larger(a, b)
	case expr.Call:
		if in.Func != notation.Sqrt && in.Func != notation.Floor && in.Func != notation.Ceil {
			return 1
		}
	}
	return math.Abs(in.Compute(a, b))
}

// demand returns the sizes that the operands need for the result to have the size y.
func demand(in *expr.Instr, y, a, b float64) (wantA, wantB float64) {
	switch in.Op {
	case expr.Mul:
		return y / b, y / a
	case expr.Div:
		return y * b, a / y
	case expr.Measure:
		return y / in.Unit().Scale, 0
	case expr.InUnit:
		return y * in.Unit().Scale, 0
	case expr.Call:
		if in.Func == notation.Sqrt {
			return y * y, 0
		}
		return 1, 0
	}
	return larger(y, b), larger(y, a)
}

// larger is max, but a size that is unknown gives way to any but zero.
func larger(a, b float64) float64 {
	if usable(a) && !(b > a) || b == 0 {
		return a
	}
	return b
}
