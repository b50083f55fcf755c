package unit

import (
	"math"
	"slices"
)

// A Match is a unit at the start of a text.
type Match struct {
	Unit Unit
	Len  int // in runes, with the spaces before the unit
}

// Prefixes returns every prefix of text that reads as a whole unit, longest first.
// None ends inside a word, or before a subscript or an exponent. It does not
// allocate unless it finds one.
func Prefixes(text []rune) []Match {
	r := reader{cursor: cursor{text: text}}
	r.product(0)
	slices.Reverse(r.matches)
	return r.matches
}

// Bounds on one unit, which keep the work small and every dimension in range.
const (
	maxTerms   = 10
	maxNesting = 3
	maxPower   = 12
)

// A term is a symbol raised to a power.
type term struct {
	symbol *symbol
	power  float64
}

// A reader follows this grammar, and notes a match after each factor of the outermost product.
//
//	product = factor { [ "*" | "/" | "per" ] factor }
//	factor  = ( name | "1" | "(" product ")" | \frac{product}{product} ) [ exponent ]
//
// All that follows a slash is in the denominator: J/mol·K is J/(mol·K).
type reader struct {
	cursor
	floor   int // the braces that a \frac has open
	terms   [maxTerms]term
	count   int
	matches []Match
}

// product reads as many factors as it can, and reports whether there was one.
func (r *reader) product(nesting int) bool {
	if nesting > maxNesting {
		return false
	}
	below := nesting == 0 && r.leadingSlash()
	for found := false; ; found = true {
		before, first := r.cursor, r.count
		if found {
			below = r.operator() || below
		}
		if !r.factor(nesting, below, !found) {
			r.cursor, r.count = before, first
			return found
		}
		if below {
			r.raise(first, -1)
		}
		if nesting == 0 {
			r.note(r.cursor)
		}
	}
}

// leadingSlash passes the slash of "5 /s", "6e23/mol" and "(2e-5/K)", and the "per" of "6e23 per mole", but not that of "10/t" or "10 / t".
func (r *reader) leadingSlash() bool {
	next := r.cursor
	next.skipSpace()
	spaced := next.at > r.at
	if per := next; per.take("per ") && !per.take("cent") {
		r.cursor = per
		return true
	}
	if !next.take("/") {
		return false
	}
	if word := next; !word.take("mol", "моль", "°", "K)") && (!spaced || word.character() == 0) {
		return false
	}
	r.cursor = next
	return true
}

// operator passes what joins two factors, and reports whether it divides.
func (r *reader) operator() (divides bool) {
	r.skipLayout(r.floor)
	if r.take("/", "∕", "⁄", `\/`, `\slash`, "per") {
		return true
	}
	if r.peek() == '.' && isLatin(r.peekAt(1)) || r.isHyphen() {
		r.at++
	} else {
		r.take("*", "·", "⋅", "∙", "•", "×", `\cdot`, `\cdotp`, `\times`)
	}
	return false
}

// isHyphen reports whether the hyphen of N-m or kg-m^2 is next. Between other units it is a minus.
func (r *reader) isHyphen() bool {
	if r.peek() != '-' || r.count == 0 || !isLatin(r.text[r.at-1]) {
		return false
	}
	next := r.cursor
	next.at++
	var n name
	return next.word(&n, r.floor) && slices.Contains(hyphenated, r.terms[r.count-1].symbol.text+"-"+string(n.bytes[:n.n]))
}

func (r *reader) factor(nesting int, below, leads bool) bool {
	r.skipLayout(r.floor)
	first := r.count
	switch {
	case r.peek() == '1':
		r.at++
		return leads && !below && r.isBeforeSlash(nesting)
	case r.take("(", `\left(`):
		if !r.product(nesting + 1) {
			return false
		}
		r.skipLayout(r.floor)
		return r.take(")", `\right)`) && r.raise(first, r.exponent(r.floor))
	case r.take(`\frac`, `\dfrac`, `\tfrac`):
		if !r.argument(nesting) {
			return false
		}
		denominator := r.count
		return r.argument(nesting) && r.count > denominator && r.raise(denominator, -1)
	}
	return r.named(nesting == 0, below)
}

// isBeforeSlash reports whether the 1 just read is a numerator.
func (r *reader) isBeforeSlash(nesting int) bool {
	next := r.cursor
	next.skipLayout(r.floor)
	return next.peek() == '/' || nesting > 0 && next.peek() == '}'
}

