package web

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// How long the database keeps what is of no more use.
const (
	keepEndedSessions = 7 * 24 * time.Hour
	keepEmptyGuests   = 30 * 24 * time.Hour
)

// cleanUp returns the worker that deletes it. Replicas may do so at the same time.
func cleanUp(db *store.Store, log *slog.Logger) Worker {
	return Every(time.Hour, "clean-up", log, func(ctx context.Context) error {
		now := time.Now()
		return errors.Join(db.SweepSessions(ctx, now.Add(-keepEndedSessions)), db.SweepGuests(ctx, now.Add(-keepEmptyGuests)),
			db.SweepAccess(ctx, now), db.SweepReceipts(ctx, now))
	})
}
