package question

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A statement is a line, seen as a list of values if it is one: "2, 3", "x = 2 or x = 3", "x = 1, y = 2".
type statement struct {
	written *notation.Line
	values  []value // nil for a set, an inequality, or an equation that is not solved
}

// A value is one item of a list.
type value struct {
	*notation.Node
	label   string           // the x of "x = 3"; may be empty
	working []*notation.Node // what it was said to equal: the 6/2 of "x = 6/2 = 3"
}

// describedBy reports whether an earlier side only says what the value is, in letters of the
// student's own: "AB = 5", "f(x) = 2x", "v = s/t = 20". There is nothing to check it against.
func (v value) describedBy(earlier *notation.Node) bool {
	own := slices.ContainsFunc(lettersIn(earlier), func(letter string) bool { return !slices.Contains(lettersIn(v.Node), letter) })
	arithmetic := find(func(n *notation.Node) bool { return !isSymbol(n) && n.Op != notation.Mul && n.Op != notation.Euler }, earlier)            // "speed" has an e
	isValueOfFunction := earlier.Op == notation.Applied || earlier.Op == notation.Mul && isSymbol(earlier.Args[0]) && isConstant(earlier.Args[1]) // f(0)
	return own && (v.label != "" || arithmetic == nil || isValueOfFunction)
}

func statementOf(line *notation.Line) statement {
	s := statement{written: line}
	if beyondValues(line) {
		return s
	}
	for _, chain := range line.Chains {
		if chain.Joint == notation.Implies || slices.ContainsFunc(chain.Relations, func(r notation.Relation) bool { return r > notation.Approx }) {
			return statement{written: line}
		}
		rest, label := chain.Sides, ""
		switch last := len(rest) - 1; {
		case isolated(chain, 0):
			rest, label = rest[1:], rest[0].Name.Text
		case isolated(chain, last):
			rest, label = rest[:last], rest[last].Name.Text
		}
		s.values = append(s.values, value{rest[len(rest)-1], label, rest[:len(rest)-1]})
	}
	return s
}

// isolated reports whether a side of a chain is a lone name that its other sides do not have.
func isolated(chain notation.Chain, side int) bool {
	n := chain.Sides[side]
	others := slices.Delete(slices.Clone(chain.Sides), side, side+1)
	return isSymbol(n) && len(others) > 0 && !slices.Contains(lettersIn(others...), n.Name.Text)
}

// solved reports whether every chain of a line has a name on its own, or is a bare set.
func solved(line *notation.Line) bool {
	return !slices.ContainsFunc(line.Chains, func(chain notation.Chain) bool {
		for side := range chain.Sides {
			if isolated(chain, side) {
				return false
			}
		}
		return len(chain.Sides) > 1
	})
}

// nodes returns the values, or else all the sides.
func (s statement) nodes() []*notation.Node {
	if s.values == nil {
		return sides(s.written)
	}
	nodes := make([]*notation.Node, len(s.values))
	for i, v := range s.values {
		nodes[i] = v.Node
	}
	return nodes
}

// line returns the values without their labels and working, or else the line as it was written.
func (s statement) line() *notation.Line {
	if s.values == nil {
		return s.written
	}
	line := &notation.Line{}
	for _, v := range s.values {
		line.Chains = append(line.Chains, lineOf(v.Node).Chains...)
	}
	return line
}

// single returns the statement's value, if it has just one.
func (s statement) single() (*notation.Node, bool) {
	if len(s.values) != 1 {
		return nil, false
	}
	return s.values[0].Node, true
}
