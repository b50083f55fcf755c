package store

import (
	"context"
	"time"
)

// A Backlog counts the grades that platforms have yet to take, in all classes.
type Backlog struct {
	Due     int `db:"count(CASE WHEN due_at <= $1 THEN 1 END)"`
	Failing int `db:"count(CASE WHEN failures > 0 THEN 1 END)"`
}

var backlog = tableOf[Backlog]("lti_grades")

// Backlog returns that of a moment.
func (r Reader) Backlog(ctx context.Context, now time.Time) (Backlog, error) {
	return backlog.one(ctx, r, ``, now)
}
