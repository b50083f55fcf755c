package store

import (
	"context"
	"database/sql"
	"sync"
)

// prepared is a connection that parses each statement once, as pgx does by itself.
// Statements are constants of this package, so there are few.
type prepared struct {
	source     preparer
	statements sync.Map // of *sql.Stmt, by text
}

type preparer interface {
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

func newPrepared(source preparer) *prepared { return &prepared{source: source} }

func (p *prepared) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	stmt, err := p.source.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	first, raced := p.statements.LoadOrStore(query, stmt)
	if raced {
		stmt.Close()
	}
	return first.(*sql.Stmt), nil
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	stmt, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// Watching a context takes the driver a goroutine, which costs more than most queries.
	return stmt.QueryContext(context.WithoutCancel(ctx), args...)
}

func (p *prepared) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	stmt, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return stmt.ExecContext(ctx, args...)
}
