package class

import (
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Colleagues returns the teachers who could be added to a class, by name.
func (s *Service) Colleagues(ctx context.Context, user account.User, id store.ClassID) ([]account.User, error) {
	teachers, err := s.Teachers(ctx, user, id)
	if err != nil {
		return nil, err
	}
	staff, err := available(ctx, s.db.Reader)
	return slices.DeleteFunc(staff, func(u account.User) bool { return has(teachers, u.ID) }), err
}

// available returns the staff who can sign in here. One who comes by a learning platform
// belongs to that alone, and is given their classes by it.
func available(ctx context.Context, r store.Reader) ([]account.User, error) {
	staff, err := account.Staff(ctx, r)
	return slices.DeleteFunc(staff, func(u account.User) bool { return u.Login == "" || !u.SuspendedAt.IsZero() }), err
}

func has(users []account.User, id store.UserID) bool {
	return slices.ContainsFunc(users, func(u account.User) bool { return u.ID == id })
}

// AddTeacher gives a colleague the same rights in a class as its other teachers have.
func (s *Service) AddTeacher(ctx context.Context, user account.User, id store.ClassID, colleague store.UserID) error {
	return s.change(ctx, user, id, func(ctx context.Context, tx *store.Tx, _ Class) error {
		switch staff, err := available(ctx, tx.Reader); {
		case err != nil:
			return err
		case !has(staff, colleague):
			return school.Invalid.Because(message.New("class.no-teacher"))
		}
		return tx.Enrol(ctx, id, colleague, store.Teacher)
	})
}

// RemoveTeacher takes a teacher out of a class, unless they are its last.
func (s *Service) RemoveTeacher(ctx context.Context, user account.User, id store.ClassID, teacher store.UserID) error {
	return s.change(ctx, user, id, func(ctx context.Context, tx *store.Tx, _ Class) error {
		switch teachers, err := tx.Members(ctx, id, store.Teacher); {
		case err != nil:
			return err
		case !has(teachers, teacher):
			return school.NotFound.Because(message.New("class.no-teacher"))
		case len(teachers) == 1:
			return school.Conflict.Because(message.New("class.last-teacher"))
		}
		return tx.RemoveMember(ctx, id, teacher)
	})
}

// RemoveStudent takes a student out of a class. Their account and their work stay, and their extensions end.
func (s *Service) RemoveStudent(ctx context.Context, user account.User, id store.ClassID, student store.UserID) error {
	if _, err := s.Student(ctx, user, id, student); err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if _, err := tx.LockUser(ctx, student); err != nil {
			return err
		}
		if err := tx.RemoveMember(ctx, id, student); err != nil {
			return err
		}
		return EndExtensions(ctx, tx, user.ID, id, student)
	})
}

// EndExtensions cuts short the extensions of one who is no longer a student of a class, with no
// question of who may. Kept, they would hold back an exam's results; only set aside, they would
// let the student come back and write once those are out. Lock the student first.
func EndExtensions(ctx context.Context, tx *store.Tx, actor store.UserID, id store.ClassID, student store.UserID) error {
	ended, err := tx.EndExtensions(ctx, id, student, time.Now())
	for _, e := range ended {
		entry := store.AuditEntry{Assignment: e.Assignment, Student: student, Actor: actor, Kind: mark.Extended}
		entry.Before.Time, entry.After.Time = e.Before, store.Time(e.After)
		if err := mark.Audit(ctx, tx, entry); err != nil {
			return err
		}
	}
	return err
}

// RenameStudent corrects the name of a student of the class.
func (s *Service) RenameStudent(ctx context.Context, user account.User, id store.ClassID, student store.UserID, name string) error {
	if _, err := s.managedStudent(ctx, user, id, student); err != nil {
		return err
	}
	name, err := account.CheckName(name)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		renamed, err := tx.LockUser(ctx, student)
		if err != nil {
			return err
		}
		renamed.Name = name
		return tx.UpdateUser(ctx, renamed)
	})
}

// ResetPassword gives a student of the class a new password, and signs them out everywhere.
func (s *Service) ResetPassword(ctx context.Context, user account.User, id store.ClassID, student store.UserID) (account.Slip, error) {
	managed, err := s.managedStudent(ctx, user, id, student)
	if err != nil {
		return account.Slip{}, err
	}
	if managed.Login == "" {
		return account.Slip{}, school.Forbidden.Because(message.New("account.no-password"))
	}
	slip, err := s.accounts.NewSlip(ctx, managed)
	if err != nil {
		return account.Slip{}, err
	}
	return slip, s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		return account.SetPassword(ctx, tx, student, slip.User.PasswordHash, "")
	})
}

// managedStudent returns a student of the class whose account its teachers may look after: one who
// is nothing but a student, here and everywhere else.
func (s *Service) managedStudent(ctx context.Context, user account.User, id store.ClassID, student store.UserID) (account.User, error) {
	managed, err := s.Student(ctx, user, id, student)
	if err != nil {
		return account.User{}, err
	}
	theirs, err := s.db.Memberships(ctx, student)
	if managed.Role != store.Student || slices.ContainsFunc(theirs, func(m store.Membership) bool { return m.Role != store.Student }) {
		return account.User{}, school.Forbidden.Because(message.New("class.not-a-ward"))
	}
	return managed, err
}
