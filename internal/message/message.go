// Package message holds everything that steptrace says, in every language it speaks.
//
// Other packages decide what to say and return it as data, a [Message]. It is
// worded only when the reader's language is known. The words live in
// catalog/AREA.LANG.yaml, and an ID starts with its area: "notation.unknown-name".
package message

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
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

// Verbatim is a phrase that reads the same in every language, such as a formula.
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
func (m Message) In(lang Language) string {
	if m.ID == "" {
		return ""
	}
	config := i18n.LocalizeConfig{MessageID: m.ID}
	if len(m.args) > 0 {
		data := make(map[string]string, len(m.args))
		for _, arg := range m.args {
			data[arg.name] = arg.value.In(lang)
		}
		config.TemplateData = data
	}
	localizer, ok := localizers()[lang]
	if !ok {
		localizer = localizers()[English]
	}
	if text, _ := localizer.Localize(&config); text != "" {
		return text
	}
	return m.ID
}

// Error words the message in English, so that a Message can travel as an error.
func (m Message) Error() string { return m.In(English) }

// Sentences is a phrase made of others, one after another.
type Sentences []Phrase

// In words each sentence and joins those that are not empty.
func (s Sentences) In(lang Language) string { return join(s, lang, " ") }

// List is a phrase that enumerates others with commas.
type List []Phrase

// In words each item and joins those that are not empty.
func (l List) In(lang Language) string { return join(l, lang, ", ") }

// Lines is a phrase made of others, each on a line of its own.
type Lines []Phrase

// In words each line and joins those that are not empty.
func (l Lines) In(lang Language) string { return join(l, lang, "\n") }

func join(phrases []Phrase, lang Language, separator string) string {
	texts := make([]string, 0, len(phrases))
	for _, phrase := range phrases {
		if text := phrase.In(lang); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, separator)
}

//go:embed catalog/*.yaml
var catalog embed.FS

var localizers = sync.OnceValue(func() map[Language]*i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	files, _ := fs.Glob(catalog, "catalog/*.yaml") // the pattern is well formed
	for _, file := range files {
		if _, err := bundle.LoadMessageFileFS(catalog, file); err != nil {
			panic(fmt.Sprintf("message: embedded %s is broken: %v", file, err))
		}
	}
	all := make(map[Language]*i18n.Localizer)
	for _, lang := range Languages() {
		all[lang] = i18n.NewLocalizer(bundle, string(lang))
	}
	return all
})
