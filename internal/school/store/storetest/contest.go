package storetest

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/steptrace/steptrace/internal/school/store"
)

// A Contest is an empty store on PostgreSQL, the only database that runs two transactions at
// once, in which a test can put them in order.
type Contest struct {
	DB *store.Store

	tb      testing.TB
	name    string // of the store's connections
	watcher *pgx.Conn
}

// NewContest returns one that lasts until the test ends.
func NewContest(tb testing.TB) *Contest {
	tb.Helper()
	address, name := Postgres(tb), store.NewID[string]()
	watcher, err := pgx.Connect(tb.Context(), address)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { watcher.Close(context.WithoutCancel(tb.Context())) })
	return &Contest{DB: OpenAt(tb, address+"&application_name="+name), tb: tb, name: name, watcher: watcher}
}

// Start runs a rival until it ends or waits for a lock. The channel gets its error.
func (c *Contest) Start(rival func() error) <-chan error {
	c.tb.Helper()
	before, done := c.waiting(), make(chan error, 1)
	go func() { done <- rival() }()
	for {
		if len(done) > 0 || c.waiting() > before {
			return done
		}
	}
}

func (c *Contest) waiting() (n int) {
	c.tb.Helper()
	const query = `SELECT COUNT(*) FROM pg_stat_activity WHERE application_name = $1 AND wait_event_type = 'Lock'`
	if err := c.watcher.QueryRow(c.tb.Context(), query, c.name).Scan(&n); err != nil {
		c.tb.Fatal(err)
	}
	return n
}
