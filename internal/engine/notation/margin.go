package notation

import (
	"slices"
	"strings"
)

// This file finds what is written around a line's formulas with no words: bullets, labels and operations.

// drop removes tokens[from:to].
func (p *parser) drop(from, to int) { p.tokens = slices.Delete(p.tokens, from, to) }

// end returns the place of the end of the line.
func (p *parser) end() int { return len(p.tokens) - 1 }

// dropMargins removes all that this file finds at the two ends of the line.
func (p *parser) dropMargins() {
	p.dropBullet()
	if p.acceptLabel() {
		p.drop(0, p.at)
		p.at = 0
	}
	p.dropTag()
	p.dropMargin()
	p.dropSignedNote()
	p.dropLabel()
	p.dropEllipses()
	p.dropCarried()
	p.readable = p.readable[:0]
}

// dropCarried removes what only ties a line to its neighbours: an "and" before it, or an "=" after a chain that the next line goes on with.
func (p *parser) dropCarried() {
	if p.end() == 0 { // it only named row operations
		return
	}
	if last := p.end() - 1; p.token(last).r == '=' && p.relates(0, last) {
		p.drop(last, last+1)
	}
	if end := len("and"); p.isWord(0, "and") && p.tokens[end].is(spaced) && end < p.end() && !isOperator(p.tokens[end].r) && !isRelation(p.tokens[end].r) {
		p.drop(0, end)
	}
}

// dropTag removes LaTeX's \tag{1}.
func (p *parser) dropTag() {
	for i, t := range p.tokens {
		if t.r == unknownCommand && p.source(i, i+1) == `\tag` && p.tokens[i+1].r == '{' {
			p.drop(i, groupEnd(p.tokens, i+1))
			return
		}
	}
}

// dropEllipses removes the dots of 11.644..., and makes the "=" before such a number "≈".
func (p *parser) dropEllipses() {
	for i := 1; p.tokens[i-1].r != endOfLine; i++ {
		end := i
		for p.tokens[end].tight('.') || p.tokens[end].tight('…') {
			end++
		}
		point := i - 1
		for isDigit(p.token(point).r) {
			point--
		}
		if end == i || end == i+1 && p.tokens[i].r == '.' || point == i-1 || p.token(point).r != '.' && !p.commaInNumber(max(point, 0)) {
			continue
		}
		p.tokens[i-1].End = p.tokens[end-1].End
		p.drop(i, end)
		for point > 0 && !isRelation(p.tokens[point].r) {
			point--
		}
		if p.tokens[point].r == '=' {
			p.tokens[point].r = '≈'
		}
	}
}

// dropBullet removes the mark of a list. A dash may be a minus just as well.
func (p *parser) dropBullet() {
	t, next := p.tokens[0], p.token(1)
	if next.r == endOfLine {
		return
	}
	isDash := t.r == '-' && next.is(spaced)
	if strings.ContainsRune("◦▪‣►●", t.r) || t.r == '*' && (next.is(spaced) || p.text[t.Start] == '•') ||
		isDash && (next.r == '=' || next.r == '-' || p.either(label, 0, p.text[t.Start] == '—' || p.vocabulary.paper != nil)) {
		p.drop(0, 1)
	}
}

// dropMargin removes the operation that is noted after a line: "| :2", "/ ·3" or "(×2)".
func (p *parser) dropMargin() {
	bars, bar := 0, 0
	for i := 0; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		t, next := p.tokens[i], p.tokens[i+1]
		scales := next.r == '*' || next.r == '×' || next.r == '/' || next.r == '^'
		switch {
		case t.r == '|' && next.tight('|') && bars%2 == 0 && t.is(spaced) && p.endsOperand(i-1) && isOperator(p.token(i+2).r) && !p.find(i+1, '|'),
			t.r == '/' && scales && next.r != '^' && t.is(spaced), t.r == '(' && scales && t.is(spaced) && groupEnd(p.tokens, i) == p.end():
			p.drop(i, p.end())
			return
		case t.r == '|':
			bars, bar = bars+1, i
		}
	}
	const shortest = len("|-12x")
	if next := p.token(bar + 1); bars%2 == 1 && (bar == 0 && isOperator(next.r) || p.endsOperand(bar-1) && next.r != endOfLine &&
		(p.tokens[bar].is(spaced) && next.is(spaced) || isOperator(next.r) && (p.tokens[bar].is(spaced) || !isSign(next.r) || p.end()-bar <= shortest))) &&
		!slices.ContainsFunc(p.tokens[bar:], func(t token) bool { return isRelation(t.r) }) {
		p.drop(bar, p.end())
	}
}

