package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// This file has what can be seen in a chain, whatever its names mean.

// subjectOf returns the student's name that stands alone on the left of a chain's "=", and not on its right, or nil.
func subjectOf(chain notation.Chain) *notation.Name {
	first := chain.Sides[0]
	if first == nil || first.Op != notation.Symbol || first.Name.ID >= 0 || len(chain.Sides) < 2 || chain.Relations[0] > notation.Approx ||
		slices.Contains(ownNamesIn(notation.Chain{Sides: chain.Sides[1:2]}), first.Name) {
		return nil
	}
	return first.Name
}

// ownNamesIn returns the student's names in a chain, each once. The variable of an operator is not one.
func ownNamesIn(chain notation.Chain) (names []*notation.Name) {
	for _, node := range ownNodesIn(chain) {
		names = append(names, node.Name)
	}
	return names
}

func ownNodesIn(chain notation.Chain) (nodes []*notation.Node) {
	var visit func(node *notation.Node, variables []string)
	visit = func(node *notation.Node, variables []string) {
		switch {
		case node == nil:
			return
		case node.Op == notation.Symbol:
			if node.Name.ID < 0 && !slices.Contains(variables, node.Name.Text) && !slices.ContainsFunc(nodes, func(met *notation.Node) bool { return met.Name == node.Name }) {
				nodes = append(nodes, node)
			}
		case notation.Derivative <= node.Op && node.Op <= notation.Series && node.Args[1].Op == notation.Symbol:
			variables = append(slices.Clip(variables), node.Args[1].Name.Text)
		}
		for _, arg := range node.Args {
			visit(arg, variables)
		}
	}
	for _, side := range chain.Sides {
		visit(side, nil)
	}
	return nodes
}

func isComparison(r notation.Relation) bool { return r > notation.Approx }

// withoutSide returns a chain of equalities without its first or its second side.
func withoutSide(chain notation.Chain, i int) notation.Chain {
	chain.Sides, chain.Relations = slices.Delete(slices.Clone(chain.Sides), i, i+1), chain.Relations[1:]
	return chain
}

// isInWords reports whether a chain has only words in it, as "momentum before = momentum after" does, or a name
// and a formula in words. Where those cannot be given meanings it is a remark.
func isInWords(chain notation.Chain) bool {
	if first := chain.Sides[0]; len(chain.Sides) == 2 && first != nil && first.Op == notation.Symbol && chain.Sides[1].Op != notation.Symbol {
		chain.Sides = chain.Sides[1:]
	}
	return !slices.ContainsFunc(chain.Sides, func(side *notation.Node) bool {
		return side == nil || side.Contains(func(part *notation.Node) bool {
			return part.Op == notation.Number || part.Op == notation.Symbol && (part.Name.ID >= 0 || !notation.SpellingOf(part.Name.Text).IsWords())
		})
	})
}

// isPlainValue reports whether a side is one number, with or without a unit.
func isPlainValue(side *notation.Node) bool {
	switch side.Op {
	case notation.Number:
		return true
	case notation.Neg, notation.Measure:
		return isPlainValue(side.Args[0])
	case notation.Mul, notation.Times:
		power := side.Args[1]
		return isPlainValue(side.Args[0]) && power.Op == notation.Pow && power.Args[0].Number.Text == "10"
	}
	return false
}

// saysConstant reports whether a chain only says that something does not change: pV = const.
func saysConstant(chain notation.Chain) bool {
	last := chain.Sides[len(chain.Sides)-1]
	return len(chain.Sides) == 2 && last.Op == notation.Symbol && last.Name.ID < 0 && slices.Contains([]string{"const", "constant"}, last.Name.Text)
}
