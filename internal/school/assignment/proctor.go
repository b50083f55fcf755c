package assignment

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A Proctor holds students to their assignments' rules: it is the [study.Assignments] of a
// site. It reads the store every time, so a change holds at once on every replica.
type Proctor struct {
	Store *store.Store
	Hook  mark.Hook
}

// Rules returns those that hold for an attempt's student now.
func (p Proctor) Rules(ctx context.Context, a store.Attempt) (study.Rules, error) {
	seat, err := p.Store.Seat(ctx, a.Assignment, a.User)
	if err != nil {
		return study.Rules{}, hide(err)
	}
	return rulesOf(seat, time.Now()), nil
}

// Admit keeps a new attempt's task from being removed until the attempt is stored.
func (Proctor) Admit(ctx context.Context, tx *store.Tx, a store.Attempt) error {
	return hide(tx.KeepTask(ctx, a.Assignment, a.Problem))
}

// Marked passes a change of a mark on to the hook.
func (p Proctor) Marked(ctx context.Context, tx *store.Tx, a store.Attempt) error {
	return p.Hook.Changed(ctx, tx, a.Assignment, a.User)
}

// Running returns the problems that some student may still write in.
func (p Proctor) Running(ctx context.Context) ([]store.RunningProblem, error) {
	return p.Store.RunningProblems(ctx, time.Now())
}

func rulesOf(seat store.Seat, now time.Time) study.Rules {
	return study.Rules{
		Opens: seat.OpensAt, Due: seat.DueFor(seat.Extension), Frozen: !seat.Enrolled || !seat.ArchivedAt.IsZero(),
		Hidden: seat.Hidden(now), NoHints: !seat.Hints || seat.Exam, Marking: study.MarkingOf(seat.Assignment), Withhold: seat.Withholds(seat.Extension, now),
		Title: seat.Title, TimeZone: seat.TimeZone, Results: seat.ResultsAt(seat.Extension),
	}
}
