package account

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

func nothingReserved(context.Context, []store.Attempt) (map[store.AttemptID]bool, error) {
	return map[store.AttemptID]bool{}, nil
}

func TestExportingAndErasing(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f fixture) {
		ctx, session, now := t.Context(), f.student(Browser{}), time.Now()
		user, teacher := f.who(session).User, User{ID: "teacher", Role: store.Teacher, CreatedAt: now}
		f.write(func(ctx context.Context, tx *store.Tx) error {
			return cmp.Or(
				tx.AddUser(ctx, teacher),
				tx.AddClass(ctx, store.Class{ID: "ours", Name: "Quasars", CreatedAt: now}),
				tx.AddClass(ctx, store.Class{ID: "theirs", CreatedAt: now}),
				tx.Enrol(ctx, "ours", teacher.ID, store.Teacher),
				tx.Enrol(ctx, "ours", user.ID, store.Student),
				tx.AddAssignment(ctx, store.Assignment{ID: "exam", Class: "ours", Exam: true, OpensAt: now, DueAt: now.Add(time.Hour), CreatedAt: now}),
			)
		})
		attempt := f.attempt(user, "exam")
		f.write(func(ctx context.Context, tx *store.Tx) error {
			a, err := tx.Attempt(ctx, attempt)
			holds := []store.Hold{{Version: a.Version, Revision: 1, Score: 0.6875}, {Score: 0.75}}
			return cmp.Or(err,
				tx.SetTasks(ctx, store.Task{Assignment: "exam", Problem: a.Problem, Version: a.Version}),
				tx.SetFloor(ctx, store.Override{Assignment: "exam", User: user.ID, Problem: a.Problem, Floor: 0.75, Holds: holds}),
			)
		})
		for actor, results := range map[User]bool{user: false, teacher: true} {
			export, err := f.Export(ctx, actor, user.ID, nothingReserved)
			f.want("exporting", err, nil)
			text, err := json.Marshal(export)
			f.want("encoding", err, nil)
			for part, want := range map[string]bool{user.Login: true, "Quasars": true, "s = v t": true, "argon2": false, "correct": results, "0.625": results, ":0.6875}": results} {
				if bytes.Contains(text, []byte(part)) != want {
					t.Errorf("for the %s, %q should be there: %v\n%s", actor.Role, part, want, text)
				}
			}
		}

		f.write(func(ctx context.Context, tx *store.Tx) error { return tx.Enrol(ctx, "theirs", user.ID, store.Student) })
		root := User{ID: "root", Role: store.Administrator}
		_, err := f.Export(ctx, teacher, user.ID, nothingReserved)
		f.want("exporting another class's work", err, school.Forbidden)
		f.want("erasing another class's work", f.Erase(ctx, teacher, user.ID), school.Forbidden)
		f.want("erasing one's own marks", f.EraseOwn(ctx, user, password), school.Forbidden)
		f.want("erasing a teacher", f.Erase(ctx, root, teacher.ID), school.Forbidden)
		f.want("erasing", f.Erase(ctx, root, user.ID), nil)
		if _, err := f.db.Attempt(ctx, attempt); !errors.Is(err, store.ErrNotFound) || !f.ended(session) {
			t.Errorf("the attempt or the session is left: %v", err)
		}
	})
}
