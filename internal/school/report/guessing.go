package report

import (
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Tries counts the lines of an attempt, withdrawn and edited ones too, and those among them that a
// guesser would write: wrong ones, comparisons with values not yet found, and lines fitted to values.
type Tries struct{ Lines, Blind int }

// LookLikeGuessing reports whether the blind lines are many, and most of the attempt. So would those of a student who is lost.
func (t Tries) LookLikeGuessing() bool {
	const many = 8
	return t.Blind >= many && 2*t.Blind > t.Lines
}

func triesOf(log store.Log) (t Tries) {
	for _, v := range log.Verdicts {
		if e := log.Events[v.Revision-1]; e.Step != v.Step || e.Kind != store.Submitted && e.Kind != store.Edited {
			continue
		}
		code := verdict.Code(v.Code)
		if t.Lines++; study.IsFreshError(v) || v.Verdict == verdict.Unsupported.String() && (code == judge.Inequality || code == judge.Fitted) {
			t.Blind++
		}
	}
	return t
}
