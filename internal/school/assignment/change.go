package assignment

import (
	"context"
	"reflect"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// An edit is a teacher's transaction on one assignment.
type edit struct {
	*store.Tx
	old     store.Assignment
	entries []store.AuditEntry
}

// note adds an entry to the audit trail, unless nothing has changed.
func (e *edit) note(entry store.AuditEntry) {
	if !reflect.DeepEqual(entry.Before, entry.After) {
		e.entries = append(e.entries, entry)
	}
}

func timeFact(t time.Time) store.Fact { return store.Fact{Time: t.UTC().Truncate(time.Millisecond)} }

// change runs an edit of an assignment that the user teaches. It stores the entries that
// the edit notes, and tells the hook of every student whom they may concern.
func (s *Service) change(ctx context.Context, user store.User, id ID, do func(context.Context, *edit) error) error {
	if err := s.mustTeach(ctx, user, id); err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) (err error) {
		e := &edit{Tx: tx}
		if e.old, err = tx.LockAssignment(ctx, id); err != nil {
			return hide(err)
		}
		if err := do(ctx, e); err != nil {
			return err
		}
		for _, entry := range e.entries {
			entry.Assignment, entry.Actor = id, user.ID
			if err := mark.Audit(ctx, tx, entry); err != nil {
				return err
			}
		}
		students, err := e.concerned(ctx)
		for _, student := range students {
			if err := s.marked.Changed(ctx, tx, id, student); err != nil {
				return err
			}
		}
		return err
	})
}

// concerned returns the students whose total, or its time of release, the edit may have changed.
func (e *edit) concerned(ctx context.Context) (students []store.UserID, err error) {
	everyone, tookLate := false, e.old.LatePenalty > 0 || !e.old.LateUntil.IsZero()
	for _, entry := range e.entries {
		switch entry.Kind {
		case mark.SetByHand, mark.HandedBack:
			students = append(students, entry.Student)
		case mark.TaskAdded, mark.TaskRemoved, mark.PointsChanged, mark.ExamSwitched, mark.HoldSwitched, mark.ResultsReleased,
			mark.PenaltyChanged, mark.DrawChanged, mark.ForAllSwitched:
			everyone = true
		case mark.DueMoved, mark.LateEndMoved, mark.LimitChanged:
			everyone = everyone || e.old.Exam || tookLate
		case mark.Extended, mark.ExtraTimeGiven:
			if everyone = everyone || e.old.Exam; tookLate {
				students = append(students, entry.Student)
			}
		}
	}
	if !everyone {
		return students, nil
	}
	book, err := mark.OfClass(ctx, e.Reader, e.old.ID)
	if err != nil {
		return nil, err
	}
	return book.Students(), nil
}

func (e *edit) seat(ctx context.Context, student store.UserID) (store.Seat, error) {
	seat, err := e.Seat(ctx, e.old.ID, student)
	if err == nil && !seat.Enrolled {
		err = school.NotFound.Because(message.New("class.no-student"))
	}
	return seat, err
}

// countFact is a setting for which zero means none.
func countFact(n int) store.Fact {
	if n == 0 {
		return store.Fact{}
	}
	return store.Fact{Text: strconv.Itoa(n)}
}
