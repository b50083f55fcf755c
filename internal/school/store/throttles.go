package store

import (
	"context"
	"time"
)

// A Throttle counts the tries at something until a window of time ends.
type Throttle struct {
	Subject string    `db:"subject"`
	Tries   int       `db:"tries"`
	EndsAt  time.Time `db:"ends_at"`
}

var throttles = tableOf[Throttle]("throttles")

// CountTry adds a try to a subject's window, or opens a new window with it.
func (tx *Tx) CountTry(ctx context.Context, subject string, now time.Time, window time.Duration) (Throttle, error) {
	err := tx.exec(ctx, `
		INSERT INTO throttles (subject, tries, ends_at) VALUES ($1, 1, $3)
		ON CONFLICT (subject) DO UPDATE SET
			tries   = CASE WHEN throttles.ends_at > $2 THEN throttles.tries + 1 ELSE 1 END,
			ends_at = CASE WHEN throttles.ends_at > $2 THEN throttles.ends_at ELSE excluded.ends_at END`,
		subject, now, now.Add(window))
	if err != nil {
		return Throttle{}, err
	}
	return throttles.one(ctx, tx.Reader, `WHERE subject = $1`, subject)
}

// UncountTry takes one try back.
func (tx *Tx) UncountTry(ctx context.Context, subject string) error {
	return tx.exec(ctx, `UPDATE throttles SET tries = tries - 1 WHERE subject = $1 AND tries > 0`, subject)
}

// DeleteThrottle forgets a subject's tries.
func (tx *Tx) DeleteThrottle(ctx context.Context, subject string) error {
	return tx.exec(ctx, `DELETE FROM throttles WHERE subject = $1`, subject)
}

// SweepAccess deletes the throttles and the invitations whose time is over.
func (s *Store) SweepAccess(ctx context.Context, now time.Time) error {
	return s.Write(ctx, func(ctx context.Context, tx *Tx) error {
		if err := tx.exec(ctx, `DELETE FROM throttles WHERE ends_at <= $1`, now); err != nil {
			return err
		}
		return tx.exec(ctx, `DELETE FROM invitations WHERE expires_at <= $1`, now)
	})
}
