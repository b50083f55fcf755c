package store

import (
	"strings"

	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"

	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/steptrace/steptrace/internal/message"
)

// inspect opens a SQLite file in a way that leaves it as it is, and returns the migration
// that it is at. A file from a newer release is refused.
func inspect(ctx context.Context, path string) (db *sql.DB, version int64, err error) {
	if _, err := os.Stat(path); err != nil {
		return nil, 0, err
	}
	// On closing, a connection that may write folds the log of a crashed server into the
	// file. Where there is no log, one that may not write leaves an empty one behind.
	mode := "rw"
	if exists(path + "-wal") {
		mode = "ro"
	}
	if db, err = sqlitePool(path, sqlitePatience+"&mode="+mode, 1); err != nil {
		return nil, 0, err
	}
	var migrated bool
	err = classify(db.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'migrations'`).Scan(&migrated))
	if err == nil && migrated {
		version, err = checkVersion(ctx, db)
	}
	if err != nil {
		db.Close()
		return nil, 0, err
	}
	return db, version, nil
}

// inspectOurs is [inspect] for a file that must hold an installation already.
func inspectOurs(ctx context.Context, path string) (db *sql.DB, version int64, err error) {
	db, version, err = inspect(ctx, path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0, message.New("database.missing").With("path", path)
	case err == nil && version == 0:
		db.Close()
		return nil, 0, message.New("database.foreign").With("path", path)
	}
	return db, version, err
}

// examine reads a whole file, and refuses one that is emptied or damaged. SQLite would notice
// only on coming to the damage, having taken more work meanwhile.
func examine(ctx context.Context, path string) error {
	damaged := func(why string) error {
		return message.New("database.damaged").With("path", path).With("why", strings.Join(strings.Fields(why), " "))
	}
	if info, err := os.Stat(path); err == nil && info.Size() == 0 { // before SQLite, which would delete its log
		return message.New("database.lost").With("path", path)
	}
	verdict := "ok"
	db, _, err := inspect(ctx, path)
	if err == nil {
		defer db.Close()
		err = db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict)
	}
	if e, ok := errors.AsType[*sqlite.Error](err); ok && (e.Code()&0xff == sqlitelib.SQLITE_CORRUPT || e.Code() == sqlitelib.SQLITE_NOTADB) {
		return damaged(e.Error())
	}
	if err == nil && verdict != "ok" {
		return damaged(verdict)
	}
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// An openFile is a database file as it was when it was opened.
type openFile struct {
	path string
	info fs.FileInfo
}

// inPlace fails once the file has been deleted or replaced. SQLite would go on committing
// to it, and all of that would be gone at the next start.
func (f openFile) inPlace() error {
	now, err := os.Stat(f.path)
	if err == nil && !os.SameFile(f.info, now) {
		err = fmt.Errorf("%s was replaced while in use", f.path)
	}
	return classify(err)
}
