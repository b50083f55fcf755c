package tutor

import (
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// refusal words an invalid line: the place, then the cure.
func refusal(out *judge.Outcome) message.Phrase {
	if out.Code == verdict.NotEquation {
		return out.Why
	}
	return atColumn(out.Span, out.Why)
}

func atColumn(span notation.Span, why message.Phrase) message.Phrase {
	return message.New("step.at-column").With("column", strconv.Itoa(span.Start+1)).WithPhrase("why", why)
}

var accepted = map[verdict.Code]string{
	judge.Derived:      "step.derived",
	judge.Substituted:  "step.substituted",
	judge.OwnWork:      "step.own-work",
	judge.Trivial:      "step.trivial",
	judge.Inequality:   "step.inequality",
	verdict.Definition: "step.definition",
	verdict.Remark:     "step.remark",
	judge.BareValue:    "step.bare-value",
	judge.Fitted:       "step.fitted",
}

// acceptance words a correct or an unsupported line.
func (w *working) acceptance(out *judge.Outcome, wasSolved bool) message.Phrase {
	id := accepted[out.Code]
	switch worst := out.Worst(); {
	case worst != nil && worst.Copy:
		id = "step.copy"
	case out.Code == judge.Derived && len(out.Formulas) > 1:
		id = "step.combined"
	}
	said := message.Sentences{message.New(id)}
	for _, slot := range out.Unitless {
		name := w.nameOf(slot)
		said = append(said, message.New("step.unit-reminder").With("name", name))
	}
	switch {
	case !w.solved() || wasSolved:
	case w.progress() == 1 && len(w.exercise.Tasks) > 0:
		said = append(said, message.New("deriving.part-solved"))
	case w.progress() == 1:
		said = append(said, message.New("step.solved"))
	case out.Verdict == verdict.Correct:
		said = append(said, message.New("step.solved-with-gaps"))
	}
	return said
}
