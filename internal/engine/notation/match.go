package notation

import "slices"

// A match is a name or a word of the language that starts at some token.
type match struct {
	entry
	end      int
	variable bool // a letter of the open vocabulary
}

func (m match) isName() bool { return m.name != nil || m.variable }

// matches appends all that could start at tokens[at], the longest first.
func (p *parser) matches(at int, found []match) []match {
	if p.mayBeIdentity(at) {
		found = append(found, match{entry: entry{word: identityLetter, binding: atomic}, end: at + 1})
	}
	if end := p.unitVectorEnd(at); end > 0 {
		found = append(found, match{entry: entry{word: unitVector, binding: atomic}, end: end})
	}
	if p.arrows {
		found = p.walk(at, true, found)
	}
	found = p.walk(at, false, found)
	if p.vocabulary.open {
		found = p.variables(at, found)
	}
	slices.Reverse(found)
	if p.arrows || p.vocabulary.open {
		slices.SortStableFunc(found, func(a, b match) int { return b.end - a.end })
	}
	return found
}

// walk follows the tokens through the trie and appends what it passes.
func (p *parser) walk(at int, skipArrows bool, found []match) []match {
	s := speller{tokens: p.tokens, at: at}
	for node := p.vocabulary.root; len(node.runes) > 0; {
		r := s.next()
		if skipArrows && r == arrowAccent {
			continue
		}
		if node = node.child(r); node == nil {
			break
		}
		if s.depth > 0 {
			continue
		}
		isWord := node.word != 0 && (node.word == 'π' || !isGreek(node.word) || p.vocabulary.open)
		if node.name != nil {
			found = append(found, match{entry: node.entry, end: s.at})
			found[len(found)-1].word = 0
		}
		if isWord && (node.name == nil || node.how != exactly || isFunction(node.word)) {
			word := match{entry: entry{word: node.word, binding: atomic}, end: s.at}
			found = append(found, word)
			if n := len(found); node.name != nil && node.how == exactly {
				found[n-2], found[n-1] = word, found[n-2]
			}
		}
	}
	return found
}

// variables turns the letters among found, and the one at tokens[at], into open names.
func (p *parser) variables(at int, found []match) []match {
	first := at
	if p.tokens[first].r == arrowAccent {
		first++
	}
	if isLetter(p.tokens[first].r) && !slices.ContainsFunc(found, func(m match) bool { return m.end == first+1 }) {
		found = slices.Insert(found, 0, match{entry: entry{binding: atomic}, end: first + 1})
	}
	for i, m := range found {
		switch {
		case m.name != nil || isFunction(m.word) || m.word == unitVector:
		case p.tokens[m.end].r == '_' && scriptEnd(p.tokens, m.end+1) > m.end+1:
			end := scriptEnd(p.tokens, m.end+1)
			k := keyOf(p.tokens, first, end)
			ok := k[len(k)-1]&lowered != 0 && k.readsBack(k.text()) && k.readsBack(k.latex())
			found[i] = match{entry: entry{binding: atomic}, end: end, variable: ok}
		case m.word == 0 && p.isNumbered(first):
			found[i] = match{entry: entry{binding: atomic}, end: first + 2, variable: true}
		case p.tokens[first].r == 'и' || p.tokens[first].r == 'И': // alone it means "and"
		case m.word != 'e' && m.word != 'π':
			found[i] = match{entry: entry{binding: atomic}, end: m.end, variable: true}
		}
	}
	return slices.DeleteFunc(found, func(m match) bool { return !m.isName() && m.word == 0 })
}

func (k key) readsBack(printed string) bool {
	again, ok := nameKey(printed)
	return ok && slices.Equal(again, k)
}

func (p *parser) nameOf(at int, m match) *Name {
	if !m.variable {
		return m.name
	}
	if p.tokens[at].r == arrowAccent {
		at++
	}
	if m.end == at+2 && isDigit(p.tokens[at+1].r) {
		return newName(key{p.tokens[at].r, '_', p.tokens[at+1].r | lowered})
	}
	return newName(keyOf(p.tokens, at, m.end))
}

// isNumbered reports whether the letter at tokens[i] is that of x2 for x_2, and not for x·2:
// it is alone before "=", the line has an x1, or the subject is linear algebra.
func (p *parser) isNumbered(i int) bool {
	hasDigit := func(i int) bool {
		next := p.token(i + 2)
		return (p.tokens[i].typed() || p.tokens[i].r == 'λ') && !p.token(i-1).joins(p.tokens[i]) && p.tokens[i+1].tightDigit() && !next.tightDigit() && !next.tight('.')
	}
	if !hasDigit(i) {
		return false
	}
	if (p.vocabulary.rows || i == p.chainStart && p.token(i+2).r == '=') && p.tokens[i+1].r != '0' {
		return true
	}
	for j, t := range p.tokens {
		if t.r == p.tokens[i].r && p.tokens[j+1].r == '1' && hasDigit(j) {
			return true
		}
	}
	return false
}

