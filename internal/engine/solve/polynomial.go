package solve

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

const maxDegree = 12

// A polynomial has its constant first and no zero last, so zero itself is empty. It is not package
// poly's, because its coefficients are floats that earlier equations gave: a double root must be
// found in spite of their noise, where exact arithmetic would see two roots or none.
type polynomial []float64

// A fraction is a rational function of one unknown.
type fraction struct{ top, bottom polynomial }

// fraction writes e as a rational function of a slot, if it is one of small degree.
func (m *machine) fraction(e expr.Expr, slot int32) (f fraction, ok bool) {
	unit := polynomial{1}
	if e.Count(slot) == 0 {
		return fraction{polynomial{m.tape.Eval(e, m.x)}.trim(), unit}, true
	}
	a, b := e.Operands()
	if a == nil {
		return fraction{polynomial{0, 1}, unit}, true
	}
	if f, ok = m.fraction(a, slot); !ok {
		return f, false
	}
	switch in := e.Root(); in.Op {
	case expr.Neg, expr.Measure, expr.InUnit:
		if in.Compute(0, 0) != 0 {
			return f, false // a scale of temperature
		}
		f.top = f.top.times(polynomial{in.Compute(1, 0)})
	case expr.Pow:
		f, ok = f.power(m.tape.Eval(b, m.x))
		ok = ok && b.Count(slot) == 0
	case expr.Add, expr.Sub, expr.Mul, expr.Div:
		var g fraction
		g, ok = m.fraction(b, slot)
		f = f.combine(in.Op, g)
	default:
		return f, false
	}
	return f, ok && max(len(f.top), len(f.bottom)) <= maxDegree+1
}

func (f fraction) combine(op expr.Op, g fraction) fraction {
	switch {
	case op == expr.Mul:
		return fraction{f.top.times(g.top), f.bottom.times(g.bottom)}
	case op == expr.Div && len(g.top) == 1:
		return fraction{f.top.times(g.bottom).times(polynomial{1 / g.top[0]}), f.bottom}
	case op == expr.Div:
		return fraction{f.top.times(g.bottom), f.bottom.times(g.top)}
	case slices.Equal(f.bottom, g.bottom):
		return fraction{f.top.join(op, g.top), f.bottom}
	}
	return fraction{f.top.times(g.bottom).join(op, g.top.times(f.bottom)), f.bottom.times(g.bottom)}
}

func (f fraction) power(n float64) (fraction, bool) {
	if n != math.Trunc(n) || math.Abs(n) > maxDegree {
		return f, false
	}
	if n < 0 {
		f.top, f.bottom = f.bottom, f.top
	}
	result := fraction{polynomial{1}, polynomial{1}}
	for range int(math.Abs(n)) {
		result = result.combine(expr.Mul, f)
	}
	return result, true
}

func (p polynomial) trim() polynomial {
	for len(p) > 0 && p[len(p)-1] == 0 {
		p = p[:len(p)-1]
	}
	return p
}

// join adds or subtracts as expressions do, so that what cancels leaves no noise behind.
func (p polynomial) join(op expr.Op, q polynomial) polynomial {
	result, in := make(polynomial, max(len(p), len(q))), expr.Instr{Op: op}
	copy(result, p)
	for i, c := range q {
		result[i] = in.Compute(result[i], c)
	}
	return result.trim()
}

func (p polynomial) times(q polynomial) polynomial {
	result, add := make(polynomial, len(p)+len(q)), expr.Instr{Op: expr.Add}
	for i, a := range p {
		for j, b := range q {
			result[i+j] = add.Compute(result[i+j], a*b)
		}
	}
	return result.trim()
}

// at returns the value of p, and the size of its terms.
func (p polynomial) at(x float64) (r expr.Residual) {
	for _, c := range slices.Backward(p) {
		r = expr.Residual{Value: r.Value*x + c, Size: r.Size*math.Abs(x) + math.Abs(c)}
	}
	return r
}

// roots returns the real roots in ascending order. They lie between those of the derivative,
// and a multiple root is one of those, so it comes out as exactly as a simple one.
func (p polynomial) roots() []float64 {
	switch {
	case len(p) < 2:
		return nil
	case len(p) == 2:
		return []float64{-p[0] / p[1]}
	}
	derivative, bound := make(polynomial, len(p)-1), math.SmallestNonzeroFloat64
	for i := range derivative {
		derivative[i] = float64(i+1) * p[i+1]
		bound = max(bound, 4*math.Pow(math.Abs(p[i]/p[len(p)-1]), 1/float64(len(p)-1-i)))
	}
	var roots []float64
	from, before := -bound, p.at(-bound)
	for _, to := range append(derivative.roots(), bound) {
		after := p.at(to)
		switch {
		case to != bound && after.Within(noise):
			roots, after.Value = append(roots, to), 0
		case p[0] == 0 && from < 0 && 0 < to:
			roots = append(roots, 0)
		case opposite(before.Value, after.Value):
			root := bisect(from, to, func(x float64) bool { return !opposite(p.at(x).Value, before.Value) })
			roots = append(roots, root)
		}
		from, before = to, after
	}
	return roots
}

func opposite(a, b float64) bool { return a < 0 && b > 0 || a > 0 && b < 0 }

// bisect returns the last number on the way from a to b with a property that a has and b
// lacks. It halves the count of numbers between them, so it takes 64 steps at any scale.
func bisect(a, b float64, has func(float64) bool) float64 {
	ordinal := func(x float64) int64 {
		n := int64(math.Float64bits(math.Abs(x)))
		if x < 0 {
			return -n
		}
		return n
	}
	for {
		i, j := ordinal(a), ordinal(b)
		k := i&j + (i^j)>>1
		if k == i || k == j {
			return a
		}
		if middle := math.Copysign(math.Float64frombits(uint64(max(k, -k))), float64(k)); has(middle) {
			a = middle
		} else {
			b = middle
		}
	}
}
