package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Students write "=" for "goes with": 85% = 68, 100 g = 1 mol. Such a line leaves out the
// quantity that joins its sides, the whole price or the molar mass.

// withJoiningQuantity returns such a chain with that quantity written in, if the problem has one.
// One that the student has comes first.
func (n *Notebook) withJoiningQuantity(chain notation.Chain) notation.Chain {
	from, to := chain.Sides[0], chain.Sides[len(chain.Sides)-1]
	if from == nil || from.Op != notation.Measure || len(lineOf(chain).Names()) > 0 {
		return chain
	}
	var ops []notation.Op
	switch {
	case isPercentage(to):
	case isPercentage(from):
		ops = []notation.Op{notation.Mul}
	case to.Op == notation.Measure && to.Unit.Dimension != from.Unit.Dimension:
		ops = []notation.Op{notation.Mul, notation.Div}
	}
	a, errFrom := n.lower(from)
	b, errTo := n.lower(chain.Sides[1])
	if errFrom != nil || errTo != nil {
		return chain
	}
	ratio := n.tape.Eval(b.Cells[0], nil) / n.tape.Eval(a.Cells[0], nil)
	if isPercentage(from) && expr.Near(ratio, 1, n.Model.File.Tolerance) {
		return chain
	}
	for _, had := range []bool{true, false} {
		for slot, q := range n.Model.Quantities {
			for _, op := range ops {
				value := n.Model.Point[slot]
				if op == notation.Div {
					value = 1 / value
				}
				if n.Has(int32(slot)) == had && q.Symbol.Value.IsScalar() && expr.Near(value, ratio, n.Model.File.Tolerance) {
					chain.Sides = slices.Clone(chain.Sides)
					chain.Sides[0] = joined(from, op, placed(symbol(q.Symbol.Name), from.Span))
					return chain
				}
			}
		}
	}
	return chain
}

// joined returns a side times or over a quantity. A hundred per cent of it is the quantity itself.
func joined(side *notation.Node, op notation.Op, quantity *notation.Node) *notation.Node {
	if isPercentage(side) && side.Args[0].Number.Value == 100 {
		return quantity
	}
	return &notation.Node{Op: op, Args: []*notation.Node{side, quantity}, Span: side.Span}
}

func isPercentage(side *notation.Node) bool {
	return side.Op == notation.Measure && side.Unit.Text == "%"
}
