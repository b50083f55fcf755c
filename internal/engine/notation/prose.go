package notation

import (
	"slices"
	"strings"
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
type gist struct {
	condition, conclusion           string
	answer, rejects, lets, supposes bool

	words      string
	introduces []Introduction
}

// hear takes in the cues of a phrase.
func (g *gist) hear(cues cue) {
	g.answer = g.answer || cues.has(cueAnswer)
	g.lets = g.lets || cues.has(cueLet)
	g.supposes = g.supposes || cues.has(cueTrial|cueCase)
}

func (g *gist) describe(line *Line) *Line {
	line.Condition, line.Conclusion = g.condition, g.conclusion
	line.Lets, line.Supposes, line.Words, line.Introduces = g.lets, g.supposes, g.words, g.introduces
	return line
}

// A clause is a formula that is kept, with the cues of the words since the one before it.
type clause struct {
	cues   cue
	tokens []token
}

// dropWords leaves of the line only its formulas, and the joints that its words stand for.
func (p *parser) dropWords() {
	if p.vocabulary.paper != nil {
		p.readPaper()
		return
	}
	p.dropMargins()
	p.partColumns()
	p.leadToMatrix()
	spoken := p.markHeadings(p.markWords())
	if spoken == nil {
		return
	}
	p.spreadWords(spoken)
	p.spreadPunctuation(spoken)
	pieces := p.pieces(spoken)
	for _, c := range pieces {
		p.gist.hear(c.cues)
	}
	pieces = p.withoutNames(p.withSpokenSigns(p.withoutSought(pieces)))
	for i, c := range pieces {
		if c.words != "" && p.isInsideFormula(pieces, i) {
			p.failAtWords(c.from, c.to)
		}
	}
	p.keepClauses(p.clauses(p.withoutHeadings(pieces)))
}

// keepClauses makes a line of some clauses, with the joints that their words stand for.
func (p *parser) keepClauses(clauses []clause) {
	var kept []token
	for i, c := range clauses {
		if i > 0 {
			at := c.tokens[0].Start
			kept = append(kept, token{jointOf(clauses[i-1].cues, c.cues), spaced, Span{at, at}})
		}
		kept = append(kept, c.tokens...)
	}
	p.tokens = slices.Replace(p.tokens, 0, p.end(), kept...)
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
		return !c.cues.has(cueInstruction) && (!isEquality(next.r) || i != 0 || !cuesOf(lastWord(c.words)).has(cueBreak)) // "this = 5" goes on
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
		if p.vocabulary.paper == nil && (p.isSize(right.from) || !p.asserts(c.from, sureIf(i == 1 || p.leadsIn(pieces[i-2])))) { // "the entry (1, 2) is 5"
			continue
		}
		// The formula moves up to its new sign, over the words.
		if !isRelation(p.tokens[right.from].r) {
			right.from--
			p.tokens[right.from] = token{r, spaced, p.span(c.from, c.to)}
		}
		from := right.from - (left.to - left.from)
		copy(p.tokens[from:], p.tokens[left.from:left.to])
		pieces = slices.Replace(pieces, i-1, i+2, piece{from: from, to: right.to, doubtful: left.doubtful})
		i--
	}
	return pieces
}

// isSize reports whether the size of a matrix starts at tokens[i]: 2 × 3.
func (p *parser) isSize(i int) bool {
	return p.vocabulary.rows && isDigit(p.tokens[i].r) && strings.ContainsRune("×xX", p.tokens[i+1].r) && isDigit(p.token(i+2).r) &&
		!isRelation(p.tokens[i+3].r) && !isOperator(p.tokens[i+3].r)
}

// WithSought returns the vocabulary in which some words name what is asked for, so that
// "the area is 4" and "Area = 4" read as they would without the words.
func (v *Vocabulary) WithSought(names ...string) *Vocabulary {
	wider := *v
	wider.sought = names
	return &wider
}

// withoutSought reads a first phrase that only names what is asked for.
func (p *parser) withoutSought(pieces []piece) []piece {
	if len(pieces) < 2 || pieces[1].isPhrase() {
		return pieces
	}
	said := slices.DeleteFunc(strings.Fields(pieces[0].words), func(word string) bool { return word == "the" || cuesOf(word).has(cueResult) })
	if len(said) == 0 || !slices.Contains(p.vocabulary.sought, said[0]) {
		return pieces
	}
	if len(said) == 2 && (said[1] == "of" || said[1] == "матрицы") && len(pieces) > 3 && p.isLoneLetter(pieces[1]) && !pieces[3].isPhrase() { // of A
		said, pieces = append(said[:1], pieces[2].words), slices.Delete(pieces, 0, 2)
	}
	switch verb := strings.Join(said[1:], " "); {
	case verb == "" && isEquality(p.tokens[pieces[1].from].r):
		return pieces[1:]
	case spokenSigns[verb] == '=' || verb == "are" || verb == "равны":
		pieces[0].cues = cueAnswer
	}
	return pieces
}

// withoutNames reads the words that name some other quantity than the one sought: "LCD = 12, so 3x = 4".
// Its value is only talked of, but the working of it is kept: "bottom = 9 - 3 = 6".
func (p *parser) withoutNames(pieces []piece) []piece {
	for i := 0; i+1 < len(pieces); i++ {
		name, value := &pieces[i], &pieces[i+1]
		if !name.isPhrase() || value.isPhrase() || !isRelation(p.tokens[value.from].r) || value.to == value.from+1 || !p.isNaming(pieces, i) {
			continue
		}
		value.from++
		name.cues, name.to = name.cues|cueAside, value.from
		switch end := p.firstMemberEnd(*value); {
		case p.relates(value.from, end):
			value.doubtful = !isNumerical(p.tokens[value.from:end])
		case end < value.to:
			value.from = end + 1
		}
	}
	return pieces
}

// isNaming reports whether a phrase ends with a noun, and is no part of the formula before it.
func (p *parser) isNaming(pieces []piece, i int) bool {
	c := pieces[i]
	cues := cuesOf(lastWord(c.words))
	standsApart := i == 0 || pieces[i-1].isPhrase() || !p.tokens[c.from].typed() || strings.Contains(c.words, " ") && !p.isOperatorAt(c.from-1)
	return standsApart && (p.tokens[c.to-1].typed() || p.tokens[c.to-1].r == '\'') && !c.cues.has(cueAnswer) && !cues.has(cueResult|cueBreak|cueCondition|cueReason|cueLet|cueAnd|cueOr|cueSolution) &&
		(!cues.has(cueInstruction) || cues.has(cueAside))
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
		case states && (wordless || heading.cues.has(cueCondition|cueCase|cueTrial) && !heading.cues.has(cueInstruction)):
			kept = append(append(kept, piece{cues: cueCondition}), pieces[:end]...)
		default:
			heading.cues &^= cueOperand | cueCondition | cueReason | cueOr | cueEvery
			if first, _, _ := strings.Cut(pieces[0].words, " "); cuesOf(first) == 0 { // "common factor" is a noun
				heading.cues &^= cueInstruction
			}
			kept = append(kept, heading)
		}
		pieces = pieces[end:]
	}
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
