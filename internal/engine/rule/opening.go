package rule

import (
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// An Opening is the plan from a task's own line, made once for all its solvers. Goroutines may share it.
type Opening struct {
	task *task.Task
	line *term.Term
	plan budget.Shared[plan]
}

// Open returns the opening of a task that starts from a line.
func Open(t *task.Task, line *term.Term) *Opening {
	return &Opening{t, line, budget.Share(maxPlanning, func(b *budget.Budget) (p plan) {
		p.steps, p.ok = NewSolver(t, ComparerOf(t)).Plan(b, line, nil)
		return p
	})}
}

// NewSolver is [NewSolver] for the opening's task.
func (o *Opening) NewSolver(c *equiv.Comparer) *Solver {
	s := NewSolver(o.task, c)
	s.opening = o
	return s
}

// ComparerOf returns a comparer that has the assumptions of a task.
func ComparerOf(t *task.Task) *equiv.Comparer {
	return equiv.NewComparer(equiv.Assumptions{Where: t.Where, Unknowns: t.Unknowns, Complex: t.Complex})
}
