package store_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestSweepsTakeOnlyWhatIsOfNoUse(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		line := time.Now()
		before, after := line.Add(-time.Hour), line.Add(time.Hour)
		users := map[store.User]bool{ // whether each stays
			{ID: "new", Role: store.Guest, CreatedAt: after}:        true,
			{ID: "busy", Role: store.Guest, CreatedAt: before}:      true,
			{ID: "gone", Role: store.Guest, CreatedAt: before}:      false,
			{ID: "student", Role: store.Student, CreatedAt: before}: true,
		}
		for i := range 501 { // more than one batch
			users[guest(fmt.Sprint(i))] = false
		}
		sessions := []struct {
			expires, revoked time.Time
			stays            bool
		}{{stays: true}, {expires: after, stays: true}, {revoked: after, stays: true}, {expires: before}, {expires: after, revoked: before}}
		write(t, db, func(ctx context.Context, tx *store.Tx) (err error) {
			for u := range users {
				err = errors.Join(err, tx.AddUser(ctx, u))
			}
			for i, s := range sessions {
				err = errors.Join(err, tx.AddSession(ctx, store.Session{
					ID: store.NewID[store.SessionID](), TokenHash: []byte{byte(i)}, User: "busy", CreatedAt: before, ExpiresAt: s.expires, RevokedAt: s.revoked,
				}))
			}
			version := store.NewVersion([]byte("a"), "", nil)
			return errors.Join(err, tx.AddVersion(ctx, version),
				tx.AddAttempt(ctx, store.Attempt{ID: "a", User: "busy", Version: version.ID, CreatedAt: before, UpdatedAt: before}),
				tx.AddAttempt(ctx, store.Attempt{ID: "b", User: "gone", Version: version.ID, CreatedAt: before, UpdatedAt: before}),
				tx.AddSession(ctx, store.Session{ID: "lapsed", TokenHash: []byte("lapsed"), User: "gone", CreatedAt: before, ExpiresAt: before}))
		})
		if err := errors.Join(db.SweepSessions(t.Context(), line), db.SweepGuests(t.Context(), line)); err != nil {
			t.Fatal(err)
		}
		for u, stays := range users {
			if _, err := db.User(t.Context(), u.ID); (err == nil) != stays {
				t.Errorf("user %s: %v", u.ID, err)
			}
		}
		for i, s := range sessions {
			if _, err := db.Bearer(t.Context(), []byte{byte(i)}); (err == nil) != s.stays {
				t.Errorf("session %+v: %v", s, err)
			}
		}
	})
}
