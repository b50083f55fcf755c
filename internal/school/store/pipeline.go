package store

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// A pipeline is a transaction on PostgreSQL that holds posted statements back, and sends them in one
// round trip before the next that is not posted. A trip costs both ends more than a small insert does.
type pipeline struct {
	conn   *sql.Conn
	tx     *sql.Tx
	posted pgx.Batch
	err    error // of a posted statement, after which nothing runs
}

func (p *pipeline) post(ifNone error, statement string, args []any) {
	p.posted.Queue(statement, args...).Exec(func(tag pgconn.CommandTag) error {
		if tag.RowsAffected() == 0 {
			return ifNone
		}
		return nil
	})
}

func (p *pipeline) flush(ctx context.Context) error {
	if p.err == nil && p.posted.Len() > 0 {
		p.err = p.conn.Raw(func(conn any) error { return conn.(*stdlib.Conn).Conn().SendBatch(ctx, &p.posted).Close() })
		p.posted = pgx.Batch{}
	}
	return p.err
}

func (p *pipeline) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := p.flush(ctx); err != nil {
		return nil, err
	}
	return p.tx.QueryContext(ctx, query, args...)
}

func (p *pipeline) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if err := p.flush(ctx); err != nil {
		return nil, err
	}
	return p.tx.ExecContext(ctx, query, args...)
}

func (p *pipeline) commit(ctx context.Context) error {
	if err := p.flush(ctx); err != nil {
		return err
	}
	return p.tx.Commit()
}
