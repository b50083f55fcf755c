package notation

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// This file reads the _a^b of an operator, and the bracket or the bar that has only those.

// bounds reads the scripts after the sign at tokens[sign], in either order. The variable
// is the x of _{x=a}, or else Unsaid. Boxes that an editor left empty are no bounds.
func (p *parser) bounds(op Op, sign int) (variable *Node, bounds []*Node) {
	variable = p.node(Unsaid, sign)
	var lower, upper *Node
	for seen := rune(0); (p.peek().r == '_' || p.peek().r == '^') && p.peek().r != seen && (lower == nil || upper == nil); {
		seen = p.peek().r
		p.at++
		if end := groupEnd(p.tokens, p.at); p.peek().r == '{' && (end == p.at+2 || p.tokens[p.at+1].r == placeholder && end <= p.at+5) {
			p.at = end
			continue
		}
		if seen == '_' {
			lower = p.bound(op, sign, &variable)
		} else {
			upper = p.bound(op, sign, &variable)
		}
	}
	switch {
	case lower == nil && upper != nil:
		p.fail(sign, p.at, message.New(misuses[op]))
	case upper != nil:
		return variable, []*Node{lower, upper}
	case lower != nil:
		return variable, []*Node{lower}
	}
	return variable, nil
}

// bound reads one script: a bracket, or else something as short as -1, b, 2pi or pi/2.
func (p *parser) bound(op Op, sign int, variable **Node) *Node {
	names := func() {
		if isLetter(p.peek().r) && (p.tokens[p.letterEnd(p.at)].r == tendsTo || p.bracket.from == p.at-1 && p.tokens[p.letterEnd(p.at)].r == '=') {
			*variable = p.variable()
			p.at++
		}
	}
	if r := p.peek().r; r == '{' || r == '(' {
		outer := p.enter(oneEntry)
		names()
		n := p.sum()
		p.leave(outer)
		return n
	}
	names()
	from := p.at
	negative, _ := p.sign()
	var n *Node
	switch m, named := p.bestMatch(atomic); {
	case isDigit(p.peek().r):
		n = p.boundNumber(op, sign)
	case p.tokens[from-1].r == '^' && isLetter(p.peek().r) && p.tokens[p.at+1].r == '_' && from == sign+2: // ^b_a
		n = p.upTo(p.at+1, p.variable)
	case named && m.isName():
		n = p.symbol(m)
	default:
		p.descend()
		n = p.operand(atomic)
		p.ascend()
	}
	if p.peek().tight('/') && p.tokens[p.at+1].tightDigit() && (op != Evaluated || p.either(reach, p.at, n.has(Pi))) {
		p.at++
		n = p.binary(Div, n, p.number(false))
	}
	return p.negated(negative, from, n)
}

// boundNumber reads a number or a multiple of π. In LaTeX a script is one digit, so \int_0^12x dx ends at 1.
func (p *parser) boundNumber(op Op, sign int) *Node {
	isLaTeX := op != Evaluated && p.tokens[sign].is(command)
	last := p.tokens[digitsEnd(p.tokens, p.at)-1]
	if isLaTeX && p.tokens[p.at-1].r == '^' && p.tokens[p.at+1].tightDigit() && p.either(reach, p.at, last.End < len(p.text) && p.text[last.End] != ' ') {
		return p.latexArgument()
	}
	n := p.number(false)
	if m, ok := p.bestMatch(atomic); ok && m.word == 'π' && !p.peek().is(spaced) && p.either(reach, p.at, !isLaTeX) {
		return p.binary(Mul, n, p.word(m))
	}
	return n
}

// evaluatedBracket reads [F]_a^b. A letter in it that is no name is taken for its variable.
func (p *parser) evaluatedBracket() *Node {
	from, end := p.at, groupEnd(p.tokens, p.at)
	letter := p.boundLetter(end)
	for i := from + 1; i < end && letter == 0 && !p.vocabulary.open; i = wordEnd(p.tokens, i) {
		if t := p.tokens[i]; isLetter(t.r) && wordEnd(p.tokens, i) == i+1 && p.tokens[i-1].r != '_' && !t.is(upright) && (!t.is(spaced) || !isDigit(p.tokens[i-1].r)) && !p.reads(i) {
			letter = i
		}
	}
	defer p.binding(letter)()
	n := p.evaluated(from, p.enclosed(), end-1)
	if letter > 0 && n.Args[1].Op == Unsaid {
		n.Args[1].Op, n.Args[1].Name = Symbol, p.vocabulary.exact(keyOf(p.tokens, letter, p.letterEnd(letter)))
		if n.Args[1].Name == nil {
			p.fail(from, p.at, message.New(misuses[Evaluated]))
		}
	}
	return n
}

// evaluated reads the bounds that follow a body and the bracket or the bar at tokens[sign].
func (p *parser) evaluated(from int, body *Node, sign int) *Node {
	p.at = sign + 1
	variable, bounds := p.bounds(Evaluated, sign)
	if bounds == nil || len(bounds) == 1 && variable.Op == Unsaid {
		p.fail(sign, p.at, message.New(misuses[Evaluated]))
	}
	return p.node(Evaluated, from, append([]*Node{body, variable}, bounds...)...)
}

// underBar returns left ± right where right ends in an evaluation bar. That reaches
// back over the terms that have letters and no operator: x³/3 - x |_0^1.
func (p *parser) underBar(op Op, left, right *Node) *Node {
	isOutside := func(n *Node) bool { return !n.has(Symbol) || n.Contains((*Node).IsOperator) }
	isOpenSum := func(n *Node) bool { return (n.Op == Add || n.Op == Sub) && n.Span.Start == n.Args[0].Span.Start }
	ops, terms := []Op{op}, []*Node{right.Args[0]}
	outside := left
	for outside != nil {
		sign, term, rest := Add, outside, (*Node)(nil)
		if isOpenSum(outside) {
			sign, term, rest = outside.Op, outside.Args[1], outside.Args[0]
		}
		if isOutside(term) {
			break
		}
		ops, terms, outside = append(ops, sign), append(terms, term), rest
	}
	start := p.text[right.Span.Start]
	if len(terms) == 1 || !p.either(reach, p.at, start != '(' || right.Args[0].Op != Add && right.Args[0].Op != Sub) {
		return p.addTerm(op, left, right)
	}
	body := terms[len(terms)-1]
	if ops[len(ops)-1] == Sub {
		body = p.nodeOver(Neg, body.Span, body)
	}
	for i, term := range slices.Backward(terms[:len(terms)-1]) {
		body = p.binary(ops[i], body, term)
	}
	right.Args[0], right.Span.Start = body, body.Span.Start
	if outside == nil {
		return right
	}
	return p.binary(Add, outside, right)
}
