package class

import (
	"context"
	"errors"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// SetApproving says whether those who come with a class's code must wait for a teacher.
// Whoever waits already goes on waiting.
func (s *Service) SetApproving(ctx context.Context, user account.User, id store.ClassID, approves bool) error {
	return s.update(ctx, user, id, func(c *Class) error {
		c.Approves = approves
		return nil
	})
}

// Applicants returns those who wait to join a class that the user teaches, by name.
func (s *Service) Applicants(ctx context.Context, user account.User, id store.ClassID) ([]account.User, error) {
	if _, err := s.Teaching(ctx, user, id); err != nil {
		return nil, err
	}
	found, err := s.db.Applicants(ctx, id)
	account.SortByName(found)
	return found, err
}

// AppliedTo returns the classes that the user waits to join.
func (s *Service) AppliedTo(ctx context.Context, user account.User) ([]Class, error) {
	return s.db.AppliedTo(ctx, user.ID)
}

// Answer lets some applicants into a class, or turns them away. It passes over any who no longer wait.
func (s *Service) Answer(ctx context.Context, user account.User, id store.ClassID, applicants []store.UserID, admit bool) error {
	return s.change(ctx, user, id, func(ctx context.Context, tx *store.Tx, _ Class) error {
		for _, applicant := range applicants {
			err := tx.DeleteApplication(ctx, id, applicant)
			if err == nil && admit {
				err = enrolNew(ctx, tx, id, applicant)
			}
			if err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
		return nil
	})
}

// enrolNew leaves alone one who has come into the class meanwhile, perhaps as its teacher.
func enrolNew(ctx context.Context, tx *store.Tx, id store.ClassID, student store.UserID) error {
	if _, err := tx.Member(ctx, id, student); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return tx.Enrol(ctx, id, student, store.Student)
}
