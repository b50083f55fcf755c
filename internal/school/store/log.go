package store

import (
	"context"
	"slices"
	"time"
)

// A Log is all that was done and said in an attempt, or a stretch of it, oldest first.
// Rows are only ever added.
type Log struct {
	Events   []Event
	Verdicts []Verdict
	Hints    []Hint
}

// After drops all up to a revision from a log, and returns the rest.
func (l Log) After(revision int) Log {
	return Log{
		slices.DeleteFunc(l.Events, func(e Event) bool { return e.Revision <= revision }),
		slices.DeleteFunc(l.Verdicts, func(v Verdict) bool { return v.Revision <= revision }),
		slices.DeleteFunc(l.Hints, func(h Hint) bool { return h.Revision <= revision }),
	}
}

// An EventKind says what was done.
type EventKind string

// The kinds of event.
const (
	Submitted EventKind = "submit"
	Edited    EventKind = "edit"
	Withdrawn EventKind = "withdraw"
	Restored  EventKind = "restore" // a withdrawn step, as it was
	Hinted    EventKind = "hint"
	Planned   EventKind = "plan"

	Allowed    EventKind = "allow" // the step counts whatever the engine thinks, until it is edited
	Disallowed EventKind = "disallow"
	Rejudged   EventKind = "rejudge" // every step was judged again; the text is the version that was left
)

// An Event is one thing that was done in an attempt.
type Event struct {
	Attempt   AttemptID `db:"attempt_id"`
	Revision  int       `db:"revision"` // its place in the log, from 1
	Kind      EventKind `db:"kind"`
	Key       string    `db:"request_key,null"` // by which a repeated request is known
	Step      int       `db:"step"`             // that it is about, named by the revision that submitted it
	Text      string    `db:"text"`
	CreatedAt time.Time `db:"created_at"`
}

// A Verdict is what was said of a step at some revision. It stands until a later one replaces it.
type Verdict struct {
	Attempt   AttemptID `db:"attempt_id"`
	Revision  int       `db:"revision"`
	Step      int       `db:"step"`
	Verdict   string    `db:"verdict"`
	Code      string    `db:"code"`
	Formulas  []string  `db:"formulas,json"`
	Rules     []string  `db:"rules,json"` // nil unless it is a line of a task
	Part      string    `db:"part"`       // that it went to, where parts are worked apart
	Message   Words     `db:"message,json"`
	LaTeX     string    `db:"latex"`
	SpanStart int       `db:"span_start"`
	SpanEnd   int       `db:"span_end"`
}

// A Hint is one that the student received.
type Hint struct {
	Attempt  AttemptID `db:"attempt_id"`
	Revision int       `db:"revision"`
	Plan     bool      `db:"plan"`
	Formula  string    `db:"formula"`
	Rule     string    `db:"rule"`
	Part     string    `db:"part"`
	Level    int       `db:"level"`
	Text     Words     `db:"text,json"`
	Reveal   string    `db:"reveal"`
	Receipt  string    `db:"receipt"` // by which the engine recalls it; never shown
}

var (
	events   = tableOf[Event]("events")
	verdicts = tableOf[Verdict]("verdicts")
	hints    = tableOf[Hint]("hints")
)

// A judgedEvent is an event with one of its verdicts, or with the zero Verdict if it has none.
type judgedEvent struct {
	Event   Event   `db:"e."`
	Verdict Verdict `db:"v."`
}

// The range is given for the verdicts too, or PostgreSQL might read those of the whole attempt.
var judgedEvents = tableOf[judgedEvent](`events e
	LEFT JOIN verdicts v ON v.attempt_id = e.attempt_id AND v.revision = e.revision AND v.revision BETWEEN $2 AND $3`)

// Log returns an attempt's log up to the attempt's revision. So the two agree with no
// transaction, whatever has been added since the attempt was read.
func (r Reader) Log(ctx context.Context, a Attempt) (Log, error) { return r.LogFrom(ctx, a, 0) }

// LogFrom is [Reader.Log] without the revisions before one.
func (r Reader) LogFrom(ctx context.Context, a Attempt, revision int) (log Log, err error) {
	if a.Revision == 0 {
		return log, nil
	}
	rows, err := judgedEvents.all(ctx, r, `WHERE e.attempt_id = $1 AND e.revision BETWEEN $2 AND $3 ORDER BY e.revision, v.step`, a.ID, revision, a.Revision)
	for i, row := range rows {
		if i == 0 || row.Event != rows[i-1].Event {
			log.Events = append(log.Events, row.Event)
		}
		if row.Verdict.Attempt != "" {
			log.Verdicts = append(log.Verdicts, row.Verdict)
		}
	}
	if slices.ContainsFunc(log.Events, func(e Event) bool { return e.Kind == Hinted || e.Kind == Planned }) {
		log.Hints, err = hints.all(ctx, r, `WHERE attempt_id = $1 AND revision BETWEEN $2 AND $3 ORDER BY revision`, a.ID, revision, a.Revision)
	}
	return log, err
}

// Append adds to an attempt's log, and stores the attempt as that leaves it. If the log has
// grown since the attempt was read, the transaction ends with [ErrOvertaken], now or at a later statement.
func (tx *Tx) Append(ctx context.Context, a Attempt, added Log) error {
	err := tx.post(ctx, ErrOvertaken, `
		UPDATE attempts
		SET revision = $3, version_id = $4, progress = $5, score = $6, solved = $7, summary = $8, updated_at = $9, engine = $10, legacy = $11, late = $12,
			draw = $14, finished = CASE WHEN finished = 0 AND $13 THEN $3 ELSE finished END
		WHERE id = $1 AND revision = $2`,
		a.ID, a.Revision-len(added.Events), a.Revision, a.Version, a.Progress, a.Score, a.Solved, asJSON{a.Summary}, a.UpdatedAt,
		a.Engine, asJSON{a.Legacy}, asJSON{a.Late}, a.Solved && a.Progress == 1, a.Draw)
	if err != nil {
		return err
	}
	if err := events.post(ctx, tx, added.Events...); err != nil {
		return err
	}
	if err := verdicts.post(ctx, tx, added.Verdicts...); err != nil {
		return err
	}
	return hints.post(ctx, tx, added.Hints...)
}
