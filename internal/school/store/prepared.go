package store

import (
	"context"
	"database/sql"
	"sync"
)

// prepared is a connection to SQLite that parses each statement once, as pgx does by itself.
// Statements are constants of this package, so there are few.
type prepared struct {
	db         *sql.DB
	statements sync.Map // of *sql.Stmt, by text
}

func readerOf(db *sql.DB) Reader { return Reader{&prepared{db: db}} }

func (p *prepared) statement(ctx context.Context, text string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(text); ok {
		return known.(*sql.Stmt), nil
	}
	stmt, err := p.db.PrepareContext(ctx, text)
	if err != nil {
		return nil, err
	}
	first, raced := p.statements.LoadOrStore(text, stmt)
	if raced {
		stmt.Close()
	}
	return first.(*sql.Stmt), nil
}

func (p *prepared) query(ctx context.Context, text string, args []any, each func(cells []any) error) error {
	stmt, err := p.statement(ctx, text)
	if err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	// Watching a context takes the driver a goroutine, which costs more than most queries.
	rows, err := stmt.QueryContext(context.WithoutCancel(ctx), args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	names, err := rows.Columns()
	if err != nil {
		return err
	}
	cells, targets := make([]any, len(names)), make([]any, len(names))
	for i := range cells {
		targets[i] = &cells[i]
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		if err := each(cells); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (p *prepared) exec(ctx context.Context, s statement) error {
	stmt, err := p.statement(ctx, s.text)
	if err != nil {
		return err
	}
	result, err := stmt.ExecContext(ctx, s.args...)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err != nil {
		return err
	}
	return s.outcome(changed)
}

// post has no round trip to save.
func (p *prepared) post(ctx context.Context, s statement) error { return p.exec(ctx, s) }
