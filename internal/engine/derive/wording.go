package derive

import (
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// wording says what a line did, and what it leaves to do.
func (j *judging) wording(r ruling, before *sheet) message.Phrase {
	var said message.Sentences
	var moves message.List
	for _, named := range r.rules {
		moves = append(moves, named.Name())
	}
	switch {
	case r.code == Leap && j.solved() && !before.solved():
		return message.New("derive.bare-answer")
	case r.code == Leap:
		return message.New("derive.leap")
	case r.verdict != verdict.Correct:
		return r.why
	case moves != nil:
		said = append(said, message.New("derive.moves").WithPhrase("moves", moves))
	case r.why != nil:
		said = append(said, r.why)
	default:
		said = append(said, message.New("derive.true"))
	}
	if j.narrower {
		said = append(said, message.New("derive.narrower"))
	}
	if note := j.reminder(r, before); note != "" {
		said = append(said, message.New(note))
	}
	if r.note != "" {
		said = append(said, message.New(r.note))
	}
	return said
}

// reminder returns the ID of what a student should know after a correct line, or "".
func (j *judging) reminder(r ruling, before *sheet) string {
	t := &j.main[j.lane]
	switch {
	case j.waiting && r.code == GainsRoots:
		return "derive.check-now"
	case j.solved() && j.line.Answer && !j.answered:
		return "derive.other-cases"
	case j.progress() == 1 && before.progress() < 1:
		return "derive.solved"
	case j.solved() && !before.solved():
		return "derive.solved-with-gaps"
	case j.solved() || r.code == Aside || r.code == verdict.Definition || r.code == verdict.Remark || len(t.lines) == 0:
		return ""
	}
	last := t.lines[len(t.lines)-1]
	finished := t.isFinished(claim{Line: last.Line})
	switch {
	case r.code == GainsRoots && finished:
		return "derive.check-now"
	case r.code == GainsRoots:
		return "derive.check-later"
	case finished && last.Partial && t.isSystem():
		return "derive.other-unknowns"
	case finished && last.Partial:
		return "derive.other-cases"
	case finished && asksRounding(j.task):
		return "derive.round"
	case finished && j.task.Verb == task.Solve && t.target != t.premise.Meaning:
		return "derive.mind-conditions"
	case finished:
		return "derive.exact"
	case r.code == NoNearer:
		return "derive.no-nearer"
	}
	return ""
}
