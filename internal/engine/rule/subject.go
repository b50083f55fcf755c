package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A subject is a branch of mathematics with operators of its own. A plan works them out first, and ends with algebra.
type subject struct {
	// owns reports whether a part of a line is one of its operators.
	owns func(part *term.Term) bool
	// next returns the textbook's next steps on those operators, or none if it knows none yet.
	next func(s *Solver, b *budget.Budget, line *term.Term, lets []Let) []Step
	// moves, if set, returns the single steps that a textbook might make instead.
	moves func(s *Solver, b *budget.Budget, line *term.Term, lets []Let) []Step

	// finish and finished, if set, stand in for simplifying once a task of this subject has no operator left.
	finish   func(s *Solver, b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool)
	finished func(s *Solver, line *term.Term) bool
}

// subjects returns them all. In a line with the operators of several, the first that has a step takes it.
func subjects() []subject {
	return []subject{
		derivatives(),
		integrals(),
		limitsAndSums(),
		matrices(),
	}
}

// subject returns that of the outermost operator in the task, or nil.
func (s *Solver) subject() *subject {
	if s.ofParts {
		return nil
	}
	if s.task.Verb == task.Differentiate { // also where a false line with no operator stands for the task
		own := derivatives()
		return &own
	}
	all := subjects()
	for part := range s.task.Subject.Parts() {
		if i := slices.IndexFunc(all, func(sub subject) bool { return sub.owns(part) }); i >= 0 {
			return &all[i]
		}
	}
	return nil
}

// isUnworked reports whether a line has an operator of any subject.
func isUnworked(line *term.Term) bool {
	return slices.ContainsFunc(subjects(), func(sub subject) bool { return line.Contains(sub.owns) })
}

// IsArithmetic reports whether an expression has numbers alone, and no operator, so that arithmetic is its work.
func IsArithmetic(t *term.Term) bool { return t.IsConstant() && !isUnworked(t) }

func (s *Solver) planOperators(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	var steps []Step
	for isUnworked(line) {
		var next []Step
		for _, sub := range subjects() {
			if next == nil && line.Contains(sub.owns) {
				next = sub.next(s, b, line, lets)
			}
		}
		if len(next) == 0 || len(steps) > maxSteps || b.Spent() {
			return steps, s.isFinishedMatrix(line)
		}
		for _, step := range next {
			if step.Lets == nil {
				step.Lets = lets
			}
			steps, line, lets = append(steps, step), step.Line, step.Lets
		}
	}
	rest, ok := s.Plan(b, line, lets)
	return append(steps, rest...), ok
}

func (s *Solver) operatorMoves(b *budget.Budget, line *term.Term, lets []Let) []Step {
	plan, _ := s.Plan(b, line, lets)
	steps := slices.Clone(plan[:min(len(plan), 1)])
	for _, sub := range subjects() {
		if sub.moves != nil && line.Contains(sub.owns) {
			steps = append(steps, sub.moves(s, b, line, lets)...)
		}
	}
	return steps
}
