package store

import (
	"context"
	"time"
)

// A Pass admits a student to an assignment whose link they have launched. A platform does not
// say when it hides or deletes an activity, so only a recent launch shows that they may see it.
type Pass struct {
	Assignment AssignmentID `db:"assignment_id"`
	User       UserID       `db:"user_id"`
	ExpiresAt  time.Time    `db:"expires_at"`
}

var passes = tableOf[Pass]("lti_passes")

// SetPass stores a pass, new or renewed.
func (tx *Tx) SetPass(ctx context.Context, p Pass) error {
	return passes.upsert(ctx, tx, `ON CONFLICT (assignment_id, user_id) DO UPDATE SET expires_at = excluded.expires_at`, p)
}

// DeletePasses removes everyone's to an assignment.
func (tx *Tx) DeletePasses(ctx context.Context, id AssignmentID) error {
	return tx.exec(ctx, `DELETE FROM lti_passes WHERE assignment_id = $1`, id)
}
