package notation

import (
	"slices"
	"strings"
	"unicode"
)

// A Spelling is a name in its two parts, the same however it was typed: theta_1, θ₁ and θ1 are all {θ 1}.
// The index of n(Al) is Al, and that of Fnet is net. A name in words is all stem.
type Spelling struct{ Stem, Index string }

// SpellingOf returns the spelling of a name's text.
func SpellingOf(text string) Spelling {
	k, ok := nameKey(text)
	if !ok {
		return Spelling{Stem: text}
	}
	return k.spelling()
}

// Spelling is [SpellingOf] the name's text, which a declared name has ready.
func (n *Name) Spelling() Spelling {
	if n.spelling.Stem != "" {
		return n.spelling
	}
	return SpellingOf(n.Text)
}

// spelling takes k apart, and spoils it.
func (k key) spelling() Spelling {
	k = slices.DeleteFunc(k, func(r rune) bool { return r == arrowAccent })
	if len(k) > 0 && k[0] == '[' && slices.Contains(k, ']') { // a concentration, perhaps with an index of its own
		return Spelling{"c", k.spelled()}
	}
	if len(k) > 0 && greekTwins[k[0]] != 0 && !isGreek(k[0]) && (len(k) == 1 || !isLetter(k[1])) {
		k[0] = greekTwins[k[0]]
	}
	at := slices.IndexFunc(k, func(r rune) bool { return r == '_' || r == '(' || r == '\'' || isDigit(r) })
	switch {
	case at > 0:
	case len(k) > 1 && isLatin(k[0]) && unicode.IsUpper(k[0]) && unicode.IsLower(k[1]) && slices.Contains(gluedIndices, string(k[1:])):
		at = 1
	default:
		at = len(k)
	}
	return Spelling{k[:at].spelled(), k[at:].spelled()}
}

// gluedIndices are those that are written with no "_" and would pass for the rest of a word.
var gluedIndices = strings.Fields("a b c f g i k n p r s t w x y net res tot total in out max min avg eq fr")

// spelled returns k with no brackets or levels, and with a Russian word in its own letters.
func (k key) spelled() string {
	var letters []rune
	for _, r := range k {
		if r &^= lowered; r != '_' && depthChange(r) == 0 && r <= unicode.MaxRune {
			letters = append(letters, r)
		}
	}
	if len(letters) > 1 && slices.ContainsFunc(letters, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
		return strings.Map(toCyrillic, string(letters))
	}
	return string(letters)
}

// IsWords reports whether the name is a word or several, and not a letter.
func (s Spelling) IsWords() bool { return len([]rune(s.Stem)) > 2 }

// Words returns the words of a name in words, or else those of a letter's index, in lower case.
func (s Spelling) Words() []string {
	if s.IsWords() {
		return strings.Fields(strings.ToLower(s.Stem + " " + s.Index))
	}
	return strings.Fields(strings.ToLower(s.Index))
}
