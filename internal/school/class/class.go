// Package class keeps classes and says who belongs to them.
//
// Methods take the acting user. To anyone outside a class it does not exist, and to its
// students neither does its teachers' side. An administrator may act as a teacher of any class.
package class

import (
	"context"
	"errors"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Class is some students and their teachers.
type Class = store.Class

// A Service keeps classes in a store.
type Service struct {
	db       *store.Store
	accounts *account.Service
}

// New returns the classes of a store.
func New(db *store.Store, accounts *account.Service) *Service {
	return &Service{db: db, accounts: accounts}
}

func noClass() error { return school.NotFound.Because(message.New("class.none")) }

// Visiting returns a class and the user's role in it: [store.Teacher] or [store.Student].
func (s *Service) Visiting(ctx context.Context, user account.User, id store.ClassID) (Class, store.Role, error) {
	member, err := s.db.Member(ctx, id, user.ID)
	if errors.Is(err, store.ErrNotFound) && user.Role == store.Administrator {
		member.Role, err = store.Teacher, nil
	}
	var c Class
	if err == nil {
		c, err = s.db.Class(ctx, id)
	}
	if errors.Is(err, store.ErrNotFound) {
		return Class{}, "", noClass()
	}
	return c, member.Role, err
}

// Teaching returns a class that the user teaches.
func (s *Service) Teaching(ctx context.Context, user account.User, id store.ClassID) (Class, error) {
	return s.as(ctx, user, id, store.Teacher)
}

// Attending returns a class of which the user is a student.
func (s *Service) Attending(ctx context.Context, user account.User, id store.ClassID) (Class, error) {
	return s.as(ctx, user, id, store.Student)
}

func (s *Service) as(ctx context.Context, user account.User, id store.ClassID, want store.Role) (Class, error) {
	c, role, err := s.Visiting(ctx, user, id)
	if err == nil && role != want {
		return Class{}, noClass()
	}
	return c, err
}

// Of returns the user's own classes, newest first.
func (s *Service) Of(ctx context.Context, user account.User) ([]store.Membership, error) {
	return s.db.Memberships(ctx, user.ID)
}

// Students returns the students of a class that the user teaches, by name.
func (s *Service) Students(ctx context.Context, user account.User, id store.ClassID) ([]account.User, error) {
	return s.members(ctx, user, id, store.Student)
}

// Teachers returns the teachers of a class that the user teaches, by name.
func (s *Service) Teachers(ctx context.Context, user account.User, id store.ClassID) ([]account.User, error) {
	return s.members(ctx, user, id, store.Teacher)
}

func (s *Service) members(ctx context.Context, user account.User, id store.ClassID, role store.Role) ([]account.User, error) {
	if _, err := s.Teaching(ctx, user, id); err != nil {
		return nil, err
	}
	found, err := s.db.Members(ctx, id, role)
	account.SortByName(found)
	return found, err
}

// Student returns one student of a class that the user teaches.
func (s *Service) Student(ctx context.Context, user account.User, id store.ClassID, student store.UserID) (account.User, error) {
	if _, err := s.Teaching(ctx, user, id); err != nil {
		return account.User{}, err
	}
	switch member, err := s.db.Member(ctx, id, student); {
	case errors.Is(err, store.ErrNotFound), err == nil && member.Role != store.Student:
		return account.User{}, school.NotFound.Because(message.New("class.no-student"))
	case err != nil:
		return account.User{}, err
	}
	return s.db.User(ctx, student)
}
