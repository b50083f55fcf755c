package store

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// A pipeline is a transaction on PostgreSQL that holds posted statements back, and sends them in one
// round trip before the next that is not posted. A trip costs both ends more than a small insert does.
type pipeline struct {
	pool   *pgxpool.Pool
	conn   *pgxpool.Conn // nil until something has been sent
	posted []statement
	err    error // of a posted statement, after which nothing runs
}

func (p *pipeline) post(_ context.Context, s statement) error {
	p.posted = append(p.posted, s)
	return nil
}

// flush begins the transaction if need be, and runs what has been posted.
func (p *pipeline) flush(ctx context.Context) error {
	var batch pgx.Batch
	if p.err == nil && p.conn == nil {
		p.conn, p.err = p.pool.Acquire(ctx)
		// A change waits for its locks and then reads what the others wrote, whatever the server's default.
		batch.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	}
	for _, s := range p.posted {
		batch.Queue(s.text, s.args...).Exec(func(tag pgconn.CommandTag) error { return s.outcome(tag.RowsAffected()) })
	}
	if p.posted = nil; p.err == nil && batch.Len() > 0 {
		p.err = p.conn.SendBatch(ctx, &batch).Close()
	}
	return p.err
}

func (p *pipeline) query(ctx context.Context, text string, args []any, each func(cells []any) error) error {
	if err := p.flush(ctx); err != nil {
		return err
	}
	return postgresReader{p.conn}.query(ctx, text, args, each)
}

func (p *pipeline) exec(ctx context.Context, s statement) error {
	if err := p.flush(ctx); err != nil {
		return err
	}
	tag, err := p.conn.Exec(ctx, s.text, s.args...)
	if err != nil {
		return err
	}
	return s.outcome(tag.RowsAffected())
}

func (p *pipeline) commit(ctx context.Context) error {
	if err := p.flush(ctx); err != nil {
		return err
	}
	tag, err := p.conn.Exec(ctx, `COMMIT`)
	if err == nil && tag.String() == "ROLLBACK" { // the change ignored an error
		return pgx.ErrTxCommitRollback
	}
	return err
}

// close undoes what has not been committed.
func (p *pipeline) close(ctx context.Context) {
	if p.conn == nil {
		return
	}
	const idle = 'I'
	if p.conn.Conn().PgConn().TxStatus() != idle {
		_, _ = p.conn.Exec(ctx, `ROLLBACK`) // if it fails, the pool hangs up, to the same effect
	}
	p.conn.Release()
}

// A postgresReader runs queries on a pool, or on one of its connections.
type postgresReader struct {
	source interface {
		Query(ctx context.Context, text string, args ...any) (pgx.Rows, error)
	}
}

func (r postgresReader) query(ctx context.Context, text string, args []any, each func(cells []any) error) error {
	rows, err := r.source.Query(ctx, text, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		cells, err := rows.Values()
		if err != nil {
			return err
		}
		if err := each(cells); err != nil {
			return err
		}
	}
	return rows.Err()
}
