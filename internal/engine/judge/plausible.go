package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// isFarFetched reports whether a reading finds names where the ordinary one has a sound unit or
// number, as e*V in "1 eV", and its being true is no sign that it was meant. A comparison is true
// half of the time, a rounded number from nowhere may be by chance, and nobody writes a factor of 1.
func (n *Notebook) isFarFetched(r, ordinary *reading) bool {
	if len(r.links) != len(ordinary.links) {
		return false
	}
	for i := range r.links {
		l, plain := &r.links[i], &ordinary.links[i]
		if countNames(l.rows) <= countNames(plain.rows) || slices.ContainsFunc(plain.tests, func(t test) bool { return t.clash != nil }) {
			continue
		}
		if !l.isEquation() || slices.ContainsFunc(l.tests, func(t test) bool { return hasFactorOne(t.Expr) || n.holdsByChance(t.Expr) }) {
			return true
		}
	}
	return false
}

func countNames(rows []expr.Expr) (count int) {
	for _, row := range rows {
		for i := range row {
			if row[i].Op == expr.Var {
				count++
			}
		}
	}
	return count
}

// hasFactorOne reports whether a written 1 multiplies a name.
func hasFactorOne(e expr.Expr) bool {
	for i := range e {
		if a, b := e.At(i).Operands(); e[i].Op == expr.Mul && len(a) == 1 && a[0].Op == expr.Num && a[0].Value == 1 && b.Has(expr.Var) {
			return true
		}
	}
	return false
}

// holdsByChance reports whether an equation is not exact, and has a number that is no value of the problem.
func (n *Notebook) holdsByChance(e expr.Expr) bool {
	m := n.Model
	isForeign := func(in expr.Instr) bool {
		digits, _ := in.Written()
		if digits == 0 || m.InStatement(in.Value) {
			return false
		}
		_, above := expr.Rounding(in.Value, max(digits, 2))
		return !m.given.Has(in.Value, above/in.Value) && !m.unknown.Has(in.Value, above/in.Value)
	}
	return !n.tape.Residual(e, m.Point).Zero() && slices.ContainsFunc(e, isForeign)
}
