package notation

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// This file decides which of the formulas among words a line asserts.

// clauses returns the formulas that a line asserts.
func (p *parser) clauses(pieces []piece) (kept []clause) {
	var all, pending cue
	for _, c := range pieces {
		all |= c.cues
	}
	var rejected []token
	for i := 0; i < len(pieces); i++ {
		c := pieces[i]
		if !c.isPhrase() {
			if c = p.asserted(pieces, i, all); c.from < c.to {
				kept, pending = append(kept, clause{pending, p.formula(c, pending)}), 0
			} else if c = pieces[i]; i+1 == len(pieces) && slices.ContainsFunc(pieces[:i], p.states) && pieces[i-1].cues.has(cueResult) && !p.states(c) {
				p.gist.conclusion = p.source(c.from, c.to)
			}
			continue
		}
		pending |= c.cues
		follows := i+1 < len(pieces) && !pieces[i+1].isPhrase()
		switch cues := p.withLetter(pieces, i); {
		case cues.has(cueExcept) && follows:
			i++
			kept, pending = append(kept, clause{pending &^ cueResult, p.allBut(c, pieces[i])}), 0
		case cues.saysNoSolution() || cues.saysAnyNumber():
			kept, pending = p.conclude(kept, c, cues, follows && p.states(pieces[i+1])), 0
		case !cues.has(cueRejection | cueNot):
		case len(kept) > 0 && !pieces[i-1].isPhrase():
			if !slices.ContainsFunc(kept[len(kept)-1].tokens, func(t token) bool { return t.r == '≠' }) {
				kept, rejected = p.reject(kept, cues)
			}
			if follows && p.tokens[c.to-1].typed() && !cues.has(cueResult|cueOr|cueAnd) {
				i++ // "does not satisfy t > 0"
			}
		case follows && !cues.has(cueResult):
			i++
			rejected = slices.Clone(p.tokens[pieces[i].from:pieces[i].to])
			if !p.states(pieces[i]) && !cues.has(cueRejection) {
				rejected = nil
			}
		}
	}
	switch {
	case len(kept) == 0 && rejected != nil:
		p.gist.rejects = true
		return []clause{{tokens: rejected}}
	case len(kept) == 1 && kept[0].onlySupposes() && !p.asserts(0, statedAfter(pieces[0])):
		tokens := kept[0].tokens
		span := tokens[0].Join(tokens[len(tokens)-1].Span)
		p.gist.condition = string(p.text[span.Start:span.End])
		return nil
	}
	return kept
}

// formula returns a copy of a formula's tokens, with the comma that a list has "and" for, or that "при a ≠ 0 x = b/a" lacks.
func (p *parser) formula(c piece, cues cue) []token {
	tokens := slices.Clone(p.tokens[c.from:c.to])
	if from := p.lastMember(c); from > c.from && !p.states(c) && p.tokens[p.firstMemberEnd(c)].r == ',' && p.isAnyWord(p.jointStart(from), []string{"and", "и"}) {
		and := p.jointStart(from)
		return slices.Replace(tokens, and-c.from, from-c.from, token{',', 0, p.span(and, from)}) // 2, 5 and -5
	}
	for i := c.from + 1; i < c.to && cues.has(cueCondition); i++ {
		if t := p.tokens[i]; t.is(spaced) && isLetter(t.r) && isDigit(p.tokens[i-1].r) && isRelation(p.tokens[i+1].r) && p.relates(c.from, i) {
			return slices.Insert(tokens, i-c.from, token{',', 0, Span{t.Start, t.Start}})
		}
	}
	return tokens
}

// withLetter returns the cues of a phrase. The letter of "for all x" counts as the word "number".
func (p *parser) withLetter(pieces []piece, i int) cue {
	if i+1 < len(pieces) && !pieces[i+1].isPhrase() && p.isLoneLetter(pieces[i+1]) {
		return pieces[i].cues | cueNumber
	}
	return pieces[i].cues
}

func (p *parser) isLoneLetter(c piece) bool {
	return c.to == c.from+1 && isLetter(p.tokens[c.from].r) && p.tokens[c.from].r != 'R' && p.tokens[c.from].r != 'π'
}

