package study

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/school/store"
)

// StartRound begins the attempt at a task that comes after the one with a number. If a later
// one exists, it returns the latest. The caller has checked that the user may have another.
func (s *Service) StartRound(ctx context.Context, user store.UserID, task Task, after int) (*Attempt, error) {
	return s.startAfter(ctx, user, task, after)
}

// markRound works out the mark on a drill again, if a round of it is solved or has been judged again.
func (s *Service) markRound(ctx context.Context, tx *store.Tx, st *state) error {
	if !st.row.Solved && !slices.ContainsFunc(st.added.Events, func(e store.Event) bool { return e.Kind == store.Rejudged }) {
		return nil
	}
	mastery, err := s.markDrill(ctx, tx, st.row)
	if err == nil && mastery != st.row.Mastery {
		st.row.Mastery, st.movesMark = mastery, true
	}
	return err
}

// VariantKey returns a text that is the same for two seeds only if they give the same variant of a problem.
// The error is that of [Service.Exercise].
func (s *Service) VariantKey(ctx context.Context, p *Problem, seed uint64) (string, error) {
	e, err := s.Exercise(ctx, p, seed)
	if err != nil {
		return "", err
	}
	return givens(e), nil
}
