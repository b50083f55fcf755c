package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// postgresConnections lets five replicas share a server with the default limit of 100.
const postgresConnections = 16

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	if err := migrateAlone(ctx, pool, config); err != nil {
		pool.Close()
		return nil, err
	}
	return &Store{Reader: Reader{pool}, pool: pool, writer: postgresWriter{pool}}, nil
}

// migrateAlone makes replicas that start together take turns. The lock ends with its connection.
func migrateAlone(ctx context.Context, pool *sql.DB, config *pgx.ConnConfig) error {
	holder, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return classify(err)
	}
	defer holder.Close(ctx)
	if _, err := holder.Exec(ctx, `SELECT pg_advisory_lock(hashtext('steptrace migrations'), hashtext(current_schema()))`); err != nil {
		return classify(err)
	}
	return migrate(ctx, pool, goose.DialectPostgres)
}

// A postgresWriter leaves it to the server to commit transactions in groups.
type postgresWriter struct{ pool *sql.DB }

func (w postgresWriter) write(ctx context.Context, change Change) error {
	tx, err := w.pool.BeginTx(ctx, nil)
	if err != nil {
		return classify(err)
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	if err := change(ctx, &Tx{Reader{tx}}); err != nil {
		return err
	}
	return classify(tx.Commit())
}

func (postgresWriter) close() error { return nil }