// onlySupposes reports whether c is a condition that waits for the next line: "if x > 3", "case 1: x > 3".
func (c clause) onlySupposes() bool {
	joined := slices.ContainsFunc(c.tokens, func(t token) bool { return t.r == ',' || t.r == ';' || t.r == '⇒' })
	var relations []int
	for i, t := range c.tokens {
		if isRelation(t.r) {
			relations = append(relations, i)
		}
	}
	bound := len(relations) == 1 && relations[0] == 1 && c.tokens[1].r != '='
	return !c.cues.has(cueAnswer|cueResult) && (c.cues.has(cueCondition) && !joined && len(relations) > 0 || c.cues.has(cueCase) && bound)
}

// asserted returns the part of a formula that the line asserts, which may be empty.
func (p *parser) asserted(pieces []piece, i int, all cue) piece {
	c := pieces[i]
	before, after := around(pieces, i)
	if c.to > c.from+1 && p.tokens[c.from].r == '=' && before.cues.has(cueAnswer) {
		c.from++
	}
	if end := p.firstMemberEnd(c); end < c.to && p.tokens[end].r == ',' && before.isPhrase() && !before.colon &&
		(before.cues.has(cueInstruction) && !p.relates(c.from, end) || p.isLoneLetter(piece{from: c.from, to: end}) && !p.relates(c.from, c.to)) {
		c.from = end + 1 // divide by 2, x = 3
	}
	switch {
	case strings.HasSuffix(before.words, " as") && !p.states(c): // "it factorises as (x - 1)(x + 2)"
		if i+1 < len(pieces) || slices.ContainsFunc(pieces, p.states) || !p.asserts(c.from, likely) {
			return piece{}
		}
	case before.cues.has(cueReason) && !before.cues.has(cueResult) || strings.HasSuffix(before.words, "так как"):
		// "Since x > 0, x = 3" goes on after its reason.
		if c.from = p.firstMemberEnd(c) + 1; i > 1 || c.from >= c.to || !p.states(c) && !p.asserts(c.from, sureIf(!after.isPhrase() && p.tokens[c.from-1].r == ',')) {
			return piece{}
		}
	case i == 0 && !p.states(c) && after.cues.has(cueCondition) && !p.isLoneLetter(c): // x + 2, where x ≠ 2
	case !p.states(c) && !p.asserts(c.from, p.givenAlone(c, pieces, i, all)):
		return piece{}
	}
	if !p.states(c) {
		return c
	}
	if !p.asserts(c.from, sureIf(!before.mayOperate() && !c.doubtful)) {
		return piece{}
	}
	if end := p.firstMemberEnd(c); end < c.to && before.cues.has(cueInstruction) && !before.colon && !p.relates(c.from, end) {
		c.from = end + 1 // divide by 2 ⇒ x = 3
	} else if end := p.chunkEnd(c); cuesOf(lastWord(before.words)).has(cueOperand) && p.startsOperand(end) && !p.relates(c.from, end) {
		c.from = end
	}
	if from := p.lastMember(c); from > c.from && (after.isPhrase() && isLetter(p.tokens[from].r) && p.tokens[from].r != 'R' && p.tokens[from].r != 'π' && p.nameEnd(from+1) == c.to || p.counts(piece{from: from, to: c.to}, after)) {
		c.to = p.jointStart(from) // x = πk, k is whole
	}
	return c
}

// mayOperate reports whether a phrase may do something to the side after it, so that the formula is false without it: "the conjugate of 1 + i is 1 - i".
func (c piece) mayOperate() bool {
	last := lastWord(c.words)
	return !c.colon && (last == "of" || last == "от" || cuesOf(last).has(cueOperation) && !cuesOf(last).has(cueSolution)) && !c.cues.has(cueNumber|cueAnswer)
}

func (p *parser) hasLetters(c piece) bool {
	return slices.ContainsFunc(p.tokens[c.from:c.to], func(t token) bool { return isLetter(t.r) })
}

// counts reports whether a formula is the 2 of "2 roots".
func (p *parser) counts(c, after piece) bool {
	first, _, _ := strings.Cut(after.words, " ")
	return c.to == c.from+1 && isDigit(p.tokens[c.from].r) && first != "is" && after.cues.has(cueSolution|cueCase) && !after.cues.has(cueRejection|cueNot)
}

