package sets

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// solve adds the values of x at which t has a value, by undoing t's operations from the outside in.
func (f *finder) solve(t, value *term.Term) {
	if len(f.found.terms) > maxBoundaries || !f.calc.Budget.Spend(t.Size()+8*value.Size()) {
		f.giveUp()
		return
	}
	if isNumber(value) && f.calc.Flaw(value, nil) == exact.Undefined {
		return
	}
	i := slices.IndexFunc(t.Args, f.varies)
	switch {
	case i < 0:
		if value = f.tidy(value); !slices.ContainsFunc(f.found.terms, value.SameAs) {
			f.found.terms = append(f.found.terms, value)
		}
	case !slices.ContainsFunc(t.Args[i+1:], f.varies):
		for _, inner := range f.undo(t, i, value) {
			f.solve(t.Args[i], inner)
		}
	case t.Op == term.Pow, t.Calls(notation.Root):
		f.takeLogarithms(t, value)
	case t.Calls(notation.Log):
		f.find(term.Difference(ln(t.Args[0]), term.Product(f.tidy(value), ln(t.Args[1]))))
	case isPiecewise(t):
		f.split(term.Difference(t, value), t)
	case t.Op == term.Call:
		f.giveUp()
	default:
		f.find(term.Difference(t, f.tidy(value)))
	}
}

func ln(t *term.Term) *term.Term { return term.Apply(notation.Ln, t) }

func bothSigns(t *term.Term) []*term.Term { return []*term.Term{term.Negated(t), t} }

// undo returns the values of one argument that may give t a value.
func (f *finder) undo(t *term.Term, i int, value *term.Term) []*term.Term {
	others := slices.Delete(slices.Clone(t.Args), i, i+1)
	if f.calc.Complex && isKernel(t) && !isRadical(t) {
		f.giveUp() // the other values are not on the real line
	}
	var inner *term.Term
	switch {
	case t.Op == term.Neg:
		inner = term.Negated(value)
	case t.Op == term.Add:
		inner = term.Difference(value, term.Sum(others...))
	case t.Op == term.Mul:
		inner = quotient(value, term.Product(others...))
	case t.Op == term.Div && i == 0:
		inner = term.Product(value, others[0])
	case t.Op == term.Div:
		inner = quotient(others[0], value)
	case t.Op == term.Abs:
		return bothSigns(value)
	case t.Op == term.Pow && i == 0:
		return f.undoPower(f.tidy(value), term.Tidy(others[0]))
	case t.Op == term.Pow && others[0].Op == term.Euler:
		inner = ln(f.tidy(value))
	case t.Op == term.Pow:
		inner = term.Apply(notation.Log, f.tidy(value), others[0])
	case t.Op == term.Call:
		return f.undoCall(t, i, f.tidy(value))
	default:
		f.giveUp()
		return nil
	}
	return []*term.Term{inner}
}

// undoPower returns the numbers that have a value as a power.
func (f *finder) undoPower(value, exponent *term.Term) []*term.Term {
	root := term.Power(value, term.Tidy(reciprocal(exponent)))
	n, whole := exponent.Int()
	if n < 0 {
		value, n = reciprocal(value), -n
	}
	switch {
	case n == 1:
		return []*term.Term{value}
	case n == 2:
		return bothSigns(term.Apply(notation.Sqrt, value))
	case whole:
		root = term.Apply(notation.Root, value, term.Int(n))
	}
	if r := exponent.Rat(); !f.calc.Complex && r != nil && r.Num().Bit(0) == 0 {
		return bothSigns(root)
	}
	roots := []*term.Term{root}
	if f.calc.Complex && (!whole || n > poly.MaxFactorDegree) {
		f.giveUp()
	} else if f.calc.Complex {
		for k := 1; k < n; k++ {
			turn := term.Product(term.Rat(big.NewRat(int64(2*k), int64(n))), pi, term.New(term.Imaginary))
			roots = append(roots, term.Product(root, term.Power(euler, turn)))
		}
	}
	return roots
}

// inverses pairs each function of one argument with its inverse.
var inverses = func() map[notation.Func]notation.Func {
	all := map[notation.Func]notation.Func{}
	for f, g := range map[notation.Func]notation.Func{
		notation.Exp: notation.Ln,
		notation.Sin: notation.Asin, notation.Cos: notation.Acos, notation.Tan: notation.Atan,
		notation.Cot: notation.Acot, notation.Sec: notation.Asec, notation.Csc: notation.Acsc,
		notation.Sinh: notation.Asinh, notation.Cosh: notation.Acosh, notation.Tanh: notation.Atanh,
		notation.Coth: notation.Acoth, notation.Sech: notation.Asech, notation.Csch: notation.Acsch,
	} {
		all[f], all[g] = g, f
	}
	return all
}()

func (f *finder) undoCall(t *term.Term, i int, value *term.Term) []*term.Term {
	inverse, invertible := inverses[t.Func]
	switch {
	case t.Func == notation.Sqrt:
		return []*term.Term{term.Power(value, term.Int(2))}
	case t.Func == notation.Ln:
		return []*term.Term{term.Power(euler, value)}
	case t.Func == notation.Root && i == 0:
		return []*term.Term{term.Power(value, t.Args[1])}
	case t.Func == notation.Root:
		return []*term.Term{term.Apply(notation.Log, t.Args[0], value)}
	case t.Func == notation.Log && i == 0:
		return []*term.Term{term.Power(t.Args[1], value)}
	case t.Func == notation.Log:
		return f.undoPower(t.Args[0], value)
	case isPiecewise(t):
		return []*term.Term{value}
	case !invertible:
		f.giveUp()
		return nil
	}
	principal := f.tidy(term.Apply(inverse, value))
	if isNumber(principal) && f.calc.Flaw(principal, nil) == exact.Undefined {
		return nil
	}
	if t.IsTrig() && value.Has(term.Index) {
		f.giveUp() // a family of families
		return nil
	}
	turns := term.Product(pi, term.AnyWhole("k"))
	circles := term.Product(term.Int(2), turns)
	switch t.Func {
	case notation.Sin, notation.Csc:
		return []*term.Term{term.Sum(principal, circles), term.Sum(pi, term.Negated(principal), circles)}
	case notation.Cos, notation.Sec:
		return []*term.Term{term.Sum(principal, circles), term.Sum(term.Negated(principal), circles)}
	case notation.Tan, notation.Cot:
		return []*term.Term{term.Sum(principal, turns)}
	case notation.Cosh, notation.Sech:
		return bothSigns(principal)
	}
	return []*term.Term{principal}
}
