package unit

import (
	"strings"
	"unicode/utf8"
)

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

func superscriptDigit(r rune) (int, bool) {
	i := strings.IndexRune(superscripts, r)
	return utf8.RuneCountInString(superscripts[:max(i, 0)]), i >= 0
}

// exponent passes a power if one is next. It returns 1 if none is.
func (c *cursor) exponent(floor int) float64 {
	next := *c
	next.skipLayout(floor)
	power, ok := 0.0, false
	if next.take("^", "**") {
		power, ok = next.raisedNumber()
	} else {
		power, ok = next.superscript()
	}
	if !ok {
		return 1
	}
	*c = next
	return power
}

func (c *cursor) superscript() (float64, bool) {
	sign, value := 1, 0
	if c.take("⁻") {
		sign = -1
	}
	for digit, ok := superscriptDigit(c.peek()); ok && value < 1000; digit, ok = superscriptDigit(c.peek()) {
		value = 10*value + digit
		c.at++
	}
	return float64(sign * value), value != 0
}

// raisedNumber reads what follows a ^: 2, -1, 0.5, (1/2) or {-2}.
func (c *cursor) raisedNumber() (float64, bool) {
	c.skipSpace()
	closer := ""
	if c.take("{") {
		closer = "}"
	} else if c.take("(") {
		closer = ")"
	}
	c.skipSpace()
	sign := 1.0
	if c.take("-", "−", "–") {
		sign = -1
	}
	c.skipSpace()
	value := sign * c.number()
	if closer == "" {
		return value, value != 0
	}
	if c.take("/") {
		value /= c.number()
	}
	c.skipSpace()
	return value, value != 0 && c.take(closer)
}

func (c *cursor) number() float64 {
	value := 0.0
	for ; isDigit(c.peek()); c.at++ {
		value = 10*value + float64(c.peek()-'0')
	}
	if c.peek() == '.' && isDigit(c.peekAt(1)) {
		c.at++
		for place := 0.1; isDigit(c.peek()); place /= 10 {
			value += place * float64(c.peek()-'0')
			c.at++
		}
	}
	return value
}
