package store

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestFullDiskStoresNothingAndHeals(t *testing.T) {
	t.Parallel()
	db, err := Open(t.Context(), filepath.Join(t.TempDir(), "full.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	limit := func(pages string) {
		t.Helper()
		if err := db.writer.(*sqliteWriter).tx.exec(t.Context(), `PRAGMA max_page_count = `+pages); err != nil {
			t.Fatal(err)
		}
	}
	add := func(id UserID, size int) Change {
		return func(ctx context.Context, tx *Tx) error {
			return tx.AddUser(ctx, User{ID: id, Name: strings.Repeat("x", size), CreatedAt: time.Now()})
		}
	}
	limit("1") // which stands for the size that it has now
	group := []*job[Change]{{ctx: t.Context(), work: add("before", 1)}, {ctx: t.Context(), work: add("large", 1<<20)}, {ctx: t.Context(), work: add("after", 1)}}
	failure := db.writer.(*sqliteWriter).commit(group)
	if !errors.Is(group[1].err, ErrUnavailable) {
		t.Errorf("writing to a full disk: %v", group[1].err)
	}
	for i, id := range []UserID{"before", "large", "after"} {
		if _, err := db.User(t.Context(), id); (err == nil) != (failure == nil && group[i].err == nil) {
			t.Errorf("%s was answered %v, %v, but reading it gives %v", id, failure, group[i].err, err)
		}
	}
	limit("100000")
	if err := db.Write(t.Context(), add("large", 1<<20)); err != nil {
		t.Errorf("with room again: %v", err)
	}
}
