package readback

import (
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// The scores of the meanings that need no student. A number that stays as it is has none.
const (
	asGiven    = 2
	asUnknown  = 1
	ifNegated  = -1
	ifSquared  = -3
	ifExponent = -4
)

// Formulas returns the equations in names that one in numbers may be a use of, whether it is
// true or not: the likeliest first, and at most so many. They are in SI.
func (r *Reader) Formulas(equation expr.Expr, most int) []expr.Expr {
	const fullWidth = 500 // instructions times options
	equation = inSI(equation)
	r.Start(equation, r.quantitiesIn(equation, true))
	width := min(1+fullWidth*fullWidth/(len(equation)*len(equation)), most)
	readings := r.Readings(len(r.index.Points)-1, width, math.Inf(1), budget.New(context.Background(), judge.Operations))
	var formulas []expr.Expr
	for _, reading := range readings[:min(len(readings), most)] {
		formulas = append(formulas, inSI(r.Choice(reading).Write(equation)))
	}
	return formulas
}

// IsGeneral reports whether an equation stays true when the givens move, and with them
// some numbers that are the values of quantities.
func (r *Reader) IsGeneral(equation expr.Expr, b *budget.Budget) bool {
	const width = 12
	if r.index.model.NonzeroGivensMoved == nil || !r.Start(equation, r.quantitiesIn(equation, false)) {
		return false
	}
	names := len(equation.Slots())
	return slices.ContainsFunc(r.Readings(0, width, expr.Exact*r.tape.Residual(equation, r.index.Points[0]).Size, b), func(reading Reading) bool {
		read := len(slices.DeleteFunc(r.Choice(reading), func(m *Meaning) bool { return m == nil }))
		return read > 1 || read == 1 && names > 1 // one number alone may be the answer under another name
	})
}

// quantitiesIn gives each number the quantities that have its value. None that the equation
// names is among them, or x = 3*7 and x = 5*7 would both say that x is 0. If it is generous,
// it adds their squares, and the givens that arithmetic converts, as 72/3.6 does.
func (r *Reader) quantitiesIn(e expr.Expr, generous bool) Meanings {
	m := r.index.model
	return func(meanings []Meaning, i int, value float64) []Meaning {
		part, tolerance, bonus := e.At(i), expr.Exact, int32(0)
		switch op := part.Root().Op; {
		case isLiteral(part) && e[i+1].Op != expr.Neg && e[i+1].Op != expr.Measure:
			tolerance = roundingOf(m, &part[0])
		case generous && value != 0 && (op == expr.Mul || op == expr.Div):
			bonus = -asGiven
		default:
			return meanings
		}
		if e[i+1].Op == expr.Pow {
			bonus += ifExponent
		}
		for _, t := range r.quantitiesNear(e, part, value, tolerance) {
			meaning := Meaning{Term: t, Negated: t.Value*value < 0, Score: bonus + r.scoreOf(t)}
			if meaning.Negated {
				meaning.Score += ifNegated
			}
			meanings = append(meanings, meaning)
		}
		if generous && value > 0 && len(part) == 1 {
			for _, t := range r.quantitiesNear(e, part, math.Sqrt(value), tolerance) {
				square := r.index.Term(expr.Binary(expr.Pow, t.Expr, expr.Number(2)), &r.tape)
				meanings = append(meanings, Meaning{Term: &square, Score: bonus + r.scoreOf(t) + ifSquared})
			}
		}
		return meanings
	}
}

func (r *Reader) scoreOf(t *Term) int32 {
	if r.index.model.Quantities[t.Slots[0]].Role == problem.Given {
		return asGiven
	}
	return asUnknown
}

// quantitiesNear returns those that a part of an equation with some value may be. Nobody rounds a given.
func (r *Reader) quantitiesNear(e, part expr.Expr, value, tolerance float64) (found []*Term) {
	m, terms := r.index.model, r.index.Near(value, tolerance)
	measure := slices.IndexFunc(part, func(in expr.Instr) bool { return in.Op == expr.Measure })
	for i := range terms {
		t := &terms[i]
		if !t.Quantity {
			continue
		}
		switch slot := t.Slots[0]; {
		case e.Count(slot) > 0, m.IsSymbolic(slot):
		case r.scoreOf(t) == asGiven && !expr.Near(math.Abs(t.Value), math.Abs(value), expr.Exact):
		case measure >= 0 && m.Dims != nil && m.Dims[slot].Known && m.Dims[slot].Dimension != part[measure].Unit().Dimension:
		default:
			found = append(found, t)
		}
	}
	return found
}

// isLiteral reports whether e is one number, perhaps with a sign and a unit.
func isLiteral(e expr.Expr) bool {
	return e[0].Op == expr.Num && !slices.ContainsFunc(e[1:], func(in expr.Instr) bool { return in.Op != expr.Neg && in.Op != expr.Measure })
}

// roundingOf returns the relative error that a written number may have.
func roundingOf(m *judge.Model, number *expr.Instr) float64 {
	if digits, decimal := number.Written(); digits >= 2 && (decimal || m.Measured) && number.Value != 0 {
		_, above := expr.Rounding(number.Value, digits)
		return max(above/number.Value, m.File.Tolerance)
	}
	return expr.Exact
}

// inSI takes away the changes of unit by which bare numbers were made to fit.
func inSI(e expr.Expr) expr.Expr {
	return e.Rewrite(func(i int) expr.Expr {
		if e[i].Op == expr.InUnit {
			return inSI(e.At(i - 1))
		}
		return nil
	})
}
