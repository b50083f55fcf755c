package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/steptrace/steptrace/internal/message"
)

// Snapshot writes a SQLite database as it is at one moment to a new file, which needs no
// other beside it. The database may be in use. The file appears only once it is whole,
// checked and on disk, so this serves both to back up and to restore.
func Snapshot(ctx context.Context, from, to string) error {
	source, _, err := inspectOurs(ctx, from)
	if err != nil {
		return err
	}
	defer source.Close()
	// SQLite would apply another database's log to the new file.
	for _, path := range []string{to, to + "-wal", to + "-journal"} {
		if exists(path) {
			return message.New("database.exists").With("path", path)
		}
	}
	partial, err := filepath.Abs(filepath.Join(filepath.Dir(to), ".partial-"+NewID[string]()))
	if err != nil {
		return err
	}
	if err := createPrivate(partial); err != nil {
		return err
	}
	defer os.Remove(partial)
	if _, err := source.ExecContext(ctx, `VACUUM INTO $1`, partial); err != nil {
		return err
	}
	if err := checkIntegrity(ctx, partial); err != nil {
		return err
	}
	return publish(partial, to)
}

func checkIntegrity(ctx context.Context, path string) error {
	db, _, err := inspect(ctx, path)
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return errors.New(verdict)
}

// publish gives a file its name once it is on disk.
func publish(partial, path string) error {
	if err := syncPath(partial, os.O_RDWR); err != nil {
		return err
	}
	// Unlike renaming, linking cannot overwrite; but not every file system has links.
	err := os.Link(partial, path)
	if err != nil && !exists(path) {
		err = os.Rename(partial, path)
	}
	_ = syncPath(filepath.Dir(path), os.O_RDONLY) // not every system can sync a folder
	return err
}

func syncPath(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
