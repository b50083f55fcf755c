package worksheet

import (
	"context"
	"errors"
	"strings"

	"github.com/steptrace/steptrace/internal/author/vary"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// A Report is what a teacher should know of a task before it is set.
type Report struct {
	// Fault says why it cannot be set, and how to mend it. It is nil if it can be.
	Fault message.Phrase
	At    notation.Span // of the fault in the task; empty if that has no place

	Statement message.Phrase // Markdown with $LaTeX$; nil if it cannot be read
	Answers   []tutor.WorkedLine
	Warnings  []message.Phrase

	Variants []string
	Fixed    message.Phrase // why there are none, if they were asked for
}

// Check reads and solves a task, and seeks so many variants of it. It fails only if the context is cancelled.
func Check(ctx context.Context, line string, variants int, seed uint64) (Report, error) {
	r := check(ctx, line)
	if r.Fault == nil && variants > 0 {
		var err error
		if r.Variants, err = vary.Task(ctx, line, variants, seed); err != nil {
			r.Fixed, _ = errors.AsType[message.Message](err)
		}
	}
	return r, ctx.Err()
}

func check(ctx context.Context, line string) (r Report) {
	p, err := tutor.CompileTask(ctx, line)
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		return Report{Fault: cure(line, fault.Message), At: fault.Span}
	} else if err != nil {
		why, _ := errors.AsType[message.Message](err)
		return Report{Fault: why}
	}
	e, err := tutor.NewExercise(ctx, p, 0)
	if err != nil { // it has been made once, so the context has ended
		return r
	}
	r.Statement = e.Tasks[0].Statement()
	for _, flaw := range e.Flaws(ctx) {
		if flaw.Severity == review.Fault {
			r.Fault = flaw.Message
			return r
		}
		if flaw.Extent != review.SomeVariants { // which is about draws of givens
			r.Warnings = append(r.Warnings, flaw.Message)
		}
	}
	if solution, ok := e.Solution(ctx, 0); ok && e.Tasks[0].Verb != task.Show {
		r.Answers = solution.Answers
	}
	return r
}

// Answer returns the tutor's as a reader of a language would type it, which is empty if it has none.
func (r Report) Answer(lang message.Language) string {
	var answer message.List
	for _, line := range r.Answers {
		answer = append(answer, line.Text)
	}
	text := " " + answer.In(lang) + " "
	for _, id := range []string{"math.or", "math.and", "math.no-solution", "math.all-reals", "math.undefined"} {
		words := message.New(id) // the engine prints them in English
		text = strings.ReplaceAll(text, " "+words.In(message.English)+" ", " "+words.In(lang)+" ")
	}
	return strings.TrimSpace(text)
}

// cure words a fault for a line of a sheet, which may be no task at all.
func cure(line string, fault message.Message) message.Phrase {
	switch {
	case fault.ID != "task.no-verb":
		return fault
	case wordsIn(line) > 0:
		return message.New("worksheet.no-task")
	}
	return message.New("worksheet.no-verb")
}
