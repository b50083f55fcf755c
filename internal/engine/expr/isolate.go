package expr

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// maxBranches bounds the answers of Isolate, which double with every even power or sine.
const maxBranches = 32

// A Branch is one way to solve an equation for a quantity.
type Branch struct {
	Expr Expr
	// Secondary is set when the branch takes an angle other than the principal value.
	Secondary bool
}

// Isolate solves an equation for a quantity that is written in it once, by undoing
// the operations around it. It returns the principal branch first, and nil if it cannot
// undo one. A branch may be extraneous, so its value must be checked in the equation.
func Isolate(equation Expr, slot int32) []Branch {
	if equation.Count(slot) != 1 {
		return nil
	}
	side, other := equation.Operands()
	if side.Count(slot) == 0 {
		side, other = other, side
	}
	branches := []Branch{{Expr: other}}
	for len(side) > 1 {
		a, b := side.Operands()
		inFirst := a.Count(slot) == 1
		if !inFirst {
			a, b = b, a
		}
		var next []Branch
		for _, branch := range branches {
			for i, e := range side.Root().undo(branch.Expr, b, inFirst) {
				next = append(next, Branch{e, branch.Secondary || i > 0 && side.Root().Trigonometric()})
			}
		}
		side, branches = a, next[:min(len(next), maxBranches)]
	}
	return branches
}

// undo returns the values of one operand that make the instruction give y.
// The other operand, if there is one, is k.
func (in *Instr) undo(y, k Expr, first bool) []Expr {
	switch {
	case in.Op == Neg:
		return []Expr{Negate(y)}
	case in.Op == Abs:
		return []Expr{y, Negate(y)}
	case in.Op == Measure:
		return []Expr{Convert(InUnit, y, in.Unit())}
	case in.Op == InUnit:
		return []Expr{Convert(Measure, y, in.Unit())}
	case in.Op == Call:
		return undoCall(in.Func, y)
	case in.Op == Distribution && first && inverses[in.Func] != 0:
		return []Expr{Instr{Op: Distribution, Func: inverses[in.Func]}.Over(y, k)}
	case in.Op == Add:
		return []Expr{minus(y, k)}
	case in.Op == Sub && first:
		return []Expr{plus(y, k)}
	case in.Op == Sub:
		return []Expr{minus(k, y)}
	case in.Op == Mul:
		return []Expr{divide(y, k)}
	case in.Op == Div && first:
		return []Expr{Binary(Mul, k, y)}
	case in.Op == Div:
		return []Expr{Binary(Div, k, y)}
	case in.Op == Pow && first:
		root := Binary(Pow, y, Binary(Div, Number(1), k))
		if k.is(2) {
			root = Apply(notation.Sqrt, y)
		}
		return []Expr{root, Negate(root)}
	case in.Op == Pow && k.is(math.E):
		return []Expr{Apply(notation.Ln, y)}
	case in.Op == Pow:
		return []Expr{Binary(Div, Apply(notation.Ln, y), Apply(notation.Ln, k))}
	}
	return nil
}

var inverses = func() map[notation.Func]notation.Func {
	m := map[notation.Func]notation.Func{
		notation.Exp: notation.Ln, notation.Ln: notation.Exp,
		notation.Phi: notation.InvNorm, notation.InvNorm: notation.Phi,
		notation.TCDF: notation.InvT, notation.InvT: notation.TCDF, notation.ChiCDF: notation.InvChi, notation.InvChi: notation.ChiCDF,
	}
	for i := range notation.Asin - notation.Sin {
		m[notation.Sin+i], m[notation.Asin+i] = notation.Asin+i, notation.Sin+i
		m[notation.Sinh+i], m[notation.Asinh+i] = notation.Asinh+i, notation.Sinh+i
	}
	return m
}()

func undoCall(f notation.Func, y Expr) []Expr {
	if f == notation.Sqrt {
		return []Expr{Binary(Pow, y, Number(2))}
	}
	inverse, ok := inverses[f]
	if !ok {
		return nil
	}
	x, turn := Apply(inverse, y), Binary(Mul, Number(2), Pi())
	switch f {
	case notation.Sin, notation.Csc:
		return []Expr{x, minus(Pi(), x), plus(x, turn), minus(Negate(Pi()), x)}
	case notation.Cos, notation.Sec:
		return []Expr{x, minus(turn, x), Negate(x), plus(x, turn)}
	case notation.Tan, notation.Cot:
		return []Expr{x, plus(x, Pi()), plus(x, turn), minus(x, Pi())}
	case notation.Cosh, notation.Sech:
		return []Expr{x, Negate(x)}
	}
	return []Expr{x}
}

// The helpers below tidy a little, since hints show their results.

func (e Expr) is(value float64) bool { return len(e) == 1 && e[0].Op != Var && e[0].Value == value }

// Negate returns -e.
func Negate(e Expr) Expr {
	if e.Root().Op == Neg {
		return e[:len(e)-1]
	}
	return Unary(Neg, e)
}

func plus(a, b Expr) Expr {
	if a.is(0) {
		return b
	}
	return Binary(Add, a, b)
}

func minus(a, b Expr) Expr {
	switch {
	case b.is(0):
		return a
	case a.is(0):
		return Negate(b)
	case b.Root().Op == Neg:
		return Binary(Add, a, Negate(b))
	}
	return Binary(Sub, a, b)
}

func divide(a, b Expr) Expr {
	if top, bottom := a.Operands(); a.Root().Op == Div {
		return Binary(Div, top, Binary(Mul, bottom, b))
	}
	return Binary(Div, a, b)
}
