package notation

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// Rewrite returns the tree with each node replaced for which there is a replacement, outermost
// first. It shares with n the parts that do not change, and is n itself if none does.
func (n *Node) Rewrite(replacement func(*Node) *Node) *Node {
	if other := replacement(n); other != nil {
		return other
	}
	result := n
	for i, arg := range n.Args {
		if changed := arg.Rewrite(replacement); changed != arg {
			if result == n {
				result = new(*n)
				result.Args = slices.Clone(n.Args)
			}
			result.Args[i] = changed
		}
	}
	return result
}

// Rewrite returns a copy of the line with every side rewritten, as by [Node.Rewrite].
func (l *Line) Rewrite(replacement func(*Node) *Node) *Line {
	fresh := *l
	fresh.Chains = slices.Clone(l.Chains)
	for i, chain := range l.Chains {
		fresh.Chains[i].Sides = slices.Clone(chain.Sides)
		for j, side := range chain.Sides {
			if side != nil {
				fresh.Chains[i].Sides[j] = side.Rewrite(replacement)
			}
		}
	}
	return &fresh
}

// Names returns the names in a line as they are written, repeats included, but for an operator's own letter.
func (l *Line) Names() []*Name {
	return l.appendNames(make([]*Name, 0, 8)) // where this is inlined, it need not be allocated
}

func (l *Line) appendNames(names []*Name) []*Name {
	for _, chain := range l.Chains {
		for _, side := range chain.Sides {
			if side != nil {
				names = side.appendNames(names)
			}
		}
	}
	return names
}

func (n *Node) appendNames(names []*Name) []*Name {
	if n.Op == Symbol || n.Op == Applied {
		names = append(names, n.Name)
	}
	start := len(names)
	for _, arg := range n.Args {
		names = arg.appendNames(names)
	}
	if n.IsOperator() && n.Args[1].Op == Symbol && n.Args[1].Name.ID < 0 {
		names = names[:start+len(slices.DeleteFunc(names[start:], func(name *Name) bool { return name.Text == n.Args[1].Name.Text }))]
	}
	return names
}

// In returns the tree with its units in the symbols of a language.
func (n *Node) In(lang message.Language) *Node {
	return n.WithUnits(func(u *unit.Unit) *unit.Unit { return u.In(lang) })
}

// In returns the line with its units in the symbols of a language.
func (l *Line) In(lang message.Language) *Line {
	return l.Rewrite(func(side *Node) *Node { return side.In(lang) })
}

// WithUnits returns the tree with each of its units changed, or n itself if none changes.
func (n *Node) WithUnits(change func(*unit.Unit) *unit.Unit) *Node {
	return n.Rewrite(func(part *Node) *Node {
		if part.Op != Measure {
			return nil
		}
		u, amount := change(part.Unit), part.Args[0].WithUnits(change)
		if u == part.Unit && amount == part.Args[0] {
			return part
		}
		changed := *part
		changed.Unit, changed.Args = u, []*Node{amount}
		return &changed
	})
}

// Contains reports whether n or any node under it passes the test.
func (n *Node) Contains(test func(*Node) bool) bool {
	return test(n) || slices.ContainsFunc(n.Args, func(arg *Node) bool { return arg.Contains(test) })
}

func (n *Node) has(op Op) bool { return n.Contains(func(n *Node) bool { return n.Op == op }) }

// numeric reports whether n has no names, and no units but the angles of functions.
func (n *Node) numeric() bool {
	if n.Op == Call && takesAngle(n.Func) {
		return !n.has(Symbol) && !n.has(Blank)
	}
	return n.Op != Symbol && n.Op != Blank && n.Op != Measure && n.Op != Identity && !n.IsCalculus() && !n.IsShorthand() && !slices.ContainsFunc(n.Args, func(arg *Node) bool { return !arg.numeric() })
}

func (n *Node) isConstant() bool { return n.Op == Pi || n.Op == Euler }

// integer returns the value of a whole number, which may have a minus sign.
func (n *Node) integer() (float64, bool) {
	sign := 1.0
	if n.Op == Neg {
		sign, n = -1, n.Args[0]
	}
	return sign * n.Number.Value, n.Op == Number && n.Number.Value == float64(int64(n.Number.Value))
}

// isPowerOfTen reports whether n is the 10^-19 of a number in scientific notation.
func (n *Node) isPowerOfTen() bool {
	if n.Op != Pow || n.Args[0].Number.Text != "10" {
		return false
	}
	_, whole := n.Args[1].integer()
	return whole
}
