package store

import (
	"context"
	"time"
)

// An Assignment is some problems that a class is to solve, and the rules for that.
type Assignment struct {
	ID           AssignmentID `db:"id"`
	Class        ClassID      `db:"class_id"`
	Title        string       `db:"title"`
	Instructions string       `db:"instructions"`
	OpensAt      time.Time    `db:"opens_at"`
	DueAt        time.Time    `db:"due_at"`  // zero for never
	EndsAt       time.Time    `db:"ends_at"` // the latest of DueAt and the extensions; the store keeps it so
	Exam         bool         `db:"exam"`
	HoldResults  bool         `db:"hold_results"` // an exam's wait for the teacher, and not only for EndsAt
	ReleasedAt   time.Time    `db:"released_at"`  // when the teacher let an exam's results out
	Hints        bool         `db:"hints"`
	Scoring      *Scoring     `db:"scoring,json"` // nil for each problem's own
	Lenient      bool         `db:"lenient"`      // it was set when wrong lines cost nothing, and keeps to that
	Revision     int          `db:"revision"`     // how many times it has been edited
	CreatedAt    time.Time    `db:"created_at"`
	Selection    string       `db:"selection"` // that a platform's link set it from; empty if it was made here
}

// Never is later than any time that can be set.
var Never = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// Scoring is the rule of docs/student/scoring.md. A float is a share from 0 to 1.
type Scoring struct {
	Answer        float64 `json:"answer"`
	BareAnswer    float64 `json:"bare_answer"`
	FollowThrough float64 `json:"follow_through"`
	Revealed      float64 `json:"revealed"`
	HintCost      float64 `json:"hint_cost"`
	FreeErrors    int     `json:"free_errors"`
	ErrorCost     float64 `json:"error_cost"`
}

// DueFor returns the due time of a student whose extension, which may be zero, is given.
// An extension never shortens the time.
func (a Assignment) DueFor(extension time.Time) time.Time {
	if !a.DueAt.IsZero() && extension.After(a.DueAt) {
		return extension
	}
	return a.DueAt
}

// ResultsAt returns the time until which such a student must learn no verdict, progress
// or mark, by any route. It is zero unless the assignment is an exam, which has a due time.
func (a Assignment) ResultsAt(extension time.Time) time.Time {
	switch {
	case !a.Exam:
		return time.Time{}
	case !a.ReleasedAt.IsZero():
		return a.DueFor(extension)
	case a.HoldResults:
		return Never
	}
	return a.EndsAt
}

// Withholds reports whether such a student's results are still secret.
func (a Assignment) Withholds(extension, now time.Time) bool {
	return !now.After(a.ResultsAt(extension))
}

// A Seat is an assignment with all that decides what one student may do in it.
type Seat struct {
	Assignment
	Enrolled   bool      `db:"EXISTS (SELECT 1 FROM members m WHERE m.class_id = a.class_id AND m.user_id = $2 AND m.role = 'student')"`
	Extension  time.Time `db:"(SELECT e.due_at FROM extensions e WHERE e.assignment_id = a.id AND e.user_id = $2)"`
	TimeZone   string    `db:"(SELECT c.time_zone FROM classes c WHERE c.id = a.class_id)"`
	ArchivedAt time.Time `db:"(SELECT c.archived_at FROM classes c WHERE c.id = a.class_id)"`
	PassEndsAt time.Time `db:"(SELECT p.expires_at FROM lti_passes p WHERE p.assignment_id = a.id AND p.user_id = $2)"`
}

// Hidden reports whether the assignment is a platform's, and the student has no [Pass] to it.
func (s Seat) Hidden(now time.Time) bool { return s.Selection != "" && !now.Before(s.PassEndsAt) }

var (
	seats       = tableOf[Seat]("assignments a")
	assignments = tableOf[Assignment]("assignments")
)

