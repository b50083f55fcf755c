package notation

import (
	"iter"
	"slices"
)

// Statements returns the line as trees, one for each stretch between two ⇒ or ⇔.
// A bare expression or set is its own tree, and "let u = x²" is u = x².
func (l *Line) Statements() []*Node {
	chains := l.Chains
	if l.Let != nil {
		name := &Node{Op: Symbol, Name: l.Let}
		chains = []Chain{{Sides: slices.Concat([]*Node{name}, chains[0].Sides), Relations: slices.Concat([]Relation{Equal}, chains[0].Relations)}}
	}
	var all []*Node
	for stretch := range stretches(chains) {
		all = append(all, joined(stretch))
	}
	return all
}

// LineOf returns the line that says one statement or expression. It undoes [Line.Statements].
func LineOf(n *Node) *Line {
	line := &Line{Chains: appendChains(nil, Comma, n)}
	line.Continues = n.has(Ditto)
	return line
}

func appendChains(chains []Chain, joint Joint, n *Node) []Chain {
	if n.Op != Junction || n.Joint == Link || len(n.Args) == 0 {
		return append(chains, chainOf(joint, n))
	}
	for _, arg := range n.Args {
		if needsBrackets(n, arg) {
			chains = append(chains, Chain{Joint: joint, Sides: []*Node{arg}})
		} else {
			chains = appendChains(chains, joint, arg)
		}
		joint = n.Joint
	}
	return chains
}

func chainOf(joint Joint, n *Node) Chain {
	links := []*Node{n}
	if n.Op == Junction && n.Joint == Link {
		links = n.Args
	} else if n.Op != Comparison {
		return Chain{Joint: joint, Sides: links}
	}
	chain := Chain{Joint: joint, Sides: []*Node{links[0].Args[0]}}
	if chain.Sides[0].Op == Ditto {
		chain.Sides[0] = nil
	}
	for _, link := range links {
		chain.Sides, chain.Relations = append(chain.Sides, link.Args[1]), append(chain.Relations, link.Relation)
	}
	return chain
}

func (c Chain) startsStretch() bool { return c.Joint == Implies || c.Joint == Iff }

// stretches yields the runs of chains between arrows.
func stretches(chains []Chain) iter.Seq[[]Chain] {
	return func(yield func([]Chain) bool) {
		for len(chains) > 0 {
			n := 1 + slices.IndexFunc(chains[1:], Chain.startsStretch)
			if n == 0 {
				n = len(chains)
			}
			if !yield(chains[:n]) {
				return
			}
			chains = chains[n:]
		}
	}
}

// loosestFirst orders the joints by how they bind.
var loosestFirst = []Joint{Or, Comma, And, Twin, Link}

// needsBrackets reports whether a part of a junction would fall apart without them.
func needsBrackets(junction, part *Node) bool {
	return part.Op == Junction && len(part.Args) > 0 && slices.Index(loosestFirst, part.Joint) <= slices.Index(loosestFirst, junction.Joint)
}

// joined returns the tree of some chains with no arrow between them.
func joined(chains []Chain) *Node {
	for _, joint := range loosestFirst {
		var parts []*Node
		from := 0
		for i := 1; i < len(chains); i++ {
			if chains[i].Joint == joint {
				parts, from = append(parts, joined(chains[from:i])), i
			}
		}
		if parts != nil {
			return join(joint, append(parts, joined(chains[from:]))...)
		}
	}
	chain := chains[0]
	left := chain.Sides[0]
	if left == nil {
		start := chain.Sides[1].Span.Start
		left = &Node{Op: Ditto, Span: Span{start, start}}
	}
	if len(chain.Relations) == 0 {
		return left
	}
	links := make([]*Node, len(chain.Relations))
	for i, relation := range chain.Relations {
		links[i], left = compare(left, relation, chain.Sides[i+1]), chain.Sides[i+1]
	}
	return join(Link, links...)
}

func compare(left *Node, relation Relation, right *Node) *Node {
	return &Node{Op: Comparison, Relation: relation, Args: []*Node{left, right}, Span: left.Span.Join(right.Span)}
}

func join(joint Joint, parts ...*Node) *Node {
	if len(parts) == 1 {
		return parts[0]
	}
	n := &Node{Op: Junction, Joint: joint, Args: parts}
	if len(parts) > 0 {
		n.Span = parts[0].Span.Join(parts[len(parts)-1].Span)
	}
	return n
}

// IsOr reports whether n joins its parts by "or".
func (n *Node) IsOr() bool { return n.Op == Junction && (n.Joint == Or || n.Joint == Twin) }
