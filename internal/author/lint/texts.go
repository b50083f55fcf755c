package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// proses returns all of a file's text for people.
func proses(f *spec.File) []spec.Prose {
	all := []spec.Prose{f.Title, f.Statement}
	if f.Picture != nil {
		all = append(all, f.Picture.Alt)
	}
	for _, q := range f.Quantities {
		all = append(all, q.About)
	}
	for _, part := range f.Parts {
		all = append(all, part.Ask)
	}
	for _, formula := range f.Formulas {
		all = append(append(all, formula.About), formula.Hints...)
	}
	for _, m := range f.Mistakes {
		all = append(all, m.Message)
	}
	if f.Question != nil {
		all = append(all, f.Question.Hints...)
		for _, answer := range f.Question.Answers {
			for _, wrong := range answer.Wrong {
				all = append(all, wrong.Message)
			}
		}
	}
	return slices.DeleteFunc(all, func(p spec.Prose) bool { return len(p.Texts) == 0 })
}

// tongues are the keys of a prose's texts, in a fixed order.
func tongues() []message.Language { return append(message.Languages(), "") }

func (l *linter) checkLaTeX(f *spec.File) {
	reportAll := func(text spec.Scalar, flaws []flaw) {
		for _, flaw := range flaws[:min(len(flaws), mostOfAKind)] {
			l.report(flaw.severity, LaTeX, l.source.place(text, flaw.at), flaw.why)
		}
	}
	for _, prose := range proses(f) {
		for _, lang := range tongues() {
			reportAll(prose.Texts[lang], markdownFlaws(prose.Texts[lang].Text))
		}
	}
	for _, q := range f.Quantities {
		reportAll(q.LaTeX, mathFlaws([]rune(q.LaTeX.Text), 0))
	}
}

var (
	notWords = regexp.MustCompile(`\$+[^$]*\$+|\{\{.*?\}\}`)
	word     = regexp.MustCompile(`\p{Ll}{3}`)
)

// checkLanguages finds the texts that some of the file's readers would get in another's language.
func (l *linter) checkLanguages(f *spec.File) {
	all := proses(f)
	spoken := slices.DeleteFunc(message.Languages(), func(lang message.Language) bool {
		return !slices.ContainsFunc(all, func(p spec.Prose) bool { return p.Texts[lang].Text != "" })
	})
	if len(spoken) < 2 {
		return
	}
	for _, prose := range all {
		if once, ok := prose.Texts[""]; ok {
			if word.MatchString(notWords.ReplaceAllString(once.Text, " ")) {
				l.report(Warning, Translation, prose.Pos, message.New("lint.given-once"))
			}
			continue
		}
		for _, lang := range spoken {
			if prose.Texts[lang].Text == "" {
				l.report(Warning, Translation, prose.Pos, message.New("lint.untranslated").With("language", string(lang)))
			}
		}
	}
}

// checkShown finds the givens that change from one student to the next without the student being told.
func (l *linter) checkShown(e *tutor.Exercise) {
	severity := Fault
	if len(l.File.Statement.Texts) == 0 || e.Question != nil {
		severity = Warning // the file is not for students yet, or the given may be the answer in disguise
	}
	for _, lang := range message.Languages() {
		shown := l.shown(lang)
		for _, g := range l.File.Givens {
			slots := l.SlotsOf(g.Name.Text)
			if e.Question != nil && l.hinted(e.Question, slots, shown) {
				continue
			}
			for i, slot := range slots {
				cell := g.Value.Cells[min(i, len(g.Value.Cells)-1)]
				varies := len(cell.OneOf) > 1 || cell.From.Text != cell.To.Text
				if name := g.Name.Text; varies && !shown[slot] && (e.Question != nil || l.isMentioned(slot)) {
					l.report(severity, HiddenGiven, g.Name.Pos, message.New("lint.hidden-given").
						With("name", name).With("placeholder", "{{"+name+"}}"), l.inLanguage(lang))
				}
			}
		}
	}
}

// hinted reports whether a question shows any part of a given, or something that is computed from the givens.
func (l *linter) hinted(q *question.Question, given []int32, shown map[int32]bool) bool {
	return slices.ContainsFunc(given, func(slot int32) bool { return shown[slot] }) ||
		slices.ContainsFunc(q.Shows(), func(slot int32) bool {
			return slices.Contains(given, slot) || slot >= 0 && l.Quantities[slot].Role == problem.Unknown && l.isMentioned(slot)
		})
}

func (l *linter) inLanguage(lang message.Language) message.Phrase {
	if len(l.File.Statement.Texts) < 2 {
		return nil
	}
	return message.New("lint.in-language").With("language", string(lang))
}

// shown returns the quantities whose values a reader of one language is told.
func (l *linter) shown(lang message.Language) map[int32]bool {
	texts := message.Sentences{l.File.Statement}
	for _, part := range l.File.Parts {
		texts = append(texts, part.Ask)
	}
	shown := map[int32]bool{}
	for _, s := range l.placeholders(texts.In(lang)) {
		for _, slot := range s.Slots() {
			shown[slot] = true
		}
	}
	return shown
}

// placeholders returns the symbols that stand in double braces, which may be in braces of LaTeX's own.
func (l *linter) placeholders(text string) []*problem.Symbol {
	var symbols []*problem.Symbol
	for _, after := range strings.Split(text, "{{")[1:] {
		inner, _, closed := strings.Cut(strings.TrimLeft(after, "{"), "}}")
		inner += strings.Repeat("}", max(strings.Count(inner, "{")-strings.Count(inner, "}"), 0))
		if name := l.Vocabulary.Lookup(strings.TrimSpace(inner)); closed && name != nil {
			symbols = append(symbols, l.Symbols[name.ID])
		}
	}
	return symbols
}
