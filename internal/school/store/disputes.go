package store

import (
	"context"
	"time"
)

// A DisputeID names a dispute.
type DisputeID string

// A DisputeState says what has become of a dispute.
type DisputeState string

// The states. A decision may be overturned, but a dispute never opens again.
const (
	DisputeOpen     DisputeState = "open"
	DisputeAccepted DisputeState = "accepted"
	DisputeRejected DisputeState = "rejected"
	DisputeFormula  DisputeState = "formula" // accepted, and added to the problem
	DisputeMistake  DisputeState = "mistake" // rejected, and added to the problem
)

// Lost reports whether the teacher has decided against the line.
func (s DisputeState) Lost() bool { return s == DisputeRejected || s == DisputeMistake }

// A Dispute is a student's claim that a step which was not credited is right.
type Dispute struct {
	ID         DisputeID    `db:"id"`
	Attempt    AttemptID    `db:"attempt_id"`
	User       UserID       `db:"user_id"`
	Assignment AssignmentID `db:"assignment_id"`
	Problem    string       `db:"problem"`
	Step       int          `db:"step"`
	Revision   int          `db:"revision"` // of the attempt, when it was raised
	Place      int          `db:"place"`    // no two of a student's open disputes in an assignment share one
	Text       string       `db:"text"`     // of the step
	Note       string       `db:"note"`     // the student's
	Finding    Finding      `db:"finding,json"`
	State      DisputeState `db:"state"`
	Comment    string       `db:"comment"` // the teacher's
	Seen       bool         `db:"seen"`    // the student has been shown the decision
	CreatedAt  time.Time    `db:"created_at"`
	DecidedAt  time.Time    `db:"decided_at"`
}

// A Finding is what the engine made of a disputed line. It gives answers away, so it is for teachers.
type Finding struct {
	Verdict string `json:"verdict"`
	LaTeX   string `json:"latex,omitzero"`
	Told    Words  `json:"told"`   // to the student
	Reason  Words  `json:"reason"` // in full
	Gist    Gist   `json:"gist"`
}

// A Gist is what a line says, whatever its spelling and its variant. Package gist explains it.
type Gist struct {
	True     bool     `json:"true,omitzero"`
	Formulas []string `json:"formulas,omitzero"`
	Values   []string `json:"values,omitzero"`
	Spelling string   `json:"spelling,omitzero"`
	Task     string   `json:"task,omitzero"`
}

// A Case is a dispute as things stand now.
type Case struct {
	Dispute
	Stands  bool   `db:"stands"` // its step has not been edited or withdrawn
	Student string `db:"student"`
}

// Pending is what an attempt has for the teacher to decide on.
type Pending struct {
	Waiting bool `db:"waiting"` // some dispute is open, though its line may be gone
	Counted bool `db:"counted"` // the score counts the step of one
}

// stands is the condition that the step of dispute d is still as it was disputed.
const stands = `NOT EXISTS (SELECT 1 FROM events e
	WHERE e.attempt_id = d.attempt_id AND e.revision > d.revision AND e.step = d.step AND e.kind IN ('edit', 'withdraw'))`

// disputedAttempts are the attempts, with what their disputes mean for a mark.
const disputedAttempts = `(SELECT a.*,
	EXISTS (SELECT 1 FROM disputes d WHERE d.attempt_id = a.id AND d.state = 'open') AS waiting,
	EXISTS (SELECT 1 FROM disputes d WHERE d.attempt_id = a.id AND d.state = 'open' AND ` + stands + `) AS counted,
	EXISTS (SELECT 1 FROM disputes d WHERE d.attempt_id = a.id AND d.state <> 'open' AND NOT d.seen) AS answered
	FROM attempts a) attempts`

var (
	disputes = tableOf[Dispute]("disputes")
	cases    = tableOf[Case](`(SELECT d.*, ` + stands + ` AS stands, u.name AS student FROM disputes d JOIN users u ON u.id = d.user_id) disputes`)
)

// Dispute returns a dispute, whoever's it is.
func (r Reader) Dispute(ctx context.Context, id DisputeID) (Case, error) {
	return cases.one(ctx, r, `WHERE id = $1`, id)
}

// StudentDisputes returns a student's disputes in an assignment, oldest first.
func (r Reader) StudentDisputes(ctx context.Context, id AssignmentID, user UserID) ([]Case, error) {
	return cases.all(ctx, r, `WHERE user_id = $1 AND assignment_id = $2 ORDER BY created_at, revision`, user, id)
}

// StandingDisputes returns an attempt's disputes whose steps have not been edited or withdrawn, oldest first.
func (r Reader) StandingDisputes(ctx context.Context, id AttemptID) ([]Dispute, error) {
	return disputes.all(ctx, r, `d WHERE d.attempt_id = $1 AND `+stands+` ORDER BY d.revision`, id)
}

const inClass = `WHERE assignment_id IN (SELECT a.id FROM assignments a WHERE a.class_id = $1) `

// OpenDisputes returns those that wait in a class, oldest first.
func (r Reader) OpenDisputes(ctx context.Context, class ClassID) ([]Case, error) {
	return cases.all(ctx, r, inClass+`AND state = 'open' ORDER BY created_at, id`, class)
}

// DecidedDisputes returns those that were decided last in a class, newest first.
func (r Reader) DecidedDisputes(ctx context.Context, class ClassID, limit int) ([]Case, error) {
	return cases.all(ctx, r, inClass+`AND state <> 'open' ORDER BY decided_at DESC, id LIMIT $2`, class, limit)
}

// DecidedWith returns the disputes that were decided in one act with a given one, itself among them, oldest first.
func (r Reader) DecidedWith(ctx context.Context, d Dispute) ([]Case, error) {
	return cases.all(ctx, r, `WHERE assignment_id = $1 AND state = $2 AND problem = $3 AND decided_at = $4 ORDER BY created_at, id`,
		d.Assignment, d.State, d.Problem, d.DecidedAt)
}

// AddDispute stores a dispute. A place that is taken gives [ErrConflict].
func (tx *Tx) AddDispute(ctx context.Context, d Dispute) error { return disputes.insert(ctx, tx, d) }

// DecideDispute stores a dispute's state and comment, as news to its student. One that has left the former state gives [ErrConflict].
func (tx *Tx) DecideDispute(ctx context.Context, d Dispute, former DisputeState) error {
	return tx.change(ctx, ErrConflict, `UPDATE disputes SET state = $2, comment = $3, decided_at = $4, seen = FALSE WHERE id = $1 AND state = $5`,
		d.ID, d.State, d.Comment, d.DecidedAt, former)
}

// SeeDispute notes that its student has been shown the decision.
func (tx *Tx) SeeDispute(ctx context.Context, id DisputeID) error {
	return tx.exec(ctx, `UPDATE disputes SET seen = TRUE WHERE id = $1`, id)
}
