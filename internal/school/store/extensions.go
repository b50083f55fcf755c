package store

import (
	"context"
	"errors"
	"time"
)

// An Extension is one student's own due time.
type Extension struct {
	Assignment AssignmentID `db:"assignment_id"`
	User       UserID       `db:"user_id"`
	DueAt      time.Time    `db:"due_at"`
}

var extensions = tableOf[Extension]("extensions")

// Extension returns a student's own due time, which is zero if they have none.
func (r Reader) Extension(ctx context.Context, id AssignmentID, user UserID) (time.Time, error) {
	rows, err := extensions.all(ctx, r, `WHERE assignment_id = $1 AND user_id = $2`, id, user)
	if len(rows) == 0 {
		return time.Time{}, err
	}
	return rows[0].DueAt, err
}

// SetExtension stores an extension, or removes it if its time is zero. Lock the assignment first.
func (tx *Tx) SetExtension(ctx context.Context, e Extension) error {
	err := tx.exec(ctx, `DELETE FROM extensions WHERE assignment_id = $1 AND user_id = $2`, e.Assignment, e.User)
	if err == nil && !e.DueAt.IsZero() {
		err = extensions.insert(ctx, tx, e)
	}
	if err != nil {
		return err
	}
	return tx.settleEnd(ctx, e.Assignment)
}

// DeleteExtensions removes all those of an assignment, and all extra time. Lock the assignment first.
func (tx *Tx) DeleteExtensions(ctx context.Context, id AssignmentID) error {
	if err := tx.exec(ctx, `UPDATE papers SET extra_time = 0 WHERE assignment_id = $1`, id); err != nil {
		return err
	}
	if err := tx.exec(ctx, `DELETE FROM extensions WHERE assignment_id = $1`, id); err != nil {
		return err
	}
	return tx.settleEnd(ctx, id)
}

// EndExtensions takes back those of a student's extensions in a class that have time left, and
// returns them. It is for a student who leaves, and whom the others' results must not wait for.
func (tx *Tx) EndExtensions(ctx context.Context, class ClassID, user UserID, now time.Time) (ended []Extension, _ error) {
	all, err := tx.Assignments(ctx, class)
	if err != nil {
		return nil, err
	}
	for _, a := range all {
		if _, err := tx.LockAssignment(ctx, a.ID); errors.Is(err, ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		due, err := tx.Extension(ctx, a.ID, user)
		if err != nil {
			return nil, err
		}
		if !due.After(now) {
			continue
		}
		if err := tx.SetExtension(ctx, Extension{Assignment: a.ID, User: user}); err != nil {
			return nil, err
		}
		if err := tx.wakeDeliveries(ctx, a.ID, now); err != nil {
			return nil, err
		}
		ended = append(ended, Extension{Assignment: a.ID, User: user, DueAt: due})
	}
	return ended, nil
}
