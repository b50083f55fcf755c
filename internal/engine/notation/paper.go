package notation

import (
	"slices"
	"strings"
	"unicode"
)

// A line of a problem, written as on paper, has words around its formulas, labels inside
// them, and names that nobody declared. Before it is parsed it is cut up like this:
//
//	2) so total cost = 6 pens × 35 = 210 (roubles), as we wanted
//	└┘ └┘ └────────┘     └──┘            └─────────────────────┘
//	label  new name      label                   phrase
//
// Unlike in a task, every formula that states something is kept, whatever the words
// say of it. Words thus never make a false line true.

// OnPaper returns the vocabulary that reads a line as a student writes it. Words and labels
// are passed over, any unit may follow a number, and what is not declared is a new name,
// with the ID -1. The test picks the words, such as emf or mass, that are never products.
func (v *Vocabulary) OnPaper(isName func(string) bool) *Vocabulary {
	wider := *v
	wider.prose, wider.options.Units = true, true
	wider.paper = &paper{isName: isName, measured: v.options.Units}
	return &wider
}

// paper is what a vocabulary needs to read [Vocabulary.OnPaper].
type paper struct {
	isName   func(string) bool
	measured bool // the problem has units of its own
}

// An Introduction is a letter that a remark says the meaning of: "let x be the width".
type Introduction struct {
	Name  *Name
	Words string // in lower case
}

// readPaper leaves of the line only what it asserts.
func (p *parser) readPaper() {
	p.dropMargins()
	p.dropRates()
	p.dropRings()
	p.braceIndices()
	p.declarePrimed()
	for i, t := range p.tokens {
		if t.r == '∑' && unicode.IsUpper(p.tokens[i+1].r) { // ΣF, with the sign for the letter
			p.tokens[i].r = 'Σ'
		}
	}
	spoken := p.markSpeech()
	if spoken = p.settlePhrases(spoken); !slices.Contains(spoken, true) {
		return
	}
	spoken = p.markHeadings(spoken)
	p.markAsides(spoken)
	p.spreadPunctuation(spoken)
	pieces := p.withSpokenSigns(p.pieces(spoken))
	var said []string
	for _, c := range pieces {
		p.gist.hear(c.cues)
		p.gist.rejects = p.gist.rejects || c.cues.has(cueRejection|cueNot)
		if c.isPhrase() {
			said, p.cuts = append(said, c.words), append(p.cuts, p.tokens[c.from].Start)
		}
	}
	p.gist.words = strings.Join(said, " ")
	p.introduce(pieces)
	p.keepClauses(p.assertions(pieces))
}

// dropRates removes the "/kg" of "$1.85/kg". A price is a bare number, and so fits any unit.
// Another reading keeps it, and comes first in a problem with units.
func (p *parser) dropRates() {
	for i := 1; i < p.end(); i++ {
		if p.tokens[i].tight('/') && p.tokens[i+1].typed() && p.endsPrice(i-1) && !p.reads(i+1) && !p.either(unitOrName, i, p.vocabulary.paper.measured) {
			end := wordEnd(p.tokens, i+1)
			if p.tokens[end].r == '^' {
				end = scriptEnd(p.tokens, end+1)
			}
			p.cuts = append(p.cuts, p.tokens[i].Start)
			p.drop(i, end)
			p.readable = p.readable[:0]
		}
	}
}

// endsPrice reports whether tokens[i] is the last digit of a number that follows a currency sign.
func (p *parser) endsPrice(i int) bool {
	at := p.tokens[i].Start
	for at >= 0 && (isDigit(p.text[at]) || p.text[at] == '.' || p.text[at] == ',') {
		at--
	}
	return isDigit(p.tokens[i].r) && at >= 0 && unicode.Is(unicode.Sc, p.text[at])
}

// dropRings removes the signs that belong to names, and so are no degrees: those of ΔH° and of "°F = 9/5 C + 32".
func (p *parser) dropRings() {
	for i := 0; i < p.end(); i++ { //nolint:intrange // the end moves as signs are dropped
		if p.tokens[i].r != '°' {
			continue
		}
		isScale := i == 0 && p.tokens[1].typed() && isEquality(p.tokens[2].r)
		isStandard := p.tokens[i].tight('°') && strings.ContainsRune("HGSE", p.token(i-1).r) && !p.token(i-2).typed()
		next := p.tokens[i+1]
		hasIndex := isStandard && next.typed() && !next.is(spaced) && unicode.IsLower(next.r) // E°cell
		switch {
		case p.interruptsName(i):
			p.drop(i, i+1)
		case hasIndex && p.isKnown(i-1, i+1) && IsIdleIndex(p.source(i+1, wordEnd(p.tokens, i+1))):
			p.drop(i+1, wordEnd(p.tokens, i+1))
		case hasIndex:
			p.tokens[i].r = '_'
		case isScale || isStandard && !p.isKnown(i-1, i+1):
			p.drop(i, i+1)
		default:
			continue
		}
		p.readable = p.readable[:0]
	}
}

