package notation

import (
	"slices"
	"strings"
)

// openers are the words that may start a line and say nothing about its mathematics.
var openers = strings.Fields("answer ans ответ so therefore thus hence then значит итак тогда отсюда поэтому следовательно")

// skipPreamble passes what comes before the mathematics, as in "2) So, x = 3".
func (p *parser) skipPreamble() {
	for more := true; more; {
		more = p.accept('⇒') || p.accept('⇔') || p.acceptLabel() || p.acceptOpener()
	}
}

// acceptStepNumber passes "Step 2:" or "Шаг 2.".
func (p *parser) acceptStepNumber() bool {
	if !p.isWord(p.at, "step") && !p.isWord(p.at, "шаг") {
		return false
	}
	number := wordEnd(p.tokens, p.at)
	if !isDigit(p.tokens[number].r) {
		return false
	}
	p.at = digitsEnd(p.tokens, number)
	if t := p.peek(); t.r != endOfLine && strings.ContainsRune(":.),—–", p.text[t.Start]) {
		p.at++
	}
	return true
}

func (p *parser) acceptOpener() bool {
	if !p.peek().joins(p.token(p.at + 1)) {
		return false
	}
	end := wordEnd(p.tokens, p.at)
	colon := p.tokens[end].r == '/' && p.text[p.tokens[end].Start] == ':'
	if colon || p.tokens[end].r == ',' {
		end++
	}
	if r := p.tokens[end].r; r == endOfLine || r == '=' {
		return false
	}
	for _, word := range openers {
		if p.isWord(p.at, word) && (colon || p.vocabulary.open || !p.reads(p.at)) {
			p.at, p.gist.answer = end, p.gist.answer || slices.Contains(openers[:3], word)
			return true
		}
	}
	return false
}

// acceptLabel passes the number of a step or the letter of a part: "1)", "1.", "a)" or "(a)".
func (p *parser) acceptLabel() bool {
	first := p.at
	bracketed := p.peek().r == '(' && !p.peek().is(opening)
	if bracketed {
		first++
	}
	t, last := p.tokens[first], first+1
	if isDigit(t.r) {
		last = digitsEnd(p.tokens, first)
	} else if !t.typed() {
		return false
	}
	closer, next := p.tokens[last], p.token(last+1)
	if last > first+2 || !closer.tight(')') && (bracketed || !closer.tight('.') || !isDigit(t.r)) || next.r == endOfLine {
		return false
	}
	if bracketed || closer.r == '.' {
		// It may be the first factor of the line instead.
		starts := p.startsOperand(last+1) || next.r == '-' && !p.token(last+2).is(spaced)
		relates := slices.ContainsFunc(p.tokens[last:], func(t token) bool { return isRelation(t.r) })
		if !next.is(spaced) || !starts || !relates || p.vocabulary.open && !p.vocabulary.prose {
			return false
		}
		mayBeFactor := isDigit(t.r) || p.reads(first)
		if mayBeFactor && !p.either(punctuation, p.at, !bracketed || isLetter(next.r) || p.vocabulary.prose && isDigit(t.r)) {
			return false
		}
	}
	p.at = last + 1
	return true
}
