package notation

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// The words of a line are taken out before it is parsed. The line is cut into phrases and
// formulas, and the cues of each phrase say what becomes of the formulas beside it:
//
//	divide by 2: x = 3 or x = -1 (rejected, since x > 0)
//	└─────────┘  └───┘ └───────┘ └─────────────────────┘
//	  heading    kept   dropped         rejection
//
// In doubt a formula is dropped, since a remark is never called wrong.

// A gist is what a line's words say of it as a whole.
type gist struct{ answer, rejects, lets bool }

// A clause is a formula that is kept, with the cues of the words since the one before it.
type clause struct {
	cues   cue
	tokens []token
}

// dropWords leaves of the line only its formulas, and the joints that its words stand for.
func (p *parser) dropWords() {
	p.dropBullet()
	if p.acceptLabel() {
		p.drop(0, p.at)
		p.at, p.readable = 0, p.readable[:0]
	}
	p.dropMargin()
	p.dropLabel()
	spoken := p.markHeadings(p.markWords())
	if spoken == nil {
		return
	}
	p.spreadWords(spoken)
	pieces := p.pieces(spoken)
	for _, c := range pieces {
		p.gist.answer = p.gist.answer || c.cues.has(cueAnswer)
		p.gist.lets = p.gist.lets || c.cues.has(cueLet)
	}
	pieces = p.withSpokenSigns(pieces)
	for i, c := range pieces {
		if c.words != "" && p.isInsideFormula(pieces, i) {
			p.fail(c.from, c.to, message.New("notation.words").With("text", p.source(c.from, c.to)))
		}
	}
	pieces = p.withoutHeadings(pieces)
	var kept []token
	clauses := p.clauses(pieces)
	for i, c := range clauses {
		if i > 0 {
			at := c.tokens[0].Start
			kept = append(kept, token{jointOf(clauses[i-1].cues, c.cues), spaced, Span{at, at}})
		}
		kept = append(kept, c.tokens...)
	}
	p.tokens = append(kept, p.tokens[p.end()])
}

// jointOf returns the sign that some words stand for, given those before the previous formula.
func jointOf(before, cues cue) rune {
	switch {
	case cues.has(cueOr):
		return '∨'
	case cues.has(cueResult) && !before.has(cueCondition|cueCase|cueLet):
		return '⇒'
	case before.has(cueCondition | cueCase):
		return '∧'
	}
	return ','
}

func (p *parser) states(c piece) bool { return !c.isPhrase() && p.relates(c.from, c.to) }

// isInsideFormula reports whether a phrase stands for an operand, a function or an operation that is
// not known: "x + five = 7", "sign(x) = 1", "x mod 3 = 1". To drop it would change what the line says.
func (p *parser) isInsideFormula(pieces []piece, i int) bool {
	c := pieces[i]
	before, next := p.token(c.from-1), p.tokens[c.to]
	opens, closes := p.tokens[c.from].typed(), p.tokens[c.to-1].typed()
	switch {
	case i > 0 && !pieces[i-1].isPhrase() && (isOperator(before.r) || isRelation(before.r)):
		return true
	case !closes || i+1 == len(pieces) || c.cues.has(cueAnswer|cueResult|cueCondition|cueReason|cueLet):
		return false
	case isRelation(next.r), isOperator(next.r) && !isSign(next.r), next.tight('('):
		return !c.cues.has(cueInstruction)
	}
	return opens && i > 0 && c.cues == cueFiller && !strings.Contains(c.words, " ") && cuesOf(c.words) == 0 && p.states(pieces[i-1]) != p.states(pieces[i+1])
}

// withSpokenSigns makes one formula of "x is 4" or "2 times 3".
func (p *parser) withSpokenSigns(pieces []piece) []piece {
	for i := 1; i+1 < len(pieces); i++ {
		left, c, right := pieces[i-1], pieces[i], pieces[i+1]
		r := spokenSigns[c.words]
		if r == 0 || !p.tokens[c.from].typed() || c.colon || left.isPhrase() || right.isPhrase() || isRelation(r) && p.relates(p.lastMember(left), left.to) || i > 1 && pieces[i-2].cues.has(cueAside|cueInstruction) {
			continue
		}
		// The formula moves up to its new sign, over the words.
		if !isRelation(p.tokens[right.from].r) {
			right.from--
			p.tokens[right.from] = token{r, spaced, p.span(c.from, c.to)}
		}
		from := right.from - (left.to - left.from)
		copy(p.tokens[from:], p.tokens[left.from:left.to])
		pieces = slices.Replace(pieces, i-1, i+2, piece{from: from, to: right.to})
		i--
	}
	return pieces
}

// withoutHeadings drops the formulas of a heading, unless they are its condition.
func (p *parser) withoutHeadings(pieces []piece) (kept []piece) {
	for {
		end := 1 + slices.IndexFunc(pieces, func(c piece) bool { return c.colon })
		if end == 0 {
			return append(kept, pieces...)
		}
		heading := piece{colon: true}
		for _, c := range pieces[:end] {
			heading.cues |= c.cues
		}
		wordless := end == 2 && pieces[1].words == ""
		switch states := slices.ContainsFunc(pieces[:end], p.states); {
		case states && p.states(pieces[0]) && !wordless, states && heading.cues.has(cueLet):
			kept = append(kept, pieces[:end]...)
		case states && (wordless || heading.cues.has(cueCondition|cueCase) && !heading.cues.has(cueInstruction)):
			kept = append(append(kept, piece{cues: cueCondition}), pieces[:end]...)
		default:
			heading.cues &^= cueOperand | cueCondition | cueReason | cueOr | cueEvery
			kept = append(kept, heading)
		}
		pieces = pieces[end:]
	}
}

