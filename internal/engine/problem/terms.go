package problem

import (
	"cmp"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// This file takes a problem's names and numbers to exact algebra and back. There a
// quantity is the letter that its name spells, and a number has no unit.

// Named returns the symbol whose name has a text, or nil.
func (p *Problem) Named(text string) *Symbol {
	i := slices.IndexFunc(p.Symbols, func(s *Symbol) bool { return s.Text == text })
	if i < 0 {
		return nil
	}
	return p.Symbols[i]
}

// IsStem reports whether a letter stands for each of some interchangeable roots.
func (p *Problem) IsStem(letter string) bool {
	s := p.Named(letter)
	return s != nil && s.Slots()[0] < 0
}

// RoleOf returns where the value of a symbol comes from. A stem's roots are unknown.
func (p *Problem) RoleOf(s *Symbol) Role {
	if slot := s.Slots()[0]; slot >= 0 {
		return p.Quantities[slot].Role
	}
	return Unknown
}

// TermOf returns the term of a tree, in which functions are named as [function.Table.Applied] has it.
// The error is a [*notation.Error].
func (p *Problem) TermOf(n *notation.Node, functions function.Table) (*term.Term, error) {
	line := &notation.Line{Chains: []notation.Chain{{Sides: []*notation.Node{n.Rewrite(p.withoutUnit)}}}}
	terms, err := term.Setting{Variable: cmp.Or(p.Calculus.Variable, "x")}.Read(line)
	if err != nil {
		return nil, err
	}
	return functions.Applied(terms[0].Rewrite(func(part *term.Term) *term.Term {
		for _, o := range p.Calculus.Operations {
			if part.Op == term.Symbol && part.Name == p.Name(o.Slot) && !o.IsSearch {
				return o.Term
			}
		}
		return nil
	})), nil
}

// withoutUnit returns the number of a measure, and nil for any other node. Terms keep degrees and per cent.
func (p *Problem) withoutUnit(n *notation.Node) *notation.Node {
	if n.Op != notation.Measure || n.Unit.Angle || n.Unit.Text == "%" {
		return nil
	}
	amount, scale := n.Args[0].Rewrite(p.withoutUnit), n.Unit.Scale
	isAlike := func(u *unit.Unit) bool { return u.Dimension == n.Unit.Dimension }
	if i := slices.IndexFunc(p.Calculus.units, isAlike); i >= 0 {
		scale /= p.Calculus.units[i].Scale
	}
	if scale == 1 {
		return amount
	}
	return &notation.Node{Op: notation.Mul, Span: n.Span, Args: []*notation.Node{amount, expr.Numeral(scale, 12, nil)}}
}

// TreeOf returns the tree of a term, with the problem's names in it, as if all of it stood at one place in a line.
func (p *Problem) TreeOf(t *term.Term, at notation.Span) *notation.Node {
	var name func(*notation.Node) *notation.Node
	name = func(n *notation.Node) *notation.Node {
		named := *n
		named.Span, named.Args = at, nil
		if n.Name != nil && p.Named(n.Name.Text) != nil {
			named.Name = p.Named(n.Name.Text).Name
		}
		for _, arg := range n.Args {
			named.Args = append(named.Args, name(arg))
		}
		return &named
	}
	return name(t.Node())
}

// Lower returns the program for a term that is written out in the problem's scalars, or else nil.
func (p *Problem) Lower(t *term.Term) expr.Expr {
	return function.Lower(t, func(letter string) expr.Expr {
		if s := p.Named(letter); s != nil && s.Value.IsScalar() {
			return s.Value.Cells[0]
		}
		return nil
	})
}

// Number returns the value of a quantity in SI, or in the unit of the statement. Angles are always in radians.
func (v *Variant) Number(slot int32, ownUnit bool) float64 {
	q, value := &v.Quantities[slot], v.Point[slot]
	if u := q.GivenIn; ownUnit && u != nil && !q.Angle {
		return (value - u.Offset) / u.Scale
	}
	return value
}

// ExactNumber returns that number as the author wrote it, or else as a short decimal or a fraction, or else nil.
func (v *Variant) ExactNumber(slot int32, ownUnit bool) *term.Term {
	x := v.Number(slot, ownUnit)
	if written := v.exactValue(slot); written != nil && expr.Near(written.Float(nil), x, expr.Exact) {
		return written
	}
	return exactly(x)
}

func exactly(x float64) *term.Term {
	const digits, largestDenominator = 8, 10_000
	if short := Rounded(x, digits); expr.Near(short.Float(nil), x, 1e-13) {
		return short
	}
	if above, below, ok := expr.Fraction(x, largestDenominator, 1e-13*math.Abs(x)); ok && math.Abs(above) < 1e12 {
		return term.Rat(big.NewRat(int64(above), int64(below)))
	}
	return nil
}

// Rounded returns a finite number as a decimal of at most so many significant digits.
func Rounded(x float64, digits int) *term.Term {
	value, ok := new(big.Rat).SetString(strconv.FormatFloat(x, 'e', digits-1, 64))
	if !ok {
		return term.New(term.Infinity)
	}
	if places, _ := value.FloatPrec(); places > 0 {
		return term.Decimal(value, places)
	}
	return term.Rat(value)
}

// WithValues returns a term with values in place of some letters, written as a person would. A nil value leaves its letter.
func WithValues(t *term.Term, values map[string]*term.Term) *term.Term {
	values = maps.Clone(values)
	maps.DeleteFunc(values, func(_ string, value *term.Term) bool { return value == nil })
	return (&task.Task{Subject: t, Where: term.True}).With(values).Subject
}
