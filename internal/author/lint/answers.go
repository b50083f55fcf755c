package lint

import (
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// checkAnswers checks a problem that asks for answers alone. The engine has tried the author's own.
func (l *linter) checkAnswers(exercises []*tutor.Exercise) {
	right := map[spec.Position]int{}
	for _, e := range exercises {
		for _, wrong := range e.Question.RightWrongs() {
			right[wrong.Formula.Pos]++
		}
	}
	for _, e := range exercises {
		for _, wrong := range e.Question.RightWrongs() {
			if pos := wrong.Formula.Pos; right[pos] == len(exercises) {
				l.report(Fault, Answer, pos, message.New("lint.wrong-is-right"))
			} else {
				l.report(Warning, Answer, pos, message.New("lint.lucky-mistake"), l.inSeed(e.Seed))
			}
		}
		if filled := e.Question.Doubtful(); filled != "" {
			l.report(Warning, Answer, l.File.Question.Template.Pos, message.New("lint.no-identity").With("filled", filled), l.inSeed(e.Seed))
		}
	}
}
