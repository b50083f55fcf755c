package store

import (
	"cmp"
	"context"
	"time"
)

// An AttemptID names an attempt.
type AttemptID string

// An AssignmentID names an assignment.
type AssignmentID string

// Practice is the assignment of attempts that belong to none.
const Practice AssignmentID = ""

// A Standing is how far an attempt has come. The numbers run from 0 to 1.
type Standing struct {
	Progress float64 `db:"progress" json:"progress"`
	Score    float64 `db:"score" json:"score"`
	Solved   bool    `db:"solved" json:"solved"`
}

// Bar returns the progress as a page shows it, which is never full until the problem is solved.
func (s Standing) Bar() float64 {
	const nearlyFull = 0.95
	if s.Solved {
		return s.Progress
	}
	return min(s.Progress, nearlyFull)
}

// A Summary is the detail behind a standing.
type Summary struct {
	Shown       []int  `json:"shown,omitzero"`       // the formulas shown, oldest first, by their place in the version
	Explanation Words  `json:"explanation,omitzero"` // of the score
	Parts       []Part `json:"parts,omitzero"`
	Route       Route  `json:"route,omitzero"`
	RevealsNext bool   `json:"reveals_next,omitzero"` // the next hint would give a step away
}

// A Route is an attempt's way through its tasks, by move.
type Route struct {
	Made   []Move `json:"made,omitzero"`   // by the steps that stand, each once
	Hinted []Move `json:"hinted,omitzero"` // likewise
	Next   Move   `json:"next,omitzero"`   // that hints would lead to
}

// A Move is one of the tutor's rules, by its ID, in the part with a label. Either may be empty.
type Move struct {
	Part string `json:"part,omitzero"`
	Rule string `json:"rule,omitzero"`
}

// A Part is the marks earned for one part of a problem.
type Part struct {
	Label  string  `json:"label"`
	Earned float64 `json:"earned"`
	Marks  float64 `json:"marks"`
	Solved bool    `json:"solved"`
}

// A Legacy is how an attempt stood at some revision, by an engine that has since been replaced.
type Legacy struct {
	Revision int      `json:"revision"`
	Standing Standing `json:"standing"`
	Summary  Summary  `json:"summary"`
}

// Givens are the numbers of a variant, in SI, by the names of their quantities.
type Givens map[string][]float64

// An Attempt is one user's work on one variant of a problem. What was done is in its [Log].
type Attempt struct {
	ID         AttemptID    `db:"id"`
	User       UserID       `db:"user_id"`
	Assignment AssignmentID `db:"assignment_id"`
	Problem    string       `db:"problem"`
	Number     int          `db:"number"` // among the user's attempts at the problem in the assignment, from 1
	Drill      bool         `db:"drill"`  // it is a round of a task that is repeated until mastered
	Version    VersionID    `db:"version_id"`
	Task       string       `db:"task"` // that its user typed, in place of a version's problem; else empty
	Seed       uint64       `db:"seed"`
	Draw       string       `db:"draw"`        // by which the engine makes the seed's variant of this version with no search; may be empty
	Givens     Givens       `db:"givens,json"` // that the seed gave at the start; nil in practice
	Revision   int          `db:"revision"`    // how many events its log has
	Standing
	Summary   Summary   `db:"summary,json"`
	Engine    string    `db:"engine"`      // the fingerprint of the one that last wrote in it; may be empty
	Legacy    *Legacy   `db:"legacy,json"` // left by the engines before that one; nil if there is none
	Late      Lateness  `db:"late,json"`
	Mastery   float64   `db:"mastery"` // see [Tx.RaiseMastery]
	Draft     string    `db:"draft"`
	CreatedAt time.Time `db:"created_at"`
	UpdatedAt time.Time `db:"updated_at"`
}

var attempts = tableOf[Attempt]("attempts")

// Attempt returns an attempt, whoever's it is.
func (r Reader) Attempt(ctx context.Context, id AttemptID) (Attempt, error) {
	return attempts.one(ctx, r, `WHERE id = $1`, id)
}

