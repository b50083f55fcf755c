package store_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// addAttempts stores blank attempts of one guest's.
func addAttempts(t *testing.T, db *store.Store, count int) (all []store.Attempt) {
	t.Helper()
	user, version := guest("u"), store.NewVersion([]byte("p"), "", nil)
	write(t, db, func(ctx context.Context, tx *store.Tx) error {
		err := errors.Join(tx.AddUser(ctx, user), tx.AddVersion(ctx, version))
		for i := range count {
			a := store.Attempt{ID: store.AttemptID(fmt.Sprint(i)), User: user.ID, Number: i, Version: version.ID, CreatedAt: user.CreatedAt, UpdatedAt: user.CreatedAt}
			all, err = append(all, a), errors.Join(err, tx.AddAttempt(ctx, a))
		}
		return err
	})
	return all
}

// step appends a line to an attempt as it was read.
func step(a store.Attempt) store.Change {
	a.Revision++
	event := store.Event{Attempt: a.ID, Revision: a.Revision, Kind: store.Submitted, Step: a.Revision, CreatedAt: a.CreatedAt}
	return func(ctx context.Context, tx *store.Tx) error {
		return tx.Append(ctx, a, store.Log{Events: []store.Event{event}})
	}
}

func wantRevision(t *testing.T, db *store.Store, id store.AttemptID, want int) {
	t.Helper()
	a, err := db.Attempt(t.Context(), id)
	log, unread := db.Log(t.Context(), store.Attempt{ID: id, Revision: want + 1})
	if errors.Join(err, unread) != nil || a.Revision != want || len(log.Events) != want {
		t.Errorf("attempt %s is at %d with %d events, and should be at %d: %v, %v", id, a.Revision, len(log.Events), want, err, unread)
	}
}

func TestInACrowdOneOfTwoRivalStepsIsStored(t *testing.T) {
	t.Parallel()
	storetest.Each(t, sendRivalSteps)
}

func sendRivalSteps(t *testing.T, db *store.Store) {
	attempts := addAttempts(t, db, 40)
	stored := make([]atomic.Int32, len(attempts))
	var crowd sync.WaitGroup
	for i, a := range attempts {
		for range 1 + i%2 {
			crowd.Go(func() {
				if err := db.Write(t.Context(), step(a)); err == nil {
					stored[i].Add(1)
				} else if !errors.Is(err, store.ErrOvertaken) {
					t.Error(err)
				}
			})
		}
	}
	crowd.Wait()
	for i, a := range attempts {
		if wantRevision(t, db, a.ID, 1); stored[i].Load() != 1 {
			t.Errorf("%d steps of attempt %s were acknowledged", stored[i].Load(), a.ID)
		}
	}
}

func TestAGroupOnPostgresIsStoredWhollyOrGoesAlone(t *testing.T) {
	t.Parallel()
	db := storetest.OpenAt(t, storetest.Postgres(t))
	a := addAttempts(t, db, 4)
	together := func(why string, want bool, changes ...store.Change) {
		t.Helper()
		if shared, err := db.CommitTogether(t.Context(), changes...); shared != want || err != nil {
			t.Errorf("%s: shared is %v, with %v", why, shared, err)
		}
	}
	together("two steps", true, step(a[0]), step(a[1]))
	together("one is overtaken", false, step(a[2]), step(a[1]))
	ahead := a[3] // as after the database was restored from a backup: its event would break no constraint
	ahead.Revision = 5
	together("one is ahead", false, step(a[2]), step(ahead))
	write(t, db, func(ctx context.Context, tx *store.Tx) error {
		err := tx.DeleteAttempt(ctx, a[3].ID)
		together("one is locked", false, step(a[2]), step(a[3]))
		return err
	})
	for i, want := range []int{1, 1, 0} {
		wantRevision(t, db, a[i].ID, want)
	}
}
