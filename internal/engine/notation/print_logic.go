package notation

import "strings"

// side writes a whole side of a chain, or a whole statement.
func (p *printer) side(n *Node) {
	p.root = n
	p.print(n)
}

func (p *printer) chain(c Chain) {
	p.side(c.Sides[0])
	for i, relation := range c.Relations {
		p.put(" ", p.relations[relation], " ")
		p.side(c.Sides[i+1])
	}
}

func (p *printer) statement(n *Node) {
	switch {
	case n.Op == Comparison:
		p.side(n.Args[0])
		p.link(n)
	case len(n.Args) == 0 && n.IsOr():
		p.put(p.signs[falsehood])
	case len(n.Args) == 0:
		p.put(p.signs[truth])
	case n.Joint == Link:
		p.print(n.Args[0])
		for _, link := range n.Args[1:] {
			p.link(link)
		}
	case n.printsAsOne():
		merged, _ := mergeTwins(n.Args[0], n.Args[1])
		p.print(merged)
	default:
		p.junction(n)
	}
}

func (p *printer) link(n *Node) {
	if n.Args[0].Op != Ditto {
		p.put(" ")
	}
	p.put(p.relations[n.Relation], " ")
	p.side(n.Args[1])
}

// printsAsOne reports whether n is twins that are printed with ±.
func (n *Node) printsAsOne() bool {
	return n.Op == Junction && n.Joint == Twin && len(n.Args) == 2 && AreTwins(n.Args[0], n.Args[1])
}

func (p *printer) junction(n *Node) {
	for i, part := range n.Args {
		switch {
		case i > 0 && n.Joint == Comma && part.Op == Comparison && part.Relation == In:
			p.put(p.signs[','])
		case i > 0:
			p.put(p.joints[n.Joint])
		}
		writtenOut := part.Op == Junction && part.Joint == Twin && !part.printsAsOne()
		forClarity := n.IsOr() && part.Op == Junction && part.Joint == And && len(part.Args) > 0
		p.root = part
		p.bracketIf(needsBrackets(n, part) || (writtenOut && !n.IsOr() || forClarity) && part.has(Comparison), part)
	}
}

var setSigns = map[Op]rune{Reals: reals, Integers: integers, Naturals: naturals, Union: '∪', Intersection: '∩', Without: '∖'}

func (p *printer) set(n *Node) {
	switch {
	case n.Op == Interval:
		brackets := ends(n)
		p.put(p.signs[rune(brackets[0])])
		p.list(n.Args, ", ")
		p.put(p.signs[rune(brackets[1])])
	case n.Op == Roster && len(n.Args) == 0:
		p.put(p.signs['∅'])
	case n.Op == Roster || n.Op == Builder:
		p.put(p.signs['{'])
		p.list(n.Args, map[Op]string{Roster: ", ", Builder: p.signs[suchThat]}[n.Op])
		p.put(p.signs['}'])
	case n == p.root && p.signs[integers] == "Z" && (n.Op == Integers || n.Op == Naturals) && !strings.HasSuffix(p.String(), "∈ ") && !strings.HasSuffix(p.String(), "∉ "):
		p.put(map[Op]string{Integers: "ℤ", Naturals: "ℕ"}[n.Op]) // alone, Z is a letter
	case len(n.Args) == 0:
		p.put(p.signs[setSigns[n.Op]])
	default:
		p.bracketIf(n.Op == Intersection && (n.Args[0].Op == Union || n.Args[0].Op == Without), n.Args[0])
		p.put(p.signs[setSigns[n.Op]])
		p.bracketIf(n.Args[1].Op >= Union, n.Args[1])
	}
}

// ends returns the two brackets of an interval.
func ends(interval *Node) []byte {
	brackets := []byte("()")
	for i, closed := range interval.Closed {
		if closed {
			brackets[i] = "[]"[i]
		}
	}
	return brackets
}
