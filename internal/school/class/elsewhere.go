package class

import (
	"context"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Group is some students of a class.
type Group struct {
	Class    Class
	Students []account.User // by name
}

// Elsewhere returns those of the user's students who are not in a class, by the other classes
// that the user teaches. One who comes by a learning platform belongs to that alone.
func (s *Service) Elsewhere(ctx context.Context, user account.User, id store.ClassID) ([]Group, error) {
	here, err := s.Students(ctx, user, id)
	if err != nil {
		return nil, err
	}
	own, err := s.Of(ctx, user)
	if err != nil {
		return nil, err
	}
	var groups []Group
	for _, m := range own {
		if m.Role != store.Teacher {
			continue
		}
		students, err := s.Students(ctx, user, m.ID)
		if err != nil {
			return nil, err
		}
		students = slices.DeleteFunc(students, func(u account.User) bool { return u.Role != store.Student || u.Login == "" || has(here, u.ID) })
		if len(students) > 0 {
			groups = append(groups, Group{m.Class, students})
		}
	}
	return groups, nil
}

// A pupil is a student in one of a teacher's other classes.
type pupil struct {
	account.User
	class string
}

// byLogin returns the students of some groups, each in the first that has them.
func byLogin(groups []Group) map[string]pupil {
	pupils := map[string]pupil{}
	for _, g := range slices.Backward(groups) {
		for _, student := range g.Students {
			pupils[student.Login] = pupil{student, g.Class.Name}
		}
	}
	return pupils
}

// letIn enrols a student who has an account, and may have been waiting to join.
func letIn(ctx context.Context, tx *store.Tx, id store.ClassID, student store.UserID) error {
	if err := tx.DeleteApplication(ctx, id, student); err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return enrolNew(ctx, tx, id, student)
}
