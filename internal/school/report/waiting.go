package report

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/school/store"
)

// A disputed step counts towards the mark while it waits, but it may be false. So it solves
// nothing in a report, frees nobody who is stuck, and is still among the errors.

// waiting returns the open disputes in an assignment whose steps stand, by attempt.
func (s *Service) waiting(ctx context.Context, scope Scope) (map[store.AttemptID][]store.Case, error) {
	open, err := s.db.OpenDisputes(ctx, scope.Class.ID)
	byAttempt := map[store.AttemptID][]store.Case{}
	for _, c := range open {
		if c.Stands && c.Assignment == scope.Assignment.ID {
			byAttempt[c.Attempt] = append(byAttempt[c.Attempt], c)
		}
	}
	return byAttempt, err
}

// discount changes the positions in a task to what they are without the steps that wait.
func (s *Service) discount(ctx context.Context, scope Scope, task string, positions []store.Position) error {
	waiting, err := s.waiting(ctx, scope)
	if err != nil {
		return err
	}
	for i := range positions {
		p, allow := &positions[i], map[int]bool{}
		if p.Problem != task || waiting[p.Attempt] == nil {
			continue
		}
		for _, c := range waiting[p.Attempt] {
			allow[c.Step] = false
		}
		row, err := s.db.Attempt(ctx, p.Attempt)
		if err != nil {
			return err
		}
		a, err := s.study.Suppose(ctx, row, store.Hold{Version: row.Version, Revision: row.Revision}, allow)
		if err != nil {
			return err
		}
		p.Standing, p.Summary.Shown, p.Summary.Route = a.Standing, a.Shown, a.Route
	}
	return nil
}

// award marks as solved the positions of those whose disputed answer has been given the whole mark.
func (s *Service) award(ctx context.Context, id store.AssignmentID, positions []store.Position) error {
	overrides, err := s.db.ClassOverrides(ctx, id)
	for _, o := range overrides {
		if !o.AwardsAll() {
			continue
		}
		if i := slices.IndexFunc(positions, func(p store.Position) bool { return p.User == o.User && p.Problem == o.Problem }); i >= 0 {
			positions[i].Solved = true
		}
	}
	return err
}
