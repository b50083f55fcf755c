package notation

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// joinedChains reads chains and their joints, up to the end of the line or of a bracket.
func (p *parser) joinedChains(all []Chain, relations []Relation) []Chain {
	all = p.member(all, Comma, relations)
	for !p.atEnd() {
		from := p.at
		joint, ok := p.joint()
		if !ok && p.peek().is(spaced) && p.peek().r == '(' && p.holdsStatement(p.at) { // x = πk (k ∈ Z)
			ok = true
		}
		if !ok || isCloser(p.peek().r) {
			break
		}
		if all = p.member(all, joint, nil); len(all) > MaxChains {
			p.fail(from, p.at, overLimit("notation.too-many-chains", MaxChains))
		}
	}
	if len(all) == 1 {
		return all
	}
	shareSets(all)
	p.listRays(all)
	return p.linkSigns(all)
}

// member reads what stands between two joints.
func (p *parser) member(all []Chain, joint Joint, relations []Relation) []Chain {
	if p.token(p.at-1).r != ',' { // after a comma it would start the condition of a row
		p.accept('&')
	}
	var n *Node
	switch from := p.at; {
	case p.accept(truth):
		n = p.junction(And, from)
	case p.accept(falsehood):
		n = p.junction(Or, from)
	case p.holdsStatement(from):
		n = p.bracketedStatement()
	default:
		return p.twins(all, joint, relations)
	}
	return append(all, Chain{Joint: joint, Sides: []*Node{n}})
}

func (p *parser) junction(joint Joint, from int) *Node {
	n := p.node(Junction, from)
	n.Joint = joint
	return n
}

// holdsStatement reports whether tokens[open] is a bracket around a statement. A relation
// further in counts only at the start, since P(X = 1) may be a name.
func (p *parser) holdsStatement(open int) bool {
	for depth := 0; depth < MaxNesting && closerOf(p.tokens[open].r) != 0 && p.tokens[open].r != beginPieces; depth, open = depth+1, open+1 {
		for i := open + 1; p.tokens[i].r != endOfLine && !isCloser(p.tokens[i].r); i = groupEnd(p.tokens, i) {
			if r := p.tokens[i].r; isRelation(r) || r == truth || r == falsehood {
				return !p.isBuilder(open)
			}
		}
	}
	return false
}

// bracketedStatement reads (x > 1 and x < 2), or a system under a brace or a square bracket,
// which need not be closed. A brace means "and", and a square bracket before rows "or".
func (p *parser) bracketedStatement() *Node {
	open := p.at
	p.descend()
	p.at++
	rows := p.tokens[open].r == beginMatrix
	outer, signs := p.bracket, p.signs
	p.bracket = bracket{}
	chains := p.joinedChains(nil, nil)
	p.bracket, p.signs = outer, signs
	closed := p.accept(closerOf(p.tokens[open].r))
	if !closed && (rows || p.tokens[open].r == '(') {
		p.unclosed(open)
	}
	p.ascend()
	listed := Comma
	switch {
	case p.tokens[open].r == '[' && (!closed || p.tokens[open].is(opening) && p.hasRows(open)), rows && p.token(open-1).r == '[':
		listed = Or
	case rows:
		listed = And
	}
	for i := range chains {
		switch chains[i].Joint {
		case Implies, Iff:
			p.fail(open, p.at, message.New("notation.arrow-in-brackets"))
		case Comma:
			chains[i].Joint = listed
		}
	}
	n := joined(chains)
	n.Span = p.span(open, p.at)
	return n
}

func (p *parser) hasRows(open int) bool {
	return slices.ContainsFunc(p.tokens[open:p.at], func(t token) bool { return t.r == endRow })
}

// repeatLeft reads the 3 of "x = 2 or 3" as x = 3.
func repeatLeft(all []Chain, bare Chain) Chain {
	if len(all) == 0 || len(bare.Sides) > 1 || bare.Joint > Or {
		return bare
	}
	before := all[len(all)-1]
	if len(before.Sides) < 2 || before.Sides[0] == nil || bare.Joint != Or && bare.Sides[0].Op == Symbol {
		return bare
	}
	switch relation := before.Relations[len(before.Relations)-1]; {
	case relation <= Approx, relation == In && bare.Sides[0].IsSet():
		return Chain{Or, []*Node{before.Sides[0], bare.Sides[0]}, []Relation{relation}}
	case relation == NotEqual:
		return Chain{And, []*Node{before.Sides[0], bare.Sides[0]}, []Relation{relation}}
	}
	return bare
}

// withoutProvisos drops the x ≠ 2 of "= x + 2, x ≠ 2", which the task's domain says already.
func withoutProvisos(chains []Chain) []Chain {
	first := chains[0]
	isExpression := first.Sides[0] == nil || len(first.Sides) == 1 && !first.beyondExpressions()
	asserts := func(c Chain) bool {
		return c.Joint == Or || c.startsStretch() || !slices.Equal(c.Relations, []Relation{NotEqual})
	}
	if !isExpression || slices.ContainsFunc(chains[1:], asserts) {
		return chains
	}
	return chains[:1]
}

// shareSets reads "k, n ∈ Z" as k ∈ Z, n ∈ Z.
func shareSets(chains []Chain) {
	for i := len(chains) - 2; i >= 0; i-- {
		bare, next := &chains[i], chains[i+1]
		if len(bare.Sides) == 1 && bare.Sides[0].Op == Symbol && next.Joint <= And && next.isAboutALetter() && next.Relations[0] == In {
			bare.Sides, bare.Relations = []*Node{bare.Sides[0], next.Sides[1]}, next.Relations[:1]
		}
	}
}

// listRays offers "x < 1, x > 2" as a list of the parts of a solution too.
func (p *parser) listRays(chains []Chain) {
	bounds := func(c Chain) bool {
		return c.Joint == Comma && len(c.Sides) > 1 && c.Relations[0] != NotEqual && c.Sides[1].Op != Integers && slices.ContainsFunc(c.Sides, func(n *Node) bool { return n != nil && n.Op == Symbol })
	}
	unequal := func(c Chain) bool { return Less <= c.Relations[0] && c.Relations[0] <= In }
	if !p.vocabulary.open || p.nesting > 0 || slices.ContainsFunc(chains, func(c Chain) bool { return !bounds(c) }) || !slices.ContainsFunc(chains, unequal) {
		return
	}
	names := (&Line{Chains: chains}).Names()
	if !slices.ContainsFunc(names, func(name *Name) bool { return name.Text != names[0].Text }) && p.either(listing, p.at, false) {
		for i := range chains[1:] {
			chains[i+1].Joint = Or
		}
	}
}