// An OwnAttempt is an attempt, with all else that a request of its student's would have to read.
type OwnAttempt struct {
	Attempt `db:"w."`
	// Seat is the student's in the attempt's assignment. In practice and in a preview it is zero.
	Seat Seat `db:"a."`
	// Touched says that the student has a dispute in the assignment, or that this mark has an [Override].
	Touched bool `db:"EXISTS (SELECT 1 FROM disputes d WHERE d.user_id = w.user_id AND d.assignment_id = w.assignment_id) OR EXISTS (SELECT 1 FROM marks m WHERE m.assignment_id = w.assignment_id AND m.user_id = w.user_id AND m.problem = w.problem)"`
}

var ownAttempts = tableOf[OwnAttempt]("attempts w LEFT JOIN assignments a ON a.id = w.assignment_id" + withSeat)

// OwnAttempt returns one of a user's attempts. Copies of so large a row would double a request's stack.
func (r Reader) OwnAttempt(ctx context.Context, user UserID, id AttemptID) (*OwnAttempt, error) {
	rows, err := ownAttempts.all(ctx, r, `WHERE w.id = $1 AND w.user_id = $2`, id, user)
	if len(rows) == 0 {
		return nil, cmp.Or(err, ErrNotFound)
	}
	return &rows[0], nil
}

// LatestAttempt returns the user's last attempt at a problem in an assignment.
func (r Reader) LatestAttempt(ctx context.Context, user UserID, assignment AssignmentID, problem string) (Attempt, error) {
	return attempts.one(ctx, r, `WHERE user_id = $1 AND assignment_id = $2 AND problem = $3 ORDER BY number DESC`, user, assignment, problem)
}

// Attempts returns a user's attempts in an assignment, by problem and then oldest first.
func (r Reader) Attempts(ctx context.Context, user UserID, assignment AssignmentID) ([]Attempt, error) {
	return attempts.all(ctx, r, `WHERE user_id = $1 AND assignment_id = $2 ORDER BY problem, number`, user, assignment)
}

// Rounds returns a user's attempts at one task, oldest first.
func (r Reader) Rounds(ctx context.Context, user UserID, assignment AssignmentID, problem string) ([]Attempt, error) {
	return attempts.all(ctx, r, `WHERE user_id = $1 AND assignment_id = $2 AND problem = $3 ORDER BY number`, user, assignment, problem)
}

// RecentPractice returns a user's practice attempts at a problem, the last worked on first.
func (r Reader) RecentPractice(ctx context.Context, user UserID, problem string) ([]Attempt, error) {
	return attempts.all(ctx, r, `WHERE user_id = $1 AND assignment_id = $2 AND problem = $3 ORDER BY updated_at DESC, number DESC`, user, Practice, problem)
}

// AttemptsBehind returns everyone's attempts at a task that are not at a given version, or
// that another engine than the given one has judged, wholly or in part.
func (r Reader) AttemptsBehind(ctx context.Context, assignment AssignmentID, problem string, version VersionID, engine string) ([]Attempt, error) {
	return attempts.all(ctx, r, `
		WHERE assignment_id = $1 AND problem = $2 AND (version_id <> $3 OR revision > 0 AND engine <> $4 OR legacy <> 'null')`,
		assignment, problem, version, engine)
}

// AddAttempt stores an attempt. A number that is taken gives [ErrConflict].
func (tx *Tx) AddAttempt(ctx context.Context, a Attempt) error { return attempts.insert(ctx, tx, a) }

// DeleteAttempt removes an attempt with its log, unless it is gone already.
func (tx *Tx) DeleteAttempt(ctx context.Context, id AttemptID) error {
	return tx.exec(ctx, `DELETE FROM attempts WHERE id = $1`, id)
}

// SetDraft stores the line being typed. If the attempt is not the user's, the transaction ends with [ErrNotFound].
func (tx *Tx) SetDraft(ctx context.Context, user UserID, id AttemptID, draft string) error {
	return tx.post(ctx, ErrNotFound, `UPDATE attempts SET draft = $3 WHERE user_id = $1 AND id = $2`, user, id, draft)
}

// ClearDraft forgets it.
func (tx *Tx) ClearDraft(ctx context.Context, id AttemptID) error {
	return tx.post(ctx, nil, `UPDATE attempts SET draft = '' WHERE id = $1`, id)
}
