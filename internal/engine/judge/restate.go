package judge

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// Working may leave out a factor that is 1, and then seems true only by accident. The 2.5 kW·h
// has no "× 1 h", and the 8 of 3(0.25) + 5(0.75) - 8 has no "× (0.25 + 0.75)".

// withOnesWritten traces such a claim again with the factor in it.
func (n *Notebook) withOnesWritten(f Finding, c *Claim, budget *budget.Budget) Finding {
	if f.Code != Accident {
		return f
	}
	restated := n.Model.withTotalProbability(c.Expr)
	if c.Expr.Has(expr.Measure) {
		restated = append(restated, withUnitsApart(c.Expr))
	}
	for _, e := range restated {
		fuller := Claim{Expr: e, Frame: c.Frame, Approximate: c.Approximate}
		if e.Equal(c.Expr) || !n.Model.Holds(&fuller, &n.tape) {
			continue
		}
		n.Model.Examine(&fuller, &n.tape)
		if again := n.method.Trace(&fuller, n, budget); again.Verdict == verdict.Correct && len(again.Formulas) > 0 {
			return again
		}
	}
	return f
}

// withUnitsApart returns e with each number whose unit is a product of two as a product itself.
func withUnitsApart(e expr.Expr) expr.Expr {
	return e.Rewrite(func(i int) expr.Expr {
		if e[i].Op != expr.Measure {
			return nil
		}
		before, after, _ := strings.Cut(e[i].Unit().Text, "·")
		first, isFirst := unit.Lookup(before)
		second, isSecond := unit.Lookup(after)
		if !isFirst || !isSecond || after == "" {
			return nil
		}
		one := rounded(expr.Numeral(1, 1, nil).Number)
		return expr.Binary(expr.Mul, expr.Convert(expr.Measure, e.At(i-1), &first), expr.Convert(expr.Measure, one, &second))
	})
}

// withTotalProbability returns an equation once for each given list that adds up to 1,
// with that sum as a factor of the terms on its right that are lone numbers or names.
func (m *Model) withTotalProbability(equation expr.Expr) (all []expr.Expr) {
	left, right := equation.Operands()
	for _, s := range m.Symbols {
		if s.Value.IsScalar() || slices.ContainsFunc(s.Slots(), func(slot int32) bool { return m.Quantities[slot].Role != problem.Given }) {
			continue
		}
		total := s.Value.Cells[0]
		for _, cell := range s.Value.Cells[1:] {
			total = expr.Binary(expr.Add, total, cell)
		}
		if !expr.Near(new(expr.Tape).Eval(total, m.Point), 1, expr.Exact) {
			continue
		}
		sum := expr.Number(0)
		for term, subtracted := range right.Terms() {
			if len(term.Bare()) == 1 {
				term = expr.Binary(expr.Mul, term, total)
			}
			if subtracted {
				term = expr.Negate(term)
			}
			sum = expr.Binary(expr.Add, sum, term)
		}
		all = append(all, expr.Binary(expr.Sub, left, sum))
	}
	return all
}
