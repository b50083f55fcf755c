package store_test

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// openRaw opens a database past the store, and so on SQLite without checks of references.
func openRaw(t *testing.T, address string) *sql.DB {
	t.Helper()
	driver := "sqlite"
	if store.IsPostgres(address) {
		driver = "pgx"
	}
	db, err := sql.Open(driver, address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func execute(t *testing.T, address, statement string) {
	t.Helper()
	db := openRaw(t, address)
	if _, err := db.Exec(statement); errors.Join(err, db.Close()) != nil {
		t.Fatal(statement, err)
	}
}

func query(t *testing.T, db *sql.DB, text string) (all [][]any) {
	t.Helper()
	rows, err := db.Query(text)
	if err != nil {
		t.Fatal(text, err)
	}
	defer rows.Close()
	columns, _ := rows.Columns()
	for rows.Next() {
		cells, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range cells {
			targets[i] = &cells[i]
		}
		if err := rows.Scan(targets...); err != nil {
			t.Fatal(err)
		}
		all = append(all, cells)
	}
	if err := rows.Err(); err != nil {
		t.Fatal(err)
	}
	return all
}

// filledSQLite returns a database with two rows in every table that the migrations make:
// one full, and one as empty as it may be. Keys of one type are equal, so references hold.
func filledSQLite(t *testing.T) string {
	t.Helper()
	path := storetest.SQLite(t)
	if err := storetest.OpenAt(t, path).Close(); err != nil {
		t.Fatal(err)
	}
	db := openRaw(t, path)
	defer db.Close()
	for _, table := range query(t, db, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('migrations', 'sqlite_sequence')`) {
		var full, empty []string
		for _, c := range query(t, db, fmt.Sprintf(`SELECT name, type, "notnull" OR pk, pk OR name IN (SELECT "from" FROM pragma_foreign_key_list('%s')) FROM pragma_table_info('%[1]s')`, table[0])) {
			mark, required := c[0].(string), c[2] != int64(0)
			if isKey := c[3] != int64(0); isKey {
				mark = "key"
			}
			values, ok := map[any][2]string{
				"TEXT":             {"'007 \\N\t«" + mark + "»'", "''"},
				"BIGINT":           {fmt.Sprint(-1<<62 - len(mark)), "0"},
				"DOUBLE PRECISION": {fmt.Sprintf("%d.0 / 49", len(mark)), "1"},
				"BOOLEAN":          {"TRUE", "FALSE"},
				"BYTEA":            {fmt.Sprintf("x'00ff%x'", mark), "x''"},
			}[c[1]]
			if !ok {
				t.Fatalf("%s.%s has the type %s, which the two databases may not take alike", table[0], c[0], c[1])
			}
			if !required {
				values[1] = "NULL"
			}
			full, empty = append(full, values[0]), append(empty, values[1])
		}
		if _, err := db.Exec(fmt.Sprintf(`INSERT INTO %s VALUES (%s), (%s)`, table[0], strings.Join(full, ", "), strings.Join(empty, ", "))); err != nil {
			t.Fatal(table, err)
		}
	}
	return path
}

// postgresTables lists the tables by other means than the copy does.
func postgresTables(t *testing.T, db *sql.DB) (names []string) {
	t.Helper()
	for _, row := range query(t, db, `SELECT table_name::text FROM information_schema.tables WHERE table_schema = current_schema() AND table_name <> 'migrations'`) {
		names = append(names, row[0].(string))
	}
	return names
}

func dump(t *testing.T, db *sql.DB, table string) (lines []string) {
	t.Helper()
	for _, row := range query(t, db, `SELECT * FROM `+table) {
		lines = append(lines, strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprint(row)))
	}
	slices.Sort(lines)
	return lines
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if said, ok := errors.AsType[message.Message](err); !ok || !strings.Contains(said.Error(), words) {
		t.Errorf("got %v, want a refusal that says %q", err, words)
	}
}

func TestCopyBringsEveryRowOfEveryTable(t *testing.T) {
	t.Parallel()
	url, path := storetest.Postgres(t), filledSQLite(t)
	rows, err := store.CopyToPostgres(t.Context(), path, url)
	if err != nil {
		t.Fatal(err)
	}
	storetest.OpenAt(t, url)
	source, target := openRaw(t, path), openRaw(t, url)
	tables := postgresTables(t, target)
	if len(tables) == 0 || rows != int64(2*len(tables)) {
		t.Errorf("%d rows were copied into %v", rows, tables)
	}
	for _, table := range tables {
		if got, want := dump(t, target, table), dump(t, source, table); len(got) != 2 || !slices.Equal(got, want) {
			t.Errorf("%s has\n%q, want\n%q", table, got, want)
		}
	}
	source.Close()
	_, err = store.CopyToPostgres(t.Context(), path, url)
	wantRefusal(t, err, "not empty")
}

func TestCopyIsWholeOrNothing(t *testing.T) {
	t.Parallel()
	url, path := storetest.Postgres(t), filledSQLite(t)
	execute(t, path, `UPDATE hints SET attempt_id = 'lost' WHERE revision = 0`)
	if _, err := store.CopyToPostgres(t.Context(), path, url); err == nil || !strings.Contains(err.Error(), "hints") {
		t.Fatalf("copying a hint of no attempt: %v", err)
	}
	target := openRaw(t, url)
	for _, table := range postgresTables(t, target) {
		if left := dump(t, target, table); len(left) > 0 {
			t.Errorf("%s was left with %q", table, left)
		}
	}
	execute(t, path, `DELETE FROM hints WHERE revision = 0`)
	if _, err := store.CopyToPostgres(t.Context(), path, url); err != nil {
		t.Errorf("once it is mended: %v", err)
	}
}

func TestCopyRefusesAFileInUse(t *testing.T) {
	t.Parallel()
	url, path := storetest.Postgres(t), storetest.SQLite(t)
	db := storetest.OpenAt(t, path)
	write(t, db, addUser(guest("a")))
	_, err := store.CopyToPostgres(t.Context(), path, url)
	wantRefusal(t, err, "in use")
	write(t, db, addUser(guest("b")))
}
