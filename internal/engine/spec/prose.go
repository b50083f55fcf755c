package spec

import "github.com/steptrace/steptrace/internal/message"

// In returns the text in lang, or failing that in the first language that has one.
func (p Prose) In(lang message.Language) string {
	for _, l := range append([]message.Language{lang, ""}, message.Languages()...) {
		if text, ok := p.Texts[l]; ok {
			return text.Text
		}
	}
	return ""
}
