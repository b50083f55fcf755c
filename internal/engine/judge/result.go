package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A student who is asked for "one deviation below the mean" has no name for it, and writes
// x̄ - s = 60 - 19.96 = 40.04. The first side is the working for what is sought.

// withSoughtNamed returns such a line as it reads with the sought quantity before it. Any other is returned as it is.
func (n *Notebook) withSoughtNamed(it *interpretation, budget *budget.Budget) *interpretation {
	if it.rank() != holding || len(it.reading.line.Chains) != 1 || it.written.Continues || len(it.reading.links) == 0 {
		return it
	}
	chain, first, last := it.reading.line.Chains[0], it.reading.links[0], it.reading.links[len(it.reading.links)-1]
	if first.left.Op == notation.Symbol || slices.ContainsFunc(chain.Relations, isComparison) || !n.isWorkedOut(first, last) {
		return it
	}
	defer func(before ownNames) { n.own = before }(n.own)
	n.own = it.own
	for _, s := range n.soughtSymbols() {
		if !n.comesTo(last, s) {
			continue
		}
		named := n.interpretChains(it.written, []notation.Chain{{
			Sides:     slices.Concat([]*notation.Node{placed(symbol(s.Name), chain.Sides[0].Span)}, chain.Sides),
			Relations: slices.Concat([]notation.Relation{notation.Equal}, chain.Relations),
		}}, budget)
		if named.rank() == holding && n.showsWork(&named.reading.links[0], budget) {
			return named
		}
	}
	return it
}

// isWorkedOut reports whether a chain leads from names, whose values correct steps have reached, to a value.
// Arithmetic with no name in it is traced as it stands.
func (n *Notebook) isWorkedOut(first, last link) bool {
	const fewest = 2
	names := len(lineOf(notation.Chain{Sides: []*notation.Node{first.left}}).Names())
	return names >= fewest && !slices.ContainsFunc(first.rows, func(row expr.Expr) bool {
		working, _ := row.Operands()
		return slices.ContainsFunc(working.Slots(), func(slot int32) bool {
			return slot < 0 || n.Model.Quantities[slot].Role == problem.Unknown && !n.HasReached(slot)
		})
	}) && !slices.ContainsFunc(last.rows, func(row expr.Expr) bool {
		_, result := row.Operands()
		return n.lacksSome(result) || !n.Model.IsValue(result)
	})
}

// comesTo reports whether a link ends in the value of a name that is yet to be stated, and is not about it already.
func (n *Notebook) comesTo(l link, s *problem.Symbol) bool {
	m := n.Model
	return slices.EqualFunc(l.rows, s.Slots(), func(row expr.Expr, slot int32) bool {
		_, result := row.Operands()
		return slot >= 0 && !n.knowledge(slot).Stated && row.Count(slot) == 0 && slices.ContainsFunc(m.Values(slot, m.Point[slot]), func(value float64) bool {
			return expr.Near(value, n.tape.Eval(result, m.Point), 2*m.File.Tolerance)
		})
	})
}
