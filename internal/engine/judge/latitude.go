package judge

import (
	"regexp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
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

var operatorName = regexp.MustCompile(`^det\b|^\|.*\|$|\^\W?-1\W?$`)

// restatesName reports whether a link only spells out the operator in its own name,
// as "det(A) = det([1, 2; 3, 4])" does. That copies the question.
func (l *link) restatesName() bool {
	if l.left.Op != notation.Symbol || len(l.right.Args) == 0 {
		return false
	}
	matrix := l.right.Args[0]
	isOperator := l.right.Op == notation.Bars || l.right.Op == notation.Pow || l.right.Op == notation.Call && l.right.Func == notation.Det
	return isOperator && matrix.Op == notation.Matrix && matrix.Columns > 1 && len(matrix.Args) > matrix.Columns &&
		!slices.ContainsFunc(matrix.Args, func(cell *notation.Node) bool { return !isNumber(cell) }) && operatorName.MatchString(l.left.Name.Text)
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
