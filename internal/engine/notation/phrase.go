package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// This file tells words from products of letters, and cuts a line into phrases and formulas.

// A piece is tokens[from:to]: a phrase with its punctuation, or else a formula.
type piece struct {
	from, to int
	cues     cue    // 0 for a formula
	words    string // of a phrase, in lower case
	colon    bool   // the phrase ends a heading
	doubtful bool   // words had a part in making the formula, so that it may say what they don't
}

func (c piece) isPhrase() bool { return c.cues != 0 }

// A wordiness is how much a run of letters looks like a word.
type wordiness uint8

const (
	notAWord    wordiness = iota
	besideWords           // "a", "and", "log": a word only among others
	aWord
)

// spelling returns tokens[from:to] as they were typed, in lower case and without apostrophes.
func (p *parser) spelling(from, to int) string {
	var b strings.Builder
	for _, t := range p.tokens[from:to] {
		if t.r != '\'' {
			b.WriteRune(unicode.ToLower(p.text[t.Start]))
		}
	}
	return b.String()
}

// spokenEnd is wordEnd for speech, in which "doesn't" and "О.Д.З" are one word.
func (p *parser) spokenEnd(from int) int {
	end := wordEnd(p.tokens, from)
	if next := p.token(end + 1); p.tokens[end].tight('\'') && end > from+1 && next.typed() && !next.is(spaced) {
		return wordEnd(p.tokens, end+1)
	}
	isInitial := func(i int) bool {
		return p.token(i).typed() && p.text[p.tokens[i].Start] > unicode.MaxASCII && !p.tokens[i].joins(p.tokens[i+1])
	}
	for isInitial(end-1) && p.tokens[end].tight('.') && isInitial(end+1) && !p.tokens[end+1].is(spaced) {
		end += 2
	}
	return end
}

// wordiness judges the letters tokens[from:end], which spell the word.
func (p *parser) wordiness(from, end int, word string) wordiness {
	before, next := p.token(from-1), p.tokens[end]
	attached := next.r == '_' || next.r == '^' || before.r == '_' || before.r == '^' || isDigit(before.r) && !p.tokens[from].is(spaced|upright)
	applied := next.tight('(') || next.tightDigit()
	operated := attached || applied || p.isOperatorAt(from-1) || p.isOperatorAt(end)
	cues, length := cuesOf(word), end-from
	russian := unicode.Is(unicode.Cyrillic, p.text[p.tokens[from].Start])
	switch {
	case cues.has(cueOr|cueAnd) && word != "либо":
		return besideWords
	case length == 1 && operated, attached && !russian && (length < len("apple") || before.r == '_') && unsupportedWords[word] == 0, p.vocabulary.exact(keyOf(p.tokens, from, end)) != nil:
		return notAWord
	case length == 1:
		if cues != 0 || russian && !isLatin(p.tokens[from].r) {
			return besideWords
		}
		return notAWord
	case russian:
		if length > 3 || cues != 0 || strings.Trim(word, "аекорсух") != "" && !attached {
			return aWord
		}
		return notAWord
	case words[p.source(from, end)] != 0:
		if isFunction(words[word]) && (!operated && p.endsOrSpeaks(end) || cues.has(cueAside) && isRelation(next.r)) {
			return aWord
		}
		return notAWord
	case unsupportedWords[word] != 0 && (applied || next.r == '_'):
		p.fail(from, end, message.New(unsupported[unsupportedWords[word]]))
	case isDigit(before.r) && isAngle(word):
		return notAWord
	case cues != 0 && (length > 3 && word != "cost" || !operated || cues.has(cueAnswer|cueLet) || cues.has(cueAside) && !p.isOperatorAt(from-1) && isRelation(next.r) || word == "so" || word == "if" || word == "is" && next.is(spaced)):
		return aWord
	case p.tokens[from].is(upright) && !operated, (length > 3 || length == 3 && !operated) && isPronounceable(p.source(from, end)):
		return aWord
	case cues != 0:
		return besideWords
	}
	return notAWord
}

