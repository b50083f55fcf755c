package unit

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A cursor is a place in the text. It is copied to look ahead.
//
// LaTeX's braces and fonts do not group, as \mathrm{m/s}^2 shows m/s², but they
// are counted so that a unit never ends inside them.
type cursor struct {
	text   []rune
	at     int
	braces int
}

var (
	spacing = []string{`\,`, `\;`, `\:`, `\!`, `\ `, `\>`, `\quad`, `\qquad`, `\space`, `\thinspace`, `\enspace`}
	fonts   = []string{
		`\mathrm`, `\text`, `\textrm`, `\textnormal`, `\textup`, `\operatorname`, `\mathit`, `\textit`,
		`\mathsf`, `\mathbf`, `\textbf`, `\mbox`, `\rm`, `\unit`, `\si`,
	}
	// signs are the spellings of one character of a unit's name.
	signs = []struct {
		text string
		sign rune
	}{
		{`^{\circ}`, '°'}, {`^{\circ }`, '°'}, {`^\circ`, '°'}, {`\circ`, '°'}, {`^{\degree}`, '°'}, {`^\degree`, '°'},
		{`^{°}`, '°'}, {`^°`, '°'}, {`^∘`, '°'}, {`\degree`, '°'}, {`\textdegree`, '°'}, {`\celsius`, '℃'},
		{`\Omega`, 'Ω'}, {`\ohm`, 'Ω'}, {`\mu`, 'µ'}, {`\upmu`, 'µ'}, {`\textmu`, 'µ'}, {`\micro`, 'µ'},
		{`\%`, '%'}, {`\AA`, 'Å'}, {`\mathring{A}`, 'Å'}, {`\ell`, 'ℓ'},
	}
)

func (c *cursor) peek() rune { return c.peekAt(0) }

func (c *cursor) peekAt(ahead int) rune {
	if i := c.at + ahead; i < len(c.text) {
		return c.text[i]
	}
	return 0
}

// take passes the first of the options that is next, unless that would cut a word.
func (c *cursor) take(options ...string) bool {
options:
	for _, option := range options {
		n, last := 0, rune(0)
		for _, last = range option {
			if c.peekAt(n) != last {
				continue options
			}
			n++
		}
		if !isLatin(last) || !isLatin(c.peekAt(n)) {
			c.at += n
			return true
		}
	}
	return false
}

// skipSpace passes spaces, and LaTeX's commands for them.
func (c *cursor) skipSpace() {
	for {
		switch r := c.peek(); {
		case unicode.IsSpace(r) || r == '~':
			c.at++
		case r != '\\' || !c.take(spacing...):
			return
		}
	}
}

// skipLayout passes spaces, fonts and braces, but no brace that would leave fewer than floor open.
func (c *cursor) skipLayout(floor int) {
	for {
		c.skipSpace()
		switch r := c.peek(); {
		case r == '{':
			c.at++
			c.braces++
		case r == '}' && c.braces > floor:
			c.at++
			c.braces--
		case r != '\\' || !c.take(fonts...):
			return
		}
	}
}

// closeBraces passes the closing braces that leave floor open, and reports whether they are next.
func (c *cursor) closeBraces(floor int) bool {
	for c.braces > floor {
		c.skipSpace()
		if !c.take("}", ".}") {
			return false
		}
		c.braces--
	}
	return true
}

// character passes one character of a name and returns its usual form, or 0 if none is next.
func (c *cursor) character() rune {
	r := c.peek()
	switch r {
	case '\\', '^':
		for _, s := range signs {
			if c.take(s.text) {
				return s.sign
			}
		}
		return 0
	case 'º', '˚', '∘':
		r = '°'
	case '\u03bc':
		r = 'µ'
	case '\u2126':
		r = 'Ω'
	case '\u212b':
		r = 'Å'
	case '\u212a':
		r = 'K'
	}
	if !unicode.IsLetter(r) && !isSign(r) {
		return 0
	}
	c.at++
	return r
}

// A name holds the spelling of one unit without allocating.
type name struct {
	bytes [64]byte
	n     int
}

func (n *name) add(r rune) bool {
	if n.n+utf8.UTFMax > len(n.bytes) {
		return false
	}
	n.n += utf8.EncodeRune(n.bytes[n.n:], r)
	return true
}

func (n *name) is(text string) bool { return string(n.bytes[:n.n]) == text }

func (n *name) lookUp() spelling { return spellings()[string(n.bytes[:n.n])] }

// inCyrillic replaces the Latin letters that look like Cyrillic ones, and reports
// whether there were Cyrillic letters already.
func (n *name) inCyrillic() (folded name, mixed bool) {
	const latin, cyrillic = "aceopxABCEHKMOPT", "асеорхАВСЕНКМОРТ"
	for rest := n.bytes[:n.n]; len(rest) > 0; {
		r, size := utf8.DecodeRune(rest)
		mixed = mixed || isCyrillic(r)
		if i := strings.IndexRune(latin, r); i >= 0 {
			r, _ = utf8.DecodeRuneInString(cyrillic[2*i:])
		}
		folded.add(r)
		rest = rest[size:]
	}
	return folded, mixed
}

// word adds the next word or sign to n, and reports whether there was one.
func (c *cursor) word(n *name, floor int) bool {
	if c.peek() == '\\' && c.operatorName(n) {
		return true
	}
	start := n.n
	for {
		next := *c
		if n.is("µ") || next.isBeforeOhm(n, floor) {
			next.skipLayout(floor) // \mu F, \mathrm{k}\Omega
		}
		r := next.character()
		if r == 0 || n.n > start && isSign(r) {
			return n.n > start
		}
		if !n.add(r) {
			return false
		}
		if *c = next; isSign(r) {
			return true
		}
	}
}

// operatorName reads the units that formula editors take for functions.
func (c *cursor) operatorName(n *name) bool {
	for _, command := range []string{`\min`, `\deg`} {
		if c.take(command) {
			n.n += copy(n.bytes[n.n:], command[1:])
			return true
		}
	}
	return false
}

func (c cursor) isBeforeOhm(n *name, floor int) bool {
	milli := n.is("m") && c.peek() == '}' && c.peekAt(2) == 'O' // with a gap it is a metre
	if !milli && !n.is("k") && !n.is("M") && !n.is("G") {
		return false
	}
	c.skipLayout(floor)
	return c.character() == 'Ω'
}

// isDecorated reports whether a subscript, a power or a prime is next, which a unit must not leave behind.
func (c cursor) isDecorated() bool {
	if r := c.peek(); isDigit(r) || r == '\'' || r == '′' || '₀' <= r && r <= 'ₜ' || unicode.IsMark(r) {
		return true
	}
	c.skipSpace()
	_, raised := superscriptDigit(c.peek())
	return raised || c.take("_", "⁻", "**") || c.peek() == '^' && c.character() != '°'
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// isSign reports whether r is a whole word by itself.
func isSign(r rune) bool { return r == '°' || r == '%' || r == '‰' || r == '℃' || r == '℉' }