// clauses returns the formulas that a line asserts.
func (p *parser) clauses(pieces []piece) (kept []clause) {
	var all, pending cue
	for _, c := range pieces {
		all |= c.cues
	}
	anyStates := slices.ContainsFunc(pieces, p.states)
	var rejected []token
	for i := 0; i < len(pieces); i++ {
		c := pieces[i]
		if !c.isPhrase() {
			if c = p.asserted(pieces, i, anyStates, all); c.from < c.to {
				kept, pending = append(kept, clause{pending, slices.Clone(p.tokens[c.from:c.to])}), 0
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
			kept, rejected = p.reject(kept, cues)
		case follows:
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
	case len(kept) == 1 && kept[0].onlySupposes():
		return nil
	}
	return kept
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
func (p *parser) asserted(pieces []piece, i int, anyStates bool, all cue) piece {
	c, before, after := pieces[i], piece{}, piece{}
	if i > 0 {
		before = pieces[i-1]
	}
	if i+1 < len(pieces) {
		after = pieces[i+1]
	}
	if c.to > c.from+1 && p.tokens[c.from].r == '=' && before.cues.has(cueAnswer) {
		c.from++
	}
	switch {
	case before.cues.has(cueReason) && !before.cues.has(cueResult) || strings.HasSuffix(before.words, "так как"):
		// "Since x > 0, x = 3" goes on after its reason.
		if c.from = p.firstMemberEnd(c) + 1; i > 1 || c.from >= c.to {
			return piece{}
		}
	case !p.states(c) && (anyStates && !before.cues.has(cueAnswer) && !after.cues.has(cueRejection|cueNot) || !p.isBareAnswer(c, before, after, all, len(pieces))):
		return piece{}
	}
	if !p.states(c) {
		return c
	}
	if end := p.firstMemberEnd(c); end < c.to && i > 0 && !p.relates(c.from, end) {
		c.from = end + 1 // divide by 2, x = 3
	} else if end := p.chunkEnd(c); cuesOf(lastWord(before.words)).has(cueOperand) && p.startsOperand(end) && !p.relates(c.from, end) {
		c.from = end
	}
	if from := p.lastMember(c); from > c.from && after.isPhrase() && p.isLoneLetter(piece{from: from, to: c.to}) {
		c.to = p.jointStart(from) // x = πk, k is whole
	}
	return c
}

// isBareAnswer reports whether a formula with no relation is what the line gives, and not something it talks of.
func (p *parser) isBareAnswer(c, before, after piece, all cue, pieces int) bool {
	tokens := p.tokens[c.from:c.to]
	isNumber := !slices.ContainsFunc(tokens, func(t token) bool { return isLetter(t.r) })
	counts := isNumber && len(tokens) == 1 && after.cues.has(cueSolution|cueCase) && !after.cues.has(cueRejection|cueNot) && !strings.HasPrefix(after.words, "is")
	switch {
	case p.isLoneLetter(c) && (!before.cues.has(cueAnswer) || after.isPhrase()), p.isLabel(c.from) && len(tokens) <= len("(ii)"), counts, before.cues.has(cueCase) && !before.colon:
		return false
	case before.cues.has(cueAnswer), c.from == 0 && !isNumber && !after.colon && !strings.HasPrefix(after.words, "is"):
		return true
	case before.colon:
		return !before.cues.has(cueAside) || slices.ContainsFunc(tokens, func(t token) bool { return t.r == '/' || t.r == fraction })
	case before.cues.has(cueResult) && !after.isPhrase() && cuesOf(lastWord(before.words)).has(cueResult):
		return true
	}
	return (isNumber || before.cues.has(cueSolution) || after.cues.has(cueRejection|cueNot)) && !all.has(cueInstruction|cueAside|cueCondition) && (pieces <= 3 || after.cues.has(cueRejection|cueNot))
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

// firstMemberEnd returns the place of a formula's first comma or arrow, or else its end.
func (p *parser) firstMemberEnd(c piece) int {
	for i := c.from; i < c.to; i = groupEnd(p.tokens, i) {
		if _, joins := p.jointAt(i); joins && !p.tokens[i].typed() && !p.commaInNumber(i) {
			return i
		}
	}
	return c.to
}

// lastMember returns the place after a formula's last joint, or else its start.
func (p *parser) lastMember(c piece) int {
	from := c.from
	for i := c.from; i < c.to; i = groupEnd(p.tokens, i) {
		if _, joins := p.jointAt(i); joins && !p.commaInNumber(i) && wordEnd(p.tokens, i) < c.to {
			from = wordEnd(p.tokens, i)
		}
	}
	return from
}

// jointStart returns the start of the joint that ends before tokens[end].
func (p *parser) jointStart(end int) int {
	for end--; p.token(end - 1).joins(p.tokens[end]); {
		end--
	}
	return end
}

// chunkEnd returns the place of the first space in a formula.
func (p *parser) chunkEnd(c piece) int {
	i := groupEnd(p.tokens, c.from)
	for i < c.to && !p.tokens[i].is(spaced) {
		i = groupEnd(p.tokens, i)
	}
	return i
}
