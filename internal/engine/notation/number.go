package notation

import (
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// mixedNumber reads a number, and the proper fraction after it in 1½, 1\frac12 and 1 1/2.
func (p *parser) mixedNumber() *Node {
	start := p.at
	n := p.number(true)
	if repeating := p.repeatingDecimal(start, n.Number.Text); repeating != nil {
		return repeating
	}
	if _, whole := n.integer(); !whole || strings.Contains(n.Number.Text, ".") {
		return n
	}
	from := p.at
	var part *Node
	switch t := p.peek(); {
	case t.r == fraction && p.seesNumericFraction():
		part = p.fraction()
	case isDigit(t.r) && p.tokens[digitsEnd(p.tokens, from)].tight('/') && p.token(digitsEnd(p.tokens, from)+1).tightDigit():
		numerator := p.number(false)
		p.at++
		part = p.binary(Div, numerator, p.number(false))
	default:
		return n
	}
	proper := part.Args[0].Number.Value < part.Args[1].Number.Value
	if proper && (!p.tokens[from].is(command) || p.either(punctuation, from, true)) {
		return p.mixed(n, part)
	}
	p.at = from
	return n
}

// repeatingDecimal reads the period that follows a numeral in 0.(3) or 0,1(6), and returns
// the whole as a fraction, or nil. After decimals the bracket is likelier a factor: 0.5(4).
func (p *parser) repeatingDecimal(from int, numeral string) *Node {
	const mostDigits = 15 // that a float holds exactly
	whole, decimals, _ := strings.Cut(numeral, ".")
	open := p.at
	if decimals == "" && p.peek().tight(',') && !p.bracket.open() {
		open++
	}
	if !p.tokens[open].tight('(') || !p.tokens[open+1].tightDigit() || decimals == "" && isDigit(p.tokens[open-1].r) {
		return nil
	}
	end := digitsEnd(p.tokens, open+1)
	var period []rune
	for _, t := range p.tokens[open+1 : end] {
		period = append(period, t.r)
	}
	all, err := strconv.Atoi(whole + decimals + string(period))
	if err != nil || !p.tokens[end].tight(')') || len(numeral)+len(period) > mostDigits || decimals != "" && !p.either(punctuation, open, false) {
		return nil
	}
	before, _ := strconv.Atoi(whole + decimals) // a part of what was just read
	p.at = end + 1
	nines := strings.Repeat("9", len(period)) + strings.Repeat("0", len(decimals))
	return p.binary(Div, p.literal(from, strconv.Itoa(all-before)), p.literal(from, nines))
}

// seesNumericFraction reports whether the \frac at hand has only digits.
func (p *parser) seesNumericFraction() bool {
	i := p.at + 1
	for range 2 {
		switch {
		case isDigit(p.token(i).r):
			i++
		case p.token(i).r == '{' && isDigit(p.token(i+1).r) && p.tokens[digitsEnd(p.tokens, i+1)].r == '}':
			i = digitsEnd(p.tokens, i+1) + 1
		default:
			return false
		}
	}
	return true
}

// number reads a numeral. Only a full one, which is not in a script, may have groups of thousands.
func (p *parser) number(full bool) *Node {
	from := p.at
	var buffer [32]byte
	text := buffer[:0]
	if p.peek().r == '.' {
		text = append(text, '0')
	} else {
		text = p.digits(text)
	}
	if full && len(text) <= 3 && text[0] != '0' {
		text = p.groupsOfThousands(text, from)
	}
	switch {
	case p.peek().r == '.' && (p.at == from || !p.peek().is(spaced)) && p.tokens[p.at+1].tightDigit(), p.isDecimalComma(from):
		p.at++
		text = p.digits(append(text, '.'))
	case p.peek().tight('.') && full && p.tokens[p.at+1].r != endOfLine && !isDigit(p.tokens[p.at+1].r):
		p.at++ // 5. m
	}
	switch {
	case p.seesExponent():
		p.at++
		text = p.signedDigits(append(text, 'e'))
	case p.seesTypesetExponent():
		p.at += len([]rune(typesetExponent))
		text = p.signedDigits(append(text, 'e'))
		p.at++
	}
	return p.literal(from, string(text))
}

// typesetExponent is the tokens of {\times}10^{, which is how LaTeX shows the e of a numeral.
const typesetExponent = "{×}10^{"

func (p *parser) seesTypesetExponent() bool {
	i := p.at
	for _, r := range typesetExponent {
		if p.tokens[i].r != r {
			return false
		}
		i++
	}
	if r := p.tokens[i].r; r == '-' || r == '+' {
		i++
	}
	return isDigit(p.tokens[i].r) && p.tokens[digitsEnd(p.tokens, i)].r == '}'
}

func (p *parser) signedDigits(text []byte) []byte {
	if !isDigit(p.peek().r) {
		text = append(text, byte(p.peek().r))
		p.at++
	}
	return p.digits(text)
}

func (p *parser) digits(text []byte) []byte {
	for end := digitsEnd(p.tokens, p.at); p.at < end; p.at++ {
		text = append(text, byte(p.peek().r))
	}
	return text
}

func (p *parser) literal(from int, text string) *Node {
	value, err := strconv.ParseFloat(text, 64)
	mantissa, _, _ := strings.Cut(text, "e")
	if err != nil || value == 0 && strings.ContainsAny(mantissa, "123456789") {
		p.fail(from, p.at, message.New("notation.number-range"))
	}
	n := p.node(Number, from)
	n.Number = Numeral{text, value}
	return n
}

// seesExponent reports whether the e-19 of a numeral comes next. With E declared, 2E-1 may be 2·E − 1.
func (p *parser) seesExponent() bool {
	t := p.peek()
	if !t.tight('e') && !t.tight('E') || t.is(command) {
		return false
	}
	next := p.tokens[p.at+1]
	if !next.tight('-') && !next.tight('+') {
		return next.tightDigit()
	}
	return p.tokens[p.at+2].tightDigit() && (p.vocabulary.exact(key{t.r}) == nil || p.either(punctuation, p.at, true))
}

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
	case looseCommas:
		return true, false
	case semicolons:
		return square, true
	case square:
		return true, runs || !spaces
	}
	wholeSide := b.from == p.sideStart && p.endsSide(end)
	ordinary = runs || b.holds == severalEntries || wholeSide && !spaces
	return ordinary || wholeSide || !spaces && p.token(b.from-1).r != '/', ordinary
}
