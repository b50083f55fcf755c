package recipe

import (
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods that put numbers into a known formula.

// withValues returns a term with the values that some equations give to letters.
func withValues(t *term.Term, values []*term.Term) *term.Term {
	for _, value := range values {
		t = t.Substitute(value.Args[0].Name, value.Args[1])
	}
	return t
}

// variation finds the constant k, and then the equation or another value.
func variation(m *maker) {
	model, known, others := m.task.Varying()
	k, letter := term.Letter("k"), known[0].Args[0]
	scaled := func(by *term.Term) *term.Term {
		above, below := model.Factors().Fraction()
		if below.Is(1) {
			return times(by, above)
		}
		return over(times(by, above), below)
	}
	size := over(known[0].Args[1], withValues(model, known)).Float(nil)
	if !m.need(expr.Finite(size) && size != 0 && (len(others) == 0 || expr.Finite(withValues(model, others).Float(nil))), noneExists) {
		return
	}
	constant := m.solve(Working, "variation-constant", withValues(equal(letter, scaled(k)), known), k)
	if m.misfit != "" {
		return
	}
	formula := m.value(Answer, "variation-equation", scaled(constant.Value.Args[1]), letter).after(constant)
	if m.Notes = append(m.Notes, m.formulas[1:]...); len(others) > 0 {
		formula.Role = Spare
		value := m.value(Answer, "variation-equation", withValues(formula.Task.Subject, others), letter).after(constant)
		m.instead(value, term.Product(known[0].Args[1], over(withValues(model, others), withValues(model, known))))
	} else { // k/√x is left as it is, though the tutor would take the root out of the denominator
		m.test(Spare, "variation-equation", func(line *term.Term) bool { return term.Same(line, equal(letter, formula.Task.Subject)) }).after(constant).InPlaceOf = formula
	}
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding { // the equation in another form: k = xy
		if premise == nil && line.Op == term.Equal && line.Mentions(letter.Name) && !term.Same(line.Args[0], letter) && alike(line.Substitute(letter.Name, formula.Value).Sides()) {
			return Finding{Truth: Beside}
		}
		return Finding{}
	}
}
