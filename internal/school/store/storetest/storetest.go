// Package storetest gives tests empty databases that vanish when they end.
package storetest

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/steptrace/steptrace/internal/school/store"
)

// The environment variables that tests read.
const (
	PostgresVariable = "STEPTRACE_TEST_POSTGRES"    // the URL of a server to test on
	RequireVariable  = "STEPTRACE_REQUIRE_POSTGRES" // if set, a test that lacks PostgreSQL fails
)

// LacksPostgres ends a test that cannot run: as skipped, or as failed where PostgreSQL is required.
func LacksPostgres(tb testing.TB, why string) {
	tb.Helper()
	if os.Getenv(RequireVariable) != "" {
		tb.Fatalf("%s is set: %s", RequireVariable, why)
	}
	tb.Skip(why)
}

// Open returns an empty store on SQLite.
func Open(tb testing.TB) *store.Store { return OpenAt(tb, SQLite(tb)) }

// Each runs a test on an empty store of each database, in parallel.
func Each(t *testing.T, test func(t *testing.T, db *store.Store)) {
	EachAddress(t, func(t *testing.T, address string) { test(t, OpenAt(t, address)) })
}

// EachAddress is [Each] for a test that opens the database itself, perhaps more than once.
func EachAddress(t *testing.T, test func(t *testing.T, address string)) {
	t.Run("sqlite", func(t *testing.T) { t.Parallel(); test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { t.Parallel(); test(t, Postgres(t)) })
}

// OpenAt opens a store until the test ends.
func OpenAt(tb testing.TB, address string) *store.Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), address)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := db.Close(); err != nil {
			tb.Error(err)
		}
	})
	return db
}

// SQLite returns the path of a database that does not exist yet.
func SQLite(tb testing.TB) string { return filepath.Join(tb.TempDir(), "steptrace.db") }

// Postgres returns the URL of a new schema, or calls [LacksPostgres] if there is no server.
func Postgres(tb testing.TB) string {
	tb.Helper()
	server := os.Getenv(PostgresVariable)
	if server == "" {
		LacksPostgres(tb, "set "+PostgresVariable+" to the URL of a PostgreSQL server to test on it")
	}
	address, err := url.Parse(server)
	if err != nil {
		tb.Fatal(err)
	}
	schema := "test_" + store.NewID[string]()
	execute(tb, server, "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { execute(tb, server, "DROP SCHEMA "+schema+" CASCADE") })
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}

func execute(tb testing.TB, server, statement string) {
	tb.Helper()
	ctx := context.WithoutCancel(tb.Context()) // which has ended by the time of a clean-up
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		tb.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		tb.Fatal(err)
	}
}
