package judge

import (
	"maps"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// An author numbers what a student simply writes again: the z of one part is followed by
// another z, which the problem calls z_1. And a student takes a letter that the author has used: the m
// of the solute's mass for a molality, or the m of the drill for the mass of all that hangs.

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
		if it := n.interpretRenamed(line, byIndex[index], budget); it.rank() == holding {
			return it
		}
	}
	if it := n.withSubjectTaken(line, budget); it != nil {
		return it
	}
	if len(n.own.taken) > 0 && slices.ContainsFunc(line.Names(), func(name *notation.Name) bool { return n.own.taken[name] != nil }) {
		if it := n.interpretRenamed(line, n.own.taken, budget); it.rank() == holding || it.rank() == defining && n.own.taken[firstNameOf(line)] == nil {
			return it
		}
	}
	return nil
}

func (n *Notebook) interpretRenamed(line *notation.Line, names map[*notation.Name]*notation.Name, budget *budget.Budget) *interpretation {
	renamed := line.Rewrite(func(node *notation.Node) *notation.Node {
		if other := names[node.Name]; node.Op == notation.Symbol && other != nil {
			return placed(symbol(other), node.Span)
		}
		return nil
	})
	return n.interpretChains(renamed, renamed.Chains, budget)
}

// firstNameOf returns the name that stands alone on the left of a line with one chain, or nil.
func firstNameOf(line *notation.Line) *notation.Name {
	if len(line.Chains) != 1 || len(line.Chains[0].Sides) < 2 {
		return nil
	}
	if first := line.Chains[0].Sides[0]; first != nil && first.Op == notation.Symbol {
		return first.Name
	}
	return nil
}

// withSubjectTaken reads the letter that a false line works out as the student's own, if they have its value
// already. The working must be that of something which they lack, or, under a given's letter, of a part of some formula.
// It returns nil if not.
func (n *Notebook) withSubjectTaken(line *notation.Line, budget *budget.Budget) *interpretation {
	name := firstNameOf(line)
	if name == nil {
		return nil
	}
	chain, role := line.Chains[0], n.own.meanings[name].role
	isRenewed := role == defined && countIn(chain, name) > 1 // E_cell = E°cell - 0.09
	if name.ID < 0 && role != bound && !isRenewed || !n.Meaning(name).IsScalar() || n.lacksSome(n.Meaning(name).Cells[0]) {
		return nil
	}
	if isPlainValue(chain.Sides[1]) || !isPlainValue(chain.Sides[len(chain.Sides)-1]) {
		return nil
	}
	own := &notation.Name{ID: -1, Text: name.Text, LaTeX: name.LaTeX}
	renamed := *line
	chain.Sides = slices.Concat([]*notation.Node{placed(symbol(own), chain.Sides[0].Span)}, chain.Sides[1:])
	renamed.Chains = []notation.Chain{chain}
	it := n.interpretChains(&renamed, renamed.Chains, budget)
	switch it.rank() {
	case holding, untrue: // its arithmetic may have gone wrong after that
		if it.garbles != nil || len(it.reading.links) == 0 || it.reading.links[0].harmless || !it.reading.links[0].holds() || !n.showsWork(&it.reading.links[0], budget) {
			return nil
		}
	case defining:
		value := n.numberOf(chain.Sides[len(chain.Sides)-1])
		isAnswer := func(slot int32) bool { return expr.Near(value, n.Model.Point[slot], n.Model.File.Tolerance) } // with no work behind it
		if !n.isGiven(name) || !n.isPart(value, n.dimensionOf(chain)) || slices.ContainsFunc(n.Model.Sought, isAnswer) {
			return nil
		}
	default:
		return nil
	}
	it.own.taken = map[*notation.Name]*notation.Name{}
	maps.Copy(it.own.taken, n.own.taken)
	it.own.taken[name] = own
	return it
}

func (n *Notebook) isGiven(name *notation.Name) bool {
	slot, lone := n.Meaning(name).Cells[0].Lone()
	return lone && n.Model.Quantities[slot].Role == problem.Given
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
