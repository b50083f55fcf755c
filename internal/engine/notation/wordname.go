package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
)

// This file settles the words that stand inside a formula on paper. They are a name, as in
// "area = length × width", or the label of a number, as in "6 pens × 35".

// settlePhrases declares the words that are names and deletes those that are labels.
// It returns the marks of what is left.
func (p *parser) settlePhrases(spoken []bool) []bool {
	for from := 0; p.tokens[from].r != endOfLine; from++ {
		if !spoken[from] {
			continue
		}
		to := from + slices.Index(spoken[from:], false)
		if first, last, isLabel := p.labelAround(from, to, spoken); isLabel {
			p.cuts = append(p.cuts, p.tokens[first].Start)
			p.drop(first, last)
			spoken, p.readable, from = slices.Delete(spoken, first, last), p.readable[:0], first-1
			continue
		}
		if first, last := p.nameIn(from, to, spoken); first < last {
			p.declare(first, last)
			clear(spoken[first:last])
			to = last
		}
		from = to - 1
	}
	return spoken
}

// labelAround reports whether the words tokens[from:to] can be left out of the formula that goes on
// after them, and returns all that goes with them. A word that stands for a sign leaves that behind.
func (p *parser) labelAround(from, to int, spoken []bool) (first, last int, isLabel bool) {
	if p.tokens[to].tight('.') && !p.tokens[to+1].tightDigit() { // руб.
		to++
	}
	if p.token(from-1).r == '(' && p.tokens[from-1].is(spaced) && p.tokens[to].r == ')' { // 210 (roubles) + 48
		from, to = from-1, to+1
	}
	before, next, said := p.token(from-1), p.tokens[to], p.saying(from, to)
	afterOperand := from > 0 && !spoken[from-1] && p.endsOperand(from-1)
	switch {
	case from > 0 && isEquality(before.r) && cuesOf(said).has(cueRoughly) && p.startsOperand(to):
		p.tokens[from-1].r = '≈'
		return from, to, true
	case (said == "of" || said == "от") && before.r == '%' && p.startsOperand(to):
		p.tokens[from], spoken[from] = token{'*', spaced, p.span(from, to)}, false
		return from + 1, to, true
	case !afterOperand || p.afterLastBreak(from, to) > from && !isSpecies(p.source(from, to)) || isLetter(before.r) && isRelation(next.r) && !p.relates(0, from):
		return 0, 0, false
	case cuesOf(said).has(cueOperation) && p.operatesAt(to):
		p.failAtWords(from, to)
	}
	return from, to, p.operatesAt(to) || isCloser(next.r) && !p.opensAside(p.openerOf(to))
}

func (p *parser) openerOf(closer int) int {
	i := closer
	for depth := -1; depth < 0 && i > 0; depth += depthChange(p.tokens[i].r) {
		i--
	}
	return i
}

// saying returns the words tokens[from:to] in lower case.
func (p *parser) saying(from, to int) string {
	_, said := p.readPhrase(from, to)
	return said
}

// nameIn returns the words among tokens[from:to] that are a name, because an operation takes them in.
func (p *parser) nameIn(from, to int, spoken []bool) (first, last int) {
	next := p.tokens[to]
	goesOn := p.operatesAt(to) || next.r == '_'
	switch {
	case next.tight('(') && p.relates(0, p.end()) && p.tokens[to-1].typed() && (p.operatesAt(from-1) || p.operatesAt(groupEnd(p.tokens, to))):
		p.fail(p.wordStart(to-1), to, message.New("paper.unknown-function").With("text", p.source(p.wordStart(to-1), to)))
	case p.operatesAt(from-1) || p.isOperated(from, to) && !goesOn:
		last = p.firstBreak(from, to)
		if !goesOn && p.tokens[from-1].r == '=' && p.isIntroduced(from-1, last, spoken) {
			spoken[from-1] = true
			return 0, 0
		}
		if last == to && p.qualifies(from, to) {
			return from, p.formulaEnd(to)
		}
		if last == from || isDigit(p.tokens[last].r) {
			p.failAtWords(from, to)
		}
		return from, p.nameEnd(last)
	case goesOn && isEquality(next.r) && cuesOf(lastWord(p.saying(from, to))).has(cueAnswer):
		spoken[to] = true
	case goesOn && p.followsLoneLetter(from, spoken) && p.afterLastBreak(from, to) == from: // v final = 5
		return from - 1, p.nameEnd(to)
	case goesOn:
		return p.afterLastBreak(from, to), p.nameEnd(to)
	case p.qualifies(from, to):
		return p.afterLastBreak(from, to), p.formulaEnd(to)
	}
	return 0, 0
}

