package store_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestWritersTakeTurnsWhateverTheDefaultIsolation(t *testing.T) {
	t.Parallel()
	db := storetest.OpenAt(t, storetest.Postgres(t)+"&default_transaction_isolation=serializable")
	countTries(t, db)
}

// countTries has many writers change one row at once.
func countTries(t *testing.T, replicas ...*store.Store) {
	const writers, each = 12, 10
	var (
		all    sync.WaitGroup
		counts sync.Map
	)
	for i := range writers {
		all.Go(func() {
			for range each {
				db := replicas[i%len(replicas)]
				err := db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
					throttle, err := tx.CountTry(ctx, "subject", time.Now(), time.Hour)
					counts.Store(throttle.Tries, true)
					return err
				})
				if _, unread := db.Platforms(t.Context()); errors.Join(err, unread) != nil {
					t.Error(err, unread)
					return
				}
			}
		})
	}
	all.Wait()
	if _, reached := counts.Load(writers * each); !reached {
		t.Error("a write was lost")
	}
}

func TestADeadlockIsTriedAgain(t *testing.T) {
	t.Parallel()
	db := storetest.OpenAt(t, storetest.Postgres(t)+"&deadlock_timeout=20")
	write(t, db, addUser(guest("a")))
	write(t, db, addUser(guest("b")))
	var holding, writers sync.WaitGroup
	holding.Add(2)
	for _, order := range [][2]store.UserID{{"a", "b"}, {"b", "a"}} {
		meet := sync.OnceFunc(func() { holding.Done(); holding.Wait() })
		writers.Go(func() {
			err := db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
				_, first := tx.LockUser(ctx, order[0])
				meet()
				_, second := tx.LockUser(ctx, order[1])
				return cmp.Or(first, second)
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
}

func TestReplicasWorkBehindPgBouncer(t *testing.T) {
	t.Parallel()
	address := behindPgBouncer(t, storetest.Postgres(t))
	replicas := make([]*store.Store, 3)
	var starting sync.WaitGroup
	for i := range replicas {
		starting.Go(func() {
			var err error
			if replicas[i], err = store.Open(t.Context(), address); err != nil {
				t.Error(err)
				return
			}
			t.Cleanup(func() { replicas[i].Close() })
		})
	}
	if starting.Wait(); !t.Failed() {
		countTries(t, append(replicas, storetest.OpenAt(t, address))...)
		sendRivalSteps(t, replicas[0])
	}
}

// behindPgBouncer starts a pooler of two connections to a schema, in transaction mode, and returns its URL.
func behindPgBouncer(t *testing.T, address string) string {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		t.Skip("pgbouncer is not installed")
	}
	server, err := pgx.ParseConfig(address)
	if err != nil {
		t.Fatal(err)
	}
	folder, err := os.MkdirTemp("", "pooler") //nolint:usetesting // a test's own is closed to the pooler's user
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	target := fmt.Sprintf("host=%s port=%d dbname=%s user=%s connect_query='SET search_path = %s'",
		server.Host, server.Port, server.Database, server.User, server.RuntimeParams["search_path"])
	if server.Password != "" {
		target += " password=" + server.Password
	}
	settings := "[databases]\nschool = " + target + "\n[pgbouncer]\nunix_socket_dir = " + folder + "\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
	if os.Geteuid() == 0 { // it refuses to run as root
		settings += "user = postgres\n"
	}
	file := filepath.Join(folder, "pgbouncer.ini")
	pooler := exec.Command(program, file)
	if err := cmp.Or(os.Chmod(folder, 0o777), os.WriteFile(file, []byte(settings), 0o644), pooler.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = pooler.Process.Kill(), pooler.Wait() })
	for range 500 {
		if _, err := os.Stat(filepath.Join(folder, ".s.PGSQL.6432")); err == nil {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return "postgres://anyone@/school?port=6432&host=" + folder
}
