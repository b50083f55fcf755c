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

// An EndedExtension is a student's own due time, with any extra time, that has been cut short.
type EndedExtension struct {
	Assignment    AssignmentID
	Before, After time.Time // After is zero if they now have the class's
}

// hasTimeLeft reports whether an extension or extra time still moves a student's times.
func (a Assignment) hasTimeLeft(p Paper, now time.Time) bool {
	return p.Extension.After(now) || p.ExtraTime > 0 && a.ClosesFor(p).After(now)
}

// endExtension takes away what a student has left of an extension and of extra time.
// The part that has passed stays as an extension, or work that was on time would become late.
func (tx *Tx) endExtension(ctx context.Context, a Assignment, user UserID, p Paper, now time.Time) (EndedExtension, error) {
	ended := EndedExtension{Assignment: a.ID, Before: later(p.Extension, a.DueFor(p))}
	if !a.DueAt.IsZero() && now.After(a.DueAt) {
		ended.After = earlier(ended.Before, now)
	}
	if err := tx.SetExtension(ctx, Extension{Assignment: a.ID, User: user, DueAt: ended.After}); err != nil {
		return ended, err
	}
	if p.ExtraTime > 0 {
		if err := tx.SetExtraTime(ctx, a.ID, user, 0); err != nil {
			return ended, err
		}
	}
	return ended, tx.wakeDeliveries(ctx, a.ID, now)
}

// EndAllExtensions cuts short everyone's extensions and extra time in an assignment. Lock it first.
func (tx *Tx) EndAllExtensions(ctx context.Context, a Assignment, now time.Time) error {
	papers, err := tx.Papers(ctx, a.ID)
	for user, p := range papers {
		if !a.hasTimeLeft(p, now) {
			continue
		}
		if _, err := tx.endExtension(ctx, a, user, p, now); err != nil {
			return err
		}
	}
	return err
}

// EndExtensions cuts short a student's extensions and extra time in a class. It is
// for a student who leaves, and whom the others' results must not wait for.
func (tx *Tx) EndExtensions(ctx context.Context, class ClassID, user UserID, now time.Time) (all []EndedExtension, _ error) {
	assigned, err := tx.Assignments(ctx, class)
	if err != nil {
		return nil, err
	}
	for _, a := range assigned {
		if _, err := tx.LockAssignment(ctx, a.ID); errors.Is(err, ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		seat, err := tx.Seat(ctx, a.ID, user)
		if err != nil {
			return nil, err
		}
		if !seat.hasTimeLeft(seat.Paper, now) {
			continue
		}
		ended, err := tx.endExtension(ctx, seat.Assignment, user, seat.Paper, now)
		if err != nil {
			return nil, err
		}
		all = append(all, ended)
	}
	return all, nil
}
