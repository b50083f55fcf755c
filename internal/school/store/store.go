// Package store keeps the school's data in SQLite or PostgreSQL.
//
// A row is a struct with db tags, a query is a method in the file of its table, and
// the same SQL serves both databases. Reads are methods of [Reader], which a [Store]
// and a [Tx] both have; writes are methods of [Tx]. When [Store.Write] returns nil,
// the transaction is on disk.
//
// To add a table, write the next file in migrations/ and declare its row with
// tableOf. Keep to the types that both databases take: TEXT, BIGINT (times too, in
// Unix milliseconds), DOUBLE PRECISION, BOOLEAN and BYTEA. IDs come from [NewID].
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
	"time"
)

// Every failure of the database is one of these, by [errors.Is].
var (
	ErrNotFound = errors.New("no such row")
	// ErrConflict means that a unique value is taken, or that another writer came first.
	ErrConflict = errors.New("conflicting write")
	// ErrOvertaken means that an attempt's log has grown since the attempt was read.
	ErrOvertaken = errors.New("the attempt has changed")
	// ErrUnavailable is any other failure, such as a full disk or a lost connection.
	ErrUnavailable = errors.New("database unavailable")
)

// A Store is an open database. Goroutines may share it.
type Store struct {
	Reader
	pool   *sql.DB // the Reader's connections
	stats  func() Stats
	writer writer
}

// A Reader runs queries that change nothing.
type Reader struct{ conn connection }

// A Tx is a transaction. It also reads, and sees its own writes.
type Tx struct {
	Reader
	changes transaction
	sharing string // the clause by which a SELECT takes a shared lock; SQLite, with its one writer, needs none
}

func newTx(conn transaction, sharing string) *Tx { return &Tx{Reader{conn}, conn, sharing} }

// A connection is a pool or a transaction.
type connection interface {
	query(ctx context.Context, text string, args []any, each func(cells []any) error) error
}

type transaction interface {
	connection
	exec(ctx context.Context, s statement) error
	post(ctx context.Context, s statement) error // see [Tx.post]
}

// A Change is the body of a transaction. It must use the context that it is given,
// return any error of tx, and do nothing slow: SQLite runs one at a time.
// PostgreSQL may undo it and run it again.
type Change func(ctx context.Context, tx *Tx) error

type writer interface {
	write(ctx context.Context, change Change) error
	ready() error
	close() error
}

// Open connects to a database and brings its tables up to date. The address is a
// postgres:// URL, or else the path of a SQLite file, which is created if need be.
func Open(ctx context.Context, address string) (*Store, error) {
	if IsPostgres(address) {
		return openPostgres(ctx, address)
	}
	return openSQLite(ctx, address)
}

// IsPostgres reports whether an address is that of a PostgreSQL server.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

// Write makes a change wholly or not at all, and returns its error as it is.
// A change must not call Write.
func (s *Store) Write(ctx context.Context, change Change) error { return s.writer.write(ctx, change) }

// Ping reports whether the database is there, answers, and has not been migrated by a newer release.
func (s *Store) Ping(ctx context.Context) error {
	_, err := checkVersion(ctx, s.pool)
	return errors.Join(err, s.writer.ready())
}

// Stats describe the pool of connections. On SQLite those only read.
type Stats struct {
	InUse        int
	WaitDuration time.Duration // for a free one, in all
}

// Stats returns those of this moment.
func (s *Store) Stats() Stats { return s.stats() }

// Close waits for the writes under way and disconnects.
func (s *Store) Close() error { return errors.Join(s.pool.Close(), s.writer.close()) }

// NewID returns a name for a row that cannot be guessed, and is safe in a URL.
func NewID[ID ~string]() ID {
	const length = 20 // 100 bits
	return ID(strings.ToLower(rand.Text()[:length]))
}
