package notation

import (
	"slices"
	"strings"
	"unicode"
)

// This file tells the words of a line on paper from its products and units.

// markSpeech returns for each token whether it belongs to a word.
func (p *parser) markSpeech() []bool {
	spoken := make([]bool, len(p.tokens))
	p.markReaction(spoken)
	p.markSuppositions(spoken)
	tag := p.tagEnd()
	fill(spoken[:tag])
	for i, end := tag, 0; p.tokens[i].r != endOfLine; i = end {
		var isWord bool
		if end, isWord = p.nextItem(i, spoken); isWord {
			fill(spoken[i:end])
		}
	}
	if p.isOnlyWords() {
		fill(spoken[:p.end()])
	}
	return spoken
}

// isOnlyWords reports whether the line has nothing but runs of letters, which are too long to be a product: SOH CAH TOA.
func (p *parser) isOnlyWords() bool {
	for i := 0; p.tokens[i].r != endOfLine; i = wordEnd(p.tokens, i) {
		if !p.tokens[i].typed() || wordEnd(p.tokens, i) < i+3 || p.reads(i) || words[p.source(i, wordEnd(p.tokens, i))] != 0 {
			return false
		}
	}
	return true
}

// nextItem returns the end of the number, unit, name or word at tokens[i], and whether it is a word.
func (p *parser) nextItem(i int, spoken []bool) (end int, isWord bool) {
	t := p.tokens[i]
	switch {
	case t.r == '_':
		return max(scriptEnd(p.tokens, i+1), i+1), false
	case isDigit(t.r):
		return p.numberOrOrdinal(i)
	case strings.ContainsRune(ticks+crosses, t.r):
		return i + 1, true
	case p.percentageEnd(i) > i:
		end = p.percentageEnd(i)
		p.declare(i, end)
		return end, false
	case t.r == '[' && p.isConcentration(i):
		end = p.nameEnd(groupEnd(p.tokens, i))
		p.declare(i, end)
		return end, false
	case t.r == '/' && i > 0 && p.endsPrice(i-1):
		return max(p.unitEndAt(i, spoken), i+1), false
	case !isLetter(t.r) && t.r != '°':
		return i + 1, false
	}
	if end = p.unitEndAt(i, spoken); end > i {
		label := p.substanceEnd(i, end)
		fill(spoken[end:label])
		return label, false
	}
	if end = p.labelledEnd(i); end > i {
		p.declare(i, end)
		return end, false
	}
	if !t.typed() {
		return max(p.bracketedNameEnd(i), i+1), false
	}
	if end = p.formulaEnd(i); i > 0 && spoken[i-1] && p.isCompound(i, end) {
		return end, true
	}
	end = p.compoundEnd(i)
	name, known := p.knownAt(i)
	switch qualified := i > 0 && spoken[i-1] && p.tokens[i-1].typed() && !breaks(p.spelling(p.wordStart(i-1), i)); {
	case known < end:
	case name.ID < 0 && qualified && p.looksLikeWord(i, end): // "total time" is another name than "time"
		return end, true
	case name.ID >= 0 && !p.besideWords(i, known, spoken) || p.isOperated(i, known):
		return known, false
	}
	return end, p.isSpeech(i, end, spoken)
}

// numberOrOrdinal passes a number, and reports whether it is a word: 2nd, 2-й, or the 3 of "3 s.f.".
func (p *parser) numberOrOrdinal(i int) (end int, isWord bool) {
	end = digitsEnd(p.tokens, i)
	next := p.tokens[end]
	if (next.tight('e') || next.tight('E')) && (p.tokens[end+1].tightDigit() || isSign(p.tokens[end+1].r) && p.tokens[end+2].tightDigit()) {
		return end + 1, false
	}
	if word := p.ordinalEnd(end); word > end {
		return word, true
	}
	if precision := p.precisionEnd(end); precision > end && !p.isOperatorAt(i-1) && p.token(i-1).r != '.' {
		return precision, true
	}
	return end, false
}

func (p *parser) ordinalEnd(i int) int {
	from, endings := i, "st nd rd th"
	if p.tokens[i].tight('-') {
		from, endings = i+1, "й я е го му м ой ый ий ая ое ого"
	}
	if t := p.tokens[from]; t.typed() && !t.is(spaced) {
		if end := wordEnd(p.tokens, from); slices.Contains(strings.Fields(endings), p.spelling(from, end)) && p.tokens[end].typed() {
			return end
		}
	}
	return i
}

