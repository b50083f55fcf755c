package store

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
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
	EndsAt       time.Time    `db:"ends_at"` // when it closes for the last student; the store keeps it so
	Exam         bool         `db:"exam"`
	HoldResults  bool         `db:"hold_results"` // an exam's wait for the teacher, and not only for EndsAt
	ReleasedAt   time.Time    `db:"released_at"`  // when the teacher let an exam's results out
	Hints        bool         `db:"hints"`
	Scoring      *Scoring     `db:"scoring,json"` // nil for each problem's own
	Lenient      bool         `db:"lenient"`      // it was set when wrong lines cost nothing, and keeps to that
	Revision     int          `db:"revision"`     // how many times it has been edited
	CreatedAt    time.Time    `db:"created_at"`
	Selection    string       `db:"selection"` // that a platform's link set it from; empty if it was made here

	LateUntil   time.Time `db:"late_until"`   // zero if no late work is taken
	LatePenalty float64   `db:"late_penalty"` // see [LateRule]
	TimeLimit   Minutes   `db:"time_limit"`   // an exam's, from when a student begins; zero for none
	Draw        int       `db:"draw"`         // how many problems of the pool a student is set; zero if there is no pool
	Secret      string    `db:"secret"`       // see [Assignment.Random]
}

// Scoring is the rule of docs/author/marking.md. A float is a share from 0 to 1.
type Scoring struct {
	Answer        float64 `json:"answer"`
	BareAnswer    float64 `json:"bare_answer"`
	FollowThrough float64 `json:"follow_through"`
	Revealed      float64 `json:"revealed"`
	HintCost      float64 `json:"hint_cost"`
	FreeErrors    int     `json:"free_errors"`
	ErrorCost     float64 `json:"error_cost"`
}

// Pools reports whether a task is one of those that are drawn.
func (a Assignment) Pools(t Task) bool { return a.Draw > 0 && !t.ForAll }

// Random returns a number that is always the same for the same words, and that
// nobody can work out. So a student's problems and variants are known before they are opened.
func (a Assignment) Random(student UserID, words ...string) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", a.Secret, student, words))
	return binary.LittleEndian.Uint64(sum[:])
}

// A Seat is an assignment with all that decides what one student may do in it.
type Seat struct {
	Assignment `db:"a."`
	Paper
	Enrolled   bool      `db:"EXISTS (SELECT 1 FROM members m WHERE m.class_id = a.class_id AND m.user_id = $2 AND m.role = 'student')"`
	TimeZone   string    `db:"c.time_zone"`
	ArchivedAt time.Time `db:"c.archived_at"`
	PassEndsAt time.Time `db:"(SELECT l.expires_at FROM lti_passes l WHERE l.assignment_id = a.id AND l.user_id = $2)"`
}

// Hidden reports whether the assignment is a platform's, and the student has no [Pass] to it.
func (s Seat) Hidden(now time.Time) bool { return s.Selection != "" && !now.Before(s.PassEndsAt) }

// withSeat joins the rest of a [Seat] to the assignments a, for the user $2.
var withSeat = `
	LEFT JOIN (SELECT id AS class, time_zone, archived_at FROM classes) c ON c.class = a.class_id` + withPaper("a.id", "$2")

var (
	seats       = tableOf[Seat]("assignments a" + withSeat)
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
	a.EndsAt = a.ClosesFor(Paper{})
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
			hold_results = $11, lenient = $12, late_until = $13, late_penalty = $14, time_limit = $15, draw = $16
		WHERE id = $1`,
		a.ID, a.Title, a.Instructions, a.OpensAt, a.DueAt, a.Exam, a.ReleasedAt, a.Hints, asJSON{a.Scoring}, a.Revision, a.HoldResults, a.Lenient,
		a.LateUntil, a.LatePenalty, int64(a.TimeLimit), a.Draw)
	if err != nil {
		return err
	}
	return tx.settleEnd(ctx, a.ID)
}

func (tx *Tx) settleEnd(ctx context.Context, id AssignmentID) error {
	a, err := tx.Assignment(ctx, id)
	if err != nil {
		return err
	}
	papers, err := tx.Papers(ctx, id)
	if err != nil {
		return err
	}
	end := a.ClosesFor(Paper{})
	for _, p := range papers {
		end = later(end, a.ClosesFor(p))
	}
	return tx.exec(ctx, `UPDATE assignments SET ends_at = $2 WHERE id = $1`, id, end)
}

// DeleteAssignment removes an assignment with all the work on it.
func (tx *Tx) DeleteAssignment(ctx context.Context, id AssignmentID) error {
	if err := tx.change(ctx, ErrNotFound, `DELETE FROM assignments WHERE id = $1`, id); err != nil {
		return err
	}
	return tx.exec(ctx, `DELETE FROM attempts WHERE assignment_id IN ($1, $2)`, id, id.Preview())
}
