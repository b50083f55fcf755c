package expr

import (
	"math"
	"slices"
)

// Exact is the relative error below which two values count as the same.
const Exact = 1e-10

// Same is Exact for values that came by different routes, and so carry more rounding.
const Same = 1e-9

// noise is the relative size of a sum that is only the rounding error of its terms.
const noise = 1e-14

// A Tape evaluates expressions and keeps the value of every instruction of the last one.
// The zero Tape is ready to use. It serves one goroutine at a time.
type Tape struct {
	values, slopes []float64
}

// Eval returns the value of e at the point x.
func (t *Tape) Eval(e Expr, x []float64) float64 {
	t.values = slices.Grow(t.values[:0], len(e))[:len(e)]
	v := t.values
	for i := range e {
		switch in := &e[i]; in.Op {
		case Num, Const:
			v[i] = in.Value
		case Var:
			v[i] = x[in.Slot]
		case Mul: // the commonest are spared a call
			v[i] = v[e.left(i)] * v[i-1]
		case Add:
			v[i] = sum(v[e.left(i)], v[i-1])
		case Sub:
			v[i] = sum(v[e.left(i)], -v[i-1])
		case Neg, Abs, Call, Measure, InUnit:
			v[i] = in.Compute(v[i-1], 0)
		default:
			v[i] = in.Compute(v[e.left(i)], v[i-1])
		}
	}
	return v[len(v)-1]
}

// Value returns the value of instruction i in the last evaluation.
func (t *Tape) Value(i int) float64 { return t.values[i] }

// Slope returns how the result of the last [Tape.Residual] changes with instruction i.
func (t *Tape) Slope(i int) float64 { return t.slopes[i] }

// DividesByZero reports whether a divisor of e vanishes at x, beside the size of its own terms.
func (t *Tape) DividesByZero(e Expr, x []float64) bool {
	for i := range e {
		if e[i].Op == Div && t.Residual(e.At(i-1), x).Within(1e-7) {
			return true
		}
	}
	return false
}

// A Residual is the value of an equation, with the size of the terms that made it.
type Residual struct{ Value, Size float64 }

// Zero reports whether the equation holds exactly.
func (r Residual) Zero() bool { return r.Within(Exact) }

// Within reports whether the equation holds to a relative error.
func (r Residual) Within(tolerance float64) bool {
	return math.Abs(r.Value) <= tolerance*r.Size && r.Defined() && (Finite(r.Size) || r.Value == 0)
}

// Defined reports whether the point was inside the equation's domain.
func (r Residual) Defined() bool { return Finite(r.Value) }

// Finite reports whether x is neither infinite nor NaN.
func Finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// Residual evaluates e at x and finds the slope of every instruction. The size is how
// far the value would move if each number and quantity moved by its own value, so
// that it is fair to tiny values and to sums that cancel.
func (t *Tape) Residual(e Expr, x []float64) Residual {
	r := Residual{Value: t.Eval(e, x)}
	t.slopes = slices.Grow(t.slopes[:0], len(e))[:len(e)]
	v, s := t.values[:len(e)], t.slopes[:len(e)]
	s[len(s)-1] = 1
	for i := len(e) - 1; i >= 0; i-- { //nolint:modernize // slices.Backward would copy each instruction
		in, slope := &e[i], s[i]
		if !Finite(slope) {
			slope, s[i] = 0, 0 // at the edge of a domain, as in sqrt(0)
		}
		switch {
		case in.Op <= Var:
			r.Size += math.Abs(slope * v[i])
		case in.Op == Mul:
			l := e.left(i)
			s[l], s[i-1] = slope*v[i-1], slope*v[l]
		case in.Op == Add:
			s[e.left(i)], s[i-1] = slope, slope
		case in.Op == Sub:
			s[e.left(i)], s[i-1] = slope, -slope
		case in.Op.Arity() == 1:
			s[i-1] = slope * in.unarySlope(v[i-1], v[i])
		default:
			l := e.left(i)
			da, db := in.binarySlopes(v[l], v[i-1], v[i], e[i-1].Op == Num)
			s[l], s[i-1] = slope*da, slope*db
		}
	}
	return r
}

// A Partial is one entry of a gradient.
type Partial struct {
	Slot  int32
	Slope float64
	Gross float64 // the slope if nothing in it had cancelled
}

// Cancels reports whether the slope is zero, to a relative error.
func (p Partial) Cancels(tolerance float64) bool { return math.Abs(p.Slope) <= tolerance*p.Gross }

// Gradient appends to dst the gradient of e, which the last [Tape.Residual] evaluated.
// It has an entry for every quantity written in e, in the order of their slots.
func (t *Tape) Gradient(dst []Partial, e Expr) []Partial {
	first := len(dst)
	for i := range e {
		if e[i].Op != Var {
			continue
		}
		slot, at := e[i].Slot, len(dst)
		for at > first && dst[at-1].Slot > slot {
			at--
		}
		if at > first && dst[at-1].Slot == slot {
			at--
		} else {
			dst = append(dst, Partial{})
			for j := len(dst) - 1; j > at; j-- { // too few to be worth a call of copy
				dst[j] = dst[j-1]
			}
			dst[at] = Partial{Slot: slot}
		}
		dst[at].Slope += t.slopes[i]
		dst[at].Gross += math.Abs(t.slopes[i])
	}
	return dst
}

// Near reports whether a and b are the same, to a relative error.
func Near(a, b, tolerance float64) bool {
	return math.Abs(a-b) <= tolerance*max(math.Abs(a), math.Abs(b)) && Finite(a-b)
}
