package question

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// find returns the nodes of some trees that pass a test, outermost first.
func find(test func(*notation.Node) bool, trees ...*notation.Node) []*notation.Node {
	var found []*notation.Node
	for _, n := range trees {
		if test(n) {
			found = append(found, n)
		}
		found = append(found, find(test, n.Args...)...)
	}
	return found
}

func isSymbol(n *notation.Node) bool  { return n.Op == notation.Symbol }
func isMeasure(n *notation.Node) bool { return n.Op == notation.Measure }

func hasDimension(n *notation.Node) bool {
	return isMeasure(n) && n.Unit.Dimension != unit.Dimension{}
}

// namesIn returns the names that are written in some trees.
func namesIn(trees ...*notation.Node) []*notation.Name {
	var names []*notation.Name
	for _, n := range find(isSymbol, trees...) {
		names = append(names, n.Name)
	}
	return names
}

// lettersIn returns the spellings of those names, in order and each once.
func lettersIn(trees ...*notation.Node) []string {
	var letters []string
	for _, name := range namesIn(trees...) {
		letters = append(letters, name.Text)
	}
	slices.Sort(letters)
	return slices.Compact(letters)
}

func isConstant(n *notation.Node) bool {
	return find(func(n *notation.Node) bool { return isSymbol(n) || n.Op == notation.Blank }, n) == nil
}

// evaluate returns the value in SI of a tree that is one number.
func evaluate(n *notation.Node) (value float64, e expr.Expr, ok bool) {
	if !isConstant(n) {
		return 0, nil, false
	}
	lowered, err := expr.Lower(n, nil)
	if err != nil || !lowered.IsScalar() {
		return 0, nil, false
	}
	r := new(expr.Tape).Residual(lowered.Cells[0], nil)
	return r.Value, lowered.Cells[0], r.Defined()
}

// termOf returns a tree as a term, for asking how it is written, or nil if it has none.
func termOf(n *notation.Node) *term.Term {
	t, err := term.FromNode(withLetters(n))
	if err != nil {
		return nil
	}
	return t
}

// withLetters writes what terms lack with letters that nobody can type: a unit is a factor, and a transpose a power.
func withLetters(n *notation.Node) *notation.Node {
	letter := func(text string) *notation.Node {
		return &notation.Node{Op: notation.Symbol, Name: &notation.Name{Text: " " + text}}
	}
	switch n = withArgs(n, withLetters); n.Op {
	case notation.Measure:
		return node(notation.Mul, n.Args[0], letter(n.Unit.Text))
	case notation.Transpose:
		return node(notation.Pow, n.Args[0], letter("transposed"))
	case notation.Identity:
		return letter("identity")
	}
	return n
}

func node(op notation.Op, args ...*notation.Node) *notation.Node {
	return &notation.Node{Op: op, Args: args}
}

func measure(n *notation.Node, u *unit.Unit) *notation.Node {
	return &notation.Node{Op: notation.Measure, Args: []*notation.Node{n}, Unit: u}
}

// withArgs returns a copy of n with each of its operands changed.
func withArgs(n *notation.Node, change func(*notation.Node) *notation.Node) *notation.Node {
	fresh := *n
	fresh.Args = make([]*notation.Node, len(n.Args))
	for i, arg := range n.Args {
		fresh.Args[i] = change(arg)
	}
	return &fresh
}

// withSides returns a copy of a line with each of its sides changed.
func withSides(line *notation.Line, change func(*notation.Node) *notation.Node) *notation.Line {
	fresh := &notation.Line{Chains: slices.Clone(line.Chains)}
	for i, chain := range line.Chains {
		fresh.Chains[i].Sides = make([]*notation.Node, len(chain.Sides))
		for j, side := range chain.Sides {
			// Its span tells the two halves of a ± from two equations.
			changed := *change(side)
			changed.Span = side.Span
			fresh.Chains[i].Sides[j] = &changed
		}
	}
	return fresh
}

// lineOf returns the line that is one expression.
func lineOf(n *notation.Node) *notation.Line {
	return &notation.Line{Chains: []notation.Chain{{Sides: []*notation.Node{n}}}}
}

// splitUnit takes the unit off the end of a number. It is nil if there is none.
func splitUnit(n *notation.Node) (*notation.Node, *unit.Unit) {
	switch {
	case isMeasure(n):
		return n.Args[0], n.Unit
	case n.Op == notation.Neg && isMeasure(n.Args[0]):
		return node(notation.Neg, n.Args[0].Args[0]), n.Args[0].Unit
	}
	return n, nil
}
