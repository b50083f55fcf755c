package student

import (
	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/view"
)

// With [Steps], these let another page show an attempt as its student saw it.

// Statement is the problem, with the student's own numbers.
func Statement(a *study.Attempt) templ.Component {
	return (&sheet{Attempt: a, file: a.Problem.File, asked: a.Exercise.View()}).statement()
}

// Hints lists those received, newest first.
func Hints(a *study.Attempt) templ.Component { return (&sheet{Attempt: a}).hints() }

// Look returns how a step's verdict is shown.
func Look(step study.Step) (word message.Phrase, icon view.Glyph, tone view.Tone) {
	l := lookOf(step)
	return l.word, l.icon, l.tone
}
