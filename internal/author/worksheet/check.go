package worksheet

import (
	"context"
	"errors"

	"github.com/steptrace/steptrace/internal/author/vary"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// A Report is what a teacher should know of a task before it is set.
type Report struct {
	// Fault says why it cannot be set, and how to mend it. It is nil if it can be.
	Fault message.Phrase
	At    notation.Span // of the fault in the task; empty if that has no place

	Statement message.Phrase // Markdown with $LaTeX$; nil if it cannot be read
	Answer    *term.Term     // the tutor's; nil if it has none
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
	v, err := p.Variant(ctx, 0)
	if err != nil { // it has been made once, so the context has ended
		return r
	}
	t := v.Tasks[0]
	r.Statement = t.Statement()
	for _, flaw := range review.Task(ctx, v, t) {
		if flaw.Severity == review.Fault {
			r.Fault = flaw.Message
			return r
		}
		if flaw.Extent != review.SomeVariants { // which is about draws of givens
			r.Warnings = append(r.Warnings, flaw.Message)
		}
	}
	if lines, ok := derive.Solution(ctx, t.Task); t.Verb == task.Find {
		r.Answer = derive.Findings(ctx, t.Task)
	} else if ok && lines != nil && t.Verb != task.Show {
		r.Answer = lines[len(lines)-1].Line
	}
	return r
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
