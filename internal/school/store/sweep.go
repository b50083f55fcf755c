package store

import (
	"context"
	"errors"
	"time"
)

// SweepSessions deletes the sessions that had expired or been revoked by some time.
func (s *Store) SweepSessions(ctx context.Context, ended time.Time) error {
	return s.sweep(ctx, "sessions", `expires_at < $1 OR revoked_at < $1`, ended)
}

// SweepGuests deletes the guests who came before some time and either never began an attempt
// or have no session left, which was their only way to their work.
func (s *Store) SweepGuests(ctx context.Context, came time.Time) error {
	return s.sweep(ctx, "users", `created_at < $1 AND role = $2 AND (
		NOT EXISTS (SELECT 1 FROM attempts WHERE user_id = users.id) OR NOT EXISTS (SELECT 1 FROM sessions WHERE user_id = users.id))`, came, Guest)
}

// sweep deletes a few rows at a time, so that students' writes come in between.
func (s *Store) sweep(ctx context.Context, table, where string, args ...any) error {
	statement := `DELETE FROM ` + table + ` WHERE id IN (SELECT id FROM ` + table + ` WHERE ` + where + ` LIMIT 500)`
	for {
		switch err := s.Write(ctx, func(ctx context.Context, tx *Tx) error { return tx.change(ctx, ErrNotFound, statement, args...) }); {
		case errors.Is(err, ErrNotFound):
			return nil
		case err != nil:
			return err
		}
	}
}
