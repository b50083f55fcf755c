package assignment

import (
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// The functions of this file run in their caller's transaction, who has checked that the actor may.

// A Model is what an assignment is made from when no teacher is at its form.
type Model struct {
	Settings
	Tasks     []store.Task // of any assignment, or of none
	Selection string       // see [store.Assignment]
}

// TasksOf returns tasks for some problems, worth a point each.
func TasksOf(problems ...store.LibraryProblem) (tasks []store.Task, _ error) {
	for i, p := range problems {
		task, err := newTask("", p, tasks)
		if err != nil {
			return nil, err
		}
		task.Position, task.Points = i+1, 1
		tasks = append(tasks, task)
	}
	return tasks, nil
}

// Set makes an assignment after the model.
func (m Model) Set(ctx context.Context, tx *store.Tx, actor store.UserID, class store.ClassID) (store.Assignment, error) {
	a, tasks := blank(class, m.Settings), slices.Clone(m.Tasks)
	a.Selection = m.Selection
	items := make([]Item, len(tasks))
	for i, task := range tasks {
		tasks[i].Assignment, items[i] = a.ID, itemOf(task)
	}
	if err := check(a, items).Refusal(); err != nil {
		return store.Assignment{}, err
	}
	return a, add(ctx, tx, actor, a, tasks)
}

// EndIn closes an assignment now, extensions and all, unless it is over already. It keeps its work.
func EndIn(ctx context.Context, tx *store.Tx, actor store.UserID, id ID) error {
	a, err := tx.LockAssignment(ctx, id)
	now := time.Now()
	if err != nil || !a.EndsAt.IsZero() && a.EndsAt.Before(now) {
		return err
	}
	entry := store.AuditEntry{Assignment: id, Actor: actor, Kind: mark.DueMoved, Before: timeFact(a.EndsAt), After: timeFact(now)}
	if a.DueAt.IsZero() || a.DueAt.After(now) {
		a.DueAt, a.LateUntil = now, time.Time{}
	} else if a.LateUntil.After(now) {
		a.LateUntil = now // what was late stays so
	}
	if a.Revision++; !a.OpensAt.Before(now) {
		a.OpensAt = now.Add(-time.Minute)
	}
	if err := tx.EndAllExtensions(ctx, a, now); err != nil {
		return err
	}
	if err := tx.UpdateAssignment(ctx, a); err != nil {
		return err
	}
	return mark.Audit(ctx, tx, entry)
}
