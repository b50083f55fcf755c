package cli

import (
	"cmp"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// language is that of --lang, else of the locale. It is found before the
// flags are parsed, because their help and their errors are worded in it.
func (a *app) language(args []string) message.Language {
	tag := cmp.Or(a.getenv("LC_ALL"), a.getenv("LC_MESSAGES"), a.getenv("LANG"), systemLanguage())
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			tag = value
		} else if arg == "--lang" && i+1 < len(args) {
			tag = args[i+1]
		}
	}
	lang, _ := message.ParseLanguage(tag)
	return lang
}

// A languageFlag is the value of --lang. It refuses a language that the catalogue lacks.
type languageFlag struct{ lang *message.Language }

func (f languageFlag) Type() string   { return strings.Join(languageNames(), "|") }
func (f languageFlag) String() string { return "" }

func (f languageFlag) Set(tag string) error {
	lang, ok := message.ParseLanguage(tag)
	if !ok {
		return oneOf(languageNames())
	}
	*f.lang = lang
	return nil
}

func languageNames() []string {
	var names []string
	for _, lang := range message.Languages() {
		names = append(names, string(lang))
	}
	return names
}
