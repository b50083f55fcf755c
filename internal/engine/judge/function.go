package judge

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A function's value or an operator in a student's line is the quantity that the problem has for it,
// if it has one: f'(2) is the f'(a) of the author's formula when a = 2. Any other is written out.

// writingOperations is the budget for writing out one part of a line.
const writingOperations = 400_000

// Functions returns the problem's functions and the student's own.
func (n *Notebook) Functions() function.Table {
	if n.functions == nil {
		return n.Model.Calculus.Functions
	}
	return n.functions
}

// withFunction returns a table that has one more.
func withFunction(table function.Table, name string, f function.Function) function.Table {
	wider := function.Table{name: f}
	for other, g := range table {
		if other != name {
			wider[other] = g
		}
	}
	return wider
}

func (n *Notebook) hasCalculus(side *notation.Node) bool {
	return side.Contains(n.Model.Calculus.IsCalculus)
}

// TermOf returns the term of a side, with the student's own names written out, but for those that are kept.
func (n *Notebook) TermOf(side *notation.Node, keep func(letter string) bool) (*term.Term, error) {
	t, err := n.Model.TermOf(side, nil)
	if err != nil {
		return nil, err
	}
	side.Contains(func(part *notation.Node) bool {
		if part.Op != notation.Symbol || part.Name.ID >= 0 || !n.isSettled(part.Name) || keep != nil && keep(part.Name.Text) {
			return false
		}
		if value := n.Meaning(part.Name); value.IsScalar() {
			if meaning, err := n.Model.TermOf(value.Cells[0].Tree(n.Model.Tree), nil); err == nil {
				t = t.Substitute(part.Name.Text, meaning)
			}
		}
		return false
	})
	return n.Functions().Applied(n.withCurve(t)), nil
}

// WrittenOut returns a term with no function and no operator in it, or nil if it cannot.
func (n *Notebook) WrittenOut(t *term.Term) *term.Term { return n.writtenOut(n.Functions(), t) }

func (n *Notebook) writtenOut(functions function.Table, t *term.Term) *term.Term {
	return functions.WrittenOut(n.Model.Worker(budget.New(context.Background(), writingOperations)), t)
}

// At returns the solution point for terms, in SI or in the units of the statement.
// A letter that is no scalar of the problem has no value.
func (m *Model) At(ownUnits bool) term.Point {
	return func(letter string) float64 {
		if s := m.Named(letter); s != nil && s.Value.IsScalar() && s.Slots()[0] >= 0 {
			return m.Number(s.Slots()[0], ownUnits)
		}
		return math.NaN()
	}
}

// Converts reports whether some quantity has a unit other than SI.
func (m *Model) Converts() bool { return m.converts }

// point is the solution point in the units that the problem's functions are written for.
func (n *Notebook) point() term.Point { return n.Model.At(n.Model.Calculus.OwnUnits()) }

// inSomeUnits reports whether a test holds at the solution point, in SI or in the units of the statement.
func (n *Notebook) inSomeUnits(test func(term.Point) bool) bool {
	return test(n.Model.At(true)) || n.Model.converts && test(n.Model.At(false))
}

// writeOut returns a side that the evaluator can take, as it is seen in a view. The error is an [*expr.Error].
func (n *Notebook) writeOut(side *notation.Node, v view) (_ *notation.Node, guessed bool, err error) {
	plain := side.Rewrite(func(part *notation.Node) *notation.Node {
		if !n.Model.Calculus.IsCalculus(part) && !v.changes(n, part) {
			return nil
		}
		t, unreadable := n.TermOf(part, nil)
		if bad, ok := errors.AsType[*notation.Error](unreadable); ok {
			err = &expr.Error{Span: bad.Span, Message: bad.Message}
			return part
		}
		value, isGuess := n.valueOf(v.apply(n, t))
		if guessed = guessed || isGuess; value == nil {
			err = cannotWorkOut(part)
			return part
		}
		return n.Model.TreeOf(value, part.Span)
	})
	return plain, guessed, err
}

func cannotWorkOut(part *notation.Node) error {
	return &expr.Error{Span: part.Span, Message: message.New("function.cannot-judge").WithPhrase("text", part.Formula())}
}

// valueOf returns a term in the problem's quantities alone, or nil if it cannot.
// It also reports whether that rests on a guess at how one of them varies.
func (n *Notebook) valueOf(t *term.Term) (value *term.Term, guessed bool) {
	if s := n.quantityOf(t); s != nil {
		return term.Letter(s.Text), false
	}
	t, functions, guessed := n.withQuantitiesAsFunctions(t)
	if t == nil || calculus.HasIndefinite(t) || functions.Inlined(t).Contains(n.isIdleDerivative) {
		return nil, false
	}
	if value = n.writtenOut(functions, t); value != nil {
		if value = function.Branch(value, n.point()); !guessed && term.Tidy(value).Op == term.Symbol {
			value = term.Tidy(value) // as P(0) is b, where P = mt + b
		}
	}
	isStranger := func(letter string) bool { return n.Model.Named(letter) == nil }
	if value == nil || value.Has(term.Piecewise) || slices.ContainsFunc(term.Letters(value), isStranger) {
		return nil, false
	}
	return value, guessed
}

