package store_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestSnapshotOfALiveDatabaseIsOneMoment(t *testing.T) {
	t.Parallel()
	live, backup, restored := storetest.SQLite(t), filepath.Join(t.TempDir(), "it's #1?.db"), storetest.SQLite(t)
	db := storetest.OpenAt(t, live)
	var pairs atomic.Int64
	addPair := func() error {
		n := pairs.Load()
		defer pairs.Add(1)
		return db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
			return errors.Join(tx.AddUser(ctx, guest(fmt.Sprint("a", n))), tx.AddUser(ctx, guest(fmt.Sprint("b", n))))
		})
	}
	failure := addPair()
	var done atomic.Bool
	var writer sync.WaitGroup
	writer.Go(func() {
		for failure == nil && !done.Load() {
			failure = addPair()
		}
	})
	before := pairs.Load()
	err := store.Snapshot(t.Context(), live, backup)
	done.Store(true)
	writer.Wait()
	if err := errors.Join(failure, err, store.Snapshot(t.Context(), backup, restored)); err != nil {
		t.Fatal(err)
	}
	if users := int64(len(dump(t, openRaw(t, restored), "users"))); users%2 != 0 || users < 2*before {
		t.Errorf("%d users were restored; %d pairs were stored before the backup", users, before)
	}
	write(t, storetest.OpenAt(t, restored), addUser(guest("new")))
	if files, _ := os.ReadDir(filepath.Dir(backup)); len(files) != 1 {
		t.Errorf("the backup is not one file: %v", files)
	}
}

func TestSnapshotRefusesADamagedFile(t *testing.T) {
	t.Parallel()
	backup, restored := filledSQLite(t), storetest.SQLite(t)
	whole, _ := os.ReadFile(backup)
	for _, damaged := range [][]byte{nil, whole[:len(whole)/2], append(whole[:len(whole)/2:len(whole)/2], make([]byte, len(whole)/2)...)} {
		if err := os.WriteFile(backup, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		err := store.Snapshot(t.Context(), backup, restored)
		if left, _ := os.ReadDir(filepath.Dir(restored)); err == nil || len(left) > 0 {
			t.Errorf("restoring %d bytes gave %v, and left %v", len(damaged), err, left)
		}
	}
}

// A server that was killed leaves its last commits in the log beside the file.
func TestNewerDatabaseIsUntouchedAfterACrashToo(t *testing.T) {
	t.Parallel()
	live, crashed := storetest.SQLite(t), storetest.SQLite(t)
	db := storetest.OpenAt(t, live)
	write(t, db, addUser(guest("a")))
	execute(t, live, `INSERT INTO migrations (version_id, is_applied) VALUES (9999, TRUE)`)
	wantRefusal(t, db.Ping(t.Context()), "9999")
	files := map[string][]byte{}
	for _, suffix := range []string{"", "-wal"} {
		files[suffix], _ = os.ReadFile(live + suffix)
		if err := os.WriteFile(crashed+suffix, files[suffix], 0o600); err != nil {
			t.Fatal(err)
		}
	}
	_, err := store.Open(t.Context(), crashed)
	wantRefusal(t, err, "9999")
	wantRefusal(t, store.Snapshot(t.Context(), crashed, storetest.SQLite(t)), "9999")
	_, err = store.CopyToPostgres(t.Context(), crashed, "")
	wantRefusal(t, err, "9999")
	for suffix, before := range files {
		if after, _ := os.ReadFile(crashed + suffix); len(before) == 0 || !bytes.Equal(before, after) {
			t.Errorf("steptrace.db%s had %d bytes, and has changed", suffix, len(before))
		}
	}
}
