package unit

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A symbol is one unit with its prefix.
type symbol struct {
	text      string
	dimension Dimension
	scale     float64
}

// A spelling is what one way of writing a unit stands for.
type spelling struct {
	first  *symbol // of two that are run together, or nil
	symbol *symbol // nil for words that only start a longer name
	opens  bool    // a longer name starts with these words
}

type lexicon map[string]spelling

var spellings = sync.OnceValue(func() lexicon {
	all := lexicon{}
	for _, d := range definitions {
		all.define(d, prefix{scale: 1})
	}
	for _, d := range definitions {
		for _, p := range prefixes {
			if d.takes(p) {
				all.define(d, p)
			}
		}
	}
	for pair := range strings.FieldsSeq(runTogether) {
		first, second, _ := strings.Cut(pair, "·")
		all[first+second] = spelling{first: all[first].symbol, symbol: all[second].symbol}
	}
	return all
})

func (d definition) takes(p prefix) bool {
	return slices.Contains(strings.Fields(d.prefixes), strings.Fields(p.latin)[0])
}

// define adds every spelling of a unit with a prefix. An earlier meaning is kept.
func (l lexicon) define(d definition, p prefix) {
	latin := l.defineSymbol(combine(p.latin, strings.Fields(d.latin)), d.dimension, p.scale*d.scale)
	russian := latin
	if d.russian != "" {
		russian = l.defineSymbol(combine(p.russian, strings.Fields(d.russian)), d.dimension, p.scale*d.scale)
	}
	for _, word := range combine(p.words, inflect(d.words)) {
		letters := []rune(word)
		meaning := latin
		if isCyrillic(letters[0]) {
			meaning = russian
		}
		l.add(word, meaning)
		letters[0] = unicode.ToUpper(letters[0])
		l.add(string(letters), meaning)
	}
}

func (l lexicon) defineSymbol(names []string, dimension Dimension, scale float64) *symbol {
	s := &symbol{strings.ReplaceAll(names[0], "_", " "), dimension, scale}
	for _, name := range names {
		l.add(name, s)
	}
	return s
}

func (l lexicon) add(name string, s *symbol) {
	if strings.Contains(name, ".") {
		return // only for printing
	}
	for i, r := range name {
		if r == '_' {
			start := l[name[:i]]
			start.opens = true
			l[name[:i]] = start
		}
	}
	if known := l[name]; known.symbol == nil {
		known.symbol = s
		l[name] = known
	}
}

// combine puts each prefix before each name of the same alphabet.
func combine(prefixes string, names []string) []string {
	if prefixes == "" {
		return names
	}
	var all []string
	for p := range strings.FieldsSeq(prefixes) {
		for _, name := range names {
			if hasCyrillic(p) == hasCyrillic(name) {
				all = append(all, p+name)
			}
		}
	}
	return all
}

func inflect(words string) []string {
	var all []string
	for word := range strings.FieldsSeq(words) {
		parts := strings.Split(word, "|")
		all = append(all, parts[0])
		for _, ending := range parts[1:] {
			all = append(all, parts[0]+ending)
		}
	}
	return all
}

func isCyrillic(r rune) bool { return 'Ѐ' <= r && r <= 'ӿ' }

func hasCyrillic(text string) bool { return strings.ContainsFunc(text, isCyrillic) }
