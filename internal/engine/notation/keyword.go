package notation

import (
	"slices"
	"strings"
	"unicode"
)

// keywords are the words and phrases that stand for one token.
var keywords = func() map[string]rune {
	all := map[string]rune{}
	for r, list := range map[rune]string{
		'∈': "in", '∉': "notin|not in", '∞': "inf|infty|infinity|oo", '∪': "union",
		truth:     "true|all real numbers|all reals|any x|infinitely many solutions",
		falsehood: "false|no solution|no solutions|no real solutions|no real roots|no roots|нет решений|решений нет|нет корней|корней нет",
	} {
		for phrase := range strings.SplitSeq(list, "|") {
			all[phrase] = r
		}
	}
	return all
}()

// longestKeyword is the most words in a keyword.
const longestKeyword = 3

// markKeywords puts one token in the place of each keyword that is not a declared name.
func (p *parser) markKeywords() {
	for i := 0; p.tokens[i].r != endOfLine; i = wordEnd(p.tokens, i) {
		if !p.tokens[i].joins(p.tokens[i+1]) || p.token(i-1).r == '_' {
			continue
		}
		if r, end := p.keywordAt(i); r != 0 {
			p.tokens[i] = token{r, p.tokens[i].flags & spaced, p.span(i, end)}
			p.tokens = slices.Delete(p.tokens, i+1, end)
		}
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
	if _, named := namedSets[p.tokens[end].r]; keyword == '∈' && (isDigit(p.token(from-1).r) && !p.vocabulary.open ||
		!p.tokens[from].is(spaced) || !named && depthChange(p.tokens[end].r) == 0) {
		return 0, 0 // inches, or a product
	}
	return keyword, end
}
