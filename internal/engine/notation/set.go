package notation

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// markSets settles the signs that mean something else in a set: it turns ]1, 3[ into (1, 3),
// so that brackets nest, and finds the bar of {x | x > 2}.
func (p *parser) markSets() {
	if !p.hasAny(func(r rune) bool { return r == '{' || r == '[' || r == ']' }) {
		return
	}
	depth := 0
	for i := range p.tokens {
		switch t := &p.tokens[i]; {
		case t.r == '{':
			p.markBuilder(i)
		case t.r == ']' && depth == 0 && p.holdsSeparator(i):
			t.r = '('
		case t.r == '[' && depth > 0 && p.closesInterval(i):
			t.r = ')'
		}
		depth = max(0, depth+depthChange(p.tokens[i].r))
	}
}

func (p *parser) closesInterval(i int) bool {
	before, next := p.tokens[i-1].r, p.tokens[i+1]
	return (isAlphanumeric(before) || isCloser(before) || before == '∞') && (p.endsSide(i+1) || next.r == 'U' || isSetSign(next.r))
}

func (p *parser) markBuilder(open int) {
	first, bars, relates := 0, 0, false
	for i := open + 1; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		switch t := p.tokens[i]; {
		case t.r == '}' && relates && (bars%2 == 1 || p.tokens[first].r != '|'):
			p.tokens[first].r = suchThat
			return
		case isCloser(t.r), first == 0 && isRelation(t.r) && t.r != '∈':
			return
		case t.r == '|' || p.isColon(i):
			if first == 0 && i > open+1 {
				first = i
			}
			if t.r == '|' {
				bars++
			}
		case first > 0 && isRelation(t.r):
			relates = true
		}
	}
}

func (p *parser) isColon(i int) bool { return p.tokens[i].r == '/' && p.text[p.tokens[i].Start] == ':' }

// isBuilder reports whether the bracket at tokens[open] is that of {x | x > 2}.
func (p *parser) isBuilder(open int) bool { return p.find(open, suchThat) }

// find reports whether a token stands directly in the bracket at tokens[open].
func (p *parser) find(open int, wanted ...rune) bool {
	for i := open + 1; p.tokens[i].r != endOfLine && !isCloser(p.tokens[i].r); i = groupEnd(p.tokens, i) {
		if slices.Contains(wanted, p.tokens[i].r) {
			return true
		}
	}
	return false
}

func isSetSign(r rune) bool { return r == '∪' || r == '∩' || r == '∖' }

// seesSet reports whether the side at hand can only be a set.
func (p *parser) seesSet() bool {
	t := p.peek()
	switch t.r {
	case '∅', reals, integers, naturals:
		return true
	case 'R':
		next := p.tokens[p.at+1]
		return !p.namedPast(p.at, p.at+1) && (next.r == '∖' || next.r == '{' && p.vocabulary.open && p.backslashBefore(p.at+1))
	case '(', '[', '{':
	default:
		return false
	}
	end := groupEnd(p.tokens, p.at)
	closer, listed := p.tokens[end-1].r, p.holdsSeparator(p.at)
	switch _, continues := p.setSignAt(end); {
	case t.r == '{':
		return p.isBuilder(p.at) || (listed || end == p.at+2) && p.endsSide(end) || continues && (listed || isSetSign(p.tokens[end].r))
	case !listed || closer != ')' && closer != ']':
		return false
	default:
		return closer != closerOf(t.r) || p.find(p.at, '∞') || continues
	}
}

// setSignAt returns the operation on sets at tokens[i]. A backslash leaves no token of its own.
func (p *parser) setSignAt(i int) (Op, bool) {
	switch r, next := p.tokens[i].r, p.token(i+1).r; {
	case r == '∪', (r == 'U' || r == 'u') && (next == '{' || (next == '(' || next == '[') && p.holdsSeparator(i+1)):
		return Union, true
	case r == '∩':
		return Intersection, true
	case r == '∖', r == '{' && p.backslashBefore(i), (r == '-' || r == '/') && next == '{':
		return Without, true
	}
	return 0, false
}

