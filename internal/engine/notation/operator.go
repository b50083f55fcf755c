package notation

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// This file reads the operators that bind a letter: integrals, limits, sums and [F]_a^b.

// binding reads with the letter at tokens[i] as a name, though the vocabulary may lack it.
// Call its result when the letter's scope ends.
func (p *parser) binding(i int) (unbind func()) {
	outer := p.vocabulary
	if i > 0 && !outer.open && isLetter(p.tokens[i].r) && !p.namedPast(i, p.letterEnd(i)-1) {
		p.vocabulary, p.readable = outer.With(newName(keyOf(p.tokens, i, p.letterEnd(i)))), p.readable[:0]
	}
	return func() { p.vocabulary, p.readable = outer, p.readable[:0] }
}

// operatorCall reads the bracket of int(f, x, a, b), limit(f, x, a) or sum(f, k, a, b).
func (p *parser) operatorCall(op Op, from int, counts ...int) *Node {
	letter := p.secondEntry(p.at)
	if letter == 0 {
		p.fail(from, p.at, message.New(misuses[op]))
	}
	unbind := p.binding(letter)
	defer unbind()
	outer := p.enter(severalEntries)
	next := func() bool { return p.accept(',') || p.accept(';') }
	args, side := []*Node{p.sum()}, int8(0)
	if next() {
		args = append(args, p.variable())
	}
	unbind()
	for next() {
		var bound *Node
		if op == Limit {
			bound, side = p.approach(groupEnd(p.tokens, from+1) - 1)
		} else {
			bound = p.sum()
		}
		args = append(args, bound)
	}
	p.leave(outer)
	if !slices.Contains(counts, len(args)) {
		p.fail(from, p.at, message.New(misuses[op]))
	}
	n := p.node(op, from, args...)
	n.Side = side
	return n
}

// misuses holds the messages that show how each operator is written.
var misuses = map[Op]string{
	Integral: "notation.bad-integral", Limit: "notation.bad-limit", Series: "notation.bad-sum", Evaluated: "notation.bad-integral",
	Taylor: "notation.bad-taylor",
}

// integral reads ∫ f dx. The dx is read as a factor wherever it stands, and then taken out.
func (p *parser) integral() *Node {
	from := p.at
	if p.at++; p.secondEntry(p.at) > 0 {
		return p.operatorCall(Integral, from, 2, 4)
	}
	named, bounds := p.bounds(Integral, from)
	if len(bounds) == 1 {
		p.fail(from, p.at, message.New(misuses[Integral]))
	}
	d := p.ownDifferential()
	if d > 0 {
		defer p.binding(d + 1)()
	}
	ends := func(factors []factor) bool {
		isLast := factors[len(factors)-1].node.Op == Differential && (len(factors) > 1 && p.peek().r != '/' || p.peek().r == differential)
		return p.at > d && (isLast || p.seesFactor('∫'))
	}
	body := p.signedProduct(ends)
	for p.at <= d && isSign(p.peek().r) {
		body = p.nextTerm(body, ends)
	}
	body, variable := p.withoutDifferential(body)
	switch {
	case variable == nil && d > 0:
		p.fail(from, max(p.at, d+2), message.New(misuses[Integral]))
	case variable == nil:
		variable = p.node(Unsaid, from)
	case body == nil:
		body = p.literal(from, "1")
	}
	if named.Op == Symbol && variable.Op == Symbol && named.Name.Text != variable.Name.Text { // the limits of ∫_{x=0}^{x=1} f du are those of x
		body, variable = p.nodeOver(Mul, body.Span, body, p.nodeOver(Derivative, variable.Span, variable, named)), named
	}
	return p.node(Integral, from, append([]*Node{body, variable}, bounds...)...)
}

// ownDifferential returns the place of the d that ends the integrand at hand, or 0 if it has none.
func (p *parser) ownDifferential() int {
	for i, open, depth := p.at, 1, 0; depth >= 0 && p.tokens[i].r != endOfLine && (depth > 0 || !isRelation(p.tokens[i].r)); i++ {
		switch r := p.tokens[i].r; {
		case r == '∫' && p.secondEntry(i+1) == 0:
			open++
		case r == differential:
			if open--; open == 0 {
				return i
			}
		default:
			depth += depthChange(r)
		}
	}
	return 0
}

// withoutDifferential parts f du into f and u. Either is nil if it is not there.
func (p *parser) withoutDifferential(n *Node) (f, u *Node) {
	if n.Op == Differential {
		return nil, n.Args[0]
	}
	if n.Op < Neg || n.Op > Div {
		return n, nil
	}
	args := slices.Clone(n.Args)
	for i, arg := range slices.Backward(n.Args) {
		if n.Op == Div && i == 1 || u != nil && n.Op != Add && n.Op != Sub {
			continue
		}
		rest, found := p.withoutDifferential(arg)
		switch {
		case found == nil || u != nil && !SameTree(u, found):
			continue
		case rest == nil && (n.Op == Mul || n.Op == Times):
			return n.Args[1-i], found
		case rest == nil:
			rest = p.nodeOver(Number, arg.Span)
			rest.Number = Numeral{"1", 1}
		}
		args[i], u = rest, found
	}
	if u == nil {
		return n, nil
	}
	return p.nodeOver(n.Op, n.Span, args...), u
}

