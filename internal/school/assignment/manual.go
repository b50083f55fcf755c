package assignment

import (
	"context"
	"reflect"
	"strconv"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A ManualMark is what a teacher says of a student's work on a task.
type ManualMark struct {
	Student store.UserID
	Problem string
	Points  *float64 // nil to leave the mark to the engine
	Comment string
}

// SetMark stores a manual mark, which stands whatever the student or a regrading does later.
func (s *Service) SetMark(ctx context.Context, user store.User, id ID, m ManualMark) error {
	return s.change(ctx, user, id, func(ctx context.Context, e *edit) error {
		seat, err := e.seat(ctx, m.Student)
		if err != nil {
			return err
		}
		task, err := taskSet(ctx, e.Reader, seat, m.Student, m.Problem)
		if err != nil {
			return err
		}
		old, err := e.Override(ctx, id, m.Student, m.Problem)
		if err != nil {
			return err
		}
		o, err := m.applyTo(old, task)
		if err != nil || reflect.DeepEqual(o, old) {
			return err
		}
		before, err := mark.OfSeat(ctx, e.Reader, seat, m.Student)
		if err != nil {
			return err
		}
		if err := e.SetManualMark(ctx, o); err != nil {
			return err
		}
		after, err := mark.OfSeat(ctx, e.Reader, seat, m.Student)
		entry := store.AuditEntry{
			Problem: m.Problem, Student: m.Student, Kind: mark.Commented, Comment: o.Comment,
			Before: mark.Score(before.On(m.Problem).Share), After: mark.Score(after.On(m.Problem).Share),
		}
		if o.Manual {
			entry.Kind = mark.SetByHand
		} else if old.Manual {
			entry.Kind = mark.HandedBack
		}
		e.entries = append(e.entries, entry) // even if the figure stays the same
		return err
	})
}

func (m ManualMark) applyTo(o store.Override, task store.Task) (store.Override, error) {
	faults := Faults{}
	o.Manual, o.ManualScore, o.Comment = m.Points != nil, 0, school.TidyLines(m.Comment)
	faults.limit(CommentField, o.Comment, MaxText)
	switch {
	case m.Points == nil:
	case !within(task.Points, *m.Points):
		faults[PointsField] = message.New("assignment.bad-points").With("limit", strconv.FormatFloat(task.Points, 'f', -1, 64))
	case task.Points > 0:
		o.ManualScore = *m.Points / task.Points
	}
	return o, faults.Refusal()
}
