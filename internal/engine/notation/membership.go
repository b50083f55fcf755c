package notation

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// WithoutSets returns a statement with its sets written out: x ∈ [1, 3) is 1 <= x < 3, and
// x = {2, 3} is x = 2 or x = 3. Only "∈ Z" is left. The error is an [*Error].
func (n *Node) WithoutSets() (*Node, error) {
	if !n.Contains(func(part *Node) bool { return part.IsSet() || part.Op == Infinity }) {
		return n, nil
	}
	var w setWriter
	written := w.statement(n)
	if w.err != nil {
		return nil, w.err
	}
	return written, nil
}

// maxMemberships bounds the work on sets inside sets.
const maxMemberships = 8 * MaxChains

// A setWriter keeps its first error and carries on, which spares every step a check.
type setWriter struct {
	memberships int
	err         *Error
}

func (w *setWriter) fail(n *Node, m message.Message) *Node {
	if w.err == nil {
		w.err = &Error{n.Span, m}
	}
	return n
}

func (w *setWriter) statement(n *Node) *Node {
	switch {
	case n.Op == Junction && n.Joint == Link && n.Args[0].Args[1].IsSet():
		// In x ∈ A = B every set is about x.
		return w.each(And, n.Args, func(link *Node) *Node { return w.statement(compare(n.Args[0].Args[0], link.Relation, link.Args[1])) })
	case n.Op == Junction:
		return w.each(n.Joint, n.Args, w.statement)
	case n.Op == Reals:
		return join(And)
	case n.Op == Roster && len(n.Args) == 0:
		return join(Or)
	case n.Op == Roster:
		return join(Or, n.Args...)
	case n.Op == Builder && n.Args[0].Op == Symbol:
		return w.statement(n.Args[1])
	case n.IsSet():
		return w.fail(n, message.New("notation.bare-set"))
	case n.Op != Comparison:
		return n
	}
	left, right := n.Args[0], n.Args[1]
	switch {
	case left.IsSet(), right.IsSet() && n.Relation > NotEqual && n.Relation < In:
		return w.fail(n, message.New("notation.compared-sets"))
	case right.IsSet():
		return w.member(left, right, n.Relation != NotEqual && n.Relation != NotIn)
	case (n.Relation == Less || n.Relation == LessEqual) && (infinite(left) < 0 || infinite(right) > 0),
		(n.Relation == Greater || n.Relation == GreaterEqual) && (infinite(left) > 0 || infinite(right) < 0):
		return join(And)
	}
	return n
}

// infinite returns the sign of an infinity, and 0 for anything else.
func infinite(n *Node) int {
	switch n.Op {
	case Infinity:
		return 1
	case Neg:
		return -infinite(n.Args[0])
	}
	return 0
}

// each joins what becomes of some parts. It leaves out those that say nothing, as x < ∞ does.
func (w *setWriter) each(joint Joint, parts []*Node, write func(*Node) *Node) *Node {
	var kept []*Node
	for _, part := range parts {
		n := write(part)
		if n.Op != Junction || len(n.Args) > 0 || n.IsOr() != (joint == Or || joint == Twin) {
			kept = append(kept, n)
		}
	}
	if joint == Link && (len(kept) == 0 || slices.ContainsFunc(kept, func(n *Node) bool { return !slices.Contains(parts, n) })) {
		joint = And
	}
	return join(joint, kept...)
}

// member returns the statement that x is inside a set, or else outside it.
func (w *setWriter) member(x, set *Node, inside bool) *Node {
	if w.memberships++; w.memberships > maxMemberships {
		return w.fail(set, overLimit("notation.too-many-chains", MaxChains))
	}
	some, all, equal := Or, And, Equal
	if !inside {
		some, all, equal = And, Or, NotEqual
	}
	within := func(part *Node) *Node { return w.member(x, part, inside) }
	switch set.Op {
	case Reals:
		return join(all)
	case Roster:
		return w.each(some, set.Args, func(value *Node) *Node { return compare(x, equal, value) })
	case Union:
		return w.each(some, set.Args, within)
	case Intersection:
		return w.each(all, set.Args, within)
	case Without:
		return w.each(all, set.Args, func(part *Node) *Node { return w.member(x, part, inside == (part == set.Args[0])) })
	case Interval:
		return between(x, set, inside)
	}
	switch {
	case !inside:
		return w.fail(set, message.New("notation.no-complement"))
	case set.Op == Integers:
		return compare(x, In, set)
	case set.Op == Naturals:
		zero := &Node{Op: Number, Number: Numeral{Text: "0"}, Span: set.Span}
		return join(And, compare(x, In, &Node{Op: Integers, Span: set.Span}), compare(x, Greater, zero))
	}
	element, condition := set.Args[0], w.statement(set.Args[1])
	if element.Op != Symbol {
		return join(And, compare(x, Equal, element), condition)
	}
	return condition.Rewrite(func(n *Node) *Node {
		if x.Op == Symbol && SameTree(n, element) {
			return x
		} else if SameTree(n, element) {
			w.fail(set, message.New("notation.compared-sets"))
		}
		return nil
	})
}

// between returns the inequalities for an interval, or for what lies outside it.
func between(x, interval *Node, inside bool) *Node {
	low, high := interval.Args[0], interval.Args[1]
	below := func(closed bool) Relation {
		if closed == inside {
			return LessEqual
		}
		return Less
	}
	above := func(closed bool) Relation { return below(closed) - Less + Greater }
	var parts []*Node
	switch bounded := [2]bool{infinite(low) >= 0, infinite(high) <= 0}; {
	case !inside:
		if bounded[0] {
			parts = append(parts, compare(x, below(interval.Closed[0]), low))
		}
		if bounded[1] {
			parts = append(parts, compare(x, above(interval.Closed[1]), high))
		}
		return join(Or, parts...)
	case bounded[0] && bounded[1]:
		return join(Link, compare(low, below(interval.Closed[0]), x), compare(x, below(interval.Closed[1]), high))
	case bounded[0]:
		return compare(x, above(interval.Closed[0]), low)
	case bounded[1]:
		return compare(x, below(interval.Closed[1]), high)
	}
	return join(And)
}
