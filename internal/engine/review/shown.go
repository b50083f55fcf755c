package review

import (
	"strings"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/message"
)

// checkShown finds the givens that change from one student to the next without the student being
// told. Only those count that matter: a slot of a given, when some quantities are shown.
func (r *reviewer) checkShown(severity Severity, matters func(slot int32, given []int32, shown map[int32]bool) bool) {
	for _, lang := range message.Languages() {
		shown := r.shown(lang)
		for _, g := range r.File.Givens {
			slots := r.SlotsOf(g.Name.Text)
			for i, slot := range slots {
				cell := g.Value.Cells[min(i, len(g.Value.Cells)-1)]
				varies := len(cell.OneOf) > 1 || cell.From.Text != cell.To.Text
				if name := g.Name.Text; varies && !shown[slot] && matters(slot, slots, shown) {
					r.report(severity, HiddenGiven, WholeProblem, g.Name.Pos, message.New("lint.hidden-given").
						With("name", name).With("placeholder", "{{"+name+"}}"), r.inLanguage(lang))
				}
			}
		}
	}
}

func (r *reviewer) inLanguage(lang message.Language) message.Message {
	if len(r.File.Statement.Texts) < 2 {
		return message.Message{}
	}
	return message.New("lint.in-language").With("language", string(lang))
}

// shown returns the quantities whose values a reader of one language is told.
func (r *reviewer) shown(lang message.Language) map[int32]bool {
	texts := message.Sentences{r.File.Statement}
	for _, part := range r.File.Parts {
		texts = append(texts, part.Ask)
	}
	for _, o := range r.File.Options() {
		texts = append(texts, o.Text)
	}
	shown := map[int32]bool{}
	for _, s := range r.placeholders(texts.In(lang)) {
		for _, slot := range append(s.Slots(), r.ShownWith(s)...) {
			shown[slot] = true
		}
	}
	return shown
}

// placeholders returns the symbols that stand in double braces, which may be in braces of LaTeX's own.
func (r *reviewer) placeholders(text string) []*problem.Symbol {
	var symbols []*problem.Symbol
	for _, after := range strings.Split(text, "{{")[1:] {
		inner, _, closed := strings.Cut(strings.TrimLeft(after, "{"), "}}")
		inner += strings.Repeat("}", max(strings.Count(inner, "{")-strings.Count(inner, "}"), 0))
		if name := r.Vocabulary.Lookup(strings.TrimSpace(inner)); closed && name != nil {
			symbols = append(symbols, r.Symbols[name.ID])
		}
	}
	return symbols
}
