package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// This file tells what the student has already, which narrows down what a new letter can be for.

// hasNamed reports whether the student has already written a quantity under some name. Another is then for something else.
func (n *Notebook) hasNamed(s *problem.Symbol) bool {
	for _, m := range n.own.meanings {
		if m.role == bound && m.tree.Name == s.Name && !m.untried {
			return true
		}
	}
	slot := s.Slots()[0]
	return slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Expr.Count(slot) > 0 })
}

// hasAllIn reports whether the student has every one of the problem's quantities that is in a chain.
func (n *Notebook) hasAllIn(chain notation.Chain) bool {
	return !slices.ContainsFunc(lineOf(chain).Names(), func(name *notation.Name) bool {
		return n.isSettled(name) && slices.ContainsFunc(n.Meaning(name).Cells, n.lacksSome)
	})
}

func (n *Notebook) lacksSome(e expr.Expr) bool {
	return slices.ContainsFunc(e.Slots(), func(slot int32) bool {
		return slot < 0 || !n.Has(slot) && n.Model.Quantities[slot].Role != problem.Letter
	})
}
