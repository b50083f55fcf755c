package unit

import (
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// In returns the unit in the symbols of a language: км/ч for km/h. A symbol
// that the language lacks stays as it is.
func (u *Unit) In(lang message.Language) *Unit {
	if lang != message.Russian {
		return u
	}
	text := latinSymbol.ReplaceAllStringFunc(u.Text, func(latin string) string {
		if russian, ok := russianSymbols()[latin]; ok {
			return russian
		}
		return latin
	})
	same, ok := Lookup(text)
	if !ok || same.Dimension != u.Dimension {
		return u
	}
	translated := *u
	translated.Text, translated.LaTeX = same.Text, same.LaTeX
	return &translated
}

// Formula returns the dimension for a message: its SI unit, which a page shows in the reader's symbols.
func (d Dimension) Formula() message.Formula {
	return message.Formula{Text: d.String(), LaTeX: func(lang message.Language) string {
		u, ok := Lookup(d.String())
		if !ok {
			return ""
		}
		return u.In(lang).LaTeX
	}}
}

var latinSymbol = lazyregexp.New(`[A-Za-z°µΩ]+`)

var russianSymbols = sync.OnceValue(func() map[string]string {
	all := map[string]string{"rpm": "об/мин"}
	for _, d := range definitions {
		if d.russian == "" || d.scale == degree {
			continue
		}
		latin, russian := strings.Fields(d.latin)[0], strings.ReplaceAll(strings.Fields(d.russian)[0], "_", " ")
		all[latin] = russian
		for _, p := range prefixes {
			if d.takes(p) {
				all[strings.Fields(p.latin)[0]+latin] = p.russian + russian
			}
		}
	}
	return all
})
