package judge

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file reads what only the problem can tell the meaning of: a unit that it does not
// know of, the i and j of a vector, and a comma between thousands.

// withoutIdleUnits returns a chain without the units that nothing can be checked against: the
// "years" of "n = 8.9 years", where n is a pure number. It also reads the °C of ΔT as a difference.
func (n *Notebook) withoutIdleUnits(chain notation.Chain) notation.Chain {
	line, m := lineOf(chain), n.Model
	if name := subjectOf(chain); name != nil && isChange(name) && isPlainValue(chain.Sides[1]) {
		line = line.Rewrite(func(side *notation.Node) *notation.Node {
			return side.WithUnits(func(u *unit.Unit) *unit.Unit { change := *u; change.Offset = 0; return &change })
		})
	}
	if m.Dims != nil {
		names := line.Names()
		if len(names) == 0 || slices.ContainsFunc(names, func(name *notation.Name) bool {
			return name.ID < 0 || m.Dims[m.SlotsOf(name.Text)[0]].Dimension != unit.Dimension{}
		}) {
			return line.Chains[0]
		}
	}
	var strip func(node *notation.Node) *notation.Node
	strip = func(node *notation.Node) *notation.Node {
		if node.Op != notation.Measure || node.Unit.Angle || node.Unit.Text == "%" ||
			slices.ContainsFunc(m.Dims, func(d expr.Dim) bool { return d.Dimension == node.Unit.Dimension }) {
			return nil
		}
		return node.Args[0].Rewrite(strip)
	}
	return line.Rewrite(strip).Chains[0]
}

// withoutLetterLabel returns a chain without the new capital letter that follows the result
// of its arithmetic. That is a unit which is not known here: 1/0.12 = 8.33 D.
func (n *Notebook) withoutLetterLabel(chain notation.Chain) notation.Chain {
	last := len(chain.Sides) - 1
	working, result := chain.Sides[last-1], chain.Sides[last]
	if working == nil || isPlainValue(working) || result.Op != notation.Mul || result.Args[0].Op != notation.Number || result.Args[1].Op != notation.Symbol {
		return chain
	}
	number, letter := result.Args[0], result.Args[1].Name
	value, err := n.lower(working)
	if err != nil || !value.IsScalar() || value.Cells[0].Has(expr.Var) || n.isSettled(letter) || !capital.MatchString(letter.Text) ||
		last == 1 && !expr.Near(n.tape.Eval(value.Cells[0], nil), number.Number.Value, n.Model.File.Tolerance) {
		return chain
	}
	chain.Sides = append(slices.Clone(chain.Sides[:last]), number)
	return chain
}

var capital = lazyregexp.New(`^\p{Lu}$`)

// withConversions mends a chain that is false only for the loss of its units. "t = 90 min = 1.5 h" keeps
// the sides that are true as bare numbers, if it has any, and if all are equal with their units.
func (r *resolver) withConversions(bare, written notation.Chain) notation.Chain {
	if r.holds(written) {
		return written
	}
	if len(bare.Sides) < 3 || slices.ContainsFunc(bare.Relations, isComparison) {
		return bare
	}
	kept := []*notation.Node{bare.Sides[0]}
	for i, side := range bare.Sides[1:] {
		converts := func(other int) bool {
			return 0 < other && other < len(written.Sides) && written.Sides[other] != bare.Sides[other] && written.Sides[i+1] != side &&
				r.holds(equations([]*notation.Node{written.Sides[other], written.Sides[i+1]}))
		}
		if r.holds(equations([]*notation.Node{bare.Sides[0], side})) {
			kept = append(kept, side)
		} else if !converts(i) && !converts(i+2) {
			return bare
		}
	}
	if len(kept) == 1 {
		return bare
	}
	bare.Sides, bare.Relations = kept, bare.Relations[:len(kept)-1]
	return bare
}

// withUnitVectors returns a chain with each sum such as 2i - 9j as a vector, in a problem that has vectors.
func (m *Model) withUnitVectors(chain notation.Chain) notation.Chain {
	const unitVectors = 3 // i, j and k
	size := 0
	for _, s := range m.Symbols {
		if s.Value.Columns == 1 && s.Value.Rows <= unitVectors {
			size = max(size, s.Value.Rows)
		}
	}
	if size < 2 {
		return chain
	}
	return lineOf(chain).Rewrite(func(node *notation.Node) *notation.Node {
		entries := make([]*notation.Node, size)
		if node == chain.Sides[0] && node.Op == notation.Symbol || !addComponents(entries, node, false) {
			return nil
		}
		for i, entry := range entries {
			if entry == nil {
				entries[i] = placed(expr.Numeral(0, 1, nil), node.Span)
			}
		}
		return &notation.Node{Op: notation.Matrix, Columns: 1, Args: entries, Span: node.Span}
	}).Chains[0]
}

// addComponents enters the terms of a sum of unit vectors, and reports whether it is one, with each at most once.
func addComponents(entries []*notation.Node, node *notation.Node, negated bool) bool {
	coefficient := placed(expr.Numeral(1, 1, nil), node.Span)
	switch node.Op {
	case notation.Add, notation.Sub:
		return addComponents(entries, node.Args[0], negated) && addComponents(entries, node.Args[1], negated != (node.Op == notation.Sub))
	case notation.Neg:
		return addComponents(entries, node.Args[0], !negated)
	case notation.Mul:
		coefficient, node = node.Args[0], node.Args[1]
	}
	if node.Op != notation.Symbol || node.Name.ID >= 0 {
		return false
	}
	spelling := notation.SpellingOf(node.Name.Text)
	axis := slices.Index([]string{"i", "j", "k"}, strings.TrimPrefix(spelling.Stem, "\u0302"))
	if spelling.Index != "" || axis < 0 || axis >= len(entries) || entries[axis] != nil {
		return false
	}
	if entries[axis] = coefficient; negated {
		entries[axis] = &notation.Node{Op: notation.Neg, Args: []*notation.Node{coefficient}, Span: coefficient.Span}
	}
	return true
}

var thousands = lazyregexp.New(`\d,\d{3}\b`)

// groupsThousands reports whether a reading has taken for a decimal mark a comma that is likelier to group
// thousands: the 8.400 of "8,400/3 = 2,800", where the statement has 8400.
func (m *Model) groupsThousands(line *notation.Line, text string) (found bool) {
	if !strings.Contains(text, ",") || !thousands.MatchString(text) {
		return false
	}
	line.Rewrite(func(node *notation.Node) *notation.Node {
		if _, decimals, _ := strings.Cut(node.Number.Text, "."); node.Op == notation.Number && len(decimals) == 3 {
			isKnown := func(x float64) bool { return m.exact.Has(x, expr.Same) || m.unknown.Has(x, m.File.Tolerance) }
			found = found || isKnown(1000*node.Number.Value) && !isKnown(node.Number.Value)
		}
		return nil
	})
	return found
}

// isChange reports whether a name is that of a difference, which has no offset even in °C.
func isChange(name *notation.Name) bool {
	return strings.HasPrefix(notation.SpellingOf(name.Text).Stem, "Δ") || strings.Contains(name.Text, "change") || strings.Contains(name.Text, "rise")
}
