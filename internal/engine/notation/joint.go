package notation

import "unicode"

// joint reads what joins two chains. In ", or" the word decides.
func (p *parser) joint() (joint Joint, found bool) {
	for {
		next, ok := p.jointAt(p.at)
		if !ok || found && !isLetter(p.peek().r) && next == Comma {
			return joint, found
		}
		joint, found = max(joint, next), true
		p.at = wordEnd(p.tokens, p.at)
	}
}

func (p *parser) jointAt(i int) (Joint, bool) {
	switch p.tokens[i].r {
	case ',', ';', endRow:
		return Comma, true
	case '⇔':
		return Iff, true
	case '∧':
		return And, true
	case '∨':
		return Or, true
	case '⇒':
		return Implies, true
	case 'a', 'A', 'o', 'O', 'и', 'И':
		if p.isWord(i, "or") || p.isWord(i, "или") {
			return Or, true
		}
		return And, p.isWord(i, "and") || p.isWord(i, "и")
	}
	return Comma, false
}

// endsSide reports whether tokens[i] is past the end of a side.
func (p *parser) endsSide(i int) bool {
	r := p.tokens[i].r
	_, joins := p.jointAt(i)
	return joins || r == endOfLine || r == '.' || isRelation(r)
}

// isWord reports whether tokens[i] starts the whole word, in any case, and no name is spelled so.
func (p *parser) isWord(i int, word string) bool {
	end := i
	for _, r := range word {
		t := p.tokens[end]
		if !t.typed() || unicode.ToLower(p.text[t.Start]) != r {
			return false
		}
		end++
	}
	if p.token(i-1).joins(p.tokens[i]) || wordEnd(p.tokens, i) != end || p.tokens[end].r == '_' {
		return false
	}
	return p.vocabulary.exact(keyOf(p.tokens, i, end)) == nil
}

func (p *parser) acceptWord(word string) bool {
	if !p.isWord(p.at, word) {
		return false
	}
	p.at = wordEnd(p.tokens, p.at)
	return true
}
