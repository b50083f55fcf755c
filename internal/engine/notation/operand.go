package notation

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
		if p.claimsE(m) {
			return p.operand(within)
		}
		return p.word(m)
	}
	switch t.r {
	case '(', '[', '{', '⟨':
		if t.r == '[' && p.seesBounds(groupEnd(p.tokens, from)) {
			return p.evaluatedBracket()
		}
		return p.group()
	case shorthandSign:
		return p.marked()
	case '∫':
		return p.integral()
	case limit:
		return p.limit()
	case '∑':
		return p.series()
	case derivativeSign:
		return p.derivative()
	case taylorWord:
		return p.taylor()
	case undefined:
		p.at++
		return p.node(Undefined, from)
	case ellipsis:
		p.at++
		return p.node(Ellipsis, from)
	case diffWord:
		return p.differentiation()
	case differential:
		return p.differential()
	case dotAccent, ddotAccent:
		return p.dotted()
	case beginPieces:
		return p.piecewise()
	case barAccent:
		if n := p.conjugate(); n != nil {
			return n
		}
	case '∠':
		if p.vocabulary.complex {
			p.at++
			return p.application(from, &functions[words["cis"]-firstFunction])
		}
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
	if isRow(t.r) {
		return p.row()
	}
	if (isLetter(t.r) || isAccent(t.r)) && p.learnLetters(from) {
		return p.operand(within)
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
	if m.isName() {
		return p.applied(from, p.symbol(m))
	}
	p.at = m.end
	switch m.word {
	case 'π':
		return p.node(Pi, from)
	case unitVector:
		return p.unitVector(from)
	case identityLetter:
		n := p.node(Identity, from)
		n.Name = newName(key{p.tokens[from].r})
		return n
	case 'e':
		return p.node(Euler, from)
	}
	return p.application(from, &functions[m.word-firstFunction])
}

func (p *parser) symbol(m match) *Node {
	from := p.at
	p.at, p.sideHasNames = m.end, true
	n := p.node(Symbol, from)
	n.Name = p.nameOf(from, m)
	return n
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
		if m.end == from+1 && m.isName() {
			return p.symbol(m)
		}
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
