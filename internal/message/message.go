// Package message holds everything that steptrace says, in every language it speaks.
//
// Other packages decide what to say and return it as data, a [Message]. It is
// worded only when the reader's language is known. The words live in
// catalog/AREA.LANG.yaml, and an ID starts with its area: "notation.unknown-name".
//
// An entry has three kinds of markup:
//
//	{{.name}}                the value given for name
//	{{.count|step|steps}}    the form that agrees with a number; Russian has three, for 1, 2 and 5
//	{{=a² − b²}}             a formula
//
// A phrase is worded as plain text by In, for a terminal or for JSON, and by [Typeset] for
// a page. The two differ only in their formulas: those in the entry, and each [Formula] given to it.
package message

import (
	"cmp"
	"slices"
	"strings"
)

// Language is one of the languages of the catalogue.
type Language string

// The languages of the catalogue.
const (
	English Language = "en"
	Russian Language = "ru"
)

// Languages lists the languages of the catalogue, the default first.
func Languages() []Language { return []Language{English, Russian} }

// ParseLanguage reads a language tag or a locale, such as "ru-RU" or
// "ru_RU.UTF-8". For one that the catalogue lacks it returns English and false.
func ParseLanguage(tag string) (Language, bool) {
	if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
		tag = tag[:end]
	}
	for _, lang := range Languages() {
		if strings.EqualFold(tag, string(lang)) {
			return lang, true
		}
	}
	return English, false
}

// A Phrase is anything that can be put into a language.
type Phrase interface {
	In(Language) string
}

// Verbatim is a phrase that reads the same in every language, such as a login.
type Verbatim string

// In returns the text itself.
func (v Verbatim) In(Language) string { return string(v) }

// A Message is an entry of the catalogue with the values for its placeholders.
// The zero Message is empty.
type Message struct {
	ID   string
	args []argument
}

type argument struct {
	name  string
	value Phrase
}

// New returns the catalogue's message with the given ID.
func New(id string) Message { return Message{ID: id} }

// With fills the placeholder {{.name}} with text.
func (m Message) With(name, text string) Message { return m.WithPhrase(name, Verbatim(text)) }

// WithPhrase fills the placeholder {{.name}} with a phrase in the reader's language.
func (m Message) WithPhrase(name string, value Phrase) Message {
	m.args = append(m.args[:len(m.args):len(m.args)], argument{name, value})
	return m
}

// In words the message. An ID that the catalogue lacks is returned as it is.
func (m Message) In(lang Language) string { return m.word(lang, Phrase.In) }

// Typeset words the message for a page.
func (m Message) Typeset(lang Language) string { return m.word(lang, Typeset) }

// A wording is one of the two ways to put a phrase into a language: [Phrase.In] or [Typeset].
type wording func(Phrase, Language) string

func (m Message) word(lang Language, say wording) string {
	if m.ID == "" {
		return ""
	}
	text := lookup(m.ID, lang)
	if text == "" {
		text = cmp.Or(lookup(m.ID, English), m.ID)
	}
	return expand(text, "{{.", "}}",
		func(words string) string {
			return expand(words, "{{=", "}}", func(s string) string { return s }, func(s string) string { return say(written(s), lang) })
		},
		func(placeholder string) string {
			if name, forms, counts := strings.Cut(placeholder, "|"); counts {
				return agreeing(strings.Split(forms, "|"), m.Value(name).In(English), lang)
			}
			return say(m.Value(placeholder), lang)
		})
}

// expand rewrites what a text has outside some marks by one function, and what it has inside them by another.
func expand(text, opening, closing string, outside, inside func(string) string) string {
	if !strings.Contains(text, opening) {
		return outside(text)
	}
	var out strings.Builder
	out.Grow(2 * len(text))
	for {
		before, rest, found := strings.Cut(text, opening)
		if out.WriteString(outside(before)); !found {
			return out.String()
		}
		var marked string
		marked, text, _ = strings.Cut(rest, closing)
		out.WriteString(inside(marked))
	}
}

// Value returns what the placeholder was last filled with.
func (m Message) Value(name string) Phrase {
	for _, arg := range slices.Backward(m.args) {
		if arg.name == name {
			return arg.value
		}
	}
	return Verbatim("")
}

// Error words the message in English, so that a Message can travel as an error.
func (m Message) Error() string { return m.In(English) }

// Sentences is a phrase made of others, one after another.
type Sentences []Phrase

// In words each sentence and joins those that are not empty.
func (s Sentences) In(lang Language) string { return join(s, lang, Phrase.In, " ") }

// Typeset joins the sentences for a page.
func (s Sentences) Typeset(lang Language) string { return join(s, lang, Typeset, " ") }

// List is a phrase that enumerates others with commas.
type List []Phrase

// In words each item and joins those that are not empty.
func (l List) In(lang Language) string { return join(l, lang, Phrase.In, ", ") }

// Typeset joins the items for a page.
func (l List) Typeset(lang Language) string { return join(l, lang, Typeset, ", ") }

// Lines is a phrase made of others, each on a line of its own.
type Lines []Phrase

// In words each line and joins those that are not empty.
func (l Lines) In(lang Language) string { return join(l, lang, Phrase.In, "\n") }

// Typeset joins the lines for a page.
func (l Lines) Typeset(lang Language) string { return join(l, lang, Typeset, "\n") }

func join(phrases []Phrase, lang Language, say wording, separator string) string {
	texts := make([]string, 0, len(phrases))
	for _, phrase := range phrases {
		if text := say(phrase, lang); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, separator)
}