// dropSignedNote removes the "(-2x)" or "+7" that is noted after an equation. It may as well
// be a factor or a term, so it is likelier a note only in brackets and after a gap.
func (p *parser) dropSignedNote() {
	for i := 0; p.vocabulary.open && p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		t := p.tokens[i]
		if !t.is(spaced) || !p.endsOperand(i-1) || !p.relates(1, i) || p.relates(i, p.end()) {
			continue
		}
		bracketed := (t.r == '(' || t.r == '[') && isSign(p.tokens[i+1].r) && groupEnd(p.tokens, i) == p.end()
		if (bracketed || isOperator(t.r) && p.followsGap(i)) && p.either(label, i, bracketed && p.followsGap(i)) {
			p.drop(i, p.end())
			return
		}
	}
}

// followsGap reports whether more than a space stands before tokens[i].
func (p *parser) followsGap(i int) bool {
	gap := string(p.text[min(p.tokens[i-1].End, p.tokens[i].Start):p.tokens[i].Start])
	return strings.Contains(gap, "  ") || strings.Contains(gap, "\t") || strings.Contains(gap, "quad")
}

// partColumns puts a comma between equations that only a gap parts: "u = ln x    dv = x dx".
func (p *parser) partColumns() {
	for i, from := 0, 0; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		t := p.tokens[i]
		if _, joins := p.jointAt(i); joins {
			from = i
		} else if i > 0 && p.followsGap(i) && p.endsOperand(i-1) && (p.startsOperand(i) || t.r == differential) && p.relates(from, i) && p.relates(i, p.firstMemberEnd(piece{from: i, to: p.end()})) &&
			wordEnd(p.tokens, i) <= i+len("dv") && !p.isAnyWord(p.wordStart(i-1), conjunctions) && cuesOf(p.spelling(i, max(i+2, wordEnd(p.tokens, i)))) == 0 {
			p.tokens, from = slices.Insert(p.tokens, i, token{',', 0, Span{t.Start, t.Start}}), i
		}
	}
}

var conjunctions = []string{"or", "and", "или", "и"}

func (p *parser) endsOperand(i int) bool {
	r := p.token(i).r
	return isAlphanumeric(r) || isCloser(r) || r == '|' || r == '°' || r == '%' || r == '∞' || r == shorthandSign
}

// isLabel reports whether the number of an equation starts at tokens[i]: (2), (II) or (*).
func (p *parser) isLabel(i int) bool {
	if p.token(i).r != '(' {
		return false
	}
	end := groupEnd(p.tokens, i)
	inner := p.spelling(i+1, max(i+1, end-1))
	return p.tokens[end-1].r == ')' && inner != "" && (len(inner) == 1 && isDigit(rune(inner[0])) || strings.Trim(inner, "*") == "" ||
		strings.Trim(inner, "i") == "" && (len(inner) > 1 || p.tokens[i+1].r == 'I'))
}

