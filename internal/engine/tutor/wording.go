package tutor

import (
	"slices"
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
	case out.Code == judge.Inequality && out.Verdict == verdict.Unsupported:
		id = "step.untested"
	case out.Code == judge.Derived && len(out.Formulas) > 1:
		id = "step.combined"
	}
	said := message.Sentences{message.New(id)}
	if out.Law != nil {
		said = message.Sentences{lawful(out, said[0])}
	}
	for _, slot := range out.Unitless {
		name := w.nameOf(slot)
		said = append(said, message.New("step.unit-reminder").WithPhrase("name", name))
	}
	said = append(said, w.precisionReminders(out)...)
	if unformed := w.unformed(); len(out.Rulings) > 0 && slices.ContainsFunc(unformed, out.Rulings[0].Mentioned) {
		said = append(said, w.exercise.formDemands(unformed))
	}
	switch {
	case !w.solved() || wasSolved:
	case w.progress() == 1 && !w.exercise.File.OnlyFinds():
		said = append(said, message.New("deriving.part-solved"))
	case w.progress() == 1:
		said = append(said, message.New("step.solved"))
	case out.Verdict == verdict.Correct:
		said = append(said, message.New("step.solved-with-gaps"))
	}
	return said
}

// precisionReminders says how to round the answers that a line gives, if they do not count yet.
func (w *working) precisionReminders(out *judge.Outcome) (said []message.Phrase) {
	for _, slot := range w.exercise.Sought {
		gives := func(r judge.Ruling) bool { stated, ok := w.exercise.Model.Value(r.Claim); return ok && stated == slot }
		switch p := w.exercise.Quantities[slot].Precision; {
		case !p.IsAsked() || states(w.notes, slot) || !slices.ContainsFunc(out.Rulings, gives):
		case p.Decimals != nil:
			said = append(said, message.New("step.ask-decimals").WithPhrase("name", w.nameOf(slot)).With("count", strconv.Itoa(*p.Decimals)))
		default:
			said = append(said, message.New("step.ask-digits").WithPhrase("name", w.nameOf(slot)).With("count", strconv.Itoa(p.Digits)))
		}
	}
	return said
}
