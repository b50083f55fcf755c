package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A student who is asked for "one deviation below the mean" has no name for it, and writes
// x̄ - s = 60 - 19.96 = 40.04. The first side is the author's formula for what is sought.

// withSoughtNamed returns the chain of such a line with the sought quantity before it, or nil for any other.
func (n *Notebook) withSoughtNamed(it *interpretation) []notation.Chain {
	if it.rank() != holding || len(it.written.Chains) != 1 || it.written.Continues || len(it.reading.links) == 0 {
		return nil
	}
	chain, first := it.written.Chains[0], it.reading.links[0]
	if first.left.Op == notation.Symbol || len(first.rows) != 1 || len(chain.Sides) < 2 || slices.ContainsFunc(chain.Relations, isComparison) || !isPlainValue(chain.Sides[len(chain.Sides)-1]) {
		return nil
	}
	written, _ := first.rows[0].Operands()
	if _, hasStem := problem.Stem(written); hasStem || len(written.Slots()) < 2 || !n.HasReached(written.Slots()...) {
		return nil
	}
	m := n.Model
	for _, slot := range m.Sought {
		if s := m.Quantities[slot].Symbol; !n.knowledge(slot).Stated && written.Count(slot) == 0 && s.Value.IsScalar() && n.isFormulaFor(written, slot) {
			return []notation.Chain{{
				Sides:     slices.Concat([]*notation.Node{placed(symbol(s.Name), chain.Sides[0].Span)}, chain.Sides),
				Relations: slices.Concat([]notation.Relation{notation.Equal}, chain.Relations),
			}}
		}
	}
	return nil
}

// isFormulaFor reports whether an expression is what some formula sets a quantity equal to, in any arrangement.
func (n *Notebook) isFormulaFor(e expr.Expr, slot int32) bool {
	x := n.Model.RandomPoint()
	return slices.ContainsFunc(n.Model.Quantities[slot].Rows, func(row int) bool {
		left, right := n.Model.Rows[row].Operands()
		lone, ok := left.Lone()
		return ok && lone == slot && expr.Near(n.tape.Eval(e, x), n.tape.Eval(right, x), expr.Same)
	})
}