// isOperatorAt reports whether tokens[i] joins two operands, as the minus of "so -x = 3" does not.
func (p *parser) isOperatorAt(i int) bool {
	t := p.token(i)
	switch t.r {
	case '/':
		return !p.isColon(i)
	case '-':
		return p.text[t.Start] != '—' && t.is(spaced) == p.tokens[i+1].is(spaced) || !p.token(i-1).typed() && !p.tokens[i+1].is(spaced)
	}
	return isOperator(t.r) || isRelation(t.r)
}

// endsOrSpeaks reports whether tokens[i] is no argument for the name of a function before it.
func (p *parser) endsOrSpeaks(i int) bool {
	if !p.tokens[i].typed() {
		return i > 0 && (p.endsSide(i) || p.isColon(i) || p.tokens[i].r == ')') && p.token(i-1).typed() && p.hasKnownWord()
	}
	end := wordEnd(p.tokens, i)
	return end > i+1 && cuesOf(p.spelling(i, end)) != 0
}

// hasKnownWord reports whether some word of the lexicon is in the line.
func (p *parser) hasKnownWord() bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(string(p.text))), func(word string) bool {
		return len(word) > 1 && cuesOf(strings.Trim(word, "(),.:")) != 0
	})
}

func isAngle(word string) bool {
	u, ok := unit.Lookup(word)
	return ok && u.Angle
}

// isPronounceable tells "hello" from abcd, bcxy, nRT and xsinx.
func isPronounceable(letters string) bool {
	rest := withoutFunctions.Replace(letters)
	if rest != letters && !slices.ContainsFunc(strings.Fields(rest), func(part string) bool { return len(part) > 2 }) {
		return false
	}
	lower := strings.ToLower(letters)
	usualCase := letters[1:] == lower[1:] || letters == strings.ToUpper(letters) && len(letters) > 3
	return usualCase && strings.ContainsAny(lower, "aeiou") && strings.Trim(lower, "abcdkmnpqxyz") != "" && !slices.IsSorted([]byte(lower))
}

var withoutFunctions = func() *strings.Replacer {
	var pairs []string
	for word := range strings.FieldsSeq("arc sinh cosh tanh sin cos tan cot sec csc ctg tg sqrt cbrt abs exp log ln lg pi alpha beta gamma theta phi omega lambda") {
		pairs = append(pairs, word, " ")
	}
	return strings.NewReplacer(pairs...)
}()

// markWords returns for each token whether it belongs to a word, or nil if none does.
func (p *parser) markWords() (spoken []bool) {
	var doubtful [][2]int
	for from := 0; p.tokens[from].r != endOfLine; from++ {
		t := p.tokens[from]
		end, kind := from+1, notAWord
		switch {
		case strings.ContainsRune(ticks+crosses, t.r):
			kind = aWord
		case p.vocabulary.calculus && p.spells(from, "L'H"):
			end, kind = wordEnd(p.tokens, from+2), aWord
		case isDigit(t.r) && !p.token(from-1).tight('.') && !p.isOperatorAt(from-1) && p.tokens[end].is(spaced) && p.precisionEnd(end) > end: // 3 s.f.
			end, kind = p.precisionEnd(end), aWord
		case t.typed() && (t.joins(p.tokens[end]) || p.text[t.Start] > unicode.MaxASCII || t.r == 'a' || t.r == 'I' || t.r == 'i'):
			end = p.spokenEnd(from)
			kind = p.wordiness(from, end, strings.ReplaceAll(p.spelling(from, end), ".", ""))
		}
		if kind == besideWords {
			doubtful = append(doubtful, [2]int{from, end})
		}
		if kind == aWord {
			if spoken == nil {
				spoken = make([]bool, len(p.tokens))
			}
			fill(spoken[from:end])
		}
		from = end - 1
	}
	if spoken == nil {
		return nil
	}
	for _, word := range slices.Backward(doubtful) {
		from, end := word[0], word[1]
		_, joins := p.jointAt(from)
		if spoken[end] || from > 0 && spoken[from-1] && (joins || p.text[p.tokens[from].Start] > unicode.MaxASCII && p.tokens[from].r != 'y') {
			fill(spoken[from:end])
		}
	}
	return spoken
}

