package lti

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestALaunchWhileItsUserIsBeingErased(t *testing.T) {
	t.Parallel()
	ctx, contest, now := t.Context(), storetest.NewContest(t), time.Now()
	db, launch := contest.DB, &protocol.Launch{}
	launch.Subject, launch.Course.ID = "ada", "physics"
	var first, second store.Member
	err := db.Write(ctx, func(ctx context.Context, tx *store.Tx) (err error) {
		if err := tx.SetPlatform(ctx, store.Platform{ID: "moodle", CreatedAt: now}); err != nil {
			return err
		}
		if first, err = enrol(ctx, tx, "moodle", launch); err != nil {
			return err
		}
		return tx.AddAssignment(ctx, store.Assignment{ID: "homework", Class: first.Class, OpensAt: now, CreatedAt: now})
	})
	if err != nil {
		t.Fatal(err)
	}

	var erasure, arrival <-chan error
	err = db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		_, err := tx.LockAssignment(ctx, "homework") // holds the erasure up halfway
		erasure = contest.Start(func() error { return account.New(db).Erase(ctx, store.User{Role: store.Administrator}, first.User) })
		arrival = contest.Start(func() error {
			return db.Write(ctx, func(ctx context.Context, tx *store.Tx) (err error) {
				second, err = enrol(ctx, tx, "moodle", launch)
				return err
			})
		})
		return err
	})
	if err := errors.Join(err, <-erasure, <-arrival); err != nil || second.User == first.User {
		t.Errorf("%s came back as %s: %v", first.User, second.User, err)
	}
}
