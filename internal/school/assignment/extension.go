package assignment

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Extend gives a student a later due time of their own, or takes it back if the time is zero.
func (s *Service) Extend(ctx context.Context, user store.User, id ID, student store.UserID, due time.Time) error {
	return s.change(ctx, user, id, func(ctx context.Context, e *edit) error {
		seat, err := e.seat(ctx, student)
		switch {
		case err != nil:
			return err
		case due.IsZero():
		case seat.DueAt.IsZero():
			return Faults{DueField: message.New("assignment.nothing-to-extend")}.Refusal()
		case !due.After(seat.DueAt):
			return Faults{DueField: message.New("assignment.extension-too-early")}.Refusal()
		}
		e.note(store.AuditEntry{Kind: mark.Extended, Student: student, Before: timeFact(seat.Extension), After: timeFact(due)})
		return e.SetExtension(ctx, store.Extension{Assignment: id, User: student, DueAt: due})
	})
}