// limit reads lim_{x→a} f, with or without the subscript's brackets, or a bare lim f.
func (p *parser) limit() *Node {
	from := p.at
	if p.at++; p.secondEntry(p.at) > 0 && !p.find(p.at, tendsTo) {
		return p.operatorCall(Limit, from, 3)
	}
	variable, point, side := p.node(Unsaid, from), p.node(Unsaid, from), int8(0)
	scripted := p.accept('_')
	bracketed := closerOf(p.peek().r) != 0 && p.find(p.at, tendsTo)
	if bracketed || isLetter(p.peek().r) && p.tokens[p.letterEnd(p.at)].r == tendsTo {
		end := groupEnd(p.tokens, p.at) - 1
		if bracketed {
			p.at++
		}
		defer p.binding(p.at)()
		if variable = p.variable(); !p.accept(tendsTo) {
			p.unexpected()
		}
		if !bracketed {
			for end = groupEnd(p.tokens, p.at); p.tokens[end].r != endOfLine && !p.tokens[end].is(spaced) && p.tokens[end].r != '('; {
				end = groupEnd(p.tokens, end)
			}
		}
		if point, side = p.approach(end); bracketed && !p.accept(closerOf(p.tokens[from+1+count(scripted)].r)) {
			p.fail(from, p.at, message.New(misuses[Limit]))
		}
	} else if scripted {
		p.fail(from, groupEnd(p.tokens, p.at), message.New(misuses[Limit]))
	}
	body := p.boundBody(variable, false, func([]factor) bool { return p.seesFactor(limit) })
	n := p.node(Limit, from, body, variable, point)
	n.Side = side
	return n
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// approach reads, up to tokens[end], the point that a variable tends to, and from which side: 2^-, 0+, 2 - 0 or +0.
func (p *parser) approach(end int) (point *Node, side int8) {
	if end <= p.at {
		p.missingOperand()
	}
	sign, last := end-1, end
	switch r := p.tokens[end-1].r; {
	case r == '0' && end == p.at+2:
		sign = p.at
	case r == '0':
		sign, last = end-2, end-2
	case isCloser(r) && p.token(end-4).r == '^':
		sign, last = end-2, end-4
	case p.token(end-2).r == '^':
		last = end - 2
	default:
		last = end - 1
	}
	switch p.token(sign).r {
	case '+':
		side = 1
	case '-':
		side = -1
	}
	if side == 0 || last <= p.at {
		side, last = 0, end
	} else if sign == p.at {
		p.at++
	}
	point = p.upTo(last, p.sum)
	p.at = end
	return point, side
}

// series reads Σ_{k=a}^b f, or a bare Σ f.
func (p *parser) series() *Node {
	from := p.at
	if p.at++; p.secondEntry(p.at) > 0 {
		return p.operatorCall(Series, from, 4)
	}
	letter := p.boundLetter(p.at)
	defer p.binding(letter)()
	variable, bounds := p.bounds(Series, from)
	switch {
	case bounds == nil && !p.vocabulary.open:
		p.fail(from, from+1, message.New(misuses[Series]))
	case bounds == nil:
		bounds = []*Node{variable, variable}
	case len(bounds) == 1 || variable.Op == Unsaid:
		p.fail(from, p.at, message.New(misuses[Series]))
	}
	body := p.boundBody(variable, true, func([]factor) bool {
		next := p.at + count(p.peek().r != '∑')
		return p.seesFactor('∑') && p.tokens[p.boundLetter(next+1)].r == p.tokens[letter].r
	})
	return p.node(Series, from, body, variable, bounds[0], bounds[1])
}

// boundLetter returns the place of the k in the _{k=1} at tokens[i], or else 0.
func (p *parser) boundLetter(i int) int {
	if p.tokens[i].r != '_' {
		return 0
	}
	if i += 1 + count(closerOf(p.tokens[i+1].r) != 0); isLetter(p.tokens[i].r) && p.tokens[p.letterEnd(i)].r == tendsTo {
		return i
	}
	return 0
}

// boundBody reads what a limit or a sum acts on: a product, and then the terms
// up to the last that has the bound letter, since it means nothing outside.
func (p *parser) boundBody(variable *Node, constantsCount bool, ends ending) *Node {
	bracketed := closerOf(p.peek().r) != 0
	body := p.signedProduct(ends)
	for isSign(p.peek().r) && variable.Op == Symbol {
		mentions, operates := p.lookAhead(variable.Name)
		if !mentions && (!constantsCount || bracketed || operates || !p.either(reach, p.at, false)) {
			break
		}
		body = p.nextTerm(body, ends)
	}
	return body
}

// lookAhead reports which comes first in the rest of the sum at hand, a name or an operator that binds, if either does.
func (p *parser) lookAhead(name *Name) (mentions, operates bool) {
	var buffer [4]match
	for i, depth := p.at, 0; depth >= 0 && p.tokens[i].r != endOfLine && (depth > 0 || !p.endsSide(i) && p.tokens[i].r != '&' || p.tokens[i].r == '.'); i++ {
		r := p.tokens[i].r
		if depth += depthChange(r); r == limit || r == '∑' || r == '∫' {
			return false, true
		}
		if found := p.matches(i, buffer[:0]); len(found) > 0 {
			if found[0].isName() && p.nameOf(i, found[0]).Text == name.Text {
				return true, false
			}
			if !found[0].isName() {
				i = found[0].end - 1
			}
		}
	}
	return false, false
}

// seesFactor reports whether the next factor of a product starts with a token.
func (p *parser) seesFactor(r rune) bool {
	t := p.peek().r
	return t == r || (t == '*' || t == '×' || t == '/') && p.tokens[p.at+1].r == r
}

// taylor reads taylor(f, x, a, n), or maclaurin(f, x, n), which is about 0.
func (p *parser) taylor() *Node {
	from := p.at
	p.at++
	n := p.operatorCall(Taylor, from, 3, 4)
	if len(n.Args) == 3 {
		n.Args = slices.Insert(n.Args, 2, p.literal(from, "0"))
	}
	return n
}
