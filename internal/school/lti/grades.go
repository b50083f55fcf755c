package lti

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Dispatch is how a class's grades are faring on their way to its platform.
type Dispatch struct {
	Class    store.Class
	Platform string // its name

	Delivered, Waiting int
	Held               int // until an exam's results are out
	Failed             []store.Delivery
}

// A Column is an assignment whose grades go to the platform.
type Column struct {
	store.Assignment
	PassMark float64 // see [store.Link]
}

// Dispatch returns that of a class which the user teaches.
func (s *Service) Dispatch(ctx context.Context, user account.User, id store.ClassID) (d Dispatch, err error) {
	if d.Class, err = s.classes.Teaching(ctx, user, id); err != nil {
		return d, err
	}
	course, err := s.db.CourseOf(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return d, school.NotFound.Because(message.New("lti.not-linked"))
	} else if err != nil {
		return d, err
	}
	platform, err := s.db.Platform(ctx, course.Platform)
	if err != nil {
		return d, err
	}
	d.Platform = platform.Name
	deliveries, err := s.db.Deliveries(ctx, id)
	for _, delivery := range deliveries {
		switch {
		case delivery.Failures > 0:
			d.Failed = append(d.Failed, delivery)
		case delivery.DueAt.After(time.Now()):
			d.Held++
		case !delivery.DueAt.IsZero():
			d.Waiting++
		case !delivery.DeliveredAt.IsZero():
			d.Delivered++
		}
	}
	return d, err
}

// Columns returns those of a class that the user teaches, in the order in which they open.
func (s *Service) Columns(ctx context.Context, user account.User, id store.ClassID) (columns []Column, _ error) {
	if _, err := s.classes.Teaching(ctx, user, id); err != nil {
		return nil, err
	}
	links, err := s.db.Links(ctx, id)
	if err != nil {
		return nil, err
	}
	assignments, err := s.db.Assignments(ctx, id)
	for _, a := range assignments {
		if i := slices.IndexFunc(links, func(l store.Link) bool { return l.Assignment == a.ID && l.Graded }); i >= 0 {
			columns = append(columns, Column{a, links[i].PassMark})
		}
	}
	return columns, err
}

// SetPassMark has an assignment's grades sent as full marks or none, or with zero as they are.
// It is for Canvas, whose pass/fail assignments pass on any score above zero.
func (s *Service) SetPassMark(ctx context.Context, user account.User, class store.ClassID, id store.AssignmentID, share float64) error {
	if _, err := s.classes.Teaching(ctx, user, class); err != nil {
		return err
	}
	if ok := share >= 0 && share <= 1; !ok {
		return school.Invalid.Because(message.New("lti.bad-pass-mark"))
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if err := tx.SetPassMark(ctx, class, id, share); err != nil {
			return err
		}
		return queueClass(ctx, tx, class, id)
	})
}

// Retry sends a class's failed grades again, now.
func (s *Service) Retry(ctx context.Context, user account.User, id store.ClassID) error {
	d, err := s.Dispatch(ctx, user, id)
	if err != nil {
		return err
	}
	return s.resend(ctx, d.Failed)
}

// ResendAll sends all of a class's grades again, as after a reset of its course.
func (s *Service) ResendAll(ctx context.Context, user account.User, id store.ClassID) error {
	if _, err := s.classes.Teaching(ctx, user, id); err != nil {
		return err
	}
	all, err := s.db.Deliveries(ctx, id)
	if err != nil {
		return err
	}
	return s.resend(ctx, all)
}

// resend takes a transaction for each, so that it can never be in a deadlock with a regrading.
func (s *Service) resend(ctx context.Context, deliveries []store.Delivery) error {
	for _, d := range deliveries {
		if err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.RetryDelivery(ctx, d, time.Now()) }); err != nil {
			return err
		}
	}
	return nil
}
