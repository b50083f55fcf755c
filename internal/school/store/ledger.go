package store

import (
	"context"
	"time"
)

// A Ledger is all that the marks of an assignment are made of.
type Ledger struct {
	Assignment Assignment
	Tasks      []Task // in order
	Work       []Work
	Overrides  []Override
	Papers     map[UserID]Paper
}

// Ledger returns that of an assignment.
func (r Reader) Ledger(ctx context.Context, id AssignmentID) (l Ledger, err error) {
	if l.Work, err = r.ClassWork(ctx, id); err != nil {
		return l, err
	}
	if l.Overrides, err = r.ClassOverrides(ctx, id); err != nil {
		return l, err
	}
	if l.Papers, err = r.Papers(ctx, id); err != nil {
		return l, err
	}
	if l.Assignment, err = r.Assignment(ctx, id); err != nil {
		return l, err
	}
	l.Tasks, err = r.Tasks(ctx, id)
	return l, err
}

type assignedWork struct {
	Work
	Assignment AssignmentID `db:"assignment_id"`
}

var assignedWorks = tableOf[assignedWork](disputedAttempts)

// Ledgers returns that of every assignment of a class, in the order in which they open.
func (r Reader) Ledgers(ctx context.Context, class ClassID) ([]Ledger, error) {
	set, err := tasks.all(ctx, r, `WHERE `+ofClass+`ORDER BY position`, class)
	if err != nil {
		return nil, err
	}
	done, err := assignedWorks.all(ctx, r, `WHERE `+ofClass, class)
	if err != nil {
		return nil, err
	}
	marked, err := overrides.all(ctx, r, `WHERE `+ofClass, class)
	if err != nil {
		return nil, err
	}
	papers, err := classPapers.all(ctx, r, ``, class)
	if err != nil {
		return nil, err
	}
	all, err := r.Assignments(ctx, class)
	ledgers, of := make([]Ledger, len(all)), map[AssignmentID]*Ledger{}
	for i, a := range all {
		ledgers[i] = Ledger{Assignment: a, Papers: map[UserID]Paper{}}
		of[a.ID] = &ledgers[i]
	}
	for _, t := range set {
		if l := of[t.Assignment]; l != nil { // or else it has just been deleted
			l.Tasks = append(l.Tasks, t)
		}
	}
	for _, w := range done {
		if l := of[w.Assignment]; l != nil {
			l.Work = append(l.Work, w.Work)
		}
	}
	for _, o := range marked {
		if l := of[o.Assignment]; l != nil {
			l.Overrides = append(l.Overrides, o)
		}
	}
	for _, p := range papers {
		if l := of[p.Assignment]; l != nil {
			l.Papers[p.User] = p.Paper
		}
	}
	return ledgers, err
}

// HasWork reports whether a user has done anything in an assignment of a class.
func (r Reader) HasWork(ctx context.Context, class ClassID, user UserID) (bool, error) {
	done, err := work.all(ctx, r, `WHERE `+ofClass+`AND user_id = $2 AND revision > 0 LIMIT 1`, class, user)
	return len(done) > 0, err
}

// Work is what a mark needs of an attempt.
type Work struct {
	Attempt  AttemptID `db:"id"`
	User     UserID    `db:"user_id"`
	Problem  string    `db:"problem"`
	Version  VersionID `db:"version_id"`
	Revision int       `db:"revision"`
	Standing
	UpdatedAt time.Time `db:"updated_at"`
	Engine    string    `db:"engine"`
	Late      Lateness  `db:"late,json"`
	HasLegacy bool      `db:"legacy <> 'null'"`

	Number  int     `db:"number"`
	Drill   bool    `db:"drill"`
	Mastery float64 `db:"mastery"` // see [Tx.RaiseMastery]

	Pending
	Answered bool `db:"answered"` // a dispute has been decided, and the student has yet to see how
}

var work = tableOf[Work](disputedAttempts)

// ClassWork returns everyone's work on an assignment. A student has one attempt at a task, unless it is a drill.
func (r Reader) ClassWork(ctx context.Context, id AssignmentID) ([]Work, error) {
	return work.all(ctx, r, `WHERE assignment_id = $1`, id)
}

// StudentWork returns one student's work on an assignment.
func (r Reader) StudentWork(ctx context.Context, id AssignmentID, user UserID) ([]Work, error) {
	return work.all(ctx, r, `WHERE assignment_id = $1 AND user_id = $2`, id, user)
}
