package lint

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// tongues are the keys of a prose's texts, in a fixed order.
func tongues() []message.Language { return append(message.Languages(), "") }

func (l *linter) checkLaTeX(f *spec.File) {
	reportAll := func(text spec.Scalar, flaws []flaw) {
		for _, flaw := range flaws[:min(len(flaws), mostOfAKind)] {
			l.report(flaw.severity, review.LaTeX, l.source.place(text, flaw.at), flaw.why)
		}
	}
	for _, prose := range f.Proses() {
		for _, lang := range tongues() {
			reportAll(prose.Texts[lang], markdownFlaws(prose.Texts[lang].Text))
		}
	}
	for _, q := range f.Quantities {
		reportAll(q.LaTeX, mathFlaws([]rune(q.LaTeX.Text), 0))
	}
}

var (
	notWords = lazyregexp.New(`\$+[^$]*\$+|\{\{.*?\}\}`)
	word     = lazyregexp.New(`\p{Ll}{3}`)
)

// checkLanguages finds the texts that some of the file's readers would get in another's language.
func (l *linter) checkLanguages(f *spec.File) {
	all := f.Proses()
	spoken := slices.DeleteFunc(message.Languages(), func(lang message.Language) bool {
		return !slices.ContainsFunc(all, func(p spec.Prose) bool { return p.Texts[lang].Text != "" })
	})
	if len(spoken) < 2 {
		return
	}
	for _, prose := range all {
		if once, ok := prose.Texts[""]; ok {
			if word.MatchString(notWords.ReplaceAllString(once.Text, " ")) {
				l.report(review.Warning, review.Translation, prose.Pos, message.New("lint.given-once"))
			}
			continue
		}
		for _, lang := range spoken {
			if prose.Texts[lang].Text == "" {
				l.report(review.Warning, review.Translation, prose.Pos, message.New("lint.untranslated").With("language", string(lang)))
			}
		}
	}
}
