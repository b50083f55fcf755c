package store

import (
	"context"
	"slices"
	"time"
)

// An Override is what stands between the engine's score on a task and the student's mark.
// The numbers are shares of the task's points.
type Override struct {
	Assignment  AssignmentID `db:"assignment_id"`
	User        UserID       `db:"user_id"`
	Problem     string       `db:"problem"`
	Manual      bool         `db:"manual"` // the teacher has set the mark to ManualScore
	ManualScore float64      `db:"manual_score"`
	Comment     string       `db:"comment"`     // the teacher's, for the student
	Floor       float64      `db:"floor_score"` // left by a regrading that was not to lower marks
	Holds       []Hold       `db:"holds,json"`  // if there are any, the floor is the best of their scores
}

// AwardsAll reports whether a teacher has accepted a disputed line as the answer, for the whole mark.
func (o Override) AwardsAll() bool {
	return slices.ContainsFunc(o.Holds, func(h Hold) bool { return h.Award != "" && h.Score >= 1 })
}

// A Hold is how an attempt stood before a regrading that was not to lower its mark.
// Or it is what a teacher awarded on accepting a dispute. One with only a score stands for a floor whose origin is not known.
type Hold struct {
	Version  VersionID   `json:"version,omitzero"`
	Revision int         `json:"revision,omitzero"`
	Disputes []DisputeID `json:"disputes,omitempty"` // of the steps as they were then written, decided or not
	Award    DisputeID   `json:"award,omitzero"`
	Score    float64     `json:"score"`          // as those disputes are now decided
	Late     Lateness    `json:"late,omitempty"` // by which the penalty is taken off the score
}

var overrides = tableOf[Override]("marks")

// Override returns that of a student on a task. Where there is none, it returns one that changes nothing.
func (r Reader) Override(ctx context.Context, id AssignmentID, user UserID, problem string) (Override, error) {
	rows, err := overrides.all(ctx, r, `WHERE assignment_id = $1 AND user_id = $2 AND problem = $3`, id, user, problem)
	if len(rows) == 0 {
		return Override{Assignment: id, User: user, Problem: problem}, err
	}
	return rows[0], err
}

// ClassOverrides returns everyone's in an assignment.
func (r Reader) ClassOverrides(ctx context.Context, id AssignmentID) ([]Override, error) {
	return overrides.all(ctx, r, `WHERE assignment_id = $1`, id)
}

// StudentOverrides returns one student's in an assignment.
func (r Reader) StudentOverrides(ctx context.Context, id AssignmentID, user UserID) ([]Override, error) {
	return overrides.all(ctx, r, `WHERE assignment_id = $1 AND user_id = $2`, id, user)
}

// OverridesOf returns a student's in every assignment.
func (r Reader) OverridesOf(ctx context.Context, user UserID) ([]Override, error) {
	return overrides.all(ctx, r, `WHERE user_id = $1 ORDER BY assignment_id, problem`, user)
}

// SetManualMark stores an override's manual mark and comment, and leaves the floor as it is.
func (tx *Tx) SetManualMark(ctx context.Context, o Override) error {
	return overrides.upsert(ctx, tx, `ON CONFLICT (assignment_id, user_id, problem) DO UPDATE
		SET manual = excluded.manual, manual_score = excluded.manual_score, comment = excluded.comment`, o)
}

// SetFloor stores an override's floor and holds, and leaves the rest as it is.
func (tx *Tx) SetFloor(ctx context.Context, o Override) error {
	return overrides.upsert(ctx, tx, `ON CONFLICT (assignment_id, user_id, problem) DO UPDATE
		SET floor_score = excluded.floor_score, holds = excluded.holds`, o)
}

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
