package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/steptrace/steptrace/internal/message"
)

// In WAL mode only synchronous=FULL puts a commit on disk before it returns. The log
// grows during a long read, such as a backup, and shrinks again only if it has a limit.
// On macOS only fullfsync reaches past the drive's cache; elsewhere it means nothing.
const (
	sqlitePatience = "_pragma=busy_timeout(10000)"
	sqliteWriting  = sqlitePatience + "&mode=rw&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=journal_size_limit(67108864)&_txlock=immediate"
	sqliteReading  = sqlitePatience + "&mode=rw&_pragma=query_only(1)"
)

// openSQLite opens one connection that writes, and a few that only read.
func openSQLite(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := createSQLite(ctx, path); err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if err := examine(ctx, path); err != nil {
		return nil, err
	}
	single, err := sqlitePool(path, sqliteWriting, 1)
	if err != nil {
		return nil, err
	}
	if err := prepareSQLite(ctx, single); err != nil {
		return nil, errors.Join(err, single.Close())
	}
	readers, err := sqlitePool(path, sqliteReading, min(2*runtime.GOMAXPROCS(0), 16))
	if err != nil {
		return nil, errors.Join(err, single.Close())
	}
	stats := func() Stats {
		s := readers.Stats()
		return Stats{InUse: s.InUse, WaitDuration: s.WaitDuration}
	}
	return &Store{Reader: readerOf(readers), pool: readers, stats: stats, writer: startSQLiteWriter(single, openFile{path, info})}, nil
}

// createSQLite makes a database, unless there is one. It gets its name only once it has tables,
// so an empty file of that name is one that has lost them.
func createSQLite(ctx context.Context, path string) error {
	if exists(path+"-wal") && !exists(path) {
		return message.New("database.lost").With("path", path)
	}
	if exists(path) {
		return nil
	}
	partial := filepath.Join(filepath.Dir(path), ".partial-"+NewID[string]())
	if err := createPrivate(partial); err != nil {
		return err
	}
	defer os.Remove(partial)
	db, err := sqlitePool(partial, "mode=rw&_pragma=synchronous(OFF)&_pragma=journal_mode(MEMORY)", 1) // publishing syncs it
	if err != nil {
		return err
	}
	if err := errors.Join(migrate(ctx, db, goose.DialectSQLite3, latestVersion()), db.Close()); err != nil {
		return err
	}
	if err := publish(partial, path); !errors.Is(err, os.ErrExist) { // another process may have come first
		return err
	}
	return nil
}

// createPrivate makes a missing file, and its folder, for this user's eyes only.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// A file that exists is left alone: closing it would drop the process's locks on it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	switch {
	case errors.Is(err, os.ErrExist):
		return nil
	case err != nil:
		return err
	}
	return file.Close()
}

func sqlitePool(path, options string, connections int) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	pool, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

// prepareSQLite migrates, and only then turns WAL on, since that writes to the file.
// A process that loses a race to do either finds it done when it tries again.
func prepareSQLite(ctx context.Context, db *sql.DB) error {
	const tries, pause = 8, 50 * time.Millisecond
	for try := 1; ; try++ {
		err := migrate(ctx, db, goose.DialectSQLite3, latestVersion())
		if err == nil {
			_, err = db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
			err = classify(err)
		}
		if try == tries || !errors.Is(err, ErrUnavailable) && !errors.Is(err, ErrConflict) {
			return err
		}
		time.Sleep(pause)
	}
}
