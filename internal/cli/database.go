package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A database is where the server's data is kept, as the flags give it.
type database struct{ folder, url string }

func (a *app) databaseFlags(cmd *cobra.Command, d *database) {
	cmd.Flags().StringVar(&d.folder, "data", "", a.text("serve.flag-data"))
	cmd.Flags().StringVar(&d.url, "database", "", a.text("serve.flag-database"))
}

// openDatabase also returns what to call the database, which is never its URL: that may hold a password.
func (a *app) openDatabase(ctx context.Context, d database) (db *store.Store, place string, err error) {
	address, place := d.url, "PostgreSQL"
	if d.url == "" {
		address, err = a.sqliteFile(d)
		place = address
	} else if !store.IsPostgres(d.url) {
		err = message.New("serve.bad-database")
	}
	if err != nil {
		return nil, "", err
	}
	if db, err = store.Open(ctx, address); err != nil {
		return nil, "", because(err, message.New("serve.cannot-open").With("place", place))
	}
	return db, place, nil
}

func (a *app) sqliteFile(d database) (string, error) {
	if strings.Contains(d.folder, "://") {
		return "", message.New("database.url-as-folder")
	}
	return filepath.Join(cmp.Or(d.folder, a.dataFolder()), "steptrace.db"), nil
}

// missingFile returns the SQLite file that opening a database would create, if there is one.
func (a *app) missingFile(d database) (path string, missing bool) {
	path, err := a.sqliteFile(d)
	if err != nil || d.url != "" {
		return "", false
	}
	_, err = os.Stat(path)
	return path, errors.Is(err, os.ErrNotExist)
}

// because words an error as the "why" of a message, unless it has words of its own.
func because(err error, failure message.Message) error {
	if _, worded := errors.AsType[message.Message](err); worded {
		return err
	}
	return failure.With("why", strings.Join(strings.Fields(err.Error()), " "))
}

// dataFolder returns where this system's programs keep a user's data.
func (a *app) dataFolder() string {
	base := a.getenv("XDG_DATA_HOME")
	switch home := a.getenv("HOME"); {
	case filepath.IsAbs(base):
	case runtime.GOOS == "windows":
		base = a.getenv("LocalAppData")
	case home == "":
		base = ""
	case runtime.GOOS == "darwin":
		base = filepath.Join(home, "Library", "Application Support")
	default:
		base = filepath.Join(home, ".local", "share")
	}
	if base == "" {
		return "steptrace-data"
	}
	return filepath.Join(base, "steptrace")
}