func newName(k key) *Name { return &Name{ID: -1, Text: k.text(), LaTeX: k.latex()} }

// bestMatch returns the longest match at the parser's place after which the line
// still reads. Operators looser than within may not be part of it.
func (p *parser) bestMatch(within precedence) (match, bool) {
	var buffer [4]match
	viable := buffer[:0]
	for _, m := range p.matches(p.at, buffer[:0]) {
		if m.binding >= within && p.stands(p.at, m) && p.fits(m) {
			viable = append(viable, m)
		}
	}
	if len(viable) == 0 {
		return match{}, false
	}
	best := viable[0]
	for _, other := range viable[1:] {
		if rivals, preferred := p.rivals(best, other); rivals {
			if p.either(split, p.at, preferred) {
				return other, true
			}
			break
		}
	}
	return best, true
}

// rivals reports whether a person could mean the shorter match as well as
// the longer, and whether that is the likelier.
func (p *parser) rivals(longer, shorter match) (rivals, preferred bool) {
	length := longer.end - p.at
	switch {
	case longer.how == runTogether: // Fx, though Δx is one name to any reader
		return true, p.tokens[p.at].r != 'Δ'
	case p.vocabulary.open || shorter.name == nil || shorter.how == runTogether || !p.tokens[p.at].typed():
		return false, false
	case isFunction(longer.word) && length == 2: // 2lg(1 - cos α)
		return true, p.tokens[longer.end].r == '-'
	case isFunction(longer.word): // masin(α)
		isArc := p.tokens[p.at].r == 'a' && isFunction(words[p.source(p.at+1, longer.end)])
		return isArc, p.at > 0 && isAlphanumeric(p.tokens[p.at-1].r) && !p.tokens[p.at].is(spaced)
	}
	return length == 2 && isGreek(words[p.source(p.at, longer.end)]), false // mu
}

// fits reports whether m ends where a name may end, with the rest of its word readable.
func (p *parser) fits(m match) bool {
	last, next := p.tokens[m.end-1], p.tokens[m.end]
	switch {
	case isFunction(m.word):
		if next.r != '^' && next.r != '_' && next.r != '-' && !p.startsOperand(m.end) {
			return false
		}
	case next.r == '_':
		return false
	case isDigit(last.r):
		return !next.tightDigit() && (!next.tight('.') || !p.tokens[m.end+1].tightDigit())
	case next.tightDigit(): // is v2 a product, a square or a subscript?
		return m.name == nil && m.word != identityLetter || !isLetter(last.r) || last.is(command)
	}
	return !last.joins(next) || p.reads(m.end)
}

// reads reports whether the word from tokens[at] on can be cut into names and functions.
func (p *parser) reads(at int) bool {
	if len(p.readable) == 0 {
		p.readable = append(p.readable, make([]tristate, len(p.tokens))...)
	}
	if p.readable[at] == untried {
		var buffer [4]match
		p.readable[at] = no
		if slices.ContainsFunc(p.matches(at, buffer[:0]), p.fits) {
			p.readable[at] = yes
		}
	}
	return p.readable[at] == yes
}

// A tristate remembers the answer to a question, once it has been asked.
type tristate uint8

const (
	untried tristate = iota
	yes
	no
)

// stands reports whether a name that looks like an operation can be taken
// without robbing a neighbour that binds tighter: a*b in a*b^2.
func (p *parser) stands(at int, m match) bool {
	if m.binding == atomic {
		return true
	}
	next := p.tokens[m.end].r
	if next == '^' || next == '!' {
		return false
	}
	if m.binding > additive {
		return true
	}
	subtracted := at > 0 && p.tokens[at-1].r == '-'
	return !subtracted && next != '*' && next != '×' && next != '/' && !p.startsOperand(m.end)
}

// readsAsNames reports whether every word of tokens[from:to] is made of names and functions.
func (p *parser) readsAsNames(from, to int) bool {
	for i := from; i < to; i++ {
		switch r := p.tokens[i].r; {
		case isLetter(r):
			if !p.reads(i) {
				return false
			}
			i = wordEnd(p.tokens, i) - 1
		case r == '°' || r == '%' || r == unknownCommand || r > 0x7f && r < endOfLine && r != '×':
			return false
		}
	}
	return true
}