// The marks that approve of a line, and those that turn it down.
const (
	ticks   = "✓✔✅☑"
	crosses = "✗✘❌"
)

func fill(flags []bool) {
	for i := range flags {
		flags[i] = true
	}
}

// spreadWords takes into the phrases a bracket with words in it.
func (p *parser) spreadWords(spoken []bool) {
	for i := 0; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		end := groupEnd(p.tokens, i)
		if r := p.tokens[i].r; (r == '(' || r == '[') && (i == 0 || spoken[i-1] || !p.isOperatorAt(i-1)) && slices.Contains(spoken[i:end], true) {
			fill(spoken[i:end])
		}
	}
}

// spreadPunctuation takes into the phrases the punctuation next to them.
func (p *parser) spreadPunctuation(spoken []bool) {
	isPunctuation := func(i int) bool {
		t := p.tokens[i]
		return strings.ContainsRune(`,;!?"«»“”'…⇒&`, t.r) || t.r == endRow || p.isColon(i) || t.r == '.' && !p.tokens[i+1].tightDigit() ||
			t.r == '-' && p.text[t.Start] == '—'
	}
	for i := 1; p.tokens[i].r != endOfLine; i++ {
		if _, joins := p.jointAt(i); spoken[i-1] && (joins || isPunctuation(i)) {
			fill(spoken[i:wordEnd(p.tokens, i)])
		}
	}
	for i := len(p.tokens) - 2; i >= 0; i-- {
		_, joins := p.jointAt(i)
		if spoken[i+1] && (isPunctuation(i) && p.tokens[i].r != '!' || p.tokens[i].r == '-' || p.tokens[i].r == '←' || p.tokens[i].r == '<' && p.tokens[i+1].tight('-') || joins && !p.tokens[i].typed()) {
			spoken[i] = true
		}
	}
}

// pieces cuts the line where words start and stop, and after each heading.
func (p *parser) pieces(spoken []bool) (all []piece) {
	for from := 0; p.tokens[from].r != endOfLine; {
		c := piece{from: from, to: from + 1}
		for p.tokens[c.to].r != endOfLine && spoken[c.to] == spoken[from] && !p.isHeadingEnd(spoken, c.to-1) {
			c.to++
		}
		if spoken[from] {
			c.colon = p.isHeadingEnd(spoken, c.to-1)
			c.cues, c.words = p.readPhrase(c.from, c.to)
		}
		all, from = append(all, c), c.to
	}
	return all
}

func (p *parser) isHeadingEnd(spoken []bool, i int) bool { return spoken[i] && p.isColon(i) }

func (p *parser) readPhrase(from, to int) (cue, string) {
	cues, explains := cueFiller, false
	var said []string
	for i := from; i < to; i++ {
		switch t := p.tokens[i]; {
		case t.typed():
			end := min(p.spokenEnd(i), to)
			word := strings.ReplaceAll(p.spelling(i, end), ".", "")
			own := cuesOf(word)
			if explains = own.has(cueReason) || explains && !own.has(cueResult); explains {
				own &= cueReason // the "not" of "since it is not 0" rejects nothing
			}
			if p.vocabulary.calculus && word == "outside" { // the outer function
				own = 0
			}
			cues, said, i = cues|own, append(said, word), end-1
		case t.r == '⇒' || t.r == '⇔':
			cues |= cueResult
		case t.r == '∨':
			cues |= cueOr
		case strings.ContainsRune(crosses, t.r):
			cues |= cueRejection
		}
	}
	words := strings.Join(said, " ")
	if cues.has(cueReminder) {
		cues &^= cueNot | cuePlural
	}
	if cues.has(cueVanishing) && (strings.Contains(words, "denominator") || strings.Contains(words, "знаменател")) {
		cues |= cueRejection
	}
	return cues, words
}
