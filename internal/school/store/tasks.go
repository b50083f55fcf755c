package store

import (
	"context"
	"time"
)

// A Task is one problem of an assignment.
type Task struct {
	Assignment AssignmentID `db:"assignment_id"`
	Problem    string       `db:"problem"`         // its name in the assignment, which its attempts bear
	Position   int          `db:"position"`        // from 1
	Version    VersionID    `db:"version_id"`      // that new attempts are made at
	Library    LibraryID    `db:"library_id,null"` // where newer versions come from; may be empty
	Points     float64      `db:"points"`
	ForAll     bool         `db:"for_all"`     // it stays out of the assignment's pool
	Skills     []string     `db:"skills,json"` // see [Task.IsDrill]; they never change
}

// IsDrill reports whether the task is repeated, in rounds with new numbers, until its skills are mastered.
func (t Task) IsDrill() bool { return len(t.Skills) > 0 }

var tasks = tableOf[Task]("tasks")

// Task returns the task that attempts at a problem of an assignment belong to.
func (r Reader) Task(ctx context.Context, id AssignmentID, problem string) (Task, error) {
	return tasks.one(ctx, r, `WHERE assignment_id = $1 AND problem = $2`, id, problem)
}

// Tasks returns those of an assignment, in order.
func (r Reader) Tasks(ctx context.Context, id AssignmentID) ([]Task, error) {
	return tasks.all(ctx, r, `WHERE assignment_id = $1 ORDER BY position`, id)
}

// TasksFrom returns the tasks that were set from a problem of a library.
func (r Reader) TasksFrom(ctx context.Context, library LibraryID) ([]Task, error) {
	return tasks.all(ctx, r, `WHERE library_id = $1 ORDER BY assignment_id`, library)
}

// SetTasks stores tasks, in place of any of the same names.
func (tx *Tx) SetTasks(ctx context.Context, all ...Task) error {
	return tasks.upsert(ctx, tx, `ON CONFLICT (assignment_id, problem) DO UPDATE
		SET position = excluded.position, version_id = excluded.version_id, library_id = excluded.library_id, points = excluded.points,
			for_all = excluded.for_all`, all...)
}

// KeepTask makes transactions that lock or remove a task wait for this one, but not others that
// keep it. It stands for the reference that attempts cannot have, since those of practice belong to no task.
func (tx *Tx) KeepTask(ctx context.Context, id AssignmentID, problem string) error {
	_, err := tasks.one(ctx, tx.Reader, `WHERE assignment_id = $1 AND problem = $2 `+tx.sharing, id, problem)
	return err
}

// LockWork waits for the writes to a task's attempts that are under way. None begins or changes until this transaction ends.
func (tx *Tx) LockWork(ctx context.Context, id AssignmentID, problem string) error {
	err := tx.change(ctx, ErrNotFound, `UPDATE tasks SET position = position WHERE assignment_id = $1 AND problem = $2`, id, problem)
	if err != nil {
		return err
	}
	return tx.exec(ctx, `UPDATE attempts SET revision = revision WHERE assignment_id = $1 AND problem = $2`, id, problem)
}

// DeleteTask removes a task with all the work on it.
func (tx *Tx) DeleteTask(ctx context.Context, id AssignmentID, problem string) error {
	if err := tx.change(ctx, ErrNotFound, `DELETE FROM tasks WHERE assignment_id = $1 AND problem = $2`, id, problem); err != nil {
		return err
	}
	return tx.exec(ctx, `DELETE FROM attempts WHERE assignment_id IN ($1, $2) AND problem = $3`, id, id.Preview(), problem)
}

// A RunningProblem is one that some student may still write in for a mark, and whose answer is
// to be kept from them: it is in an exam, or is a teacher's own. The bank's are public anyway.
type RunningProblem struct {
	Version VersionID `db:"t.version_id"`
	Origin  string    `db:"l.origin,null"` // the problem of the bank that it began as, if any

	Assignment AssignmentID `db:"a.id"`
	Title      string       `db:"a.title"`
	Class      string       `db:"c.name"`
	EndsAt     time.Time    `db:"a.ends_at"` // zero if there is no due time
}

var runningProblems = tableOf[RunningProblem](`assignments a
	JOIN classes c ON c.id = a.class_id
	JOIN tasks t ON t.assignment_id = a.id
	LEFT JOIN library_problems l ON l.id = t.library_id`)

// RunningProblems returns those of every assignment that has opened and not ended.
func (r Reader) RunningProblems(ctx context.Context, now time.Time) ([]RunningProblem, error) {
	return runningProblems.all(ctx, r, `
		WHERE (a.ends_at IS NULL OR a.ends_at >= $1) AND a.opens_at <= $1 AND c.archived_at IS NULL
			AND (a.exam OR COALESCE(l.origin, '') = '')`, now)
}
