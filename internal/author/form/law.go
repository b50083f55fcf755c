package form

import (
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/message"
)

// AddLaw adds a standard law to the formulas, in place of a blank last one, and returns its row.
// It is described in the teacher's language, or in both. It returns "" if there is no such law.
func (f *Form) AddLaw(id string, lang message.Language) Field {
	l := law.Find(id)
	if l == nil {
		return ""
	}
	if last := len(f.Formulas) - 1; last < 0 || f.Formulas[last].Formula != "" {
		f.Add("formulas")
	}
	last := len(f.Formulas) - 1
	added := &f.Formulas[last]
	if added.Formula, added.About = l.Equation, (Text{EN: l.In(lang)}); f.Bilingual {
		added.About = Text{EN: l.In(message.English), RU: l.In(message.Russian)}
	}
	return Field("formulas").Row(last)
}