// dropLabel removes the (2) after an equation, and the dots that lead to it. With none it may be a factor.
func (p *parser) dropLabel() {
	end := p.end()
	if p.token(end-1).r != ')' {
		return
	}
	open := end - 1
	for open > 0 && p.tokens[open].r != '(' {
		open--
	}
	from := open
	for from > 0 && (strings.ContainsRune(".…", p.tokens[from-1].r) || p.tokens[from-1].r == '-' && p.token(from-2).r == '-' || p.tokens[from-1].r == '-' && p.tokens[from].r == '-') {
		from--
	}
	isLettered := from < open-1 && end == open+len("(A)") && isLetter(p.tokens[open+1].r)
	if from == 0 || !p.isLabel(open) && !isLettered || !p.relates(1, from) || !p.endsOperand(from-1) || p.token(from-2).joins(p.tokens[from-1]) && (p.vocabulary.paper == nil || isFunction(words[p.source(p.wordStart(from-1), from)])) || p.token(from-2).r == '_' && p.token(from-3).r == 'g' {
		return
	}
	if from < open || p.tokens[open].is(spaced) && (!isDigit(p.tokens[open+1].r) || p.either(label, open, p.hasLetters(piece{to: from}))) {
		p.drop(from, end)
	}
}

// relates reports whether tokens[from:to] hold a relation, or a statement in words.
func (p *parser) relates(from, to int) bool {
	return slices.ContainsFunc(p.tokens[from:to], func(t token) bool { return isRelation(t.r) || t.r == truth || t.r == falsehood })
}

// leadToMatrix reads the colon of "λ = 2: [2, 3; 2, 3]" as "so", since nothing is divided by a matrix.
func (p *parser) leadToMatrix() {
	for i := 0; p.vocabulary.rows && p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		if next := p.tokens[i+1].r; p.isColon(i) && (next == beginMatrix || (next == '[' || next == '(') && p.find(i+1, ',', ';')) && p.relates(0, i) && !p.relates(i, p.end()) {
			p.tokens[i].r = '⇒'
		}
	}
}

// mayHead reports whether the tokens before a line's first colon may only label it, or say what is done:
// "-3", "(1) × 3", "II" or "Re". In a task anything before an equation may, and capitals before an expression.
func (p *parser) mayHead(colon int) bool {
	switch {
	case p.relates(0, colon):
		return false
	case p.relates(colon, p.end()):
		return colon > 1 && isOperator(p.tokens[0].r) || p.vocabulary.open && p.hasLetters(piece{from: colon, to: p.end()})
	}
	return p.vocabulary.open && !slices.ContainsFunc(p.tokens[:colon], func(t token) bool { return t.r < 'A' || t.r > 'Z' })
}

// markHeadings takes for a phrase each colon that ends a heading and is no division:
// "divide by 2: x = 3", "x > 3: x - 3 = 5", "(1) + (2): 2x = 6", "-3: 2x = 12".
func (p *parser) markHeadings(spoken []bool) []bool {
	start := 0
	for i := 0; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		if !p.isColon(i) {
			continue
		}
		next := p.tokens[i+1]
		punctuates := !p.tokens[i].is(spaced) && next.is(spaced) || next.r == endOfLine && i > 0
		worded := spoken != nil && slices.Contains(spoken[start:i], true)
		between := p.relates(start, i) && p.relates(i, p.end())
		divides := isDigit(next.r) && isEquality(p.tokens[digitsEnd(p.tokens, i+1)].r) && p.token(digitsEnd(p.tokens, i+1)+2).r == endOfLine // x = 6: 2 = 3
		operation := i > 0 && start == 0 && p.mayHead(i)
		compares := slices.ContainsFunc(p.tokens[start:i], func(t token) bool { return isRelation(t.r) && t.r != '=' })
		afterWord := spoken != nil && i > 0 && spoken[i-1]
		if afterWord || punctuates && (worded && (!p.relates(start, i) || next.r == endOfLine) || between && (!divides || p.either(label, i, worded)) ||
			p.isLabel(i-3) && !p.relates(start, i) || operation && p.either(label, i, true)) ||
			worded && between && compares {
			if spoken == nil {
				spoken = make([]bool, len(p.tokens))
			}
			spoken[i], start = true, i+1
		}
	}
	return spoken
}