func (p *parser) backslashBefore(i int) bool {
	from := p.tokens[i-1].End
	return slices.Contains(p.text[from:max(from, p.tokens[i].End)], '\\')
}

// set reads sets joined by their signs. ∩ binds tighter than ∪ and \.
func (p *parser) set() *Node {
	n := p.intersection()
	for {
		op, ok := p.setSignAt(p.at)
		if !ok && (p.peek().r == '(' || p.peek().r == '[') && p.backslashBefore(p.at) {
			op, ok = Without, true
		}
		if !ok {
			return n
		}
		if closerOf(p.peek().r) == 0 {
			p.at++
		}
		n = p.binary(op, n, p.intersection())
	}
}

func (p *parser) intersection() *Node {
	n := p.simpleSet()
	for p.accept('∩') {
		n = p.binary(Intersection, n, p.simpleSet())
	}
	return n
}

var namedSets = map[rune]Op{'∅': Roster, reals: Reals, 'R': Reals, integers: Integers, 'Z': Integers, naturals: Naturals, 'N': Naturals}

func (p *parser) simpleSet() *Node {
	from, t := p.at, p.peek()
	if op, ok := namedSets[t.r]; ok {
		p.at++
		return p.node(op, from)
	}
	if t.r != '(' && t.r != '[' && t.r != '{' {
		p.fail(from, from+1, message.New("notation.not-a-set"))
	}
	p.descend()
	outer := p.enter(members)
	var n *Node
	switch {
	case p.isBuilder(from):
		n = p.builder()
	case t.r == '{':
		n = p.node(Roster, from, p.members()...)
	case p.holdsSeparator(from):
		n = p.interval(from)
	default:
		n = p.set()
	}
	if n.Op == Interval && n.Span.Start == t.Start && (p.accept(')') || p.accept(']')) {
		p.bracket = outer
	} else {
		p.leave(outer)
	}
	p.ascend()
	n.Span = p.span(from, p.at)
	return n
}

// members reads a list of expressions. One with ± is two.
func (p *parser) members() (all []*Node) {
	outer := p.signs
	for more := !isCloser(p.peek().r); more; more = p.accept(',') || p.accept(';') || p.acceptWord("and") || p.acceptWord("и") {
		from := p.at
		p.signs = signs{}
		if all = append(all, p.sum()); p.signs.most > 0 {
			p.at, p.signs = from, signs{lower: ^uint(0)}
			all = append(all, p.sum())
		}
		if len(all) > MaxChains {
			p.fail(from, p.at, overLimit("notation.too-many-chains", MaxChains))
		}
	}
	p.signs = outer
	return all
}

func (p *parser) interval(open int) *Node {
	ends := p.members()
	if len(ends) != 2 {
		p.fail(open, groupEnd(p.tokens, open), message.New("notation.bad-interval"))
	}
	n := p.node(Interval, open, ends...)
	n.Closed = [2]bool{p.tokens[open].r == '[', p.peek().r == ']'}
	return n
}

// builder reads the inside of {x | x > 2} or {x ∈ Z : x > 2}.
func (p *parser) builder() *Node {
	from := p.at
	outer, signs := p.bracket, p.signs
	p.bracket = bracket{}
	element := p.sum()
	signs.met, signs.most = p.signs.met, p.signs.most
	var within *Node
	if p.accept('∈') {
		within = compare(element, In, p.set())
	}
	if !p.accept(suchThat) {
		p.unexpected()
	}
	chains := p.joinedChains(nil, nil)
	if slices.ContainsFunc(chains, Chain.startsStretch) {
		p.fail(from, p.at, message.New("notation.arrow-in-brackets"))
	}
	condition := joined(chains)
	if within != nil {
		condition = join(And, within, condition)
	}
	p.bracket, p.signs = outer, signs
	return p.node(Builder, from, element, condition)
}
