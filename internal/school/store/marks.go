package store

import (
	"context"
	"slices"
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
