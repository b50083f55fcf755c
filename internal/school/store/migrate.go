package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strconv"

	"github.com/pressly/goose/v3"

	"github.com/steptrace/steptrace/internal/message"
)

// A migration is never edited once it has been released.
//
//go:embed migrations/*.sql
var migrations embed.FS

// latestVersion returns the number of the last migration that this release has.
func latestVersion() int64 {
	files, _ := migrations.ReadDir("migrations") // embedded, and sorted by name
	version, _ := goose.NumericComponent(files[len(files)-1].Name())
	return version
}

// checkVersion returns the migration that a database is at, and refuses one that is ahead of this release.
func checkVersion(ctx context.Context, db *sql.DB) (int64, error) {
	var has int64
	if err := db.QueryRowContext(ctx, `SELECT COALESCE(max(version_id), 0) FROM migrations`).Scan(&has); err != nil {
		return 0, classify(err)
	}
	if known := latestVersion(); has > known {
		return 0, message.New("server.newer-database").With("has", strconv.FormatInt(has, 10)).With("known", strconv.FormatInt(known, 10))
	}
	return has, nil
}

// migrate applies the migrations that a database lacks, up to a version and each in its own
// transaction. A database that is past the version is refused before anything is written.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, version int64) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithTableName("migrations"), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	if _, err := provider.GetDBVersion(ctx); err != nil { // this creates the table that checkVersion reads
		return classify(err)
	}
	switch has, err := checkVersion(ctx, db); {
	case err != nil:
		return err
	case has > version:
		return fmt.Errorf("its tables are at migration %d already, and should be at %d", has, version)
	}
	_, err = provider.UpTo(ctx, version)
	return classify(err)
}
