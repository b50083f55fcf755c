// Package mark says what a student has earned, and keeps the record of how that changed.
//
// A mark on a task is the teacher's, if the teacher has set one. Otherwise it is the
// engine's score, but no less than the floor that a regrading or a dispute left. Nothing here asks who
// wants to know: the caller does, and hides marks while [store.Assignment.Withholds].
package mark

import (
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/engine"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Mark is what a student has earned on one task.
type Mark struct {
	Task  store.Task
	Share float64 // of the task's points: the mark itself

	Attempt   store.AttemptID // empty until the student opens the task
	Started   bool            // the student has written a step or asked for a hint
	Solved    bool            // with no disputed step that waits, or else by the teacher's award
	Engine    store.Standing
	UpdatedAt time.Time // of the attempt

	Manual  bool // the teacher set it
	Held    bool // a floor keeps it above the engine's score
	Comment string

	Provisional bool // it counts a disputed step that the teacher has yet to decide on
	Answered    bool // a dispute has been decided, and the student has yet to see how
}

// New returns a mark with only what follows from the engine's standing and what bears on it.
func New(engine store.Standing, o store.Override, pending store.Pending) Mark {
	held := !o.Manual && o.Floor > engine.Score && Differ(o.Floor, engine.Score)
	return Mark{
		Share: Effective(engine.Score, o), Engine: engine, Solved: engine.Solved && !pending.Counted || o.AwardsAll(), Manual: o.Manual, Held: held, Comment: o.Comment,
		Provisional: !o.Manual && pending.Counted || held && pending.Waiting, // a floor may count a line that is gone
	}
}

// Earned returns the mark in points.
func (m Mark) Earned() float64 { return m.Share * m.Task.Points }

// Effective returns the mark, as a share, that an engine's score gives.
func Effective(score float64, o store.Override) float64 {
	if o.Manual {
		return o.ManualScore
	}
	return max(score, o.Floor)
}

// Differ reports whether two scores are apart by more than the order of a sum could make them.
func Differ(a, b float64) bool { return math.Abs(a-b) > 1e-9 }

// A Total is what a student has earned on an assignment.
type Total struct {
	Marks          []Mark // one for each task, in order
	Earned, Points float64
	Started        bool // some task has work or a manual mark

	Provisional, Answered bool // some mark is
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
		bare.Marks = append(bare.Marks, Mark{Task: m.Task, Attempt: m.Attempt, Started: m.Started})
		bare.Started = bare.Started || m.Started
	}
	return bare
}

// A Book holds the marks of an assignment.
type Book struct {
	Tasks []store.Task

	work      map[cell]store.Work
	overrides map[cell]store.Override
}

type cell struct {
	user    store.UserID
	problem string
}

// OfClass reads everyone's marks on an assignment, in three queries.
func OfClass(ctx context.Context, r store.Reader, id store.AssignmentID) (*Book, error) {
	work, err := r.ClassWork(ctx, id)
	if err != nil {
		return nil, err
	}
	overrides, err := r.ClassOverrides(ctx, id)
	if err != nil {
		return nil, err
	}
	return readBook(ctx, r, id, work, overrides)
}

// OfStudent reads one student's marks on an assignment.
func OfStudent(ctx context.Context, r store.Reader, id store.AssignmentID, user store.UserID) (Total, error) {
	work, err := r.StudentWork(ctx, id, user)
	if err != nil {
		return Total{}, err
	}
	overrides, err := r.StudentOverrides(ctx, id, user)
	if err != nil {
		return Total{}, err
	}
	b, err := readBook(ctx, r, id, work, overrides)
	if err != nil {
		return Total{}, err
	}
	return b.Of(user), nil
}

func readBook(ctx context.Context, r store.Reader, id store.AssignmentID, work []store.Work, overrides []store.Override) (*Book, error) {
	tasks, err := r.Tasks(ctx, id)
	if err != nil {
		return nil, err
	}
	return NewBook(tasks, work, overrides), nil
}

// NewBook returns the marks that some rows of one assignment make.
func NewBook(tasks []store.Task, work []store.Work, overrides []store.Override) *Book {
	b := &Book{Tasks: tasks, work: make(map[cell]store.Work, len(work)), overrides: make(map[cell]store.Override, len(overrides))}
	for _, w := range work {
		b.work[cell{w.User, w.Problem}] = w
	}
	for _, o := range overrides {
		b.overrides[cell{o.User, o.Problem}] = o
	}
	return b
}

// Of returns a student's marks, which are zeros if they have done nothing.
func (b *Book) Of(user store.UserID) Total {
	total := Total{Marks: make([]Mark, len(b.Tasks))}
	for i, task := range b.Tasks {
		w, o := b.work[cell{user, task.Problem}], b.overrides[cell{user, task.Problem}]
		m := New(w.Standing, o, w.Pending)
		m.Task, m.Attempt, m.Started, m.UpdatedAt, m.Answered = task, w.Attempt, w.Revision > 0, w.UpdatedAt, w.Answered
		total.Marks[i] = m
		total.Earned += m.Earned()
		total.Points += task.Points
		total.Started = total.Started || m.Started || m.Manual
		total.Provisional, total.Answered = total.Provisional || m.Provisional, total.Answered || m.Answered
	}
	return total
}

// Override returns what stands between the engine's score on a task and a student's mark.
func (b *Book) Override(user store.UserID, problem string) store.Override {
	return b.overrides[cell{user, problem}]
}

// Students returns those who have work or a mark, in the order of their IDs.
func (b *Book) Students() []store.UserID {
	students := map[store.UserID]bool{}
	for c, w := range b.work {
		if w.Revision > 0 {
			students[c.user] = true
		}
	}
	for c := range b.overrides {
		students[c.user] = true
	}
	return slices.Sorted(maps.Keys(students))
}

// Begun reports whether anyone has work or a mark on a task.
func (b *Book) Begun(problem string) bool {
	for c, w := range b.work {
		if c.problem == problem && w.Revision > 0 {
			return true
		}
	}
	for c, o := range b.overrides {
		if c.problem == problem && o.Manual {
			return true
		}
	}
	return false
}

// Behind reports whether some attempt at a task is not at a given version.
func (b *Book) Behind(problem string, version store.VersionID) bool {
	for c, w := range b.work {
		if c.problem == problem && w.Version != version {
			return true
		}
	}
	return false
}

// Inherited returns how many attempts at a task an earlier engine has judged, wholly or in part.
func (b *Book) Inherited(problem string) (n int) {
	for c, w := range b.work {
		if c.problem == problem && (w.HasLegacy || w.Revision > 0 && w.Engine != engine.Fingerprint()) {
			n++
		}
	}
	return n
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