// precisionEnd passes the "s.f." or "decimal" at tokens[i].
func (p *parser) precisionEnd(i int) int {
	if !p.tokens[i].typed() {
		return i
	}
	end := p.compoundEnd(i)
	if cuesOf(strings.ReplaceAll(p.spelling(i, end), ".", "")).has(cuePrecision) && !p.operatesAt(end) {
		return end
	}
	return i
}

// compoundEnd is spokenEnd for words with hyphens and dots too: "free-body", "x-axis", "s.f.".
func (p *parser) compoundEnd(from int) int {
	end := p.spokenEnd(from)
	for {
		next := p.token(end + 1)
		if !next.typed() || next.is(spaced) {
			return end
		}
		after := p.spokenEnd(end + 1)
		initials := p.tokens[end].tight('.') && after == end+2 && !p.token(end-2).joins(p.tokens[end-1]) &&
			(p.tokens[after].tight('.') || cuesOf(p.spelling(end-1, end)+p.spelling(end+1, after)).has(cuePrecision))
		hyphen := p.tokens[end].tight('-') && p.looksLikeWord(end+1, after) && (after-end > len("-ray") || p.isRussian(from) && end > from+1) && !p.isOperatorAt(from-1) && (isRelation(p.tokens[after].r) || !p.operatesAt(after))
		if !initials && !hyphen {
			return end
		}
		end = after
	}
}

func (p *parser) isRussian(i int) bool {
	return unicode.Is(unicode.Cyrillic, p.text[p.tokens[i].Start])
}

func (p *parser) looksLikeWord(from, end int) bool {
	text := p.source(from, end)
	return p.isRussian(from) && end > from+1 || cuesOf(p.spelling(from, end)) != 0 ||
		end-from > 2 && (isPronounceable(text) || p.vocabulary.paper != nil && p.vocabulary.paper.isName(text))
}

// isSpeech judges the letters tokens[from:end], which are no unit and no known name.
func (p *parser) isSpeech(from, end int, spoken []bool) bool {
	if r := p.text[p.tokens[from].Start]; end == from+1 && isLatin(r) && r != 'a' {
		return false
	}
	text, length := p.source(from, end), end-from
	before, next := p.token(from-1), p.tokens[end]
	operated := p.isOperated(from, end)
	cues := cuesOf(p.spelling(from, end))
	switch {
	case end > wordEnd(p.tokens, from): // "it's", but not the product m'v'
		return !next.tight('\'')
	case cues.has(cueOr | cueAnd):
		return p.besideWords(from, end, spoken) || from == 0
	case length == 1:
		isWord := p.isRussian(from) && cues != 0 || text == "a" && from > 0 && spoken[from-1]
		if text == "a" && isDigit(before.r) && p.tokens[from].is(spaced) && p.startsWord(end) && isUnit(p.source(end, wordEnd(p.tokens, end))) {
			return true // $5 a day
		}
		return isWord && !operated && (from > 0 && spoken[from-1] && !p.gist.lets || p.startsWord(end))
	case isFunction(words[text]) && (!p.vocabulary.paper.isName(text) || p.startsOperand(end)):
		return !operated && !next.tight('(') && (p.startsWord(end) || !p.startsOperand(end) || p.tokens[end].is(spaced) && isLetter(next.r) && isRelation(p.token(end+1).r) && length > len("sin"))
	case !operated && !p.reads(from) && next.typed() && p.spelling(end, wordEnd(p.tokens, end)) == "of": // Mr of CaCO3
		return true
	case isGreek(words[text]), isDigit(before.r) && !p.tokens[from].is(spaced) && !p.isRussian(from) && length < len("pens"):
		return false
	case p.isRussian(from):
		return !operated || !p.reads(from)
	case operated || next.tight('('):
		return p.vocabulary.paper.isName(text) || length > 2 && cues != 0 && p.besideWords(from, end, spoken) ||
			isShortWord(text) && from > 0 && spoken[from-1] && !breaks(p.spelling(p.wordStart(from-1), from)) && !p.reads(from) ||
			!p.reads(from) && p.looksLikeWord(from, end) && (length > len("mad") || cues.has(cueAnswer|cueResult) || p.endsOperand(from-1) && cues != 0 && isRelation(next.r))
	case p.vocabulary.paper.isName(text) && (p.besideWords(from, end, spoken) || from == 0):
		return true
	case length == 2 && next.r == endOfLine && from > 0 && !spoken[from-1] && p.endsOperand(from-1) && p.reads(from): // 1/2 at
		return false
	}
	return p.tokens[from].is(upright) && !p.reads(from) || p.looksLikeWord(from, end) && (cues != 0 || !p.reads(from) || p.besideWords(from, end, spoken)) ||
		length > 2 && !p.reads(from) && p.besideWords(from, end, spoken)
}

