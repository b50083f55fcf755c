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

	"github.com/jackc/pgx/v5/pgconn"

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
	defer lock.Conn().Close(ctx)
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

// lockSchema makes replicas that start together take turns, and fits config to the server that it
// finds. The lock ends with its transaction: a pooler would keep a session, and its locks, alive.
func lockSchema(ctx context.Context, config *pgx.ConnConfig) (lock pgx.Tx, err error) {
	const pause = 50 * time.Millisecond
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, classify(err)
	}
	for err == nil {
		if lock, err = conn.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}); err != nil {
			break
		}
		var (
			taken   bool
			process uint32
		)
		const try = `SELECT pg_try_advisory_xact_lock(hashtext('steptrace migrations'), hashtext(current_schema())), pg_backend_pid()`
		if err = lock.QueryRow(ctx, try, pgx.QueryExecModeSimpleProtocol).Scan(&taken, &process); err != nil {
			break
		}
		// A pooler gives a number of its own for the process, and lends a connection
		// for one transaction, so a statement prepared by name would be lost or clash.
		if process != conn.PgConn().PID() && config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
			config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
		}
		if taken {
			return lock, nil
		}
		err = lock.Rollback(ctx) // to wait inside it would take up one of a pooler's connections
		time.Sleep(pause)
	}
	conn.Close(ctx)
	return nil, classify(err)
}

// migratePostgres is for whoever holds the lock of [lockSchema].
func migratePostgres(ctx context.Context, config *pgx.ConnConfig, version int64) error {
	db := stdlib.OpenDB(*config)
	defer db.Close()
	return migrate(ctx, db, goose.DialectPostgres, version)
}

// A postgresWriter leaves it to the server to commit transactions in groups.
type postgresWriter struct{ pool *sql.DB }

// write runs a change again if the server has ended it to break a deadlock.
func (w postgresWriter) write(ctx context.Context, change Change) (err error) {
	const tries = 5
	for range tries {
		err = w.try(ctx, change)
		if e, ok := errors.AsType[*pgconn.PgError](err); !ok || e.Code != "40P01" && e.Code != "40001" { // deadlock_detected, serialization_failure
			break
		}
	}
	return err
}

func (w postgresWriter) try(ctx context.Context, change Change) error {
	conn, err := w.pool.Conn(ctx)
	if err != nil {
		return classify(err)
	}
	defer conn.Close()
	// A change waits for its locks and then reads what the others wrote, whatever the server's default.
	tx, err := conn.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return classify(err)
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	p := &pipeline{conn: conn, tx: tx}
	if err := change(ctx, &Tx{Reader: Reader{p}, sharing: `FOR SHARE`, pipeline: p}); err != nil {
		return err
	}
	return classify(p.commit(ctx))
}

func (postgresWriter) ready() error { return nil }
func (postgresWriter) close() error { return nil }
