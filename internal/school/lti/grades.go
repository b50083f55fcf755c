package lti

import (
	"context"
	"errors"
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

// Retry sends a class's failed grades again, now.
func (s *Service) Retry(ctx context.Context, user account.User, id store.ClassID) error {
	d, err := s.Dispatch(ctx, user, id)
	if err != nil {
		return err
	}
	// One to a transaction, so that this can never be in a deadlock with a regrading.
	for _, failed := range d.Failed {
		if err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.RetryDelivery(ctx, failed, time.Now()) }); err != nil {
			return err
		}
	}
	return nil
}
