package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// withOpenQuantity looks in a false claim for a number that the student has taken for a
// quantity which the problem leaves open, as 4200 for a heat capacity that cancels. If
// the claim is true with the name in its place, it is rewritten so.
func (n *Notebook) withOpenQuantity(c *Claim, l *link) bool {
	const most = 8
	for _, slot := range n.Model.Open[:min(len(n.Model.Open), most)] {
		if c.Expr.Count(slot) > 0 || !slices.ContainsFunc(c.Expr.Slots(), n.Model.IsSymbolic) {
			continue
		}
		for _, number := range slices.Compact(c.Expr.AppendNumbers(nil)) {
			named := Claim{Approximate: c.Approximate, Expr: c.Expr.Rewrite(func(i int) expr.Expr {
				if e := c.Expr.At(i).Bare(); len(e) != 1 || e[0].Op != expr.Num || e[0].Value != number {
					return nil
				}
				return expr.Variable(slot)
			})}
			if n.Model.InSomeFrame(&named, l.answer, func(c *Claim) bool { return n.Model.Holds(c, &n.tape) }) {
				*c = named
				return true
			}
		}
	}
	return false
}

// assumes reports whether a false claim only gives a number to a quantity that the
// problem leaves open. Nothing says that it has another.
func (m *Model) assumes(c *Claim) bool {
	slot, other, ok := c.Assignment()
	return ok && slices.Contains(m.Open, slot) && other.Has(expr.Num) && !slices.ContainsFunc(other.Slots(), m.IsSymbolic)
}

// hasOwnName reports whether a link is about something that the problem has no name for: the
// student's own, or a vector's length, which they may write with bars or without.
func (n *Notebook) hasOwnName(l *link) bool {
	named := l.left
	if named.Op == notation.Bars {
		named = named.Args[0]
	}
	if named.Op != notation.Symbol {
		return false
	}
	value := n.Meaning(named.Name)
	return named.Name.ID < 0 || len(l.rows) == 1 && value.Columns == 1 && !value.IsScalar() && len(l.rows[0].Slots()) >= len(value.Cells)
}

// restatesQuestion reports whether a link only says in symbols what is sought, as D = det([1, 2; 3, 4])
// does: it applies a matrix operation to a given matrix, and the author's formulas work that operation out.
func (n *Notebook) restatesQuestion(l *link) bool {
	m, operation := n.Model, matrixOperation(l.right)
	if operation == notation.Symbol || l.left.Op != notation.Symbol {
		return false
	}
	operand, err := expr.Lower(l.right.Args[0], n.Meaning)
	if err != nil || operand.Columns < 2 || len(operand.Cells) <= operand.Columns {
		return false
	}
	isGiven := func(s *problem.Symbol) bool {
		return s.Value.Columns == operand.Columns && slices.EqualFunc(s.Slots(), operand.Cells, func(slot int32, cell expr.Expr) bool {
			return m.Quantities[slot].Role != problem.Unknown && expr.Near(n.tape.Eval(cell, m.Point), m.Point[slot], expr.Same)
		})
	}
	appliesIt := func(f problem.Formula) bool {
		return slices.ContainsFunc(f.Line.Chains[0].Sides, func(side *notation.Node) bool { return matrixOperation(side) == operation })
	}
	isSought := func(cell expr.Expr) bool { slot, lone := cell.Lone(); return lone && slices.Contains(m.Sought, slot) }
	return slices.ContainsFunc(n.Meaning(l.left.Name).Cells, isSought) && slices.ContainsFunc(m.Symbols, isGiven) && !slices.ContainsFunc(m.Formulas, appliesIt)
}

// matrixOperation returns Bars for what may be a determinant, Pow for what may be an inverse or a power, and otherwise Symbol.
func matrixOperation(n *notation.Node) notation.Op {
	switch {
	case n.Op == notation.Bars, n.Op == notation.Call && n.Func == notation.Det:
		return notation.Bars
	case n.Op == notation.Pow:
		return notation.Pow
	}
	return notation.Symbol
}

func isNumber(n *notation.Node) bool {
	return n.Op == notation.Number || n.Op == notation.Neg && isNumber(n.Args[0])
}

// isScaledMatrix reports whether a side is a fraction times a matrix of numbers, which is how books give an inverse.
func isScaledMatrix(n *notation.Node) bool {
	switch n.Op {
	case notation.Matrix:
		return !slices.ContainsFunc(n.Args, func(cell *notation.Node) bool { return !isNumber(cell) })
	case notation.Neg:
		return isScaledMatrix(n.Args[0])
	case notation.Div:
		return isNumber(n.Args[1]) && isScaledMatrix(n.Args[0])
	case notation.Mul:
		return isFraction(n.Args[0]) && isScaledMatrix(n.Args[1])
	}
	return false
}

func isFraction(n *notation.Node) bool {
	return n.Op == notation.Div && isNumber(n.Args[0]) && isNumber(n.Args[1]) || n.Op == notation.Neg && isFraction(n.Args[0])
}
