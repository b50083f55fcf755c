package law

import (
	_ "embed"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// A Kind is what a quantity is: a force, a friction, the speed of light.
type Kind struct {
	ID   string
	Of   *Kind // that it is a sort of, or nil
	Unit unit.Unit
	// Value is that of a constant, in SI and to a textbook's digits. It is empty for any other kind.
	Value notation.Numeral
	// Also are the other values that textbooks take for it.
	Also []float64

	name    map[message.Language]string
	letter  string
	letters []notation.Spelling
	words   []string
}

// IsConstant reports whether the kind has one value everywhere.
func (k *Kind) IsConstant() bool { return k.Value.Text != "" }

// In returns what a quantity of the kind is called.
func (k *Kind) In(lang message.Language) string { return k.name[lang] }

// Letter returns the kind's most usual letter, or "" if it has none.
func (k *Kind) Letter() string { return k.letter }

// Includes reports whether another kind is this one or a sort of it.
func (k *Kind) Includes(other *Kind) bool { return other == k || other.Of == k }

// IsSpelled reports whether a name is one of the kind's usual letters.
func (k *Kind) IsSpelled(name notation.Spelling) bool { return slices.Contains(k.letters, name) }

// IsDescribedBy reports whether any of some words, in lower case, is one of the kind's own.
func (k *Kind) IsDescribedBy(words []string) bool { return startAny(k.words, words) }

func startAny(stems, words []string) bool {
	return slices.ContainsFunc(stems, func(stem string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return word == stem || strings.HasPrefix(word, stem) && isStem(stem) })
	})
}

// isStem reports whether a word is long enough to stand for those that start with it.
func isStem(word string) bool { return utf8.RuneCountInString(word) >= len("mass") }

// Kinds returns all the kinds, in the order of their IDs.
func Kinds() []*Kind { return kinds().all }

// KindsOf returns the kinds that a name is a usual letter for, or that it describes if it is in words.
func KindsOf(name notation.Spelling) []*Kind {
	if found := kinds().byLetter[name]; found != nil || !name.IsWords() {
		return found
	}
	var found []*Kind
	for _, word := range name.Words() {
		for end := range len(word) + 1 {
			if end == len(word) || isStem(word[:end]) {
				found = append(found, kinds().byWord[word[:end]]...)
			}
		}
	}
	slices.SortFunc(found, func(a, b *Kind) int { return strings.Compare(a.ID, b.ID) })
	return slices.DeleteFunc(slices.Compact(found), (*Kind).IsConstant)
}

// IsName reports whether a run of letters is a quantity's name wherever it stands, as "emf" and "mass" are.
func IsName(text string) bool {
	return kinds().byWord[strings.ToLower(text)] != nil || kinds().byLetter[notation.Spelling{Stem: text}] != nil
}

// NamesSubstance reports whether some words, in lower case, name the substance with a chemical formula.
func NamesSubstance(words []string, formula string) bool {
	return startAny(strings.Fields(substances()[formula]), words)
}

// ShareSubstance reports whether two lists of words name the same substance, in any language.
func ShareSubstance(a, b []string) bool {
	for formula := range substances() {
		if NamesSubstance(a, formula) && NamesSubstance(b, formula) {
			return true
		}
	}
	return false
}

var (
	//go:embed kinds.yaml
	kindsFile []byte
	//go:embed substances.yaml
	substancesFile []byte

	substances = sync.OnceValue(func() map[string]string { return decode[string](substancesFile) })
)

type kindIndex struct {
	all      []*Kind
	byID     map[string]*Kind
	byLetter map[notation.Spelling][]*Kind
	byWord   map[string][]*Kind
}

var kinds = sync.OnceValue(func() *kindIndex {
	entries := decode[struct {
		Of, Unit, Letters, Words, Value string
		Also                            []float64
		Name                            map[message.Language]string
	}](kindsFile)
	index := &kindIndex{byID: map[string]*Kind{}, byLetter: map[notation.Spelling][]*Kind{}, byWord: map[string][]*Kind{}}
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		entry := entries[id]
		k := &Kind{ID: id, Also: entry.Also, name: entry.Name, words: strings.Fields(entry.Words)}
		k.Unit = must(unit.Parse(entry.Unit + entries[entry.Of].Unit))
		if entry.Value != "" {
			k.Value = notation.Numeral{Text: entry.Value, Value: must(strconv.ParseFloat(entry.Value, 64))}
		}
		k.letter, _, _ = strings.Cut(entry.Letters, " ")
		for letter := range strings.FieldsSeq(entry.Letters) {
			spelling := notation.SpellingOf(letter)
			k.letters, index.byLetter[spelling] = append(k.letters, spelling), append(index.byLetter[spelling], k)
		}
		for _, word := range k.words {
			index.byWord[word] = append(index.byWord[word], k)
		}
		index.all, index.byID[id] = append(index.all, k), k
	}
	for _, k := range index.all {
		k.Of = index.byID[entries[k.ID].Of]
	}
	return index
})
