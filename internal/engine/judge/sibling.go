package judge

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/naming"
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
	return n.withSubjectReused(line, budget)
}

// withSubjectReused does the same for the letter that a line works out, if the student has its value already and
// it is usual for something that they lack: the m of a mass becomes a molality. Only working tells that.
func (n *Notebook) withSubjectReused(line *notation.Line, budget *budget.Budget) *interpretation {
	const most = 4
	m := n.Model
	if len(line.Chains) != 1 || len(line.Chains[0].Sides) < 2 {
		return nil
	}
	chain := line.Chains[0]
	subject := chain.Sides[0]
	if subject == nil || subject.Op != notation.Symbol || subject.Name.ID < 0 || isPlainValue(chain.Sides[1]) || !isPlainValue(chain.Sides[len(chain.Sides)-1]) ||
		!m.Meaning(subject.Name).IsScalar() || n.lacksSome(m.Meaning(subject.Name).Cells[0]) {
		return nil
	}
	likely := m.naming().Candidates(naming.Use{Spelling: subject.Name.Spelling(), Alone: true, Dim: n.dimensionOf(chain)}).Likely
	likely = slices.DeleteFunc(likely, func(s *problem.Symbol) bool { return s.Implied || !n.lacksUnknown(s.Slots()[0]) })
	for _, s := range likely[:min(len(likely), most)] {
		renamed := *line
		chain.Sides = slices.Concat([]*notation.Node{placed(symbol(s.Name), subject.Span)}, chain.Sides[1:])
		renamed.Chains = []notation.Chain{chain}
		it := n.interpretChains(&renamed, renamed.Chains, budget)
		if it.rank() == holding && len(it.reading.links) > 0 && n.showsWork(&it.reading.links[0], budget) {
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