// isIdleDerivative reports whether a derivative would be 0 only because it is not known how its body varies.
func (n *Notebook) isIdleDerivative(t *term.Term) bool {
	if t.Op != term.Derivative || t.Body().Mentions(t.Variable()) {
		return false
	}
	return t.Variable() != n.Model.Calculus.Variable && !t.Body().IsConstant()
}

// quantityOf returns the problem's name for a function's value or an operator, or nil.
func (n *Notebook) quantityOf(t *term.Term) *problem.Symbol {
	m := n.Model
	if slices.ContainsFunc(term.Letters(t), m.IsStem) {
		return nil
	}
	var alike *problem.Symbol
	for _, s := range m.Symbols {
		switch meaning := n.meaningOf(s); {
		case meaning == nil || meaning.Op != t.Op || len(meaning.Args) != len(t.Args):
		case term.Same(meaning, t):
			return s
		case t.Op == term.Applied && len(t.Args) == 1 && n.isSamePoint(meaning.Args[0], t.Args[0]):
			if meaning.Name == t.Name && meaning.Primes == t.Primes {
				return s
			}
			if variable := term.Letter(m.Calculus.Variable); alike == nil && n.isSameFunction(meaning.WithArgs(variable), t.WithArgs(variable), variable.Name) {
				alike = s // as x'(2) is v(2)
			}
		case t.Binds() && t.Side == meaning.Side && slices.EqualFunc(meaning.Bounds(), t.Bounds(), n.isSameNumber):
			if n.isSameFunction(meaning.Body(), t.Body().Substitute(t.Variable(), meaning.Args[1]), meaning.Variable()) {
				return s
			}
		}
	}
	return alike
}

// meaningOf returns the function's value or the operator that a symbol is, or nil.
func (n *Notebook) meaningOf(s *problem.Symbol) *term.Term {
	m := n.Model
	if _, ok := m.Calculus.Functions[s.Text]; ok {
		return m.Calculus.Functions.Applied(term.Letter(s.Text))
	}
	if o := m.OperationAt(s.Slots()[0]); o != nil && !o.IsSearch {
		return o.Term
	}
	name, primes, argument := problem.SplitValueName(s.Text)
	if m.Named(argument) == nil {
		return nil
	}
	// The author has a name for each value. Once the student has the function, putting a number in is their working.
	value := term.ValueOf(name, primes, term.Letter(argument))
	if whole, _ := n.varying(value); whole != nil && whole != s && n.HasReached(whole.Slots()[0]) {
		return nil
	}
	return value
}

// isSamePoint reports whether the student's argument stands for the author's. A number can only if they have found it.
func (n *Notebook) isSamePoint(authors, students *term.Term) bool {
	if term.Same(authors, students) {
		return true
	}
	lacks := func(letter string) bool {
		s := n.Model.Named(letter)
		return s == nil || n.Model.IsStem(letter) || !n.Has(s.Slots()[0])
	}
	if slices.ContainsFunc(term.Letters(authors, students), lacks) {
		return false
	}
	if authors.Op == term.Symbol {
		if k, _ := n.Knows(n.Model.Named(authors.Name).Slots()[0]); term.Near(k.Value, students.Float(n.point())) {
			return true // as they rounded it
		}
	}
	return n.isSameNumber(authors, students)
}

func (n *Notebook) isSameNumber(a, b *term.Term) bool {
	return n.inSomeUnits(func(at term.Point) bool { return term.Near(a.Float(at), b.Float(at)) })
}

// Samples are values of a variable at which functions are compared.
var Samples = func() (all []float64) {
	for _, scale := range []float64{0.437, -0.437, 0.0291, 7.13} {
		for i := range 20 {
			all = append(all, scale*(float64(i)+0.31))
		}
	}
	return all
}()

// With returns a point at which one letter has another value.
func With(at term.Point, letter string, value float64) term.Point {
	return func(other string) float64 {
		if other == letter {
			return value
		}
		return at(other)
	}
}

// isSameFunction reports whether two expressions agree wherever both have a value.
func (n *Notebook) isSameFunction(a, b *term.Term, variable string) bool {
	if a, b = n.WrittenOut(a), n.WrittenOut(b); a == nil || b == nil {
		return false
	}
	return n.inSomeUnits(func(at term.Point) bool { return Agree(a, b, at, variable, Samples) })
}

// Agree reports whether two terms that are written out have one value at each sample where both have any.
func Agree(a, b *term.Term, at term.Point, variable string, samples []float64) bool {
	agreed := false
	for _, x := range samples {
		point := With(at, variable, x)
		if p, q := a.Float(point), b.Float(point); expr.Finite(p) && expr.Finite(q) {
			if agreed = expr.Near(p, q, 1e-7); !agreed {
				return false
			}
		}
	}
	return agreed
}
