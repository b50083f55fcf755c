// Package mark says what a student has earned, and keeps the record of how that changed.
//
// A mark on a task is the teacher's, if the teacher has set one. Otherwise it is the
// engine's score less the penalty for late work, but no less than the floor that a regrading or a
// dispute left. In a drill, progress to mastery stands in for the score. It never falls, so it has no floor.
// A total counts the tasks that the student was set.
//
// Nothing here asks who wants to know: the caller does, and hides marks while [store.Assignment.Withholds].
package mark

import (
	"context"
	"math"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// A Mark is what a student has earned on one task.
type Mark struct {
	Task   store.Task
	Share  float64 // of the task's points: the mark itself
	NotSet bool    // the student did not draw the task, which is then in no total

	Attempt   store.AttemptID // empty until the student opens the task
	Started   bool            // the student has written a step or asked for a hint
	Solved    bool            // with no disputed step that waits, or else by the teacher's award
	Engine    store.Standing
	UpdatedAt time.Time // of the attempt

	Manual  bool // the teacher set it
	Held    bool // a floor keeps it above the engine's score
	Comment string

	Late    bool    // some of the work came after the student's due time
	OnTime  float64 // if so, the engine's score at that time
	Penalty float64 // and the share that this has cost

	Provisional bool // it counts a disputed step that the teacher has yet to decide on
	Answered    bool // a dispute has been decided, and the student has yet to see how
}

// New returns a mark with only what follows from an attempt's standing and what bears on it.
func New(engine store.Standing, late store.Lateness, t Terms, pending store.Pending) Mark {
	own, share := t.Penalised(engine.Score, late), t.Effective(engine.Score, late)
	m := Mark{
		Share: share, Engine: engine, Solved: engine.Solved && !pending.Counted || t.AwardsAll(),
		Manual: t.Manual, Held: !t.Manual && Differ(share, own), Comment: t.Comment,
	}
	m.Provisional = !t.Manual && pending.Counted || m.Held && pending.Waiting // a floor may count a line that is gone
	if since := late.Since(t.Late.After); len(since) > 0 {
		t.Late.Penalty = 0
		m.Late, m.OnTime, m.Penalty = true, since[0].Score, t.Effective(engine.Score, late)-share
	}
	return m
}

// Earned returns the mark in points.
func (m Mark) Earned() float64 { return m.Share * m.Task.Points }

// Differ reports whether two scores are apart by more than the order of a sum could make them.
func Differ(a, b float64) bool { return math.Abs(a-b) > 1e-9 }

// A Total is what a student has earned on an assignment.
type Total struct {
	Marks          []Mark // one for each task, in order
	Earned, Points float64
	Penalty        float64 // the points that late work has cost
	Started        bool    // some task has work or a manual mark

	Provisional, Answered, Late bool // some mark is
}

// On returns the mark on the task with a name, or the zero Mark.
func (t Total) On(problem string) Mark {
	for _, m := range t.Marks {
		if m.Task.Problem == problem {
			return m
		}
	}
	return Mark{}
}

// Share returns the part of the points that was earned, from 0 to 1.
func (t Total) Share() float64 {
	if t.Points == 0 {
		return 0
	}
	return t.Earned / t.Points
}

// Withheld returns the total without anything that tells how well the student did.
func (t Total) Withheld() Total {
	bare := Total{Points: t.Points}
	for _, m := range t.Marks {
		bare.Marks = append(bare.Marks, Mark{Task: m.Task, NotSet: m.NotSet, Attempt: m.Attempt, Started: m.Started})
		bare.Started = bare.Started || m.Started
	}
	return bare
}

// A Hook is told that a student's total on an assignment, or the time at which they may
// see it, may have changed. It runs in the transaction that changes it, and can undo that
// by failing. A nil Hook does nothing.
type Hook func(ctx context.Context, tx *store.Tx, id store.AssignmentID, student store.UserID) error

// Changed calls the hook.
func (h Hook) Changed(ctx context.Context, tx *store.Tx, id store.AssignmentID, student store.UserID) error {
	if h == nil {
		return nil
	}
	return h(ctx, tx, id, student)
}
