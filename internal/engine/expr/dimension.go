package expr

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A Dim is a dimension that may be unknown, and then fits any other.
type Dim struct {
	unit.Dimension
	Known bool
}

// Purity says which numbers without a unit are taken for pure numbers. The others fit any dimension.
type Purity uint8

// The purities, from the most forgiving.
const (
	NonePure   Purity = iota // any number may stand for a quantity
	HalvesPure               // 0.5, and a small divisor
	SmallPure                // also any whole number up to 12
)

// A Clash is two parts of an equation that must have one dimension and do not.
type Clash struct {
	Span        notation.Span // of the second part
	Left, Right unit.Dimension
}

// Dimensions checks and infers the dimensions in equations.
type Dimensions struct {
	Of     []Dim // by slot
	Purity Purity
}

// Check returns the first clash in an equation, or nil.
func (d Dimensions) Check(equation Expr) *Clash {
	var clash *Clash
	d.of(equation, &clash)
	return clash
}

// Dim returns the dimension of e.
func (d Dimensions) Dim(e Expr) Dim { return d.of(e, new(*Clash)) }

var pure = Dim{Known: true}

func (d Dimensions) of(e Expr, clash **Clash) Dim {
	in := e.Root()
	switch in.Op {
	case Num:
		return Dim{}
	case Var:
		return d.Of[in.Slot]
	}
	a, b := e.Operands()
	agree := func(x, y Dim, at Expr) Dim {
		if !x.Known {
			return y
		}
		if y.Known && x != y && *clash == nil {
			*clash = &Clash{at.Span(), x.Dimension, y.Dimension}
		}
		return x
	}
	switch in.Op {
	case Measure:
		if inner := d.of(a, clash); inner.Known {
			return Dim{inner.Mul(in.Unit().Dimension), true}
		}
		return Dim{in.Unit().Dimension, true}
	case Neg, Abs, InUnit, Where:
		return d.of(a, clash)
	case Add, Sub, Min, Max:
		return agree(d.of(a, clash), d.of(b, clash), b)
	case Mul, Div:
		x, y := d.factor(a, false, clash), d.factor(b, in.Op == Div, clash)
		if !x.Known || !y.Known || !e.Has(Var) && !e.Has(Measure) && d.Purity == NonePure {
			return Dim{}
		}
		if in.Op == Div {
			return Dim{x.Div(y.Dimension), true}
		}
		return Dim{x.Mul(y.Dimension), true}
	case Pow:
		agree(pure, d.of(b, clash), b)
		return raise(d.of(a, clash), constant(b))
	case Call:
		switch x := d.of(a, clash); {
		case in.Func == notation.Sqrt:
			return raise(x, 0.5)
		case in.Func == notation.Floor, in.Func == notation.Ceil:
			return x
		case in.Func != notation.Ln: // ln(V_2) - ln(V_1) and pH are sound
			agree(pure, x, a)
		}
	}
	return pure
}

// factor is the dimension of an operand of a product.
func (d Dimensions) factor(e Expr, divisor bool, clash **Clash) Dim {
	if e.Root().Op == Neg {
		return d.factor(Negate(e), divisor, clash)
	}
	if e.Root().Op != Num {
		return d.of(e, clash)
	}
	value := e[0].Value
	small := value == math.Trunc(value) && 0 < value && value <= 12
	if d.Purity >= HalvesPure && (value == 0.5 || value == 1 || small && (divisor || d.Purity == SmallPure)) {
		return pure
	}
	return Dim{}
}

// constant returns the value of e, or NaN if it has a quantity in it.
func constant(e Expr) float64 {
	switch {
	case e.Has(Var):
		return math.NaN()
	case len(e) == 1:
		return e[0].Value
	}
	return new(Tape).Eval(e, nil)
}

func raise(x Dim, exponent float64) Dim {
	if !x.Known || x == pure {
		return x
	}
	power, ok := x.Pow(exponent)
	return Dim{power, ok}
}

// Infer fills in the dimensions of the quantities that an equation settles, and returns their slots.
func (d Dimensions) Infer(equation Expr) []int32 { return d.demand(nil, equation, d.Dim(equation)) }

// demand passes down the dimension that e must have.
func (d Dimensions) demand(found []int32, e Expr, want Dim) []int32 {
	in := e.Root()
	a, b := e.Operands()
	var wantA, wantB Dim
	switch in.Op {
	case Var:
		if want.Known && !d.Of[in.Slot].Known {
			d.Of[in.Slot] = want
			return append(found, in.Slot)
		}
	case Neg, Abs:
		wantA = want
	case Add, Sub, Min, Max:
		if !want.Known {
			want = d.Dim(e)
		}
		wantA, wantB = want, want
	case Mul, Div:
		x, y := d.factor(a, false, new(*Clash)), d.factor(b, in.Op == Div, new(*Clash))
		wantA, wantB = Dim{want.Div(y.Dimension), want.Known && y.Known}, Dim{want.Div(x.Dimension), want.Known && x.Known}
		if in.Op == Div {
			wantA.Dimension, wantB.Dimension = want.Mul(y.Dimension), x.Div(want.Dimension)
		}
	case Pow:
		wantA, wantB = raise(want, 1/constant(b)), pure
	case Call:
		if in.Func == notation.Sqrt {
			wantA = raise(want, 2)
		} else if in.Trigonometric() || in.InverseTrigonometric() || in.Func == notation.Exp {
			wantA = pure
		}
	}
	if a != nil {
		found = d.demand(found, a, wantA)
	}
	if b != nil {
		found = d.demand(found, b, wantB)
	}
	return found
}
