package notation

import "github.com/steptrace/steptrace/internal/message"

// This file tells the d of a derivative or a differential from a quantity called d.

// startsDifferential reports whether tokens[i] is a d that touches a letter, as in dx and dθ.
func (p *parser) startsDifferential(i int) bool {
	t, next := p.token(i), p.token(i+1)
	return (t.r == 'd' || t.r == '∂') && isLetter(next.r) && (!next.is(spaced) || t.r == '∂' || t.is(command|upright) && !next.is(upright))
}

// markDerivatives brings dy/dx, d/dx, d²y/dx² and ∂²f/∂x∂y, as fractions too, to one
// form: a derivativeSign, what it acts on, and a perSign before each variable.
func (p *parser) markDerivatives() {
	for i := 0; p.tokens[i].r != endOfLine; i++ {
		if r := p.tokens[i].r; r != 'd' && r != '∂' {
			continue
		}
		open := p.numeratorStart(i)
		line := p.fractionLine(i, open)
		if line == 0 {
			continue
		}
		per := line + 1
		if p.tokens[line].r == '}' {
			per++
		}
		if !p.startsDifferential(per) || p.isDeclared(i, i+2) || p.token(open-1).r == fraction && p.isDeclared(open-1, i) ||
			p.token(i-1).joins(p.tokens[i]) && !p.vocabulary.calculus && (p.tokens[i+1].r != 'y' || p.tokens[per+1].r != 'x' || p.isDeclared(i, i+1)) {
			continue
		}
		end := p.markVariables(per)
		if p.tokens[line].r == '}' {
			if p.tokens[end].r != '}' {
				p.fail(per, end+1, message.New("notation.bad-derivative"))
			}
			p.tokens[end-1].End = p.tokens[end].End
			p.tokens[end+1].flags |= spaced
			p.drop(end, end+1)
		}
		p.tokens[i].r = derivativeSign
		switch {
		case p.tokens[line].r == '}':
			p.drop(line, per)
			p.tokens[open+1].flags |= spaced
			if open+1 == i {
				p.tokens[i].Start = p.tokens[open-1].Start
			}
			p.drop(open-1, open+1)
			i -= 2
		case p.token(i-1).r == '(' && p.tokens[end].r == ')' && p.orderEnd(i) == line: // (d/dx) f
			p.drop(end, end+1)
			p.drop(line, per)
			p.drop(i-1, i)
		default:
			p.drop(line, per)
		}
	}
}

// orderEnd returns the end of the d or d² at tokens[i].
func (p *parser) orderEnd(i int) int {
	if next := p.token(i + 2); p.tokens[i+1].r == '^' && (isDigit(next.r) || closerOf(next.r) != 0) {
		return groupEnd(p.tokens, i+2)
	}
	return i + 1
}

// numeratorStart returns the brace of the \frac whose numerator is one product that holds tokens[i], or else 0.
func (p *parser) numeratorStart(i int) int {
	for depth := 0; i > 1; i-- {
		r := p.tokens[i-1].r
		if depth += depthChange(r); depth > 0 || depth == 0 && (isSign(r) && p.tokens[i-2].r != '{' || isRelation(r)) {
			if r == '{' && p.tokens[i-2].r == fraction {
				return i - 1
			}
			break
		}
	}
	return 0
}

// fractionLine returns the slash, or the end of the numerator, that follows the d at tokens[i]
// and what it acts on, or else 0.
func (p *parser) fractionLine(i, open int) int {
	at := p.orderEnd(i)
	next, isPlain := p.tokens[at], p.tokens[i].r == 'd' && !p.tokens[i].is(command|upright) && at == i+1
	if isPlain && (next.is(spaced) && next.r != '/' && next.r != '}' || !isLetter(next.r) && next.r != '/' && next.r != '}' && p.isDeclared(i, i+1)) {
		return 0
	}
	if isLetter(next.r) {
		for at = p.letterEnd(at); p.tokens[at].r == '\''; {
			at++
		}
	}
	if r := p.tokens[at].r; r == '(' || r == '[' {
		at = groupEnd(p.tokens, at)
	}
	if open > 0 && open+1 == i && (isFunction(next.r) || p.tokens[at].r == '^' && p.vocabulary.calculus) { // \frac{d\sin x}{dx}
		at = groupEnd(p.tokens, open) - 1
	}
	if r := p.tokens[at].r; r == '/' && !p.isColon(at) || r == '}' && open > 0 && p.tokens[at+1].r == '{' {
		return at
	}
	return 0
}

