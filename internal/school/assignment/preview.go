package assignment

import (
	"context"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Preview lets a teacher work an assignment as one of its students would, under the ID that it returns.
// Each call clears what they did before, and draws from the pool afresh.
func (s *Service) Preview(ctx context.Context, user store.User, id ID) (ID, error) {
	return id.Preview(), s.change(ctx, user, id, func(ctx context.Context, e *edit) error {
		tasks, err := e.Tasks(ctx, id)
		if err != nil {
			return err
		}
		if err := e.ClearPreview(ctx, id, user.ID); err != nil {
			return err
		}
		return e.SetDrawn(ctx, id, user.ID, names(mark.Draw(e.old, tasks, store.NewID[store.UserID]())))
	})
}
