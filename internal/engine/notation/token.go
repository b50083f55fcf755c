package notation

import "unicode"

// A token is one letter, digit or sign, in its normal spelling: \cdot and · are both '*'.
// Words and numbers are left to the parser, as only it knows where they end.
type token struct {
	r     rune
	flags flags
	Span
}

type flags uint8

const (
	spaced  flags = 1 << iota // white space comes before it
	command                   // written with a backslash or LaTeX braces
	upright                   // inside \text, \mathrm or the like
	opening                   // after \left
	closing                   // after \right
)

// Tokens that have no character of their own lie beyond Unicode.
const (
	endOfLine rune = unicode.MaxRune + 1 + iota
	unknownCommand
	placeholder
	limit
	fraction
	beginMatrix
	beginDeterminant
	endMatrix
	endRow
	suchThat // the bar or colon of {x | x > 2}
	truth
	falsehood
	reals
	integers
	naturals
	undefined
	ellipsis
	diffWord
	taylorWord
	derivativeSign // the upper d of dy/dx
	perSign        // its "/d"
	perPartial     // or "/∂"
	differential   // the d of dx
	tendsTo        // the arrow under lim, and the "=" under Σ
	evaluationBar  // of F|_a^b
	columnBar      // of an augmented matrix
	rowEquivalent
	beginPieces
	provided      // between a piece's value and its condition
	shorthandSign // the start of one: see shorthand.go
	firstRow      // R_1, and the other rows after it

	firstFunction = firstRow + MaxMatrix // functions[i] is firstFunction + i
)

// Accents come before the letter that they mark.
const (
	arrowAccent = '\u20d7'
	barAccent   = '\u0304'
	hatAccent   = '\u0302'
	tildeAccent = '\u0303'
	dotAccent   = '\u0307'
	ddotAccent  = '\u0308'
)

func (t token) is(f flags) bool { return t.flags&f != 0 }

// typed reports whether t is a letter that may be part of a longer word.
func (t token) typed() bool { return isPlainLetter(t.r) && !t.is(command) }

// joins reports whether t and next are neighbours in one word.
func (t token) joins(next token) bool {
	// Most neighbours fail the first test, which is cheap enough to be inlined.
	return min(t.r, next.r) >= 'A' && t.joinsLetter(next)
}

func (t token) joinsLetter(next token) bool {
	return !next.is(spaced) && t.typed() && next.typed() && t.is(upright) == next.is(upright)
}

func (t token) tight(r rune) bool { return t.r == r && !t.is(spaced) }
func (t token) tightDigit() bool  { return isDigit(t.r) && !t.is(spaced) }

// isOperatorSign reports whether t is a sign of calculus, though it may have been typed as letters.
func (t token) isOperatorSign() bool {
	return t.r == '∫' || t.r == '∑' || t.r == limit || diffWord <= t.r && t.r <= differential
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
func isLatin(r rune) bool { return uint32(r|' '-'a') <= 'z'-'a' }
func isGreek(r rune) bool { return 'Α' <= r && r <= 'ω' }

func isLetter(r rune) bool {
	return isLatin(r) || r > unicode.MaxASCII && r <= unicode.MaxRune && unicode.IsLetter(r)
}

func isPlainLetter(r rune) bool  { return isLetter(r) && !isGreek(r) }
func isAlphanumeric(r rune) bool { return isDigit(r) || isLetter(r) }
func isFunction(r rune) bool     { return r >= firstFunction && r < lowered }

func isAccent(r rune) bool {
	switch r {
	case arrowAccent, barAccent, hatAccent, tildeAccent, dotAccent, ddotAccent:
		return true
	}
	return false
}

// closerOf returns the bracket that closes r, or 0 if r opens nothing.
func closerOf(r rune) rune {
	switch r {
	case '(':
		return ')'
	case '[':
		return ']'
	case '{':
		return '}'
	case '⟨':
		return '⟩'
	case '⌊':
		return '⌋'
	case '⌈':
		return '⌉'
	case beginMatrix, beginDeterminant, beginPieces:
		return endMatrix
	}
	return 0
}

func isCloser(r rune) bool {
	switch r {
	case ')', ']', '}', '⟩', '⌋', '⌉', endMatrix:
		return true
	}
	return false
}

// depthChange is 1 for an opening bracket, -1 for a closing one and otherwise 0.
func depthChange(r rune) int {
	switch {
	case closerOf(r) != 0:
		return 1
	case isCloser(r):
		return -1
	}
	return 0
}

// groupEnd returns the index after the bracket that closes tokens[open],
// or that of the end of the line.
func groupEnd(tokens []token, open int) int {
	depth := 0
	for i := open; ; i++ {
		if tokens[i].r == endOfLine {
			return i
		}
		if depth += depthChange(tokens[i].r); depth <= 0 {
			return i + 1
		}
	}
}

func relationOf(r rune) (Relation, bool) {
	switch r {
	case '=':
		return Equal, true
	case '≈':
		return Approx, true
	case '≠':
		return NotEqual, true
	case '<':
		return Less, true
	case '≤':
		return LessEqual, true
	case '>':
		return Greater, true
	case '≥':
		return GreaterEqual, true
	case rowEquivalent:
		return RowEquivalent, true
	case '∈':
		return In, true
	case '∉':
		return NotIn, true
	}
	return 0, false
}

func isRelation(r rune) bool {
	_, ok := relationOf(r)
	return ok
}

// isEquality reports whether a line may start with r, and so go on from the one before.
func isEquality(r rune) bool { return r == '=' || r == '≈' || r == rowEquivalent }
