package derive

import (
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// The words with which students announce a space, a rank or a dimension. The first group of each is what gives way.
var (
	spanWord = lazyregexp.New(`(?i)(\\(?:operatorname|text|mathrm)\s*\{\s*(?:span|lin)\s*\}|\b(?:span|lin)\b)\s*(?:\\left)?\\?[({<⟨\[]`)

	announcements = []struct {
		words *lazyregexp.Regexp
		by    string
	}{
		{lazyregexp.New(`(?i)^\s*((?:the\s+)?(?:dim(?:ension)?\b|nullity|размерность)[^=]*)=`), "d"},
		{lazyregexp.New(`(?i)^\s*((?:the\s+)?(?:rank|rang|rk|rg|ранг|r\s*\(\s*\pL\s*\))\s*)=`), "r"},
		{lazyregexp.New(`(?i)^\s*((?:the\s+)?(?:rank\s+is|ранг\s+равен))\s`), "r ="},
		{lazyregexp.New(`(?i)^\s*((?:\\(?:operatorname|text|mathrm)\s*\{|\\)?(?:null?|ker|col|im|row|[NCR]\s*\()[^=~]*=)\s*(?:span|lin|\\?\{|\\left\\\{|\\operatorname|\\text|[<⟨])`), ""},
		{spanWord, ""},
		{lazyregexp.New(`(⟨|\\langle)`), "("},
		{lazyregexp.New(`(⟩|\\rangle)`), ")"},
	}
	angled = lazyregexp.New(`(^|[=(/\s])<([^<>=]+[,;][^<>=]+)>`)
)

// withoutAnnouncements returns a line with such words put as the notation can read them. Every column keeps its place.
func withoutAnnouncements(text string) string {
	for _, a := range announcements {
		for at := a.words.FindStringSubmatchIndex(text); at != nil; at = a.words.FindStringSubmatchIndex(text) {
			room := utf8.RuneCountInString(text[at[2]:at[3]]) - len(a.by)
			text = text[:at[2]] + a.by + strings.Repeat(" ", room) + text[at[3]:]
		}
	}
	return angled.ReplaceAllString(text, "$1($2)")
}
