package notation

import "github.com/steptrace/steptrace/internal/message"

// power reads an operand with its exponents and factorials.
func (p *parser) power(within precedence) *Node {
	from := p.at
	p.descend()
	n := p.postfix(from, p.operand(within))
	p.ascend()
	return n
}

func (p *parser) postfix(from int, n *Node) *Node {
	for {
		switch {
		case p.peek().r == '!' && p.isFactorial():
			if p.at++; p.peek().tight('!') {
				p.fail(p.at-1, p.at+1, message.New("notation.no-double-factorial"))
			}
			n = p.call(Factorial, from, n)
		case p.peek().r == '\'' && (isCloser(p.tokens[p.at-1].r) || n.Op == Derivative || n.Op == Bars):
			p.at++
			n = p.node(Derivative, from, n, p.node(Unsaid, from))
		case p.accept('^'):
			switch {
			case p.acceptStar():
				n = p.call(Conj, from, n)
			case p.acceptTranspose(n):
				n = p.node(Transpose, from, n)
			default:
				exponent := p.exponent(n.Op == Euler || n.Op == Number && p.vocabulary.open)
				n = p.node(Pow, from, n, exponent)
			}
		default:
			return n
		}
	}
}

// isFactorial tells 5!=120 from x!=0.
func (p *parser) isFactorial() bool {
	if !p.tokens[p.at+1].tight('=') {
		return true
	}
	if p.peek().is(spaced) || p.tokens[p.at+2].r == '0' {
		return false
	}
	return !isLetter(p.tokens[p.at-1].r) || p.either(punctuation, p.at, true)
}

// acceptTranspose reads the T of A^T, unless it is a name in an exponent.
func (p *parser) acceptTranspose(base *Node) bool {
	at, end := p.at, p.at+1
	for p.token(at).r == '{' && end < p.at+5 { // ^{\mathsf{T}} and ^\mathsf{T}
		at, end = at+1, end+2
	}
	t := p.token(at)
	if t.r != 'T' && t.r != '⊤' || groupEnd(p.tokens, p.at) != end || p.tokens[end].r == '_' {
		return false
	}
	if t.r == 'T' && !t.is(upright) && !base.has(Matrix) && !base.has(Tuple) {
		if p.vocabulary.open && !p.vocabulary.rows || base.numeric() {
			return false
		}
		if p.vocabulary.exact(key{'T'}) != nil && !p.either(punctuation, at, true) {
			return false
		}
	}
	p.at = end
	return true
}

// exponent reads what follows "^". Powers lean right. That of e or a number may run on: e^-kt, 2^2x.
func (p *parser) exponent(runsOn bool) *Node {
	from := p.at
	negative, _ := p.sign()
	var n *Node
	switch r := p.peek().r; {
	case isDigit(r):
		p.descend()
		start := p.at
		n = p.postfix(start, p.number(false))
		p.ascend()
	case r == '{' && !p.bracedPowerFollows():
		return p.negated(negative, from, p.group())
	default:
		n = p.power(atomic)
	}
	if runsOn && !isCloser(p.tokens[p.at-1].r) && p.seesTightName() && p.either(reach, p.at, false) {
		for p.seesTightName() {
			n = p.binary(Mul, n, p.power(exponential))
		}
	}
	return p.negated(negative, from, n)
}

// bracedPowerFollows reports whether the group at hand has an exponent itself: 2^{3}^{2}.
func (p *parser) bracedPowerFollows() bool {
	return p.tokens[groupEnd(p.tokens, p.at)].r == '^' && p.text[p.peek().Start] == '{'
}

// seesTightName reports whether a name follows with no space before it.
func (p *parser) seesTightName() bool {
	return isLetter(p.peek().r) && !p.peek().is(spaced) && p.reads(p.at) && !p.seesFunction()
}
