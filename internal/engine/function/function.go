// Package function writes named functions and the operators of calculus out as ordinary
// expressions, which is all that the fast evaluator knows. With f(x) = x³ - 2x:
//
//	as written    Applied    Inlined                  WrittenOut
//	f             f(x)       x³ - 2x                  x³ - 2x
//	df/dx         f'(x)      d/dx (x³ - 2x)           3x² - 2
//	f'(a)         f'(a)      d/dx (x³ - 2x) at a      3a² - 2
//	∫₀ᵇ f dx      ∫ f(x) dx  ∫₀ᵇ (x³ - 2x) dx         b⁴/4 - b²
//
// The first form names a value, the second is what a derivation starts from, and the third is
// computed. Letters stay letters, so one result serves every variant of a problem.
package function

import (
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Function is an expression in a variable. Other letters in it are constants, or other functions.
type Function struct {
	Variable string
	Body     *term.Term
}

// A Table holds functions by their names. None may depend on itself.
type Table map[string]Function

// Applied returns t with every mention of a function, or of its derivative, as a value with an argument.
func (fs Table) Applied(t *term.Term) *term.Term {
	if f, ok := fs[t.Name]; ok && len(t.Args) == 0 && (t.Op == term.Symbol || t.Op == term.Applied) {
		return term.ValueOf(t.Name, t.Primes, term.Letter(f.Variable)).At(t.Span)
	}
	if !t.IsOperator() {
		return t.Map(fs.Applied)
	}
	args := []*term.Term{fs.Applied(t.Body()), t.Args[1]}
	for _, bound := range t.Bounds() {
		args = append(args, fs.Applied(bound))
	}
	switch body := args[0]; {
	case body.Op != term.Applied || len(body.Args) != 1 || !term.Same(body.Args[0], t.Args[1]):
	case t.Op == term.Derivative:
		return term.ValueOf(body.Name, body.Primes+1, t.Args[1]).At(t.Span)
	case t.Op == term.Evaluated && len(args) == 3:
		return body.WithArgs(args[2]).At(t.Span)
	}
	return t.WithArgs(args...).At(t.Span)
}

// IsWhole reports whether t is a function or its derivative at its own variable, and not one of its values.
func (fs Table) IsWhole(t *term.Term) bool {
	f, ok := fs[t.Name]
	return ok && t.Op == term.Applied && len(t.Args) == 1 && term.Same(t.Args[0], term.Letter(f.Variable))
}

// Inlined returns t with each function's body in its place. One that would be too large is left.
func (fs Table) Inlined(t *term.Term) *term.Term { return fs.inlined(fs.Applied(t)) }

func (fs Table) inlined(t *term.Term) *term.Term {
	t = t.Map(fs.inlined)
	f, ok := fs[t.Name]
	if !ok || t.Op != term.Applied || len(t.Args) != 1 {
		return t
	}
	body := fs.Inlined(f.Body)
	if body.Size()*t.Args[0].Size() > calculus.MaxSize {
		return t
	}
	for range t.Primes {
		body = term.DerivativeOf(body, f.Variable)
	}
	if fs.IsWhole(t) {
		return body
	}
	return body.Substitute(f.Variable, t.Args[0])
}

// WrittenOut returns t with no function and no operator in it, or nil if it cannot.
func (fs Table) WrittenOut(w calculus.Worker, t *term.Term) *term.Term {
	t = workOut(w, fs.Inlined(t))
	if t.Size() > expr.MaxSize || t.Contains(isUnwritten) {
		return nil
	}
	return t
}

func isUnwritten(t *term.Term) bool {
	return t.IsOperator() || t.Op == term.Applied || t.Op == term.Differential || t.Op == term.Infinity || t.Op == term.Undefined || t.Op == term.Ellipsis
}

func workOut(w calculus.Worker, t *term.Term) *term.Term {
	if t.Op == term.Derivative { // which may undo an integral
		t = w.WorkOut(t)
	}
	if t = t.Map(func(arg *term.Term) *term.Term { return workOut(w, arg) }); !t.IsOperator() {
		return t
	}
	if t.Op == term.Integral && t.Binds() {
		return definite(w, t)
	}
	return w.WorkOut(t)
}

// Branch returns t with the piece of each piecewise part that holds at a point.
// A part whose conditions have no value there stays whole.
func Branch(t *term.Term, at term.Point) *term.Term {
	t = t.Map(func(arg *term.Term) *term.Term { return Branch(arg, at) })
	if t.Op != term.Piecewise {
		return t
	}
	for value, condition := range t.Pieces() {
		for _, relation := range condition.Relations() {
			if !expr.Finite(relation.Gap().Float(at)) {
				return t
			}
		}
		if condition.Holds(at) {
			return value
		}
	}
	return t
}
