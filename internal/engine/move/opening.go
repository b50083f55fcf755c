package move

import (
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
)

// An Opening is the states that a textbook reaches from a task's own line. Every line that is
// hard to explain is sought among them, so they are found once for all students. Goroutines may share it.
type Opening struct {
	Premise Line
	Task    *task.Task

	plan    *rule.Opening
	offPlan budget.Shared[[]state]
}

// Open returns the opening of a task that starts from a line, to be searched within so many operations.
func Open(t *task.Task, premise Line, operations int) *Opening {
	o := &Opening{Premise: premise, Task: t, plan: rule.Open(t, premise.Written)}
	o.offPlan = budget.Share(operations, func(b *budget.Budget) []state {
		s := &search{Recogniser: &Recogniser{task: t, solver: o.NewSolver(rule.ComparerOf(t))}, budget: b}
		return s.leavePlan(start(premise), s.follow(start(premise)))
	})
	return o
}

// NewSolver returns a solver that knows the plan from the premise.
func (o *Opening) NewSolver(c *equiv.Comparer) *rule.Solver { return o.plan.NewSolver(c) }

// isStart reports whether a state is the premise, with nothing done to it.
func (o *Opening) isStart(st state) bool {
	from := st.path.From
	return o != nil && st.line.Written == o.Premise.Written && len(st.line.Lets) == 0 &&
		from.Written == st.line.Written && !from.Advanced && st.path.Rules == nil
}
