package judge

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// An author numbers what a student simply writes again: the z of one part is followed by
// another z, which the problem calls z_1.

// withLetterReused returns a false line as it reads if the letters that the student has already
// found stand for others of their stems, all with one index. It returns nil if none makes it true.
func (n *Notebook) withLetterReused(line *notation.Line, budget *budget.Budget) *interpretation {
	const mostIndices = 4
	byIndex, indices := map[string]map[*notation.Name]*notation.Name{}, []string(nil)
	for _, name := range line.Names() {
		for _, sibling := range n.siblingsOf(name) {
			index := strings.TrimPrefix(sibling.Spelling().Index, name.Spelling().Index)
			if byIndex[index] == nil {
				byIndex[index], indices = map[*notation.Name]*notation.Name{}, append(indices, index)
			}
			byIndex[index][name] = sibling
		}
	}
	for _, index := range indices[:min(len(indices), mostIndices)] {
		renamed := line.Rewrite(func(node *notation.Node) *notation.Node {
			if sibling := byIndex[index][node.Name]; node.Op == notation.Symbol && sibling != nil {
				return placed(symbol(sibling), node.Span)
			}
			return nil
		})
		if it := n.interpretChains(renamed, renamed.Chains, budget); it.rank() == holding {
			return it
		}
	}
	return nil
}

// siblingsOf returns the unknowns that are a name with more to its index, once the student has found that name: z_1 for z, P_g2 for P_g.
func (n *Notebook) siblingsOf(name *notation.Name) (siblings []*notation.Name) {
	m := n.Model
	if name.ID < 0 || strings.ContainsAny(name.Spelling().Index, "0123456789") {
		return nil
	}
	own := m.Symbols[name.ID]
	if !own.Value.IsScalar() || !n.knowledge(own.Slots()[0]).Stated {
		return nil
	}
	for slot, q := range m.Quantities {
		other := q.Symbol.Spelling()
		if q.Role == problem.Unknown && q.Symbol != own && !q.Symbol.Implied && other.Stem == name.Spelling().Stem && strings.HasPrefix(other.Index, name.Spelling().Index) &&
			slices.Equal(q.Symbol.Slots(), []int32{int32(slot)}) && (m.Dims == nil || m.Dims[slot] == m.Dims[own.Slots()[0]]) {
			siblings = append(siblings, q.Symbol.Name)
		}
	}
	return siblings
}
