package matrix

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// Row returns the coefficients of an equation that is linear in some unknowns, and last its right side.
func (k *Field) Row(equation *term.Term, unknowns []string) (Vector, bool) {
	if equation.Op != term.Equal || Occurs(equation) {
		return nil, false
	}
	own := NewField(k.budget) // an equation such as 1/x = 2 has no value at 0, and that is no failure of the job
	gap := equation.Gap()
	at := func(unit int) Number {
		return own.Number(gap.Rewrite(func(part *term.Term) *term.Term {
			switch i := slices.Index(unknowns, part.Name); {
			case part.Op != term.Symbol || i < 0:
				return nil
			case i == unit:
				return term.Int(1)
			}
			return term.Int(0)
		}))
	}
	row := make(Vector, len(unknowns)+1)
	row[len(unknowns)] = own.Neg(at(-1))
	for i, x := range unknowns {
		if gap.Mentions(x) {
			row[i] = own.Add(at(i), row[len(unknowns)])
		}
	}
	linear := own.Number(term.Difference(gap, Equation(row, unknowns).Gap())).IsZero()
	return row, linear && !own.Failed()
}

// System returns the augmented matrix of equations that are linear in some unknowns.
func (k *Field) System(statement *term.Term, unknowns []string) (Matrix, bool) {
	m := Matrix{Bar: len(unknowns)}
	for _, equation := range statement.Conditions() {
		row, ok := k.Row(equation, unknowns)
		if !ok {
			return Matrix{}, false
		}
		m.rows = append(m.rows, row)
	}
	return m, m.rows != nil
}

// Equation returns the equation that a row of an augmented matrix stands for.
func Equation(row Vector, unknowns []string) *term.Term {
	var terms []*term.Term
	for i, x := range unknowns {
		if !row[i].IsZero() {
			terms = append(terms, Multiple(row[i], term.Letter(x)))
		}
	}
	return term.New(term.Equal, term.Sum(terms...), row[len(unknowns)].Term())
}

// Equations returns the system that an augmented matrix stands for, without any 0 = 0.
func Equations(m Matrix, unknowns []string) *term.Term {
	var equations []*term.Term
	for _, row := range m.rows {
		if !row.IsZero() {
			equations = append(equations, Equation(row, unknowns))
		}
	}
	return term.All(equations...)
}
