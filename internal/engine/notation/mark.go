package notation

import (
	"slices"
	"strings"
)

// The notation of calculus borrows letters and signs that mean something else elsewhere: the d of dx,
// the word "sum", the arrow of a limit. Before a line is parsed, each is given a token of its own
// where its place leaves no doubt, so that neither the grammar nor the reading of words has to guess.
// None is marked where a declared name is spelled the same way.

// markOperators gives their tokens to the signs of calculus and of complex numbers.
func (p *parser) markOperators() {
	hasD := false
	for i := 0; p.tokens[i].r != endOfLine; i++ {
		if t := p.tokens[i]; t.joins(p.tokens[i+1]) && (i < 2 || !p.tokens[i-1].joins(t) || !p.tokens[i-2].joins(p.tokens[i-1])) {
			p.markOperatorWord(i)
		}
		switch p.tokens[i].r {
		case 'd', '∂':
			hasD = true
		case limit:
			p.markHead(i, '⇒')
		case '∑', 'Σ':
			p.markHead(i, '=')
		case '|':
			p.markEvaluationBar(i)
		case ']':
			if p.seesBounds(i + 1) {
				p.markHead(i, '=')
			}
		case '{', beginMatrix:
			p.markPieces(i)
		case '⇒':
			i = p.dropApproach(i)
		case '.', '…':
			p.markEllipsis(i)
		}
	}
	if v := p.vocabulary; v.calculus || v.open && !v.prose {
		p.markUndefined()
	}
	if !p.vocabulary.open && len(p.vocabulary.functions) > 0 {
		p.markProviso()
	}
	if hasD {
		p.markDerivatives()
		p.markDifferentials()
	}
}

// merge puts one token in the place of tokens[from:to].
func (p *parser) merge(from, to int, r rune) {
	p.tokens[from] = token{r, p.tokens[from].flags & (spaced | command), p.span(from, to)}
	p.drop(from+1, to)
}

// isDeclared reports whether a declared name takes in all of tokens[from:to].
func (p *parser) isDeclared(from, to int) bool {
	return !p.vocabulary.open && p.namedPast(from, to-1)
}

// operatorWords are the typed names of operators, and of the functions that would else be products.
var operatorWords = byWord(map[rune]string{
	'∫': "int integral integrate", '∑': "sum", limit: "lim Lim limit", diffWord: "diff derivative", taylorWord: "taylor Taylor maclaurin Maclaurin",
	words["Re"]: "Re", words["Im"]: "Im", words["arg"]: "arg Arg", words["cis"]: "cis",
	words["rank"]: "rank rang rk rg", words["adj"]: "adj",
})

func (p *parser) markOperatorWord(from int) {
	end := wordEnd(p.tokens, from)
	if end-from > len("derivative") || p.token(from-1).r == '_' {
		return
	}
	var buffer [len("derivative")]byte
	for i, t := range p.tokens[from:end] {
		buffer[i] = byte(min(t.r, 0xff))
	}
	word := buffer[:end-from]
	r := operatorWords[string(word)]
	if r == 0 || p.isDeclared(from, end) || p.token(from-1).joins(p.tokens[from]) && p.tokens[end].r != '(' {
		return
	}
	next := p.tokens[end]
	var stands bool
	switch {
	case isFunction(r) && !p.vocabulary.open:
		stands = next.r == '(' && !p.reads(from)
		p.readable = p.readable[:0]
	case isFunction(r): // Re^t is R·e^t
		stands = p.startsOperand(end) && (p.vocabulary.complex || p.vocabulary.rows || p.tokens[from].is(upright) || next.r == 'z' ||
			closerOf(next.r) != 0 && word[0] != 'r' || len(word) > 2)
	case r == limit && len(word) == len("lim"):
		stands = p.startsOperand(end) || next.r == '_'
	case string(word) == "int" && next.is(spaced):
		stands = slices.ContainsFunc(p.tokens[end:], func(t token) bool { return t.r == 'd' })
	default:
		stands = next.r == '_' && r != diffWord && r != taylorWord || next.r == '(' && p.secondEntry(end) > 0
	}
	if stands {
		p.merge(from, end, r)
	}
}

// secondEntry returns the place of the x in the bracket (f, x, …) at tokens[open], or 0 if it is no such bracket.
func (p *parser) secondEntry(open int) int {
	for i := open + 1; p.tokens[open].r == '(' && p.tokens[i].r != endOfLine && !isCloser(p.tokens[i].r); i = groupEnd(p.tokens, i) {
		if r := p.tokens[i].r; (r == ',' || r == ';') && isLetter(p.tokens[i+1].r) {
			return i + 1
		}
	}
	return 0
}

// letterEnd returns the end of the letter at tokens[i], with its subscript. It may be spelled out: theta.
func (p *parser) letterEnd(i int) int {
	end := i + 1
	if word := wordEnd(p.tokens, i); word-i <= len("varepsilon") && isGreek(words[p.source(i, word)]) {
		end = word
	}
	if p.tokens[end].r == '_' {
		return scriptEnd(p.tokens, end+1)
	}
	return end
}