// Assignment returns an assignment, whichever class's it is.
func (r Reader) Assignment(ctx context.Context, id AssignmentID) (Assignment, error) {
	return assignments.one(ctx, r, `WHERE id = $1`, id)
}

// Assignments returns those of a class, in the order in which they open.
func (r Reader) Assignments(ctx context.Context, class ClassID) ([]Assignment, error) {
	return assignments.all(ctx, r, `WHERE class_id = $1 ORDER BY opens_at, created_at, id`, class)
}

// AssignmentsOf returns those that were set from a selection, in any class, newest first.
func (r Reader) AssignmentsOf(ctx context.Context, selection string) ([]Assignment, error) {
	return assignments.all(ctx, r, `WHERE selection = $1 ORDER BY created_at DESC, id`, selection)
}

// Seat returns a user's seat in an assignment, even if they are not in its class.
func (r Reader) Seat(ctx context.Context, id AssignmentID, user UserID) (Seat, error) {
	return seats.one(ctx, r, `WHERE id = $1`, id, user)
}

// Seats returns a user's seats in the assignments of a class.
func (r Reader) Seats(ctx context.Context, class ClassID, user UserID) ([]Seat, error) {
	return seats.all(ctx, r, `WHERE class_id = $1 ORDER BY opens_at, created_at, id`, class, user)
}

// RunningExams returns a student's seats in those exams of their current classes that have opened and not ended for everyone.
func (r Reader) RunningExams(ctx context.Context, user UserID, now time.Time) ([]Seat, error) {
	return seats.all(ctx, r, `
		WHERE exam AND opens_at <= $1 AND ends_at >= $1 AND class_id IN (
			SELECT m.class_id FROM members m JOIN classes c ON c.id = m.class_id
			WHERE m.user_id = $2 AND m.role = 'student' AND c.archived_at IS NULL)`, now, user)
}

// AddAssignment stores an assignment.
func (tx *Tx) AddAssignment(ctx context.Context, a Assignment) error {
	a.EndsAt = a.DueAt
	return assignments.insert(ctx, tx, a)
}

// LockAssignment returns an assignment, and makes other transactions that lock it wait for this one.
func (tx *Tx) LockAssignment(ctx context.Context, id AssignmentID) (Assignment, error) {
	if err := tx.exec(ctx, `UPDATE assignments SET revision = revision WHERE id = $1`, id); err != nil {
		return Assignment{}, err
	}
	return tx.Assignment(ctx, id)
}

// UpdateAssignment stores all that a teacher may change.
func (tx *Tx) UpdateAssignment(ctx context.Context, a Assignment) error {
	err := tx.change(ctx, ErrNotFound, `
		UPDATE assignments
		SET title = $2, instructions = $3, opens_at = $4, due_at = $5, exam = $6, released_at = $7, hints = $8, scoring = $9, revision = $10,
			hold_results = $11, lenient = $12
		WHERE id = $1`,
		a.ID, a.Title, a.Instructions, a.OpensAt, a.DueAt, a.Exam, a.ReleasedAt, a.Hints, asJSON{a.Scoring}, a.Revision, a.HoldResults, a.Lenient)
	if err != nil {
		return err
	}
	return tx.settleEnd(ctx, a.ID)
}

func (tx *Tx) settleEnd(ctx context.Context, id AssignmentID) error {
	return tx.exec(ctx, `
		UPDATE assignments
		SET ends_at = COALESCE((SELECT MAX(e.due_at) FROM extensions e WHERE e.assignment_id = $1 AND e.due_at > assignments.due_at), due_at)
		WHERE id = $1`, id)
}

// DeleteAssignment removes an assignment with all the work on it.
func (tx *Tx) DeleteAssignment(ctx context.Context, id AssignmentID) error {
	if err := tx.change(ctx, ErrNotFound, `DELETE FROM assignments WHERE id = $1`, id); err != nil {
		return err
	}
	return tx.exec(ctx, `DELETE FROM attempts WHERE assignment_id = $1`, id)
}