// argument reads one half of a \frac.
func (r *reader) argument(nesting int) bool {
	r.skipSpace()
	if !r.take("{") {
		return false
	}
	outer, open := r.floor, r.braces
	r.braces++
	r.floor = r.braces
	ok := r.product(nesting+1) && r.closeBraces(open)
	r.floor = outer
	return ok
}

// named reads the name of a unit with its power.
func (r *reader) named(outermost, below bool) bool {
	power := 1.0
	if r.take("square", "sq", "кв.") {
		power = 2
	} else if r.take("cubic", "куб.") {
		power = 3
	}
	r.skipLayout(r.floor)
	var n name
	if !r.word(&n, r.floor) || (n.is("min") || n.is("sec")) && r.isBeforeBracket() {
		return false
	}
	short, found := r.cursor, r.lookUp(&n)
	if found.opens {
		if longer, ok := r.longerName(n); ok {
			if n.is("°") && outermost && !below && r.push(found.symbol, 1) {
				r.note(short) // in "sin 30° F" the letter may be a quantity
				r.count--
			}
			found = longer
		}
	}
	if found.symbol == nil {
		return false
	}
	power *= r.powerOf(found.symbol)
	if power < 0 && n.is("ms") {
		found = spelling{first: spellings()["m"].symbol, symbol: spellings()["s"].symbol} // ms⁻¹ is a speed
	}
	return (found.first == nil || r.push(found.first, 1)) && r.push(found.symbol, power)
}

func (r *reader) isBeforeBracket() bool {
	next := r.cursor
	next.closeBraces(r.floor)
	next.skipSpace()
	return next.take("(", `\left(`, `\{`)
}

// lookUp forgives Latin letters among Cyrillic ones, as in "м/c".
func (r *reader) lookUp(n *name) spelling {
	found := n.lookUp()
	if found.symbol != nil || found.opens {
		return found
	}
	folded, mixed := n.inCyrillic()
	if mixed || r.count > 0 && hasCyrillic(r.terms[r.count-1].symbol.text) {
		return folded.lookUp()
	}
	return found
}

// longerName reads the rest of a name of several words, such as "mm Hg" or "а. е. м.".
func (r *reader) longerName(n name) (longest spelling, ok bool) {
	abbreviated := n.is("л") // "л.с." is horsepower, and "л с" litres times seconds
	for next, more := r.cursor, true; more; {
		dotted := next.take(".")
		next.skipLayout(r.floor)
		if abbreviated && !dotted || !n.add('_') || !next.word(&n, r.floor) {
			break
		}
		found := n.lookUp()
		if more = found.opens; found.symbol != nil {
			longest, ok, r.cursor = found, true, next
			if hasCyrillic(found.symbol.text) {
				r.take(".")
			}
		}
	}
	return longest, ok
}

// powerOf reads an exponent, or what stands for one: "cm3", "m/s2", "second squared".
func (r *reader) powerOf(s *symbol) float64 {
	takesDigit := s.dimension == length || s.dimension == duration && r.count > 0
	if digit := r.peek(); takesDigit && (digit == '2' || digit == '3') {
		r.at++
		return float64(digit - '0')
	}
	next := r.cursor
	next.skipSpace()
	for i, word := range [...]string{"squared", "cubed"} {
		if next.take(word) {
			r.cursor = next
			return float64(i + 2)
		}
	}
	return r.exponent(r.floor)
}

func (r *reader) push(s *symbol, power float64) bool {
	if r.count == maxTerms {
		return false
	}
	r.terms[r.count] = term{s, 1}
	r.count++
	return r.raise(r.count-1, power)
}

// raise raises the terms from first on, and reports whether the powers are still sensible.
func (r *reader) raise(first int, exponent float64) bool {
	for i := first; i < r.count; i++ {
		exact := r.terms[i].power * exponent * twelfths
		whole := math.Round(exact)
		if !(math.Abs(exact-whole) < 1e-9 && whole != 0 && math.Abs(whole) <= maxPower*twelfths) {
			return false
		}
		r.terms[i].power = whole / twelfths
	}
	return true
}

// note records the terms read so far as a match, if a unit can end at end.
func (r *reader) note(end cursor) {
	if r.count == 0 || !end.closeBraces(0) || end.isDecorated() {
		return
	}
	if u, ok := multiply(r.terms[:r.count]); ok {
		r.matches = append(r.matches, Match{u, end.at})
	}
}
