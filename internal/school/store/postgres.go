package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/steptrace/steptrace/internal/message"
)

// postgresConnections lets five replicas share a server with the default limit of 100.
const postgresConnections = 16

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := parsePostgres(url)
	if err != nil {
		return nil, err
	}
	lock, err := lockSchema(ctx, config.ConnConfig)
	if err != nil {
		return nil, err
	}
	defer lock.Conn().Close(ctx)
	if err := migratePostgres(ctx, config.ConnConfig, latestVersion()); err != nil {
		return nil, err
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, classify(err)
	}
	stats := func() Stats {
		s := pool.Stat()
		return Stats{InUse: int(s.AcquiredConns()), WaitDuration: s.EmptyAcquireWaitTime()}
	}
	return &Store{Reader: Reader{postgresReader{pool}}, pool: stdlib.OpenDBFromPool(pool), stats: stats, writer: startPostgresWriter(pool)}, nil
}

// parsePostgres reads a URL, in which pool_max_conns is the size of the pool. Its errors
// quote nothing of the URL: in a faulty one, any part may be a piece of the password.
func parsePostgres(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if unreadable, ok := errors.AsType[*fs.PathError](err); ok { // a certificate
		return nil, unreadable
	}
	if err != nil || hasStrayPassword(config.ConnConfig) {
		return nil, message.New("database.bad-url")
	}
	if !strings.Contains(url, "pool_max_conns=") {
		config.MaxConns = postgresConnections
	}
	conn := config.ConnConfig
	conn.RuntimeParams["application_name"] = cmp.Or(conn.RuntimeParams["application_name"], "steptrace")
	conn.ConnectTimeout = cmp.Or(conn.ConnectTimeout, 5*time.Second)
	return config, nil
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
