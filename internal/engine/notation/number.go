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
	// A sum of mixed numbers passes through 3\frac{13}{12}, so a typeset fraction need not be proper.
	if typeset := p.tokens[from].is(command); typeset && p.either(punctuation, from, proper || p.endsSide(p.at)) || !typeset && proper {
		return p.mixed(n, part)
	}
	p.at = from
	return n
}

// repeatingDecimal reads the period that follows a numeral in 0.(3), 0,1(6) or 0.\overline{3}, and returns
// the whole as a fraction, or nil. After decimals the bracket is likelier a factor: 0.5(4).
func (p *parser) repeatingDecimal(from int, numeral string) *Node {
	const mostDigits = 15 // that a float holds exactly
	whole, decimals, _ := strings.Cut(numeral, ".")
	open := p.at
	if decimals == "" && p.peek().tight(',') && !p.bracket.open() {
		open++
	}
	barred := p.tokens[open].tight(barAccent)
	if !barred && !p.tokens[open].tight('(') || !p.tokens[open+1].tightDigit() || decimals == "" && isDigit(p.tokens[open-1].r) {
		return nil
	}
	end := digitsEnd(p.tokens, open+1)
	var period []rune
	for _, t := range p.tokens[open+1 : end] {
		period = append(period, t.r)
	}
	all, err := strconv.Atoi(whole + decimals + string(period))
	if err != nil || len(numeral)+len(period) > mostDigits || !barred && (!p.tokens[end].tight(')') || decimals != "" && !p.either(punctuation, open, false)) {
		return nil
	}
	before, _ := strconv.Atoi(whole + decimals) // a part of what was just read
	if p.at = end; !barred {
		p.at++
	}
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
