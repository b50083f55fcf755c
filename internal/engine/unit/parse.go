package unit

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/spell"
)

// Parse reads a text that is one unit and nothing else. Its error is a [message.Message].
//
// "1" is the unit of a pure number. It is never written after a number, so its LaTeX is empty.
func Parse(text string) (Unit, error) {
	u, ok := Lookup(text)
	if !ok {
		return Unit{}, explain(strings.TrimSpace(text))
	}
	return u, nil
}

// Lookup is [Parse] without the cost of saying why a text is not a unit.
func Lookup(text string) (Unit, bool) {
	text = strings.TrimSpace(text)
	if text == "1" {
		return Unit{Text: "1", Scale: 1}, true
	}
	runes := []rune(" " + text)
	if matches := Prefixes(runes); len(matches) > 0 {
		if rest := string(runes[matches[0].Len:]); rest == "" || rest == "." {
			return matches[0].Unit, true
		}
	}
	return Unit{}, false
}

// Degree returns the degree of angle.
func Degree() *Unit {
	u, _ := multiply([]term{{spellings()["°"].symbol, 1}})
	return &u
}

// derivedNames holds the dimensions that are better known by a name than by their base units.
var derivedNames = sync.OnceValue(func() map[Dimension]string {
	names := map[Dimension]string{}
	for text := range strings.FieldsSeq("N J W Pa C V Ω S F Wb T H N/m V/m J/K J/mol J·s Pa·s Ω·m J/(kg·K) J/(mol·K)") {
		names[Prefixes([]rune(text))[0].Unit.Dimension] = text
	}
	return names
})

// explain says why text is not a unit.
func explain(text string) message.Message {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '\\' }) {
		if strings.Contains(word, `\`) || word == "per" || len(Prefixes([]rune(word))) > 0 {
			continue
		}
		if near := suggest(word); near != "" {
			return message.New("unit.misspelt").With("unit", word).With("suggestion", near)
		}
		return message.New("unit.unknown").With("unit", word)
	}
	return message.New("unit.malformed").With("unit", text)
}

// suggest returns the unit that word was probably meant to be, or "".
func suggest(word string) string {
	known := slices.DeleteFunc(slices.Sorted(maps.Keys(spellings())), func(name string) bool {
		return spellings()[name].symbol == nil || strings.Contains(name, "_")
	})
	slices.Reverse(known) // small letters first: mg before Mg
	for _, name := range known {
		if strings.EqualFold(name, word) {
			return Prefixes([]rune(name))[0].Unit.Text
		}
	}
	if singular := strings.TrimSuffix(word, "s"); len(singular) > 1 && spellings()[singular].symbol != nil {
		return singular
	}
	for i := range word {
		if spellings()[word[:i]].symbol != nil && spellings()[word[i:]].symbol != nil {
			return word[:i] + "*" + word[i:]
		}
	}
	if len([]rune(word)) < 4 {
		return "" // nearly any short word is one letter away from a unit
	}
	return spell.Nearest(word, known)
}
