package store

import (
	"context"
	"database/sql"
	"embed"
	"io/fs"
	"strconv"

	"github.com/pressly/goose/v3"

	"github.com/steptrace/steptrace/internal/message"
)

// A migration is never edited once it has been released.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate applies the migrations that a database lacks, each in its own transaction.
// One that is ahead of this release is refused before anything is written.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithTableName("migrations"), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	has, known, err := provider.GetVersions(ctx)
	if err != nil {
		return classify(err)
	}
	if has > known {
		return message.New("server.newer-database").With("has", strconv.FormatInt(has, 10)).With("known", strconv.FormatInt(known, 10))
	}
	_, err = provider.Up(ctx)
	return classify(err)
}
