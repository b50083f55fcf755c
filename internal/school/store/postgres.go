package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/steptrace/steptrace/internal/message"
)

// postgresConnections lets five replicas share a server with the default limit of 100.
const postgresConnections = 16

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, connections, err := parsePostgres(url)
	if err != nil {
		return nil, err
	}
	lock, err := lockSchema(ctx, config)
	if err != nil {
		return nil, err
	}
	defer lock.Close(ctx)
	if err := migratePostgres(ctx, config, latestVersion()); err != nil {
		return nil, err
	}
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return &Store{Reader: Reader{pool}, pool: pool, writer: postgresWriter{pool}}, nil
}

// parsePostgres reads a URL, in which pool_max_conns is the size of the pool. Its errors
// quote nothing of the URL: in a faulty one, any part may be a piece of the password.
func parsePostgres(url string) (config *pgx.ConnConfig, connections int, err error) {
	config, err = pgx.ParseConfig(url)
	if unreadable, ok := errors.AsType[*fs.PathError](err); ok { // a certificate
		return nil, 0, unreadable
	}
	if err != nil || hasStrayPassword(config) {
		return nil, 0, message.New("database.bad-url")
	}
	params := config.RuntimeParams
	connections, err = strconv.Atoi(cmp.Or(params["pool_max_conns"], strconv.Itoa(postgresConnections)))
	if err != nil || connections < 1 {
		return nil, 0, message.New("database.bad-url")
	}
	delete(params, "pool_max_conns")
	params["application_name"] = cmp.Or(params["application_name"], "steptrace")
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 5*time.Second)
	return config, connections, nil
}

// hasStrayPassword reports whether an unescaped character has split the password, so that
// its end, and the @ after it, were read as something that errors would quote.
func hasStrayPassword(config *pgx.ConnConfig) bool {
	names := append(slices.Collect(maps.Keys(config.RuntimeParams)), config.Host, config.Database)
	return strings.Contains(strings.Join(names, ""), "@")
}

// lockSchema makes replicas that start together take turns. The lock ends with the connection.
func lockSchema(ctx context.Context, config *pgx.ConnConfig) (*pgx.Conn, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, classify(err)
	}
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock(hashtext('steptrace migrations'), hashtext(current_schema()))`); err != nil {
		conn.Close(ctx)
		return nil, classify(err)
	}
	return conn, nil
}

// migratePostgres is for whoever holds the lock of [lockSchema].
func migratePostgres(ctx context.Context, config *pgx.ConnConfig, version int64) error {
	db := stdlib.OpenDB(*config)
	defer db.Close()
	return migrate(ctx, db, goose.DialectPostgres, version)
}

// A postgresWriter leaves it to the server to commit transactions in groups.
type postgresWriter struct{ pool *sql.DB }

func (w postgresWriter) write(ctx context.Context, change Change) error {
	tx, err := w.pool.BeginTx(ctx, nil)
	if err != nil {
		return classify(err)
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	if err := change(ctx, &Tx{Reader: Reader{tx}, sharing: `FOR SHARE`}); err != nil {
		return err
	}
	return classify(tx.Commit())
}

func (postgresWriter) ready() error { return nil }
func (postgresWriter) close() error { return nil }
