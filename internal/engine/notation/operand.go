package notation

import "github.com/steptrace/steptrace/internal/message"

// operand reads a number, a name, a call or a bracket. A declared name wins
// over whatever it looks like.
func (p *parser) operand(within precedence) *Node {
	from, t := p.at, p.peek()
	if n := p.combinations(); n != nil {
		return n
	}
	if isDigit(t.r) || t.r == '.' && p.tokens[from+1].tightDigit() {
		return p.mixedNumber()
	}
	if m, ok := p.bestMatch(within); ok && !p.splitsGreekWord(m) {
		return p.word(m)
	}
	switch t.r {
	case '(', '[', '{', '⟨':
		return p.group()
	case '?':
		if p.seesBlank(from) {
			p.at++
			n := p.literal(from, string(p.digits(nil)))
			n.Op, n.Span, p.sideHasNames = Blank, p.span(from, p.at), true
			return n
		}
	case '∞':
		p.at++
		return p.node(Infinity, from)
	case '|':
		return p.bars()
	case '⌊':
		return p.call(Floor, from, p.enclosed())
	case '⌈':
		return p.call(Ceil, from, p.enclosed())
	case beginMatrix, beginDeterminant:
		return p.environmentMatrix()
	case fraction:
		if n := p.measureInFraction(); n != nil {
			return n
		}
		return p.fraction()
	case '√', '∛', '∜':
		return p.radical()
	}
	if isLetter(t.r) || isAccent(t.r) || isFunction(t.r) {
		panic(&fault{at: from}) // an unknown name; saying more is costly, and may not be needed
	}
	p.missingOperand()
	return nil
}

func (p *parser) seesBlank(i int) bool { return p.vocabulary.blanks && p.tokens[i+1].tightDigit() }

// splitsGreekWord reports whether m is only the start of a Greek letter's name: theta is not th(e·t·a).
func (p *parser) splitsGreekWord(m match) bool {
	if !p.tokens[m.end-1].joins(p.tokens[m.end]) || p.token(p.at-1).joins(p.peek()) {
		return false
	}
	end := wordEnd(p.tokens, p.at)
	return end-p.at >= len("beta") && end-p.at <= len("varepsilon") && isGreek(words[p.source(p.at, end)])
}

func (p *parser) word(m match) *Node {
	from := p.at
	if m.end == from+1 && p.seesDerivative(from) {
		p.fail(from, from+2, message.New("notation.no-derivatives"))
	}
	p.at = m.end
	switch {
	case m.isName():
		p.sideHasNames = true
		n := p.node(Symbol, from)
		n.Name = p.nameOf(from, m)
		return n
	case m.word == 'π':
		return p.node(Pi, from)
	case m.word == identityLetter:
		n := p.node(Identity, from)
		n.Name = newName(key{p.tokens[from].r})
		return n
	case m.word == 'e':
		return p.node(Euler, from)
	}
	return p.application(from, &functions[m.word-firstFunction])
}

// seesDerivative reports whether dy/dx, d/dx or d^2y/dx^2 starts at tokens[i], in any spelling.
func (p *parser) seesDerivative(i int) bool {
	if p.tokens[i].r != 'd' || p.token(i-1).joins(p.tokens[i]) {
		return false
	}
	if i++; p.tokens[i].r == '^' {
		if i = scriptEnd(p.tokens, i+1); !isLetter(p.tokens[i].r) {
			return false
		}
	}
	if isLetter(p.tokens[i].r) && !p.tokens[i].is(spaced) {
		if i++; p.tokens[i].r == '_' {
			i = scriptEnd(p.tokens, i+1)
		}
	}
	if p.tokens[i].r == '}' && p.tokens[i+1].r == '{' {
		i++
	} else if p.tokens[i].r != '/' {
		return false
	}
	return p.token(i+1).r == 'd' && isLetter(p.token(i+2).r) && !p.token(i+2).is(spaced)
}

func (p *parser) fraction() *Node {
	from := p.at
	p.at++
	numerator := p.latexArgument()
	return p.node(Div, from, numerator, p.latexArgument())
}

// latexArgument reads a group, or else one digit or symbol: \frac34y is three quarters of y.
func (p *parser) latexArgument() *Node {
	from, t := p.at, p.peek()
	switch {
	case t.r == '{':
		return p.enclosed()
	case isDigit(t.r):
		p.at++
		return p.literal(from, string(t.r))
	}
	for _, m := range p.matches(from, nil) {
		if m.end == from+1 && !isFunction(m.word) {
			return p.word(m)
		}
	}
	p.descend()
	defer p.ascend()
	return p.operand(atomic)
}

// radical reads √x, ∛x, \sqrt{x} and \sqrt[n]{x}.
func (p *parser) radical() *Node {
	from, t := p.at, p.peek()
	p.at++
	var degree *Node
	switch {
	case t.r == '∛':
		degree = p.literal(from, "3")
	case t.r == '∜':
		degree = p.literal(from, "4")
	case t.is(command) && p.peek().r == '[':
		degree = p.enclosed()
	}
	var radicand *Node
	if t.is(command) && !isDigit(p.peek().r) && p.peek().r != '(' {
		radicand = p.latexArgument()
	} else {
		radicand = p.arguments(from, &functions[Sqrt])[0]
	}
	if degree != nil {
		return p.call(Root, from, radicand, degree)
	}
	return p.call(Sqrt, from, radicand)
}
