package assignment

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Begin starts the user's clock in an exam with a time limit, which shows them its problems.
// If the clock is running or has run, or there is no limit, it changes nothing.
func (s *Service) Begin(ctx context.Context, user store.User, id ID) error {
	seat, err := s.seat(ctx, user, id)
	if err != nil {
		return err
	}
	now := time.Now()
	switch rules := rulesOf(seat, now); {
	case now.Before(rules.Opens):
		return school.Forbidden.Because(message.New("study.not-open"))
	case rules.Closed(now):
		return school.Forbidden.Because(message.New("study.closed"))
	case !rules.NotBegun:
		return nil
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.StartClock(ctx, id.Real(), user.ID, now) })
}

// GiveExtraTime lengthens one student's time limit, and moves their due time by as much. Zero takes it back.
func (s *Service) GiveExtraTime(ctx context.Context, user store.User, id ID, student store.UserID, extra store.Minutes) error {
	return s.change(ctx, user, id, func(ctx context.Context, e *edit) error {
		seat, err := e.seat(ctx, student)
		if err != nil {
			return err
		}
		faults := Faults{}
		if faults.minutes(extra); seat.TimeLimit == 0 && extra != 0 {
			faults[LimitField] = message.New("homework.no-limit")
		}
		if err := faults.Refusal(); err != nil {
			return err
		}
		e.note(store.AuditEntry{Kind: mark.ExtraTimeGiven, Student: student, Before: countFact(int(seat.ExtraTime)), After: countFact(int(extra))})
		return e.SetExtraTime(ctx, id, student, extra)
	})
}

// ResetClock lets a student begin again with their whole time, until their due time. Their work stays.
func (s *Service) ResetClock(ctx context.Context, user store.User, id ID, student store.UserID) error {
	return s.change(ctx, user, id, func(ctx context.Context, e *edit) error {
		seat, err := e.seat(ctx, student)
		if err != nil {
			return err
		}
		e.note(store.AuditEntry{Kind: mark.ClockReset, Student: student, Before: timeFact(seat.BegunAt), After: timeFact(time.Time{})})
		return e.ResetClock(ctx, id, student)
	})
}
