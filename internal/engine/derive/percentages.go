package derive

import (
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// percentages reads "10% = 24" as 10% of the task's amount, unless it is true as it stands.
func percentages() subject {
	return subject{takes: func(t *task.Task) bool { return t.Whole() != nil }, begin: (*judging).splitChange, read: (*judging).readPercentages}
}

func (j *judging) readPercentages(t *term.Term) (*term.Term, ruling) {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Equal || !task.IsPercentage(part.Args[0]) || term.Near(part.Args[0].Float(nil), part.Args[1].Float(nil)) {
			return nil
		}
		return part.WithArgs(term.Product(part.Args[0], j.task.Whole()).At(part.Args[0].Span), part.Args[1])
	}), ruling{}
}

// splitChange puts on the page the other way to take a change by a percentage: 80(1 + 35%) is 80 + 35% × 80.
func (j *judging) splitChange() {
	whole, factor := j.task.Subject.Args[0], j.task.Subject.Args[1]
	if factor.Op != term.Add || len(factor.Args) != 2 || !factor.Args[0].Is(1) {
		return
	}
	change := factor.Args[1].Rewrite(func(part *term.Term) *term.Term {
		if task.IsPercentage(part) {
			return term.Product(part, whole)
		}
		return nil
	})
	j.main[0].current = j.claimOf(term.Sum(whole, change)).Line
}
