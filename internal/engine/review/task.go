package review

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// Task reviews one task of a variant. The engine has refused those that are undefined or false.
func Task(ctx context.Context, v *problem.Variant, t problem.Task) []Flaw {
	r, at := reviewer{Variant: v}, t.Source.Line.Pos
	comparer := rule.ComparerOf(t.Task)
	if isFinished(t.Task, comparer) {
		r.report(Fault, Finished, AllVariants, at, message.New("lint.task-finished"))
		r.report(Warning, Finished, ThisVariant, at, message.New("lint.task-finished"))
		return r.flaws
	}
	if _, ok := derive.Solution(ctx, t.Task); !ok {
		r.report(Warning, Hints, ThisVariant, at, message.New("lint.task-no-plan"))
	}
	if t.TakesLogForLn {
		r.report(Warning, BareLog, WholeProblem, at, message.New("lint.task-bare-log"))
	}
	if t.Verb == task.Solve {
		switch solutions, ok := comparer.Solutions(budget.New(ctx, derive.Operations), t.Subject); {
		case !ok:
		case term.Same(solutions, term.False):
			r.report(Warning, Degenerate, SomeVariants, at, message.New("lint.task-no-solution"))
		case term.Same(solutions, term.True):
			r.report(Warning, Degenerate, SomeVariants, at, message.New("lint.task-any-solution"))
		}
	}
	r.checkGivensUsed()
	return r.flaws
}

func isFinished(t *task.Task, comparer *equiv.Comparer) bool {
	if t.Verb == task.Determine {
		return false
	}
	if t.Verb == task.Show {
		return term.Same(t.Subject.Sides())
	}
	return t.Digits == 0 && t.Decimals < 0 && rule.NewSolver(t, comparer).Finished(t.Subject)
}

// checkGivensUsed finds the givens that no task or formula has, most likely by a slip in a letter.
func (r *reviewer) checkGivensUsed() {
	for slot, q := range r.Quantities {
		slot := int32(slot)
		inTask := slices.ContainsFunc(r.Tasks, func(t problem.Task) bool { return slices.Contains(t.Uses, slot) })
		if len(r.Sought) == 0 && !r.hasOtherUses() && q.Role == problem.Given && !inTask && !r.isMentioned(slot) && !r.shown(message.English)[slot] {
			r.report(Warning, UnusedQuantity, WholeProblem, q.Symbol.Pos, message.New("lint.task-unused-given").With("name", q.Symbol.Text))
		}
	}
}

// isSolvedFor reports whether a name is the unknown of a task.
func (r *reviewer) isSolvedFor(name string) bool {
	return slices.ContainsFunc(r.Tasks, func(t problem.Task) bool { return slices.Contains(t.Unknowns, name) })
}

// Reaction reviews a chemical equation to balance. The engine has refused those that cannot be.
func Reaction(v *problem.Variant, t problem.Task) []Flaw {
	r := reviewer{Variant: v}
	if t.Reaction.Written.String() == t.Reaction.Balanced.String() {
		r.report(Fault, Finished, AllVariants, t.Source.Line.Pos, message.New("chem.already-balanced"))
	}
	return r.flaws
}
