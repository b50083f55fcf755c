package law

import (
	_ "embed"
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
func isStem(word string) bool {
	const shortestStem = 4
	return utf8.RuneCountInString(word) >= shortestStem
}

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
	//go:embed kinds.txt
	kindsFile string
	//go:embed substances.txt
	substancesFile string

	substances = sync.OnceValue(func() map[string]string {
		words := map[string]string{}
		for _, row := range table(substancesFile) {
			words[row[0]] = row[1]
		}
		return words
	})
)

type kindIndex struct {
	all      []*Kind
	byID     map[string]*Kind
	byLetter map[notation.Spelling][]*Kind
	byWord   map[string][]*Kind
}

var kinds = sync.OnceValue(func() *kindIndex {
	index := &kindIndex{byID: map[string]*Kind{}, byLetter: map[notation.Spelling][]*Kind{}, byWord: map[string][]*Kind{}}
	parents := map[*Kind]string{}
	for _, row := range table(kindsFile) {
		id, of, in, letters, values, english, russian, words := row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7]
		k := &Kind{ID: id, name: inBoth(english, russian), words: strings.Fields(words)}
		if of != "" {
			parents[k] = of
		} else {
			k.Unit = must(unit.Parse(in))
		}
		for i, text := range strings.Fields(values) {
			if value := must(strconv.ParseFloat(text, 64)); i == 0 {
				k.Value = notation.Numeral{Text: text, Value: value}
			} else {
				k.Also = append(k.Also, value)
			}
		}
		k.letter, _, _ = strings.Cut(letters, " ")
		for letter := range strings.FieldsSeq(letters) {
			spelling := notation.SpellingOf(letter)
			k.letters, index.byLetter[spelling] = append(k.letters, spelling), append(index.byLetter[spelling], k)
		}
		for _, word := range k.words {
			index.byWord[word] = append(index.byWord[word], k)
		}
		index.all, index.byID[id] = append(index.all, k), k
	}
	for k, of := range parents {
		k.Of, k.Unit = index.byID[of], index.byID[of].Unit
	}
	return index
})