// markHead finds the arrow of x → 0, or the "=" of k = 1, after the sign at tokens[i]. Neither states anything.
func (p *parser) markHead(i int, sign rune) {
	at := i + 1
	if p.tokens[at].r == '_' {
		at++
	} else if p.tokens[i].r == 'Σ' {
		return
	}
	bracketed := closerOf(p.tokens[at].r) != 0
	if bracketed {
		at++
	}
	if !isLetter(p.tokens[at].r) || sign == '=' && !bracketed && (at == i+1 || p.token(at+1).is(spaced)) {
		return
	}
	if end := p.letterEnd(at); p.tokens[end].r == sign {
		p.tokens[end].r = tendsTo
		if p.tokens[i].r == 'Σ' {
			p.tokens[i].r = '∑'
		}
		if upper := groupEnd(p.tokens, at-1) + 2; bracketed && p.token(upper-2).r == '^' && closerOf(p.token(upper-1).r) != 0 && isLetter(p.token(upper).r) && p.token(upper+1).r == '=' {
			p.tokens[upper+1].r = tendsTo
		}
	}
}

// seesBounds reports whether _a^b or _{x=a} starts at tokens[i].
func (p *parser) seesBounds(i int) bool {
	first, other := p.tokens[i].r, '^'
	if first == '^' && p.vocabulary.calculus { // elsewhere |c|^x_1 is a power
		other = '_'
	} else if first != '_' {
		return false
	}
	if first == '_' && closerOf(p.tokens[i+1].r) != 0 && p.find(i+1, '=', tendsTo) {
		return true
	}
	for i++; !p.tokens[i].is(spaced) && p.tokens[i].r != endOfLine && p.tokens[i].r != '|' && !isCloser(p.tokens[i].r); {
		if i = groupEnd(p.tokens, i); p.tokens[i].r == other {
			return true
		}
		if r := p.tokens[i].r; isOperator(r) && (r != '/' || first == '^') || isRelation(r) || first == '^' {
			return false
		}
	}
	return false
}

// markEvaluationBar finds the bar of F|_a^b. That of ln|x|_1^2 has to serve twice.
func (p *parser) markEvaluationBar(i int) {
	if i == 0 || !p.seesBounds(i+1) {
		return
	}
	bars := 0
	for j := i - 1; j >= 0 && !isRelation(p.tokens[j].r); j-- {
		if p.tokens[j].r == '|' {
			if bars++; p.isDeclared(j, i+2) {
				return
			}
		}
	}
	if bars%2 == 1 && !p.tokens[i].is(spaced) && p.tokens[i-1].r != '|' {
		p.tokens = slices.Insert(p.tokens, i, p.tokens[i])
		i++
	}
	p.tokens[i].r = evaluationBar
	p.markHead(i, '=')
}

// The phrases that say that a limit, a sum or an integral has no value, and the words that may name it before them.
var (
	noValue = strings.Split("dne|does not exist|doesnt exist|no limit|has no limit|diverges|divergent|is divergent|undefined|is undefined|не существует|расходится|нет предела", "|")
	valued  = strings.Fields("the this it limit series sum integral предел предела ряд интеграл")
)

// markUndefined finds such a phrase at the end of the line, or before its reason. After an expression it stands for "= undefined".
func (p *parser) markUndefined() {
	stop := p.end() - count(p.token(p.end()-1).r == '.')
	end := p.reasonStart(stop)
	from, phrase := 0, ""
	for start, said := end, ""; start > 0 && len(said) < len("is divergent")*2 && p.tokens[start-1].typed(); {
		last := start
		for start--; start > 0 && (p.tokens[start-1].joins(p.tokens[start]) || p.tokens[start].tight('t') && p.tokens[start-1].r == '\'' || p.tokens[start].r == '\''); {
			start--
		}
		word := p.spelling(start, last)
		if said = strings.TrimSpace(word + " " + said); slices.Contains(noValue, said) || phrase != "" && last == from && slices.Contains(valued, word) {
			from, phrase = start, said
		}
	}
	if phrase == "" {
		return
	}
	p.merge(from, stop, undefined)
	if before := p.token(from - 1); p.endsOperand(from-1) && !p.token(from-2).joins(before) {
		p.tokens = slices.Insert(p.tokens, from, token{'=', spaced, Span{before.End, before.End}})
	}
}

// reasonStart returns the place of the first "by …" or "because …" after other words, or else end.
func (p *parser) reasonStart(end int) int {
	for i := 1; i < end; i++ {
		if p.isAnyWord(i, []string{"by", "because", "since", "по", "так", "потому"}) {
			return i - count(p.tokens[i-1].r == ',')
		}
	}
	return end
}

// dropApproach removes the "as x → 0" whose arrow is at tokens[i], since the task says it. It returns where to go on from.
func (p *parser) dropApproach(i int) int {
	from := i - 2
	for from > 0 && p.tokens[from-1].joins(p.tokens[from]) {
		from--
	}
	if !p.vocabulary.calculus || from < 0 || !isLetter(p.tokens[i-1].r) || !p.isAnyWord(from, []string{"as", "when", "при"}) {
		return i
	}
	end := i + 1
	for ok := true; ok && p.tokens[end].r != endOfLine; ok = !p.tokens[end].is(spaced) && p.tokens[end].r != ',' && !p.isColon(end) {
		end = groupEnd(p.tokens, end)
	}
	p.drop(from, end+count(from == 0 && p.tokens[end].r != endOfLine && !p.tokens[end].is(spaced)))
	return from - 1
}

// markEllipsis finds the dots that stand for the terms of a sum.
func (p *parser) markEllipsis(i int) {
	end := i + 1
	for p.tokens[end].r == p.tokens[i].r {
		end++
	}
	if (isSign(p.token(i-1).r) || isSign(p.tokens[end].r)) && (end > i+1 || p.tokens[i].r == '…') {
		p.merge(i, end, ellipsis)
	}
}
