package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"

	"github.com/steptrace/steptrace/internal/message"
)

// CopyToPostgres copies every row of a SQLite file into an empty PostgreSQL database, in
// one transaction, and returns how many there were. The file must not be in use, since
// whatever came later would be left behind. It knows the tables only from the file's schema.
func CopyToPostgres(ctx context.Context, path, url string) (rows int64, err error) {
	source, version, err := openAlone(ctx, path)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	tables, err := tablesInOrder(ctx, source)
	if err != nil {
		return 0, err
	}
	pool, err := parsePostgres(url)
	if err != nil {
		return 0, err
	}
	config := pool.ConnConfig
	lock, err := lockSchema(ctx, config) // a server that starts meanwhile waits
	if err != nil {
		return 0, err
	}
	defer lock.Conn().Close(ctx)
	target, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return 0, classify(err)
	}
	defer target.Close(ctx)
	if err := pgx.BeginFunc(ctx, target, func(tx pgx.Tx) error { return requireEmpty(ctx, tx) }); err != nil {
		return 0, err
	}
	// The migrations that the file lacks will be applied to the rows when a server starts.
	if err := migratePostgres(ctx, config, version); err != nil {
		return 0, err
	}
	err = pgx.BeginFunc(ctx, target, func(tx pgx.Tx) error {
		for _, table := range tables {
			n, err := copyTable(ctx, source, tx, table)
			if err != nil {
				return fmt.Errorf("table %s: %w", table, err)
			}
			rows += n
		}
		return nil
	})
	return rows, err
}

// openAlone opens a file that nobody else has open, and keeps it so.
func openAlone(ctx context.Context, path string) (db *sql.DB, version int64, err error) {
	if db, version, err = inspectOurs(ctx, path); err != nil {
		return nil, 0, err
	}
	db.Close()
	if db, err = sqlitePool(path, "mode=rw&_pragma=locking_mode(EXCLUSIVE)", 1); err != nil {
		return nil, 0, err
	}
	if _, err = db.ExecContext(ctx, `BEGIN EXCLUSIVE; ROLLBACK`); err == nil {
		return db, version, nil
	}
	db.Close()
	if e, ok := errors.AsType[*sqlite.Error](err); ok && e.Code() == sqlitelib.SQLITE_BUSY {
		err = message.New("database.in-use").With("path", path)
	}
	return nil, 0, err
}

// tablesInOrder returns a file's tables, each after those that it refers to.
func tablesInOrder(ctx context.Context, db *sql.DB) ([]string, error) {
	type reference struct {
		From string `db:"t.name"`
		To   string `db:"k.\"table\",null"` // empty for a table that refers to none
	}
	waiting, err := tableOf[reference](`sqlite_schema t LEFT JOIN pragma_foreign_key_list(t.name) k`).all(ctx, readerOf(db),
		`WHERE t.type = 'table' AND t.name <> 'migrations' AND t.name NOT GLOB 'sqlite_*'`)
	var tables []string
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(candidate reference) bool {
			return !slices.ContainsFunc(waiting, func(r reference) bool {
				return r.From == candidate.From && r.To != "" && r.To != r.From && !slices.Contains(tables, r.To)
			})
		})
		if next < 0 {
			return nil, fmt.Errorf("these references form a cycle: %v", waiting)
		}
		table := waiting[next].From
		tables, waiting = append(tables, table), slices.DeleteFunc(waiting, func(r reference) bool { return r.From == table })
	}
	return tables, err
}

// requireEmpty lets tables with no rows pass, such as a copy that failed has left.
func requireEmpty(ctx context.Context, conn pgx.Tx) error {
	rows, _ := conn.Query(ctx, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'migrations' ORDER BY 1`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string]) // which reports the error of Query
	if err != nil {
		return err
	}
	for _, table := range tables {
		var used bool
		if err := conn.QueryRow(ctx, `SELECT EXISTS (SELECT FROM `+pgx.Identifier{table}.Sanitize()+`)`).Scan(&used); err != nil {
			return err
		}
		if used {
			return message.New("database.not-empty").With("table", table)
		}
	}
	return nil
}

func copyTable(ctx context.Context, source *sql.DB, target pgx.Tx, table string) (int64, error) {
	name := pgx.Identifier{table}
	rows, err := source.QueryContext(ctx, `SELECT * FROM `+name.Sanitize())
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	names, cells, targets := make([]string, len(columns)), make([]any, len(columns)), make([]any, len(columns))
	for i, c := range columns {
		names[i], targets[i] = c.Name(), &cells[i]
	}
	n, err := target.CopyFrom(ctx, name, names, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err := rows.Scan(targets...)
		for i, c := range columns {
			cells[i] = forPostgres(cells[i], c.DatabaseTypeName())
		}
		return cells, err
	}))
	if err == nil {
		_, err = target.Exec(ctx, `ANALYZE `+name.Sanitize()) // or the first queries are planned for empty tables
	}
	return n, err
}

// forPostgres restores what SQLite's few types have blurred.
func forPostgres(cell any, declared string) any {
	switch value := cell.(type) {
	case int64:
		if declared == "BOOLEAN" {
			return value != 0
		}
	case []byte:
		if value == nil {
			return []byte{} // empty, which is not NULL
		}
	}
	return cell
}
