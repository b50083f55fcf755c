package assignment

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Create sets an assignment for a class that the user teaches.
func (s *Service) Create(ctx context.Context, user store.User, class store.ClassID, plan Plan) (store.Assignment, error) {
	if err := s.maySet(ctx, user, class); err != nil {
		return store.Assignment{}, err
	}
	a := blank(class, plan.Settings)
	if err := check(a, plan.Items).Refusal(); err != nil {
		return store.Assignment{}, err
	}
	err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		tasks, err := s.tasksFor(ctx, tx, user, a.ID, plan.Items, nil)
		if err != nil {
			return err
		}
		return add(ctx, tx, user.ID, a, tasks)
	})
	return a, err
}

// Copy sets the problems of an assignment that the user teaches for one of their classes, with
// some settings. The students there draw their own problems and numbers, and no work or mark goes along.
func (s *Service) Copy(ctx context.Context, user store.User, id ID, class store.ClassID, settings Settings) (a store.Assignment, err error) {
	if err := s.mustTeach(ctx, user, id); err != nil {
		return a, err
	}
	if err := s.maySet(ctx, user, class); err != nil {
		return a, err
	}
	err = s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		tasks, err := tx.Tasks(ctx, id)
		if err == nil {
			a, err = Model{Settings: settings, Tasks: tasks}.Set(ctx, tx, user.ID, class)
		}
		return err
	})
	return a, err
}

func (s *Service) maySet(ctx context.Context, user store.User, class store.ClassID) error {
	c, err := s.classes.Teaching(ctx, user, class)
	if err == nil && c.Archived() {
		return school.Conflict.Because(message.New("assignment.archived"))
	}
	return err
}

func blank(class store.ClassID, settings Settings) store.Assignment {
	now := time.Now()
	a := settings.applyTo(store.Assignment{ID: store.NewID[ID](), Class: class, CreatedAt: now, Secret: rand.Text()}, now)
	a.EndsAt = a.ClosesFor(store.Paper{})
	return a
}

func add(ctx context.Context, tx *store.Tx, actor store.UserID, a store.Assignment, tasks []store.Task) error {
	if err := checkDrills(a, tasks); err != nil {
		return err
	}
	if err := tx.AddAssignment(ctx, a); err != nil {
		return err
	}
	if err := tx.SetTasks(ctx, tasks...); err != nil {
		return err
	}
	return mark.Audit(ctx, tx, store.AuditEntry{Assignment: a.ID, Actor: actor, Kind: mark.Created, After: store.Fact{Text: a.Title}})
}
