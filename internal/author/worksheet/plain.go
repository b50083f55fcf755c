package worksheet

import (
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// typography undoes what word processors and PDFs do to text, and the formula language does not read.
var typography = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u2028", "\n", "\u2029", "\n", "\u2003", "\t",
	"ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff", "ﬃ", "ffi",
	// The one-line form of Word's equations.
	"〖", "(", "〗", ")", "▒", " ", "┬", "_", "█(", "(", "┤", "", "ⅆ", "d", "ⅇ", "e",
	// The Symbol font.
	"\uf02b", "+", "\uf02d", "-", "\uf03d", "=", "\uf03c", "<", "\uf03e", ">", "\uf0a3", "≤", "\uf0b3", "≥",
	"\uf0b4", "×", "\uf0b8", "÷", "\uf0d7", "·", "\uf070", "π", "\uf0b7", "•", "\uf028", "(", "\uf029", ")",
	// A tall brace, in pieces.
	"⎧", "{", "⎨", "{", "⎩", "{", "⎪", "{",
)

var (
	wordSystem = lazyregexp.New(`\{\s*\(([^@\n]+(?:@[^@\n]+)+)\)`)
	// markdown is the mark of a heading or of bold type, which x**2 is not.
	markdown = lazyregexp.New(`(?m)^#+ +|(^|[ \t])\*\*(\S(?:[^*\n]*\S)?)\*\*`)
)

// plain returns text with ordinary spaces and line breaks, and nothing invisible.
func plain(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case unicode.IsSpace(r) || unicode.IsControl(r) || r == '\u2061':
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, typography.Replace(strings.ToValidUTF8(text, "\ufffd")))
	return wordSystem.ReplaceAllStringFunc(markdown.ReplaceAllString(text, "$1$2"), func(system string) string {
		return strings.NewReplacer("@", "; ", "&", "").Replace(wordSystem.FindStringSubmatch(system)[1])
	})
}

var (
	// flatPower is a digit straight after a letter or a bracket, which once stood above the line.
	flatPower = lazyregexp.New(`((?:^|[^\pL\\_])[a-z]{1,2}|\)|\b(?:sin|cos|tan))([2-9])(\D|$)`)
	// numbered is the x1 that makes an x2 beside it another letter.
	numbered = lazyregexp.New(`(?:^|[^\pL\\])[a-z]1(?:\D|$)`)
	raised   = lazyregexp.New(`[\^²³⁴⁵⁶⁷⁸⁹\\]`)
	function = lazyregexp.New(`(?:ln|lg|tg|pi)$`)
)

// withPowers returns an exercise with x^2 for x2, unless it shows that it has kept its powers.
func withPowers(text string) string {
	if len(text) > notation.MaxRunes || raised.MatchString(text) || numbered.MatchString(text) {
		return text
	}
	for at := 0; ; {
		found := flatPower.FindStringSubmatchIndex(text[at:])
		if found == nil {
			return text
		}
		if at += found[4]; !function.MatchString(text[:at]) {
			text = text[:at] + "^" + text[at:]
			at++
		}
	}
}
