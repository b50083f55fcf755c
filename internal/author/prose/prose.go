// Package prose reads what a sentence says of a number in it: its unit, and what it is.
package prose

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

var (
	// These words are units too, but not before another word: "4 in a row".
	smallWord = lazyregexp.New(`^\s(?:in|as|at|am|a)\s\pL`)
	// Nor do they go on with a unit, and nor does a long word or a new sentence: "5 m in 2 s", "30 cm turns".
	sentenceGoesOn = lazyregexp.New(`\S(?:\s+(?:in|as|at|am|a|с|\pL{4,})(?:\s|$)|\.\s+\p{Lu})|\n`)
	inWords        = lazyregexp.New(`\b(?:per|square|cubic|degrees?)\b|градус`)
)

// UnitsAt returns the units that a text may start with, the longest first. The text is what follows a number.
func UnitsAt(text string) []unit.Match {
	const longest = 200
	if smallWord.MatchString(text) {
		return nil
	}
	runes := []rune(text[:min(len(text), longest)])
	return slices.DeleteFunc(unit.Prefixes(runes), func(m unit.Match) bool {
		said := string(runes[:m.Len])
		return sentenceGoesOn.MatchString(said) && !inWords.MatchString(said) || strings.HasPrefix(m.Unit.Text, "%/") // 5% per year
	})
}

// Surroundings are a few words of the clause on each side of a number. They may say what it is.
type Surroundings struct{ before, after []string }

// Around returns the surroundings of a number, from the text before it and the text after its unit.
func Around(before, after string) Surroundings {
	const most, stops = 4, ".,;?\n{}"
	earlier := strings.Fields(strings.TrimRight(before[strings.LastIndexAny(before, stops)+1:], `\$£€₽`))
	later := strings.Fields(after[:strings.IndexAny(after+".", stops+"0123456789$")])
	return Surroundings{earlier[max(len(earlier)-most, 0):], later[:min(len(later), most/2)]}
}

// String returns the words as they stand, with … for the number.
func (s Surroundings) String() string {
	return strings.NewReplacer("$", "", "*", "").Replace(strings.Join(slices.Concat(s.before, []string{"…"}, s.after), " "))
}

// Words returns those that may name the number, in lower case and the likeliest first.
func (s Surroundings) Words() []string {
	words := slices.Clone(s.before)
	slices.Reverse(words)
	text := strings.ToLower(strings.Join(append(words, s.after[:min(len(s.after), 1)]...), " "))
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}
