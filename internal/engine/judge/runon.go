package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// mendRunOn cuts up the chains that run on as on a calculator, and returns the first side at which one does, or nil.
// "x = 5*4 = 20 + 3 = 23" becomes "5*4 = 20" and "x = 20 + 3 = 23".
func (n *Notebook) mendRunOn(chains []notation.Chain) (mended []notation.Chain, first *notation.Node) {
	for _, chain := range chains {
		var named []*notation.Node
		sides := chain.Sides
		if slices.ContainsFunc(chain.Relations, isComparison) || sides[0] == nil {
			mended = append(mended, chain)
			continue
		}
		if sides[0].Op == notation.Symbol {
			named, sides = sides[:1], sides[1:]
		}
		from := 0
		for i := 1; i < len(sides); i++ {
			if result := n.carriedInto(sides[i-1], sides[i]); result != nil {
				if mended = append(mended, equations(slices.Concat(sides[from:i], []*notation.Node{result}))); first == nil {
					first = sides[i]
				}
				from = i
			}
		}
		if last := slices.Concat(named, sides[from:]); from == 0 {
			mended = append(mended, chain)
		} else if len(last) > 1 {
			mended = append(mended, equations(last))
		}
	}
	return mended, first
}

func equations(sides []*notation.Node) notation.Chain {
	return notation.Chain{Sides: sides, Relations: make([]notation.Relation, len(sides)-1)}
}

// carriedInto returns the number that starts a side, if that is the result of the side before and the rest is a further operation.
func (n *Notebook) carriedInto(before, side *notation.Node) *notation.Node {
	const rounding = 0.01
	lead := side
	for notation.Add <= lead.Op && lead.Op <= notation.Pow || lead.Op == notation.Measure && lead == side {
		lead = lead.Args[0]
	}
	if isPlainValue(before) || isPlainValue(side) || !isPlainValue(lead) {
		return nil
	}
	var values [3]float64
	for i, node := range []*notation.Node{before, lead, side} {
		value, err := n.lower(node)
		if err != nil || !value.IsScalar() || value.Cells[0].Has(expr.Var) {
			return nil
		}
		values[i] = n.tape.Eval(value.Cells[0].Bare(), nil)
	}
	if !expr.Near(values[0], values[1], rounding) || expr.Near(values[1], values[2], expr.Same) {
		return nil
	}
	return lead
}
