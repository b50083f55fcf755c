package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"runtime"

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
	address := d.url
	switch {
	case d.url == "":
		address = filepath.Join(cmp.Or(d.folder, a.dataFolder()), "steptrace.db")
		place = address
	case store.IsPostgres(d.url):
		place = "PostgreSQL"
	default:
		return nil, "", message.New("serve.bad-database")
	}
	db, err = store.Open(ctx, address)
	if _, worded := errors.AsType[message.Message](err); err != nil && !worded {
		err = message.New("serve.cannot-open").With("place", place).With("why", err.Error())
	}
	return db, place, err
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
