package store

import (
	"cmp"
	"maps"

	"github.com/steptrace/steptrace/internal/message"
)

// Words is a phrase as it was worded in every language, which later releases cannot change.
// Where it has formulas, its form for a page is kept too, under a key of its own.
type Words map[message.Language]string

func typesetKey(lang message.Language) message.Language { return lang + "-typeset" }

// WordsOf words a phrase, which may be nil.
func WordsOf(p message.Phrase) Words {
	words := Words{}
	if p != nil {
		for _, lang := range message.Languages() {
			words[lang] = p.In(lang)
			if typeset := message.Typeset(p, lang); typeset != words[lang] {
				words[typesetKey(lang)] = typeset
			}
		}
	}
	return words
}

// In returns the words in lang, or in English if that language came later.
func (w Words) In(lang message.Language) string {
	if text, ok := w[lang]; ok {
		return text
	}
	return w[message.English]
}

// Typeset returns the words for a page. Those that were stored with no such form are shown as text.
func (w Words) Typeset(lang message.Language) string {
	return cmp.Or(w[typesetKey(lang)], w.In(lang))
}

// Plain returns the words without their forms for a page.
func (w Words) Plain() Words {
	plain := maps.Clone(w)
	for lang := range w {
		delete(plain, typesetKey(lang))
	}
	return plain
}
