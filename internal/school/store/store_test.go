package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func write(t *testing.T, db *store.Store, change store.Change) {
	t.Helper()
	if err := db.Write(t.Context(), change); err != nil {
		t.Fatal(err)
	}
}

func addUser(u store.User) store.Change {
	return func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, u) }
}

func guest(id string) store.User {
	return store.User{ID: store.UserID(id), Role: store.Guest, CreatedAt: time.UnixMilli(1e12).UTC()}
}

func same[T any](t *testing.T, want T) func(T, error) {
	return func(got T, err error) {
		t.Helper()
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v\nwant %+v", got, err, want)
		}
	}
}

func TestRowsComeBackAsStored(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		ctx, user := t.Context(), guest("007")
		version := store.NewVersion([]byte("007"), "a.png", []byte{0, 0xff})
		version.CreatedAt = user.CreatedAt
		attempt := store.Attempt{
			ID: "a", User: user.ID, Problem: "1e3", Number: 1, Version: version.ID, Seed: math.MaxUint64,
			Draft: "'; --", CreatedAt: user.CreatedAt, UpdatedAt: user.CreatedAt,
		}
		write(t, db, func(ctx context.Context, tx *store.Tx) error {
			return errors.Join(tx.AddUser(ctx, user), tx.AddVersion(ctx, version), tx.AddVersion(ctx, version), tx.AddAttempt(ctx, attempt))
		})
		blank := attempt
		log := store.Log{
			Events: []store.Event{
				{Attempt: "a", Revision: 1, Kind: store.Submitted, Key: "k", Step: 1, Text: "α = 1", CreatedAt: user.CreatedAt},
				{Attempt: "a", Revision: 2, Kind: store.Hinted, CreatedAt: user.CreatedAt},
			},
			Verdicts: []store.Verdict{
				{Attempt: "a", Revision: 1, Step: 1, Formulas: []string{"f"}, Message: store.Words{"en": "yes", "ru": "да"}},
				{Attempt: "a", Revision: 2, Step: 1, Formulas: []string{}, Message: store.Words{"en": "no"}},
			},
			Hints: []store.Hint{{Attempt: "a", Revision: 2, Plan: true, Text: store.Words{"en": "go"}}},
		}
		attempt.Revision, attempt.Standing, attempt.Summary.Shown = 2, store.Standing{Progress: 1. / 3, Score: 1, Solved: true}, []int{2, 0}
		appendLog := func(ctx context.Context, tx *store.Tx) error { return tx.Append(ctx, attempt, log) }
		write(t, db, appendLog)

		same(t, user)(db.User(ctx, user.ID))
		same(t, version)(db.Version(ctx, version.ID))
		same(t, attempt)(db.Attempt(ctx, attempt.ID))
		same(t, log)(db.Log(ctx, attempt))
		blank.Revision = 1
		same(t, store.Log{Events: log.Events[:1], Verdicts: log.Verdicts[:1]})(db.Log(ctx, blank))
		if err := db.Write(ctx, appendLog); !errors.Is(err, store.ErrOvertaken) {
			t.Errorf("appending to a log that has grown: %v", err)
		}
		if _, err := db.Attempt(ctx, "\x00\xff"); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("an ID that is not text: %v", err)
		}
	})
}

func TestConstraints(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		named := func(id string) store.User { u := guest(id); u.Login = "ada"; return u }
		for _, u := range []store.User{guest("a"), guest("b"), named("c")} {
			write(t, db, addUser(u))
		}
		for _, u := range []store.User{guest("a"), named("d")} {
			if err := db.Write(t.Context(), addUser(u)); !errors.Is(err, store.ErrConflict) {
				t.Errorf("adding %+v: %v", u, err)
			}
		}
		if db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
			return tx.AddSession(ctx, store.Session{ID: "s", TokenHash: []byte{1}, User: "nobody", CreatedAt: time.Now()})
		}) == nil {
			t.Error("a session of nobody was stored")
		}
	})
}

func TestAFailedChangeUndoesOnlyItself(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		errRegret := errors.New("regret")
		var writers sync.WaitGroup
		for i := range 100 {
			writers.Go(func() {
				user, outcome := guest(fmt.Sprint(i)), []error{nil, errRegret}[i%2]
				err := db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
					if err := tx.AddUser(ctx, user); err != nil {
						return err
					}
					same(t, user)(tx.User(ctx, user.ID))
					return outcome
				})
				if _, missing := db.User(t.Context(), user.ID); !errors.Is(err, outcome) || (missing == nil) != (outcome == nil) {
					t.Errorf("change %d returned %v, and reading it %v", i, err, missing)
				}
			})
		}
		writers.Wait()
	})
}

func TestSQLiteOutlivesAPanicInAChange(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t)
	if db.Write(t.Context(), func(context.Context, *store.Tx) error { panic("bug") }) == nil {
		t.Error("the panic was taken for success")
	}
	write(t, db, addUser(guest("a")))
}

func TestReplicasStartTogether(t *testing.T) {
	t.Parallel()
	storetest.EachAddress(t, func(t *testing.T, address string) {
		var replicas sync.WaitGroup
		for i := range 4 {
			replicas.Go(func() {
				db, err := store.Open(t.Context(), address)
				if err == nil {
					err = errors.Join(db.Write(t.Context(), addUser(guest(fmt.Sprint(i)))), db.Close())
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		replicas.Wait()
	})
}

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	storetest.EachAddress(t, func(t *testing.T, address string) {
		driver, statements := "pgx", `INSERT INTO migrations (version_id, is_applied) VALUES (9999, TRUE)`
		if !store.IsPostgres(address) {
			driver, statements = "sqlite", statements+`; PRAGMA journal_mode = DELETE` // as in a backup
		}
		if err := storetest.OpenAt(t, address).Close(); err != nil {
			t.Fatal(err)
		}
		raw, err := sql.Open(driver, address)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := raw.Exec(statements); errors.Join(err, raw.Close()) != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(address)
		_, err = store.Open(t.Context(), address)
		if said, ok := errors.AsType[message.Message](err); !ok || !strings.Contains(said.Error(), "9999") {
			t.Errorf("got %v", err)
		}
		if after, _ := os.ReadFile(address); !bytes.Equal(before, after) {
			t.Error("the file has changed")
		}
	})
}

func TestSQLitePathMayHoldAnything(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "Мои данные #1 100%", "a&b=c.db")
	write(t, storetest.OpenAt(t, path), addUser(guest("a")))
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		t.Errorf("the database is elsewhere: %v", err)
	}
}
