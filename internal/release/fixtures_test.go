package main

import (
	"database/sql"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func released(t *testing.T, pattern string) []string {
	t.Helper()
	folder, _ := filepath.Abs(testdata)
	paths, err := filepath.Glob(filepath.Join(folder, "v*", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures match %s: %v", pattern, err)
	}
	return paths
}

func TestReleasedProblemFilesOpen(t *testing.T) {
	t.Parallel()
	for _, path := range released(t, "problems/*.yaml") {
		if said := steptrace(t, "check", path, "--json"); !strings.Contains(said, `"verdict"`) {
			t.Errorf("%s: %s", path, said)
		}
	}
}

// keysOf returns the properties that a JSON schema names, at any depth.
func keysOf(schema json.RawMessage) (keys []string) {
	var fields, properties map[string]json.RawMessage
	var items []json.RawMessage
	if json.Unmarshal(schema, &items) != nil && json.Unmarshal(schema, &fields) == nil {
		_ = json.Unmarshal(fields["properties"], &properties) // not every object has them
		keys, items = slices.Collect(maps.Keys(properties)), slices.Collect(maps.Values(fields))
	}
	for _, item := range items {
		keys = append(keys, keysOf(item)...)
	}
	return keys
}

func TestTheFixturesUseEveryKeyOfTheFormat(t *testing.T) {
	t.Parallel()
	var files []byte
	for _, path := range released(t, "problems/*.yaml") {
		files = append(files, must(os.ReadFile(path))...)
	}
	keys := keysOf(must(os.ReadFile("docs/problem.schema.json")))
	if !slices.Contains(keys, "formulas") {
		t.Fatalf("the schema's keys are %q", keys)
	}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
		if !regexp.MustCompile(`[\s{]` + regexp.QuoteMeta(key) + `:`).Match(files) {
			t.Errorf("no fixture has the key %q", key)
		}
	}
}

// column returns the one column of a query on an SQLite file.
func column(t *testing.T, path, query string) (values []string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var list string
	if err := db.QueryRowContext(t.Context(), "WITH q(v) AS ("+query+") SELECT json_group_array(CAST(v AS TEXT)) FROM q").Scan(&list); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(list), &values); err != nil {
		t.Fatal(err)
	}
	return values
}

// copyOf returns the path of a copy of a database, since opening one migrates it.
func copyOf(t *testing.T, fixture string) string {
	t.Helper()
	data, err := os.ReadFile(fixture)
	path := storetest.SQLite(t)
	if err != nil || os.WriteFile(path, data, 0o600) != nil {
		t.Fatal("cannot copy", fixture, err)
	}
	return path
}

func TestReleasedDatabasesOpenWhole(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for _, fixture := range released(t, "*.db") {
		path := copyOf(t, fixture)
		rows := map[string]string{}
		for _, table := range column(t, path, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'migrations' AND name NOT LIKE 'sqlite%'") {
			rows[table] = column(t, path, "SELECT count(*) FROM "+table)[0]
		}
		attempts := column(t, path, "SELECT id FROM attempts")
		if len(attempts) == 0 {
			t.Errorf("%s has no attempts", fixture)
		}

		db := storetest.OpenAt(t, path)
		for table, want := range rows {
			if got := column(t, path, "SELECT count(*) FROM "+table)[0]; got != want {
				t.Errorf("%s: %s had %s rows and has %s", fixture, table, want, got)
			}
		}
		site := webtest.Site(t, db, fstest.MapFS{})
		for _, id := range attempts {
			stored, err := site.Study.Inspect(t.Context(), study.AttemptID(id))
			if err != nil {
				t.Fatalf("%s: attempt %s: %v", fixture, id, err)
			}
			if again, err := site.Study.Review(t.Context(), stored.ID, study.Review{}); err != nil || again.Standing != stored.Standing {
				t.Errorf("%s: attempt %s stood at %+v, and now at %+v, %v", fixture, id, stored.Standing, again, err)
			}
		}
	}
}

func TestAReleasedFloorFollowsItsDispute(t *testing.T) {
	t.Parallel()
	for _, fixture := range released(t, "holds.db") {
		path := copyOf(t, fixture)
		site := webtest.Site(t, storetest.OpenAt(t, path), fstest.MapFS{})
		teacher := store.User{ID: store.UserID(column(t, path, "SELECT user_id FROM members WHERE role = 'teacher'")[0]), Role: store.Teacher}
		open := store.DisputeID(column(t, path, "SELECT id FROM disputes WHERE state = 'open'")[0])
		floor := func() string { return column(t, path, "SELECT round(floor_score, 2) FROM marks")[0] }
		before := floor()
		err := site.Disputes.Reject(t.Context(), teacher, []store.DisputeID{open}, "No.")
		if after := floor(); err != nil || before != "0.7" || after != "0.35" {
			t.Errorf("%s: rejecting took the floor from %s to %s: %v", fixture, before, after, err)
		}
	}
}

func TestAnUpgradeAdmitsThoseAtWorkToTheirLinksAndNobodyElse(t *testing.T) {
	t.Parallel()
	path := copyOf(t, released(t, "platform.db")[0])
	worked := column(t, path, "SELECT a.assignment_id || a.user_id || s.expires_at FROM attempts a JOIN sessions s USING (user_id)")
	db := storetest.OpenAt(t, path)
	if admitted := column(t, path, "SELECT assignment_id || user_id || expires_at FROM lti_passes"); len(worked) == 0 || !slices.Equal(admitted, worked) {
		t.Errorf("%q were at work, and %q are admitted", worked, admitted)
	}
	linked := store.AssignmentID(column(t, path, "SELECT assignment_id FROM lti_links")[0])
	if seat, err := db.Seat(t.Context(), linked, "a classmate"); err != nil || !seat.Hidden(time.Now()) {
		t.Errorf("a classmate has %+v, %v", seat, err)
	}
}