// isShortWord reports whether three letters could be a word, as "pay" could and "mgh" could not.
func isShortWord(text string) bool {
	return len(text) == len("pay") && text[1:] == strings.ToLower(text[1:]) && strings.ContainsAny(text[:2], "aeiou")
}

// besideWords reports whether tokens[from:end] follow a word or lead to one.
func (p *parser) besideWords(from, end int, spoken []bool) bool {
	return from > 0 && spoken[from-1] || p.startsWord(end)
}

// startsWord reports whether tokens[i] plainly starts a word.
func (p *parser) startsWord(i int) bool {
	if !p.tokens[i].typed() {
		return false
	}
	end := p.spokenEnd(i)
	return end > i+1 && p.looksLikeWord(i, end) && (words[p.source(i, end)] == 0 || !p.startsOperand(end) && !p.operatesAt(end)) &&
		(end-i > len("mad") || !p.isOperated(i, end))
}

// isOperated reports whether an operation, a relation or a script takes in tokens[from:end].
func (p *parser) isOperated(from, end int) bool {
	next := p.tokens[end]
	return next.r == '_' || p.operatesAt(from-1) || p.operatesAt(end) || from > 1 && p.tokens[from-1].tight('(') && next.r == ')' && !p.opensAside(from-1)
}

// operatesAt is isOperatorAt for a line with words, where a colon may divide and a dash may only punctuate.
func (p *parser) operatesAt(i int) bool {
	switch t := p.token(i); {
	case p.token(i).r == '/' && p.isColon(i):
		return t.is(spaced) && p.tokens[i+1].is(spaced)
	case t.r == '-' && t.is(spaced) && p.tokens[i+1].is(spaced):
		return !p.isDash(i)
	}
	return i >= 0 && p.isOperatorAt(i)
}

// isDash tells those of "x — the width" and "F = 5 N - to the left" from the minus of "profit = income - cost".
func (p *parser) isDash(i int) bool {
	isNewWord := func(from int) bool {
		if !p.token(from).typed() {
			return false
		}
		end := wordEnd(p.tokens, from)
		_, known := p.knownAt(from)
		return known < end && end > from+1 && p.looksLikeWord(from, end) && !p.reads(from) && (end > from+2 || p.tokens[end].typed())
	}
	before, after := isNewWord(p.wordStart(i-1)), isNewWord(i+1)
	switch {
	case p.text[p.tokens[i].Start] == '—' || !p.relates(0, p.end()):
		return before || after
	case before:
		return !after && !p.relates(0, i)
	}
	return after && !p.relates(i, p.end()) && p.tokens[wordEnd(p.tokens, i+1)].typed()
}

// wordStart returns the start of the run of letters that takes in tokens[i].
func (p *parser) wordStart(i int) int {
	for i > 0 && p.tokens[i-1].joins(p.tokens[i]) {
		i--
	}
	return max(i, 0)
}

// knownAt returns the longest name of several letters that starts at tokens[i] and ends with a word, and its end.
func (p *parser) knownAt(i int) (*Name, int) {
	var buffer [4]match
	for _, m := range p.matches(i, buffer[:0]) {
		if m.name != nil && m.end > i+1 && m.how != runTogether && !p.tokens[m.end-1].joins(p.tokens[m.end]) && p.tokens[m.end].r != '_' {
			return m.name, m.end
		}
	}
	return nil, i
}

// bracketedNameEnd returns the end of a known name such as ΔHf(NO2) at tokens[i], or i if there is none.
func (p *parser) bracketedNameEnd(i int) int {
	if _, end := p.knownAt(i); end > i && p.tokens[end-1].r == ')' {
		return end
	}
	return i
}
