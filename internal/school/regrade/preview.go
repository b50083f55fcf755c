package regrade

import (
	"context"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A Preview is what regrading an assignment would do, were nobody to write anything first.
type Preview struct {
	assignment.Assignment
	Forecasts []Forecast // of the tasks that have something to regrade
}

// A Forecast is what regrading one task would do. For a drill it foresees no gain: mastery
// is worked out from the stored verdicts of all the rounds.
type Forecast struct {
	assignment.Task
	Edition   string  // the number of the newest version; may be empty
	Inherited int     // how many attempts an earlier engine has judged
	Shifts    []Shift // of the students whose attempts are behind, by name
}

// A Shift is what would become of one student's mark, as a share.
type Shift struct {
	Student       store.User
	Attempt       store.AttemptID
	Effect        Effect
	Before, After float64
}

// An Effect is a kind of shift.
type Effect int

// The effects.
const (
	Unchanged Effect = iota
	Gains
	Loses  // unless marks are never lowered
	Manual // the engine's score would change, but the teacher's mark stands
	Stays  // at the old version, since the new one would change the student's numbers
)

// Count returns how many students an effect falls on.
func (f Forecast) Count(effect Effect) (n int) {
	for _, shift := range f.Shifts {
		if shift.Effect == effect {
			n++
		}
	}
	return n
}

// Applicable reports whether regrading the task would change anything.
func (f Forecast) Applicable() bool { return f.Newest != f.Version || f.Count(Stays) < len(f.Shifts) }

// Preview works out a regrading of an assignment that the user teaches, and stores nothing.
func (s *Service) Preview(ctx context.Context, user store.User, id assignment.ID) (Preview, error) {
	roll, err := s.assignments.Roll(ctx, user, id)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{Assignment: roll.Assignment}
	for _, task := range roll.Tasks {
		if !roll.Outdated(task) {
			continue
		}
		f := Forecast{Task: task, Inherited: roll.Book.Inherited(task.Problem)}
		if f.Edition, err = edition(ctx, s.db.Reader, task.Task, task.Newest); err != nil {
			return Preview{}, err
		}
		if f.Shifts, err = s.foresee(ctx, roll, task); err != nil {
			return Preview{}, err
		}
		preview.Forecasts = append(preview.Forecasts, f)
	}
	return preview, nil
}

func (s *Service) foresee(ctx context.Context, roll assignment.Roll, task assignment.Task) ([]Shift, error) {
	move, err := s.move(ctx, roll.Assignment, task)
	if err != nil {
		return nil, err
	}
	rows, err := s.study.Behind(ctx, task.Task, move)
	if err != nil {
		return nil, err
	}
	attempts := make(map[store.UserID]store.Attempt, len(rows))
	for _, own := range byStudent(rows) {
		attempts[own[0].User] = own[len(own)-1]
	}
	shifts := make([]Shift, len(roll.Lines))
	err = inParallel(ctx, len(shifts), 1, func(ctx context.Context, i int) error {
		student := roll.Lines[i].Student
		row, behind := attempts[student.ID]
		if !behind {
			return nil
		}
		after, err := s.study.ForeseeMove(ctx, row, move)
		terms := roll.Book.Terms(student.ID, task.Problem)
		shift := Shift{Student: student, Attempt: row.ID, Before: terms.Of(row), After: terms.Of(after)}
		switch {
		case errors.Is(err, study.ErrOtherNumbers):
			shift.Effect, shift.After = Stays, shift.Before
		case err != nil:
			return err
		case terms.Manual && mark.Differ(row.Score, after.Score):
			shift.Effect = Manual
		case !mark.Differ(shift.Before, shift.After):
		case shift.After > shift.Before:
			shift.Effect = Gains
		default:
			shift.Effect = Loses
		}
		shifts[i] = shift
		return nil
	})
	return slices.DeleteFunc(shifts, func(s Shift) bool { return s.Attempt == "" }), err
}