func (p *parser) followsLoneLetter(i int, spoken []bool) bool {
	return i > 0 && isLetter(p.tokens[i-1].r) && (i == 1 || p.tokens[i-1].is(spaced) && (spoken[i-2] || p.endsSide(i-2)))
}

// isIntroduced reports whether the "=" at tokens[i] only leads from a letter to its meaning: "let x = the width".
func (p *parser) isIntroduced(i, end int, spoken []bool) bool {
	letter := i - 1
	for letter > 0 && !spoken[letter-1] && !p.tokens[letter].is(spaced) {
		letter--
	}
	starts := letter == 0 || letter > 0 && (spoken[letter-1] || p.endsSide(letter-1) && !isRelation(p.tokens[letter-1].r))
	return starts && p.newLetterEnd(letter) == i && (letter > 0 || end != wordEnd(p.tokens, i+1))
}

// qualifies reports whether the letters after the words tokens[from:to] belong to their name:
// "moles of Al = 0.7" and "change in T = 82", but not "a force of F = 50 N".
func (p *parser) qualifies(from, to int) bool {
	said := strings.Fields(p.saying(from, to))
	n := len(said)
	if n > 0 && unicode.IsUpper(p.tokens[to].r) && p.vocabulary.paper.isName(said[n-1]) && isEquality(p.tokens[p.formulaEnd(to)].r) && substance.MatchString(p.source(to, p.formulaEnd(to))) && isSpecies(p.source(to, p.formulaEnd(to))) {
		return !p.reads(to)
	}
	if n < 2 || said[n-1] != "of" && said[n-1] != "in" || !isLetter(p.tokens[to].r) || !isEquality(p.tokens[p.formulaEnd(to)].r) {
		return false
	}
	return cuesOf(said[n-2]).has(cueOperation|cueChange) || said[n-2] != "value" && p.formulaEnd(to) > p.newLetterEnd(to) && !p.reads(to)
}

// breaks reports whether a word cannot be part of a name.
func breaks(word string) bool {
	return cuesOf(word).has(cueResult|cueReason|cueLet|cueAnswer|cueAnd|cueOr|cueBreak|cuePrecision) || cuesOf(word).has(cueInstruction) && strings.HasSuffix(word, "ing") || word == "if" || word == "where" || word == "где"
}

// firstBreak returns the end of the name that starts the words tokens[from:to].
func (p *parser) firstBreak(from, to int) int {
	i := from
	for i < to && p.tokens[i].typed() {
		end := p.compoundEnd(i)
		if word := p.spelling(i, end); breaks(word) && word != "the" {
			break
		}
		i = end
	}
	return min(i, to)
}

// afterLastBreak returns the start of the name that ends the words tokens[from:to].
func (p *parser) afterLastBreak(from, to int) int {
	start, previous := from, ""
	for i := from; i < to; i++ {
		if !p.tokens[i].typed() {
			continue
		}
		end := p.compoundEnd(i)
		if formula := p.formulaEnd(i); p.isCompound(i, formula) {
			end = formula // the SO of H2SO4 is no "so"
		}
		word := p.spelling(i, end)
		if breaks(word) && (word != "the" || previous != "of") {
			start = min(end, to)
		}
		previous, i = word, end-1
	}
	return start
}

func (p *parser) failAtWords(from, to int) {
	p.fail(from, to, message.New("notation.words").With("text", p.source(from, to)))
}
