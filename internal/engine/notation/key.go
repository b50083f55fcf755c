package notation

import "slices"

// A key is a spelling with all that does not matter left out: the braces of a
// subscript, the shape of a bracket, and any space that does not part two words.
type key []rune

// lowered marks the runes of a key that are in a subscript.
const lowered rune = 1 << 24

// A speller reads the key of whatever starts at a token, one rune at a time.
type speller struct {
	tokens []token
	at     int  // the next token
	depth  int  // of brackets, in a subscript that has them
	bare   bool // in a subscript that has none
	inWord bool // after a plain letter or digit
}

func (s *speller) next() rune {
	t := s.tokens[s.at]
	if t.r == endOfLine {
		return endOfLine
	}
	if s.depth > 0 {
		s.depth += depthChange(t.r)
		if s.at++; s.depth == 1 && isCloser(s.tokens[s.at].r) {
			s.depth = 0
			s.at++
		}
		return t.r | lowered
	}
	plain := isDigit(t.r) || isPlainLetter(t.r)
	s.bare = s.bare && (isAlphanumeric(t.r) || t.r == '∞') && !t.is(spaced)
	if s.inWord && plain && t.is(spaced) {
		s.inWord = false
		return ' '
	}
	s.inWord = plain
	s.at++
	switch {
	case s.bare:
		return t.r | lowered
	case t.r == '_':
		if r := s.tokens[s.at].r; r == '{' || r == '(' {
			s.depth = 1
			s.at++
		} else {
			s.bare = true
		}
	case t.r == '{' || t.r == '⟨':
		return '('
	case t.r == '}' || t.r == '⟩':
		return ')'
	case t.r == ';':
		return ','
	}
	return t.r
}

// keyOf returns the key of tokens[from:to], with each Greek letter and function as one rune.
func keyOf(tokens []token, from, to int) key {
	var raw key
	for s := (speller{tokens: tokens, at: from}); s.at < to; {
		raw = append(raw, s.next())
	}
	var folded key
	for i := 0; i < len(raw); {
		r, n := raw.wordAt(i)
		folded = append(folded, r)
		if i += n; n > 1 && r&lowered == 0 && i < len(raw) && raw[i] == ' ' {
			i++
		}
	}
	return folded
}

// wordAt returns the rune that the whole word at k[i] spells and the word's
// length, or else k[i] and 1.
func (k key) wordAt(i int) (rune, int) {
	level := k[i] & lowered
	inWord := func(j int) bool { return j >= 0 && j < len(k) && isLatin(k[j]^level) }
	if inWord(i - 1) {
		return k[i], 1
	}
	var word []byte
	for j := i; inWord(j); j++ {
		word = append(word, byte(k[j]^level))
	}
	if r, ok := words[string(word)]; ok && (isGreek(r) || level == 0 && k.hasArgumentAt(i+len(word))) {
		return r | level, len(word)
	}
	if n := len("Delta"); len(word) == n+1 && string(word[:n]) == "Delta" {
		return 'Δ' | level, n
	}
	return k[i], 1
}

func (k key) hasArgumentAt(i int) bool {
	return i < len(k) && (k[i] == '(' || k[i] == ' ' || isGreek(k[i]))
}

// simple reports whether k is only letters and digits, with any subscripts, accents and primes.
func (k key) simple() bool {
	return len(k) > 0 && !slices.ContainsFunc(k, func(r rune) bool {
		return !isAlphanumeric(r) && !isAccent(r) && r&lowered == 0 && r != '_' && r != '\''
	})
}

// binding returns how tightly the operators that k looks like hold it together.
func (k key) binding() precedence {
	loosest, depth, inBars := atomic, 0, false
	for i, r := range k {
		depth += depthChange(r)
		if depth == 0 && r == '|' {
			inBars = !inBars
		}
		if depth > 0 || inBars {
			continue
		}
		switch {
		case (r == '+' || r == '-') && i+1 < len(k) && (i == 0 || k[i-1] != '^'):
			loosest = min(loosest, additive)
		case (r == '*' || r == '×' || r == '/') && i+1 < len(k):
			loosest = min(loosest, multiplicative)
		case r == '^', isFunction(r) && i+1 < len(k) && k[i+1] != '(':
			loosest = min(loosest, exponential)
		}
	}
	return loosest
}
