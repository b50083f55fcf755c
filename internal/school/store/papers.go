package store

import (
	"context"
	"time"
)

// Minutes are a length of time, as a teacher gives it.
type Minutes int

// Duration returns the same length.
func (m Minutes) Duration() time.Duration { return time.Duration(m) * time.Minute }

// A Paper is all that sets one student's assignment apart from the class's. Most have the zero Paper.
type Paper struct {
	Extension time.Time `db:"e.extension"`                    // their own due time
	ExtraTime Minutes   `db:"COALESCE(p.extra_time, 0)"`      // on top of a time limit
	BegunAt   time.Time `db:"p.begun_at"`                     // when they started the clock
	Drawn     []string  `db:"COALESCE(p.drawn, 'null'),json"` // the problems of the pool that they keep when it changes
}

// withPaper joins the columns of a [Paper] to a query, given the expressions for whose it is.
func withPaper(assignment, user string) string {
	return `
		LEFT JOIN (SELECT assignment_id, user_id, due_at AS extension FROM extensions) e ON e.assignment_id = ` + assignment + ` AND e.user_id = ` + user + `
		LEFT JOIN papers p ON p.assignment_id = ` + assignment + ` AND p.user_id = ` + user
}

type namedPaper struct {
	Assignment AssignmentID `db:"m.assignment_id"`
	User       UserID       `db:"m.user_id"`
	Paper
}

// papersWhere returns the papers of the assignments that a condition on assignment_id picks.
func papersWhere(condition string) table[namedPaper] {
	return tableOf[namedPaper](`(SELECT assignment_id, user_id FROM extensions WHERE ` + condition + `
		UNION SELECT assignment_id, user_id FROM papers WHERE ` + condition + `) m` + withPaper("m.assignment_id", "m.user_id"))
}

var assignmentPapers, classPapers = papersWhere(`assignment_id = $1`), papersWhere(ofClass)

// Papers returns those of an assignment that may not be zero.
func (r Reader) Papers(ctx context.Context, id AssignmentID) (map[UserID]Paper, error) {
	rows, err := assignmentPapers.all(ctx, r, ``, id)
	papers := make(map[UserID]Paper, len(rows))
	for _, row := range rows {
		papers[row.User] = row.Paper
	}
	return papers, err
}

// StartClock notes when a student began, unless they have begun already.
func (tx *Tx) StartClock(ctx context.Context, id AssignmentID, user UserID, now time.Time) error {
	return tx.exec(ctx, `INSERT INTO papers (assignment_id, user_id, begun_at) VALUES ($1, $2, $3)
		ON CONFLICT (assignment_id, user_id) DO UPDATE SET begun_at = COALESCE(papers.begun_at, excluded.begun_at)`, id, user, now)
}

// ResetClock lets a student begin again.
func (tx *Tx) ResetClock(ctx context.Context, id AssignmentID, user UserID) error {
	return tx.exec(ctx, `UPDATE papers SET begun_at = NULL WHERE assignment_id = $1 AND user_id = $2`, id, user)
}

// SetExtraTime stores a student's. Lock the assignment first.
func (tx *Tx) SetExtraTime(ctx context.Context, id AssignmentID, user UserID, extra Minutes) error {
	err := tx.exec(ctx, `INSERT INTO papers (assignment_id, user_id, extra_time) VALUES ($1, $2, $3)
		ON CONFLICT (assignment_id, user_id) DO UPDATE SET extra_time = excluded.extra_time`, id, user, int64(extra))
	if err != nil {
		return err
	}
	return tx.settleEnd(ctx, id)
}

// SetDrawn stores the problems of the pool that a student keeps.
func (tx *Tx) SetDrawn(ctx context.Context, id AssignmentID, user UserID, drawn []string) error {
	return tx.exec(ctx, `INSERT INTO papers (assignment_id, user_id, drawn) VALUES ($1, $2, $3)
		ON CONFLICT (assignment_id, user_id) DO UPDATE SET drawn = excluded.drawn`, id, user, asJSON{drawn})
}
