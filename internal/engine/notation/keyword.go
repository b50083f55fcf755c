package notation

import (
	"slices"
	"unicode"
)

// keywords are the words and phrases that stand for one token.
var keywords = byPhrase(map[rune]string{
	'∈': "in", '∉': "notin|not in", '∞': "inf|infty|infinity|oo", '∪': "union",
	truth: "true|all real numbers|all reals|any real number|any number|any x|all x|infinitely many solutions|любое число",
	falsehood: "false|no solution|no solutions|no real solution|no real solutions|no real roots|no roots|" +
		"нет решений|решений нет|нет корней|корней нет|нет действительных корней",
})

// longestKeyword is the most words in a keyword.
const longestKeyword = 3

// markKeywords puts one token in the place of each keyword that is not a declared name.
func (p *parser) markKeywords() {
	for i := 0; p.tokens[i].r != endOfLine; i++ {
		if !p.tokens[i].joins(p.tokens[i+1]) {
			continue
		}
		if r, end := p.keywordAt(i); r != 0 && p.token(i-1).r != '_' {
			p.tokens[i] = token{r, p.tokens[i].flags & spaced, p.span(i, end)}
			p.tokens = slices.Delete(p.tokens, i+1, end)
		}
		i = wordEnd(p.tokens, i) - 1
	}
}

func (p *parser) keywordAt(from int) (keyword rune, end int) {
	var buffer [64]byte
	phrase := buffer[:0]
	for i, n := from, 0; n < longestKeyword && p.tokens[i].typed(); n++ {
		for last := wordEnd(p.tokens, i); i < last; i++ {
			phrase = append(phrase, string(unicode.ToLower(p.text[p.tokens[i].Start]))...)
		}
		if r := keywords[string(phrase)]; r != 0 {
			keyword, end = r, i
		}
		phrase = append(phrase, ' ')
	}
	if keyword == 0 || p.tokens[end].r == '_' || p.vocabulary.exact(keyOf(p.tokens, from, end)) != nil {
		return 0, 0
	}
	if !p.suits(keyword, from, end) {
		return 0, 0
	}
	return keyword, end
}

// suits reports whether tokens[from:end] stand where a keyword can. Elsewhere "in" may be inches or a word.
func (p *parser) suits(keyword rune, from, end int) bool {
	switch next := p.tokens[end]; keyword {
	case '∈', '∉':
		_, named := namedSets[next.r]
		return (p.tokens[from].is(spaced | upright)) && (p.vocabulary.open || !isDigit(p.token(from-1).r)) &&
			(named && !next.joins(p.tokens[end+1]) || depthChange(next.r) != 0 && !p.isLabel(end))
	case truth, falsehood:
		for from > 0 && closerOf(p.tokens[from-1].r) != 0 {
			from--
		}
		if !p.vocabulary.prose {
			return true
		}
		before, joined := Comma, false
		if from > 0 {
			before, joined = p.jointAt(p.jointStart(from))
		}
		_, joins := p.jointAt(end)
		return (from == 0 || joined && before != Comma) && (joins && next.r != ',' || next.r == endOfLine || isCloser(next.r))
	}
	return true
}
