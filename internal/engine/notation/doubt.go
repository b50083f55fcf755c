package notation

import (
	"slices"
	"strings"
)

// Words that the lexicon lacks may change what a formula stands for: the 3 of "the inside gives 3" is no
// answer. So a formula that states nothing by itself is sure to be the line's own only among known words.
// Anywhere else the line has two readings, with it and without it, and the judge picks one:
//
//	so the derivative is 6x          sure, and so it may be wrong
//	the inside differentiates to 6x  likely: if it is false, the line is a remark
//	square it to end up with 6x      unlikely: a remark, unless it is the next step

// A likelihood is how surely a line asserts a formula.
type likelihood uint8

const (
	never likelihood = iota
	unlikely
	likely
	surely
)

// asserts reports whether this reading takes the formula at tokens[at] as asserted.
func (p *parser) asserts(at int, l likelihood) bool {
	return l == surely || l != never && p.either(label, at, l == likely)
}

// sureIf returns surely, or else likely.
func sureIf(sure bool) likelihood {
	if sure {
		return surely
	}
	return likely
}

// statedAfter returns how surely a line that opens with a phrase states what it seems only to suppose: "with the plus sign x = 3".
func statedAfter(opening piece) likelihood {
	switch said := strings.Fields(opening.words); {
	case len(said) < 2:
		return never
	case said[0] == "with" && !cuesOf(said[len(said)-1]).has(cueCondition|cueCase):
		return likely
	}
	return unlikely
}

// leadsIn reports whether a phrase is known to do no more than lead to the formula after it. Only its last clause counts.
func (p *parser) leadsIn(phrase piece) bool {
	for _, word := range slices.Backward(strings.Fields(phrase.words)) {
		switch cues := cuesOf(word); {
		case cues.has(cueAnswer), slices.Contains(p.vocabulary.sought, word), slices.Contains(openers, word):
			return true
		case cues == 0, cues.has(cueAside | cueQuantity | cueOperation):
			return false
		}
	}
	return true
}

// governs reports whether a phrase ends with a word that takes the next formula for its own: "divide by", "the denominator".
func (p *parser) governs(phrase piece) bool {
	last := lastWord(phrase.words)
	return phrase.isPhrase() && !phrase.colon && p.tokens[phrase.to-1].r != ',' && (cuesOf(last).has(cueOperand|cueAside|cueQuantity) || last == "from" || last == "из")
}

// onlyComments reports whether a phrase stands apart from the formula before it, and is not said of it.
func (p *parser) onlyComments(phrase piece) bool {
	first, _, _ := strings.Cut(phrase.words, " ")
	return first == "" || !p.tokens[phrase.from].typed() || cuesOf(first).has(cueCondition|cueReason|cueAnswer) ||
		slices.Contains([]string{"by", "using", "after", "from", "по", "после"}, first)
}

// givenAlone returns how surely a formula with no relation is what the line gives, and not something that it talks of.
func (p *parser) givenAlone(c piece, pieces []piece, i int, all cue) likelihood {
	before, after := around(pieces, i)
	isFormula := func(other piece) bool { return !other.isPhrase() }
	isLast, turnedDown := !slices.ContainsFunc(pieces[i+1:], isFormula), after.cues.has(cueRejection|cueNot)
	l := p.byItsWords(c, before, after, all, pieces)
	switch {
	case p.isLoneLetter(c) && (!before.cues.has(cueAnswer) || after.isPhrase()), p.isLabel(c.from) && c.to-c.from <= len("(ii)"), p.counts(c, after), before.cues.has(cueCase) && !before.colon:
		return never
	case isBound(before) && !before.colon:
		return never
	case !slices.ContainsFunc(p.tokens[c.from:c.to], func(t token) bool { return !isSign(t.r) && t.r != ',' && t.r != ';' }), p.isSize(c.from):
		return never
	case slices.ContainsFunc(pieces, p.states) && !before.cues.has(cueAnswer) && !turnedDown:
		return never
	case l == unlikely && (!isLast || turnedDown || p.governs(before) && !p.opensMatrix(c.from)):
		return never
	case l == surely && len(pieces) == 3 && i == 1 && !p.hasLetters(c) && !p.vocabulary.calculus && !p.vocabulary.rows && !p.onlyComments(after):
		return surely // they need 5 coaches
	case l == surely && !turnedDown && !before.cues.has(cueAnswer):
		return sureIf(p.leadsIn(before) && p.onlyComments(after) && (isLast || i > 0))
	}
	return l
}

// opensMatrix reports whether tokens[at] is the bracket of a matrix or a vector, in a task that has them.
func (p *parser) opensMatrix(at int) bool {
	return p.vocabulary.rows && closerOf(p.tokens[at].r) != 0 && p.find(at, ',', ';')
}

// byItsWords returns what the cues around such a formula make of it.
func (p *parser) byItsWords(c, before, after piece, all cue, pieces []piece) likelihood {
	isNumber, turnedDown := !p.hasLetters(c), after.cues.has(cueRejection|cueNot)
	switch {
	case before.cues.has(cueAnswer), c.from == 0 && !isNumber && !after.colon && !strings.HasPrefix(after.words, "is"):
		return surely
	case before.colon && before.cues.has(cueAside) && !slices.ContainsFunc(p.tokens[c.from:c.to], func(t token) bool { return t.r == '/' || t.r == fraction }):
		return unlikely
	case before.colon: // under "outer" or "common factor" it may be only a part
		return sureIf(before.cues.has(cueResult|cueSolution|cueInstruction) && !before.cues.has(cueAside))
	case !after.isPhrase() && cuesOf(lastWord(before.words)).has(cueResult): // "integrating 1/x gives ln x" is of a part too
		return sureIf(!slices.ContainsFunc(pieces, func(other piece) bool { return other.to < c.from && !other.isPhrase() && p.hasLetters(other) }))
	case !isNumber && before.cues.has(cueResult) && !all.has(cueInstruction|cueAside|cueCondition) && p.leadsIn(before) && !after.isPhrase():
		return likely
	case !isNumber && !before.cues.has(cueSolution) && !turnedDown, all.has(cueInstruction | cueAside | cueCondition), len(pieces) > 3 && !turnedDown:
		return unlikely
	}
	return sureIf(isNumber || before.cues.has(cueSolution))
}

// around returns the pieces on each side of one. At an end of the line that is the zero piece.
func around(pieces []piece, i int) (before, after piece) {
	if i > 0 {
		before = pieces[i-1]
	}
	if i+1 < len(pieces) {
		after = pieces[i+1]
	}
	return before, after
}
