package mark

import (
	"context"
	"maps"
	"slices"

	"github.com/steptrace/steptrace/internal/engine"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Book holds the marks of an assignment.
type Book struct {
	Assignment store.Assignment
	Tasks      []store.Task
	Papers     map[store.UserID]store.Paper

	attempts  []store.Work // with every round of a drill
	work      map[cell]store.Work
	overrides map[cell]store.Override
}

type cell struct {
	user    store.UserID
	problem string
}

// OfClass reads everyone's marks on an assignment, in a number of queries that is the same for any class.
func OfClass(ctx context.Context, r store.Reader, id store.AssignmentID) (*Book, error) {
	l, err := r.Ledger(ctx, id)
	if err != nil {
		return nil, err
	}
	return NewBook(l), nil
}

// OfStudent reads one student's marks on an assignment.
func OfStudent(ctx context.Context, r store.Reader, id store.AssignmentID, user store.UserID) (Total, error) {
	seat, err := r.Seat(ctx, id, user)
	if err != nil {
		return Total{}, err
	}
	return OfSeat(ctx, r, seat, user)
}

// OfSeat is [OfStudent] for a caller who has read the student's seat, which may be in a preview.
func OfSeat(ctx context.Context, r store.Reader, seat store.Seat, user store.UserID) (_ Total, err error) {
	l := store.Ledger{Assignment: seat.Assignment, Papers: map[store.UserID]store.Paper{user: seat.Paper}}
	if l.Work, err = r.StudentWork(ctx, seat.ID, user); err != nil {
		return Total{}, err
	}
	if l.Overrides, err = r.StudentOverrides(ctx, seat.ID, user); err != nil {
		return Total{}, err
	}
	l.Tasks, err = r.Tasks(ctx, seat.ID.Real())
	return NewBook(l).Of(user), err
}

// NewBook returns the marks that a ledger makes.
func NewBook(l store.Ledger) *Book {
	b := &Book{
		Assignment: l.Assignment, Tasks: l.Tasks, Papers: l.Papers, attempts: l.Work,
		work: make(map[cell]store.Work, len(l.Work)), overrides: make(map[cell]store.Override, len(l.Overrides)),
	}
	for _, w := range l.Work {
		if w.Drill {
			w = withRound(b.work[cell{w.User, w.Problem}], w)
		}
		b.work[cell{w.User, w.Problem}] = w
	}
	for _, o := range l.Overrides {
		b.overrides[cell{o.User, o.Problem}] = o
	}
	return b
}

// Of returns a student's marks, which are zeros if they have done nothing.
func (b *Book) Of(user store.UserID) Total {
	total, set := Total{Marks: make([]Mark, len(b.Tasks))}, b.Set(user)
	for i, task := range b.Tasks {
		if len(set) == 0 || set[0].Problem != task.Problem {
			total.Marks[i] = Mark{Task: task, NotSet: true}
			continue
		}
		set = set[1:]
		w := b.work[cell{user, task.Problem}]
		m := New(w.Standing, w.Late, b.Terms(user, task.Problem), w.Pending)
		m.Task, m.Attempt, m.Started, m.UpdatedAt, m.Answered = task, w.Attempt, w.Revision > 0, w.UpdatedAt, w.Answered
		total.Marks[i] = m
		total.Earned += m.Earned()
		total.Points += task.Points
		total.Penalty += m.Penalty * task.Points
		total.Started, total.Late = total.Started || m.Started || m.Manual, total.Late || m.Late
		total.Provisional, total.Answered = total.Provisional || m.Provisional, total.Answered || m.Answered
	}
	return total
}

// Set returns the tasks that a student is set, in order.
func (b *Book) Set(user store.UserID) []store.Task {
	if b.Assignment.Draw == 0 {
		return b.Tasks
	}
	return Draw(b.Assignment, b.Tasks, user, b.Papers[user].Drawn)
}

// Terms returns those of a student's mark on a task.
func (b *Book) Terms(user store.UserID, problem string) Terms {
	at := cell{user, problem}
	return Terms{b.overrides[at], b.Assignment.LateRuleFor(b.Papers[user]), b.work[at].Mastery}
}

// Present returns those who have so much as opened a task, or have a mark or a paper, in the order of their IDs.
func (b *Book) Present() []store.UserID {
	present := slices.AppendSeq(b.Students(), maps.Keys(b.Papers))
	for c := range b.work {
		present = append(present, c.user)
	}
	slices.Sort(present)
	return slices.Compact(present)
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
	return slices.ContainsFunc(b.attempts, func(w store.Work) bool { return w.Problem == problem && w.Version != version })
}

// Inherited returns how many attempts at a task an earlier engine has judged, wholly or in part.
func (b *Book) Inherited(problem string) (n int) {
	for _, w := range b.attempts {
		if w.Problem == problem && (w.HasLegacy || w.Revision > 0 && w.Engine != engine.Fingerprint()) {
			n++
		}
	}
	return n
}