// markVariables marks the d of each dx in the denominator at tokens[i], and returns where they end.
func (p *parser) markVariables(i int) int {
	for sign, first := p.tokens[i].r, i; p.startsDifferential(i) && p.tokens[i].r == sign && (i == first || sign == '∂'); {
		if p.tokens[i].r = perSign; sign == '∂' {
			p.tokens[i].r = perPartial
		}
		i = p.orderEnd(p.letterEnd(i+1) - 1)
	}
	return i
}

// markDifferentials finds the dx of an integral, and those of du = 2x dx.
func (p *parser) markDifferentials() {
	integrals, everywhere, tries := 0, p.vocabulary.calculus, 0
	for i := 0; p.tokens[i].r != endOfLine; i++ {
		switch r := p.tokens[i].r; {
		case r == '∫' && p.secondEntry(i+1) == 0:
			integrals++
		case isRelation(r):
			integrals = 0
		case r != 'd':
		case integrals > 0 && p.endsIntegral(i):
			p.tokens[i].r = differential
			integrals--
		case !everywhere && tries == MaxChains || !p.mayBeDifferential(i) || p.isDeclared(i, i+1):
		case everywhere || p.balancesDifferentials(i):
			p.tokens[i].r, everywhere = differential, true
		default:
			tries++
		}
	}
}

// mayBeDifferential reports whether tokens[i] is the d of dx, xdx, d(x²) or d sin x, and not that of "side".
func (p *parser) mayBeDifferential(i int) bool {
	t, next := p.tokens[i], p.tokens[i+1]
	if t.r != 'd' || p.token(i-1).r == '_' {
		return false
	}
	start := i
	for start > max(i-len("varepsilon"), 0) && p.tokens[start-1].joins(p.tokens[start]) {
		start--
	}
	before := p.token(i - 1).r
	if i-start > 1 && before != next.r && before != 'x' && !isGreek(words[p.source(start, i)]) {
		return false
	}
	if before == 'a' && next.r == 'd' && p.isWord(start, "add") {
		return false
	}
	if !p.startsDifferential(i) {
		return next.tight('(') && (start == i || before != 'n' && before != 'e') || isFunction(next.r)
	}
	end := i + 2
	for end <= i+len("varepsilon") && p.tokens[end-1].joins(p.tokens[end]) {
		end++
	}
	if word := words[p.source(i+1, end)]; word != 0 || p.startsDifferential(i+2) && end == i+4 { // dsin x, dtheta, dxdy
		return true
	}
	return end == i+2 && next.r != 'o' && (next.r != 'e' || p.tokens[end].r == '^')
}

// endsIntegral reports whether the d at tokens[i] is the one that an integral waits for. It may be "d x" if no other follows.
func (p *parser) endsIntegral(i int) bool {
	if p.startsDifferential(i) && p.mayBeDifferential(i) {
		return p.tokens[i+1].joins(p.tokens[i+2]) || !p.isDeclared(i, i+3)
	}
	for j := i + 1; p.tokens[j].r != endOfLine && p.tokens[j].r != '∫' && !isRelation(p.tokens[j].r); j++ {
		if p.startsDifferential(j) && p.mayBeDifferential(j) {
			return false
		}
	}
	return p.mayBeDifferential(i) || p.tokens[i+1].is(spaced) && !p.token(i-1).joins(p.tokens[i]) && p.startsOperand(i+1)
}

// balancesDifferentials reports whether tokens[i] is in an equation that has a differential in each term,
// and not all of one letter: du = 2x dx. Where d could be a quantity, that is the other reading.
func (p *parser) balancesDifferentials(i int) bool {
	from := 0
	for j := 0; j < i; j = groupEnd(p.tokens, j) {
		if _, joins := p.jointAt(j); joins && !p.commaInNumber(j) {
			from = j + 1
		}
	}
	var relates, differs, found bool
	for at := from; ; {
		r, end := p.tokens[at].r, groupEnd(p.tokens, at)
		_, joins := p.jointAt(at)
		ends := r == endOfLine || joins && !p.commaInNumber(at)
		if ends || isRelation(r) || isSign(r) && (p.endsOperand(at-1) && at > from) {
			if !found || isRelation(r) && r != '=' {
				return false
			}
			relates, found = relates || r == '=', false
		}
		if ends {
			return relates && differs && (!p.vocabulary.open || p.either(split, from, true))
		}
		for ; at < end; at++ {
			if p.mayBeDifferential(at) && !p.isDeclared(at, at+1) {
				found, differs = true, differs || p.tokens[at+1].r != p.tokens[i+1].r
			}
		}
	}
}
