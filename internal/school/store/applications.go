package store

import (
	"context"
	"time"
)

// An Application is a student's wish to join a class whose teachers approve those who do.
type Application struct {
	Class     ClassID   `db:"class_id"`
	User      UserID    `db:"user_id"`
	CreatedAt time.Time `db:"created_at"`
}

var applications = tableOf[Application]("applications")

// Applicants returns those who wait to join a class, in no order.
func (r Reader) Applicants(ctx context.Context, class ClassID) ([]User, error) {
	return users.all(ctx, r, `WHERE id IN (SELECT a.user_id FROM applications a WHERE a.class_id = $1)`, class)
}

// AppliedTo returns the classes that a user waits to join, by name.
func (r Reader) AppliedTo(ctx context.Context, user UserID) ([]Class, error) {
	return classes.all(ctx, r, `WHERE id IN (SELECT a.class_id FROM applications a WHERE a.user_id = $1) ORDER BY name, id`, user)
}

// AddApplication stores an application, unless it is there already.
func (tx *Tx) AddApplication(ctx context.Context, a Application) error {
	return applications.upsert(ctx, tx, `ON CONFLICT DO NOTHING`, a)
}

// DeleteApplication removes one. Of two transactions that try, one gets [ErrNotFound].
func (tx *Tx) DeleteApplication(ctx context.Context, class ClassID, user UserID) error {
	return tx.change(ctx, ErrNotFound, `DELETE FROM applications WHERE class_id = $1 AND user_id = $2`, class, user)
}