// interruptsName reports whether the ring at tokens[i] is that of ΔH°f(CO2) or ΔHf°(CO2), where the name is ΔHf(CO2).
func (p *parser) interruptsName(i int) bool {
	from := i
	for from > 0 && !p.tokens[from].is(spaced) && (isLetter(p.tokens[from-1].r) || p.tokens[from-1].r == '_') {
		from--
	}
	if _, known := p.knownAt(from); from == i || known > i {
		return false
	}
	ring := p.tokens[i]
	p.drop(i, i+1)
	end := p.bracketedNameEnd(from)
	p.tokens = slices.Insert(p.tokens, i, ring)
	return end > i
}

// IsIdleIndex reports whether an index only says that a quantity is that of the whole reaction or cell.
func IsIdleIndex(index string) bool { return index == "rxn" || index == "cell" }

// braceIndices makes T_{1x} of T_1x, where x is no name: it is a component, and no product.
// Likewise t_1/2 is a half-life, where t_1 is no name.
func (p *parser) braceIndices() {
	for i := 1; i < p.end(); i++ {
		if p.tokens[i].r != '_' || !p.tokens[i+1].tightDigit() {
			continue
		}
		axis := digitsEnd(p.tokens, i+1)
		if t := p.tokens[axis]; 'x' <= t.r && t.r <= 'z' && !t.is(spaced) && p.nameEnd(wordEnd(p.tokens, axis)) == axis+1 && !p.isKnownLetter(axis) {
			p.brace(i+1, axis+1)
		} else if t.tight('/') && strings.EqualFold(p.source(i-1, digitsEnd(p.tokens, axis+1)), "t_1/2") && !p.isKnown(i-1, axis) {
			p.brace(i+1, axis+2)
		}
	}
}

// declarePrimed takes p′ and v′ for new names in a second reading, where the first has derivatives.
func (p *parser) declarePrimed() {
	first := -1
	for i := 1; i < p.end(); i++ {
		next := p.tokens[i+1]
		if !p.tokens[i].tight('\'') || !isLetter(p.tokens[i-1].r) || p.token(i-2).joins(p.tokens[i-1]) || next.r == '\'' || next.tight('(') || next.tight('s') || p.isKnown(i-1, i+1) {
			continue
		}
		if first < 0 {
			first = i
		}
		if p.either(split, first, false) {
			p.declare(i-1, i+1)
		}
	}
}

// brace makes a group of tokens[from:to].
func (p *parser) brace(from, to int) {
	p.tokens = slices.Insert(p.tokens, to, token{'}', 0, p.tokens[to-1].Span})
	p.tokens, p.readable = slices.Insert(p.tokens, from, token{'{', 0, p.tokens[from].Span}), p.readable[:0]
}

// markAsides takes into the phrases a bracket that stands beside a formula. One that states
// something loses only its brackets.
func (p *parser) markAsides(spoken []bool) {
	for i := 0; p.tokens[i].r != endOfLine; i = groupEnd(p.tokens, i) {
		end := groupEnd(p.tokens, i)
		switch {
		case !p.opensAside(i) || !slices.Contains(spoken[i:end], true):
		case p.relates(i, end) && isCloser(p.tokens[end-1].r):
			spoken[i], spoken[end-1] = true, true
		default:
			fill(spoken[i:end])
		}
	}
}

// opensAside reports whether tokens[i] opens a bracket that no operation takes in.
func (p *parser) opensAside(i int) bool {
	t, end := p.tokens[i], groupEnd(p.tokens, i)
	return (t.r == '(' || t.r == '[') && (i == 0 || t.is(spaced) && !p.isOperatorAt(i-1)) && !p.tokens[end].tight('(') && !p.operatesAt(end)
}

