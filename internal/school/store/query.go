package store

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"
)

// A table reads and writes rows as structs of type Row.
type table[Row any] struct {
	columns              []column
	selectSQL, insertSQL string
}

// tableOf describes a table by the db tags of Row; see [columnsOf]. For a report,
// from may be a join and the tags expressions.
func tableOf[Row any](from string) table[Row] {
	t := table[Row]{columns: columnsOf(reflect.TypeFor[Row]())}
	var names, marks []string
	for i, c := range t.columns {
		names, marks = append(names, c.name), append(marks, "$"+strconv.Itoa(i+1))
	}
	list := strings.Join(names, ", ")
	t.selectSQL = "SELECT " + list + " FROM " + from + " "
	t.insertSQL = "INSERT INTO " + from + " (" + list + ") VALUES (" + strings.Join(marks, ", ") + ") "
	return t
}

// all returns the rows that the rest of a SELECT picks: "WHERE … ORDER BY …".
func (t table[Row]) all(ctx context.Context, r Reader, rest string, args ...any) (all []Row, err error) {
	if args, err = encode(args); err != nil {
		return nil, classify(err)
	}
	err = r.conn.query(ctx, t.selectSQL+rest, args, func(cells []any) error {
		all = append(all, make([]Row, 1)...)
		row := reflect.ValueOf(&all[len(all)-1]).Elem()
		for i, c := range t.columns {
			if err := c.set(row, cells[i]); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, classify(err)
	}
	return all, nil
}

// one returns the first row that all would, or [ErrNotFound].
func (t table[Row]) one(ctx context.Context, r Reader, rest string, args ...any) (row Row, err error) {
	rows, err := t.all(ctx, r, rest+" LIMIT 1", args...)
	switch {
	case err != nil:
		return row, err
	case len(rows) == 0:
		return row, ErrNotFound
	}
	return rows[0], nil
}

// insert adds rows. A unique value that is taken gives [ErrConflict].
func (t table[Row]) insert(ctx context.Context, tx *Tx, rows ...Row) error {
	return t.upsert(ctx, tx, "", rows...)
}

// upsert adds rows with an "ON CONFLICT …" clause.
func (t table[Row]) upsert(ctx context.Context, tx *Tx, onConflict string, rows ...Row) error {
	for _, row := range rows {
		if err := tx.exec(ctx, t.insertSQL+onConflict, t.values(row)...); err != nil {
			return err
		}
	}
	return nil
}

// post is insert by [Tx.post].
func (t table[Row]) post(ctx context.Context, tx *Tx, rows ...Row) error {
	for _, row := range rows {
		if err := tx.post(ctx, nil, t.insertSQL, t.values(row)...); err != nil {
			return err
		}
	}
	return nil
}

func (t table[Row]) values(row Row) []any {
	args := make([]any, len(t.columns))
	for i, c := range t.columns {
		args[i] = c.value(reflect.ValueOf(&row).Elem())
	}
	return args
}

// A statement changes rows.
type statement struct {
	text   string
	args   []any
	ifNone error // its outcome if it changes none
}

// unchanged carries a statement's ifNone past [classify].
type unchanged struct{ error }

func (s statement) outcome(changed int64) error {
	if changed == 0 && s.ifNone != nil {
		return unchanged{s.ifNone}
	}
	return nil
}

// post is change, or exec if ifNone is nil, for a statement whose failure is to end the transaction.
// It need not wait for the database, so that error may come from a later statement, or from [Store.Write].
func (tx *Tx) post(ctx context.Context, ifNone error, text string, args ...any) error {
	args, err := encode(args)
	if err == nil {
		err = tx.changes.post(ctx, statement{text, args, ifNone})
	}
	return classify(err)
}

// exec runs a statement that may change any number of rows.
func (tx *Tx) exec(ctx context.Context, text string, args ...any) error {
	return tx.change(ctx, nil, text, args...)
}

// change runs a statement that must change a row, and returns ifNone if it changes none.
func (tx *Tx) change(ctx context.Context, ifNone error, text string, args ...any) error {
	args, err := encode(args)
	if err == nil {
		err = tx.changes.exec(ctx, statement{text, args, ifNone})
	}
	return classify(err)
}

// classify wraps a driver's error in one of this package's.
func classify(err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[unchanged](err); ok {
		return e.error
	}
	kind := ErrUnavailable
	if e, ok := errors.AsType[*pgconn.PgError](err); ok && e.Code == "23505" { // unique_violation
		kind = ErrConflict
	}
	if e, ok := errors.AsType[*sqlite.Error](err); ok &&
		(e.Code() == sqlitelib.SQLITE_CONSTRAINT_UNIQUE || e.Code() == sqlitelib.SQLITE_CONSTRAINT_PRIMARYKEY) {
		kind = ErrConflict
	}
	return fmt.Errorf("%w: %w", kind, err)
}
