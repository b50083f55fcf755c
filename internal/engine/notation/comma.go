package notation

import "github.com/steptrace/steptrace/internal/message"

// groupsOfThousands reads the rest of 437 500 or 437,500.
func (p *parser) groupsOfThousands(text []byte, from int) []byte {
	if p.isGroup(p.at) {
		for p.isGroup(p.at) {
			text = p.digits(text)
		}
		return text
	}
	end := p.at
	for p.commaInNumber(end) && p.isGroup(end+1) {
		end += 4
	}
	if end == p.at || p.commaInNumber(end) || !p.peek().is(command) && p.bracket.open() && p.commasSeparate() {
		return text
	}
	certain := end > p.at+4 || p.tokens[end].tight('.') && p.tokens[end+1].tightDigit()
	if !certain && !p.either(thousands, from, false) {
		return text
	}
	p.groupingComma = p.groupingComma || !certain
	p.checkCommas()
	for p.at < end {
		p.at++
		text = p.digits(text)
	}
	return text
}

// checkCommas abandons a reading in which the comma marks both thousands and decimals.
func (p *parser) checkCommas() {
	if p.groupingComma && p.decimalComma {
		p.at = 0 // so that any other fault is thought the better one
		p.fail(0, 1, message.New("notation.two-numbers"))
	}
}

func (p *parser) isGroup(i int) bool {
	return isDigit(p.tokens[i].r) && digitsEnd(p.tokens, i) == i+3
}

// commaInNumber reports whether tokens[i] is a comma with a digit right on each side.
func (p *parser) commaInNumber(i int) bool {
	return p.token(i).tight(',') && isDigit(p.token(i-1).r) && p.tokens[i+1].tightDigit()
}

// isDecimalComma reports whether the number that starts at tokens[from] goes on after a comma.
func (p *parser) isDecimalComma(from int) bool {
	if !p.commaInNumber(p.at) {
		return false
	}
	end := digitsEnd(p.tokens, p.at+1)
	switch {
	case p.peek().is(command):
	case p.tokens[end].tight('.') && p.tokens[end+1].tightDigit():
		return false
	case p.bracket.open():
		if p.commaInNumber(end) || p.commaInNumber(from-1) || p.commasSeparate() {
			return false
		}
	case p.mayPartChains(from, end) && p.either(comma, p.at, false):
		return false
	}
	p.decimalComma = true
	p.checkCommas()
	return true
}

// mayPartChains reports whether the comma in tokens[from:end] could end an
// equation, as in "x+y=43,12x+7y=431" or "x_{1,2}=2,3".
func (p *parser) mayPartChains(from, end int) bool {
	if from > p.sideStart && p.tokens[from-1].r == '-' {
		from--
	}
	if from != p.sideStart || from == p.chainStart || p.source(from, p.at) == p.source(p.at+1, end) {
		return false
	}
	if p.tokens[end].r != endOfLine {
		return p.tokens[from].r != '0' && isLetter(p.tokens[end].r) && !p.tokens[end].is(spaced) && p.relationAhead(end)
	}
	left := p.tokens[p.chainStart : from-1]
	return p.inPair || len(left) == 1 && p.vocabulary.exact(key{left[0].r, '_', '2' | lowered}) != nil
}

// commasSeparate decides, once for the open bracket, whether its commas between digits part entries.
func (p *parser) commasSeparate() bool {
	b := &p.bracket
	if b.separating == untried {
		b.separating = no
		if possible, ordinary := p.weighCommas(); possible && p.either(comma, b.from, ordinary) {
			b.separating = yes
		}
	}
	return b.separating == yes
}

func (p *parser) weighCommas() (possible, ordinary bool) {
	b, end := p.bracket, groupEnd(p.tokens, p.bracket.from)
	if b.holds == oneEntry {
		return false, false
	}
	var semicolons, looseCommas, spaces, runs bool
	for i := b.from + 1; i < end-1; i = groupEnd(p.tokens, i) {
		t := p.tokens[i]
		semicolons = semicolons || t.r == ';'
		looseCommas = looseCommas || t.r == ',' && p.tokens[i+1].is(spaced)
		spaces = spaces || t.is(spaced)
		runs = runs || t.r == ',' && !p.commaInNumber(i) && !p.tokens[i+1].is(spaced)
	}
	switch square := p.tokens[b.from].r == '['; {
	case b.holds == members:
		return !semicolons, !looseCommas
	case looseCommas:
		return true, false
	case semicolons && (p.find(b.from, columnBar) || p.token(b.from-1).r == rowEquivalent || p.tokens[end].r == rowEquivalent):
		return true, true
	case semicolons:
		return square, true
	case square:
		return true, runs || !spaces
	}
	wholeSide := b.from == p.sideStart && p.endsSide(end)
	ordinary = runs || b.holds == severalEntries || wholeSide && !spaces
	return ordinary || wholeSide || !spaces && p.token(b.from-1).r != '/', ordinary
}