// introduce notes the letters whose meaning the words give.
// They come before each letter if they do before the first: "call the width x".
func (p *parser) introduce(pieces []piece) {
	explainsFirst := slices.ContainsFunc(strings.Fields(pieces[0].words), func(word string) bool { return len([]rune(word)) > 2 && !breaks(word) })
	for i, c := range pieces {
		if c.isPhrase() || !isLetter(p.tokens[c.from].r) || p.newLetterEnd(c.from) != c.to || i > 0 && !p.gist.lets || p.source(c.from, c.to) == "I" {
			continue
		}
		about := pieces[max(i-1, 0)]
		if i+1 < len(pieces) && (i == 0 || !explainsFirst) {
			about = pieces[i+1]
		}
		name := p.vocabulary.exact(keyOf(p.tokens, c.from, c.to))
		if name == nil {
			name = newName(keyOf(p.tokens, c.from, c.to))
		}
		p.gist.introduces = append(p.gist.introduces, Introduction{name, about.words})
	}
}

// assertions returns the formulas that state something, and the numbers that are given as answers.
func (p *parser) assertions(pieces []piece) (kept []clause) {
	var pending cue
	numbers := 0
	for _, c := range pieces {
		if p.isAmount(c) {
			numbers++
		}
	}
	for i, c := range pieces {
		before := pieces[max(i-1, 0)]
		switch {
		case c.isPhrase():
			pending |= c.cues
			continue
		case p.states(c):
			p.refuseSpokenOperation(before, c)
			c = p.withoutStrays(c, i > 0, i+1 < len(pieces))
		case before.cues.has(cueAnswer) && !p.isLoneLetter(c):
		case !p.isAmount(c) || p.gist.supposes || p.gist.lets || p.gist.introduces != nil || pending.has(cueNot) || isCounter(before) || isBound(before):
			continue
		case p.gist.answer:
		case numbers > 1 || slices.ContainsFunc(pieces, p.states) && (len(kept) == 0 || !pending.has(cueResult)):
			continue
		}
		kept, pending = append(kept, clause{pending, slices.Clone(p.tokens[c.from:c.to])}), 0
	}
	return kept
}

// isAmount reports whether a piece starts as a number does, and states nothing.
func (p *parser) isAmount(c piece) bool {
	first := c.from
	if p.seesInterval(first) {
		first++
	}
	for first < c.to-1 && strings.ContainsRune("-+.√", p.tokens[first].r) {
		first++
	}
	return !c.isPhrase() && (isDigit(p.tokens[first].r) || p.tokens[first].r == fraction) && !p.states(c)
}

// isCounter reports whether the number after a phrase is that of a step, a case or an operation.
func isCounter(phrase piece) bool {
	last := lastWord(phrase.words)
	if before, isBy := strings.CutSuffix(phrase.words, " by"); isBy { // "divide by 2", but "it grows by 2"
		return slices.ContainsFunc(strings.Fields(before), func(word string) bool { return cuesOf(word).has(cueInstruction) })
	}
	return !phrase.colon && cuesOf(last).has(cueInstruction|cueCase|cueOperand|cueIndex) && !strings.HasPrefix(last, "tak")
}

// isBound reports whether the number after a phrase is one that the answer is only compared with.
func isBound(phrase piece) bool {
	return slices.Contains(strings.Fields("between than exceeds within между больше меньше превышает"), lastWord(phrase.words))
}

// withoutStrays takes off a formula the members at its ends that belong to the words beside it: "along x, F = ma".
func (p *parser) withoutStrays(c piece, wordsBefore, wordsAfter bool) piece {
	if end := p.firstMemberEnd(c); wordsBefore && end < c.to && !p.relates(c.from, end) {
		c.from = end + 1
	}
	if from := p.lastMember(c); wordsAfter && from > c.from && !p.relates(from, c.to) && (!p.isAmount(piece{from: from, to: c.to}) || p.token(from-1).r != '⇒') {
		c.to = p.jointStart(from)
	}
	return c
}

// refuseSpokenOperation fails at the "half of" in "half of 42 = 21". Without its words the line would be false.
func (p *parser) refuseSpokenOperation(phrase, formula piece) {
	said := strings.Fields(phrase.words)
	if n := len(said); n > 1 && slices.Contains([]string{"of", "из", "от"}, said[n-1]) {
		said = said[:n-1]
	}
	if len(said) > 0 && cuesOf(said[len(said)-1]).has(cueOperation) && p.tokens[phrase.to-1].typed() && isDigit(p.tokens[formula.from].r) {
		p.failAtWords(phrase.from, phrase.to)
	}
}
