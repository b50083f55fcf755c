package store

import (
	"context"
	"time"
)

// Evidence is the part of some attempts' logs that bears on skills. Its rows are in no order.
type Evidence struct {
	Attempts []AttemptBrief
	Lines    []JudgedLine
	Hints    []HintBrief
	Disputes []DisputeBrief
}

// An AttemptBrief is an attempt in which something has been done.
type AttemptBrief struct {
	ID         AttemptID    `db:"a.id"`
	User       UserID       `db:"a.user_id"`
	Assignment AssignmentID `db:"a.assignment_id"`
	Problem    string       `db:"a.problem"`
	Number     int          `db:"a.number"`
	Version    VersionID    `db:"a.version_id"`
	Task       string       `db:"a.task"`
	Seed       uint64       `db:"a.seed"`
	Drill      bool         `db:"a.drill"`
	Mastery    float64      `db:"a.mastery"` // see [Tx.RaiseMastery]
	Solved     bool         `db:"a.solved"`
	Finished   int          `db:"a.finished"` // the first revision at which it was solved with all its working; else 0
	CreatedAt  time.Time    `db:"a.created_at"`
	UpdatedAt  time.Time    `db:"a.updated_at"`
}

// A JudgedLine is the verdict on a step as it was written or edited, or one that a review gave it later.
type JudgedLine struct {
	Attempt  AttemptID `db:"v.attempt_id"`
	Revision int       `db:"v.revision"`
	Step     int       `db:"v.step"`
	Kind     EventKind `db:"e.kind"` // Submitted, Edited or Rejudged
	Text     string    `db:"e.text"` // unless it is Rejudged
	At       time.Time `db:"e.created_at"`
	Verdict  string    `db:"v.verdict"`
	Code     string    `db:"v.code"`
	Formulas []string  `db:"v.formulas,json"`
	Rules    []string  `db:"v.rules,json"`
	Message  Words     `db:"CASE WHEN v.code = 'mistake' THEN v.message ELSE 'null' END,json"`
}

// A HintBrief is a [Hint] in brief.
type HintBrief struct {
	Attempt  AttemptID `db:"h.attempt_id"`
	Revision int       `db:"h.revision"`
	At       time.Time `db:"e.created_at"`
	Plan     bool      `db:"h.plan"`
	Reveals  bool      `db:"h.reveal <> ''"`
	Formula  string    `db:"h.formula"`
	Rule     string    `db:"h.rule"`
}

// A DisputeBrief is a [Dispute] in brief.
type DisputeBrief struct {
	Attempt  AttemptID    `db:"d.attempt_id"`
	Revision int          `db:"d.revision"`
	Step     int          `db:"d.step"`
	State    DisputeState `db:"d.state"`
}

var (
	attemptBriefs = tableOf[AttemptBrief]("attempts a")
	judgedLines   = tableOf[JudgedLine](`attempts a JOIN verdicts v ON v.attempt_id = a.id
		JOIN events e ON e.attempt_id = v.attempt_id AND e.revision = v.revision AND (e.kind = 'rejudge' OR e.kind IN ('submit', 'edit') AND e.step = v.step)`)
	hintBriefs = tableOf[HintBrief](`attempts a JOIN hints h ON h.attempt_id = a.id
		JOIN events e ON e.attempt_id = h.attempt_id AND e.revision = h.revision`)
	disputeBriefs = tableOf[DisputeBrief]("attempts a JOIN disputes d ON d.attempt_id = a.id")
)

// UserEvidence returns that of all a user's attempts.
func (r Reader) UserEvidence(ctx context.Context, user UserID) (Evidence, error) {
	return r.evidence(ctx, `a.user_id = $1`, user)
}

// ClassEvidence returns that of everyone's work on the assignments of a class, and so of no practice.
func (r Reader) ClassEvidence(ctx context.Context, class ClassID) (Evidence, error) {
	return r.evidence(ctx, `a.`+ofClass, class)
}

// DrillEvidence returns that of a user's rounds of a drill.
func (r Reader) DrillEvidence(ctx context.Context, user UserID, id AssignmentID, problem string) (Evidence, error) {
	return r.evidence(ctx, `a.user_id = $1 AND a.assignment_id = $2 AND a.problem = $3`, user, id, problem)
}

func (r Reader) evidence(ctx context.Context, which string, args ...any) (e Evidence, err error) {
	where := `WHERE a.revision > 0 AND ` + which
	if e.Attempts, err = attemptBriefs.all(ctx, r, where, args...); err != nil || len(e.Attempts) == 0 {
		return e, err
	}
	if e.Lines, err = judgedLines.all(ctx, r, where, args...); err != nil {
		return e, err
	}
	if e.Hints, err = hintBriefs.all(ctx, r, where, args...); err != nil {
		return e, err
	}
	e.Disputes, err = disputeBriefs.all(ctx, r, where, args...)
	return e, err
}

// SeatsWithWork returns a user's seats in the assignments in which they have an attempt.
func (r Reader) SeatsWithWork(ctx context.Context, user UserID) ([]Seat, error) {
	return seats.all(ctx, r, `WHERE id IN (SELECT assignment_id FROM attempts WHERE user_id = $1)`, user, user)
}

// RaiseMastery stores with a round of a drill its student's progress to mastery, unless it
// has a higher one. The highest among the rounds is the mark.
func (tx *Tx) RaiseMastery(ctx context.Context, id AttemptID, share float64) error {
	return tx.exec(ctx, `UPDATE attempts SET mastery = $2 WHERE id = $1 AND mastery < $2`, id, share)
}
