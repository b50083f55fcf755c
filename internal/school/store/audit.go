package store

import (
	"context"
	"time"
)

// An AuditKind says what was changed. Package mark lists them.
type AuditKind string

// An AuditEntry is one change to an assignment or to a mark in it. Entries are only ever added.
type AuditEntry struct {
	ID         string       `db:"id"` // later entries have greater ones
	Assignment AssignmentID `db:"assignment_id"`
	Problem    string       `db:"problem"`       // empty if it is about no one task
	Student    UserID       `db:"user_id,null"`  // empty if it is about no one student
	Actor      UserID       `db:"actor_id,null"` // empty once that account is erased
	Kind       AuditKind    `db:"kind"`
	Before     Fact         `db:"old_value,json"`
	After      Fact         `db:"new_value,json"`
	Comment    string       `db:"comment"`
	CreatedAt  time.Time    `db:"created_at"`
}

// A Fact is a value before or after a change. At most one field is set; none means "nothing".
type Fact struct {
	Score   *float64  `json:"score,omitzero"` // a share from 0 to 1
	Points  *float64  `json:"points,omitzero"`
	On      *bool     `json:"on,omitzero"`
	Time    time.Time `json:"time,omitzero"`
	Text    string    `json:"text,omitzero"`
	Scoring *Scoring  `json:"scoring,omitzero"`
}

var audit = tableOf[AuditEntry]("audit")

// AddAuditEntry stores an entry.
func (tx *Tx) AddAuditEntry(ctx context.Context, e AuditEntry) error { return audit.insert(ctx, tx, e) }

// AuditTrail returns some of an assignment's entries, newest first: those before the one
// with the given ID, and those about the given student. Either may be empty, for any.
func (r Reader) AuditTrail(ctx context.Context, id AssignmentID, student UserID, before string, limit int) ([]AuditEntry, error) {
	return audit.all(ctx, r, `
		WHERE assignment_id = $1 AND ($2 = '' OR user_id = $2) AND ($3 = '' OR id < $3) ORDER BY id DESC LIMIT $4`, id, student, before, limit)
}

// AuditOf returns the entries about a student in every assignment, oldest first.
func (r Reader) AuditOf(ctx context.Context, user UserID) ([]AuditEntry, error) {
	return audit.all(ctx, r, `WHERE user_id = $1 ORDER BY id`, user)
}
