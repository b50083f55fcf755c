package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A subject is a branch of mathematics with its own ways of writing a line. All but takes and read are optional.
type subject struct {
	takes func(*task.Task) bool

	// setUp returns the task as its lines are compared with it.
	setUp func(*task.Task) *task.Task
	// begin writes what the subject needs on a new sheet.
	begin func(*judging)

	// readText sees a line before it is parsed. It returns the text to parse, or else a ruling with a code.
	readText func(j *judging, text string) (string, ruling)
	// read sees a stretch before the common judge does. It returns what is left to judge, which is nil
	// if it has ruled on it all, and its ruling on the rest, which has no code if it has nothing to say.
	read func(j *judging, t *term.Term) (*term.Term, ruling)

	// plan returns the lines that remain where the common plan does not know them, and otherwise nil.
	plan func(j *judging) []Worked
	// spell returns one of the tutor's own lines as it is shown.
	spell func(j *judging, line *term.Term) *term.Term
}

// subjectsOf returns the subjects that read the lines of a task, in turn.
func subjectsOf(t *task.Task) []subject {
	all := []subject{
		recipes(),
		divisors(),
		remainders(),
		percentages(),
		signedCounts(),
		endlessValues(),
		calculusSubject(),
		implicitSubject(),
		limitsAndSums(),
		findings(),
		matrices(),
		functionValues(),
		complexSubject(),
	}
	return slices.DeleteFunc(all, func(s subject) bool { return !s.takes(t) })
}