func lastWord(words string) string { return words[strings.LastIndex(words, " ")+1:] }

// conclude adds "no solution" or "any number" to a line. After a formula it may be said of that alone.
func (p *parser) conclude(kept []clause, c piece, cues cue, conditional bool) []clause {
	r := truth
	if cues.saysNoSolution() {
		r = falsehood
	}
	if cues.has(cuePartly) || conditional && !cues.has(cueReason) && r == falsehood {
		p.gist.rejects = r == falsehood && len(kept) == 1
		return kept
	}
	if len(kept) > 0 {
		last := kept[len(kept)-1]
		hasCases := last.cues.has(cueOr) || p.hasOr(last.tokens)
		isSolved := len(last.tokens) > 1 && isLetter(last.tokens[0].r) && last.tokens[1].r == '=' && r == truth // x = 2y, y is any number
		if hasCases || isSolved || !p.either(listing, c.from, !last.cues.has(cueCondition|cueCase)) {
			p.gist.rejects = r == falsehood && !hasCases
			return kept
		}
	} else if conditional && r == truth && !cues.has(cueReason) { // all x > 2
		return nil
	}
	return append(kept, clause{cueResult, []token{{r, spaced, p.span(c.from, c.to)}}})
}

func (p *parser) hasOr(tokens []token) bool {
	text := " " + strings.ToLower(string(p.text[tokens[0].Start:max(tokens[0].Start, tokens[len(tokens)-1].End)])) + " "
	return slices.ContainsFunc([]string{" or ", " или ", "∨", `\lor`, "{or}"}, func(or string) bool { return strings.Contains(text, or) })
}

// allBut returns the tokens for what is left when a formula's values are excepted.
func (p *parser) allBut(phrase, formula piece) []token {
	tokens := slices.Clone(p.tokens[formula.from:formula.to])
	if !p.states(formula) {
		at, end := p.span(phrase.from, phrase.to), tokens[len(tokens)-1].Span
		return slices.Concat([]token{{reals, 0, at}, {'∖', 0, at}, {'{', 0, at}}, tokens, []token{{'}', 0, end}})
	}
	for i, t := range tokens {
		if t.r == '=' {
			tokens[i].r = '≠'
		} else if isRelation(t.r) {
			p.fail(phrase.from, phrase.to, message.New("notation.no-complement"))
		}
	}
	return tokens
}

// reject takes the last root out of the clauses, and returns it too.
func (p *parser) reject(kept []clause, cues cue) (_ []clause, root []token) {
	last := &kept[len(kept)-1]
	whole := p.tokens
	p.tokens = append(slices.Clip(last.tokens), whole[len(whole)-1])
	defer func() { p.tokens = whole }()
	from := p.lastMember(piece{to: len(last.tokens)})
	if n := len(kept); n > 1 && last.cues.has(cueResult) && isNumerical(last.tokens) && isLetter(kept[n-2].tokens[0].r) && len(kept[n-2].tokens) > 1 && kept[n-2].tokens[1].r == '=' {
		return kept[:n-2], kept[n-2].tokens // x = -1 gives 1 = -1
	}
	if from == 0 || cues.has(cuePlural) {
		return kept[:len(kept)-1], last.tokens
	}
	end := p.jointStart(from)
	if joint, _ := p.jointAt(end); joint == Implies || joint != Or && p.relates(from, p.end()) && p.tokens[from].r != p.tokens[0].r {
		return kept[:len(kept)-1], last.tokens // the pair x = 1, y = 2 goes as one
	}
	last.tokens, root = last.tokens[:end], last.tokens[from:]
	return kept, root
}

// isNumerical reports whether a formula has no letters but those of functions.
func isNumerical(tokens []token) bool {
	for i := 0; i < len(tokens); i++ {
		var word []rune
		for ; i < len(tokens) && isLetter(tokens[i].r); i++ {
			word = append(word, tokens[i].r)
		}
		if word != nil && !isFunction(words[string(word)]) {
			return false
		}
	}
	return true
}
