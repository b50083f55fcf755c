package assignment

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A Proctor holds students to their assignments' rules: it is the [study.Assignments] of a
// site. They are read at every request, so a change holds at once on every replica.
type Proctor struct {
	Store *store.Store
	Hook  mark.Hook
}

// Rules returns those that hold for an attempt's student now.
func (p Proctor) Rules(ctx context.Context, a *store.OwnAttempt) (study.Rules, error) {
	if a.Seat.ID != "" {
		return rulesOf(a.Seat, time.Now()), nil
	}
	seat, err := seatIn(ctx, p.Store.Reader, a.Assignment, a.User)
	if err != nil {
		return study.Rules{}, err
	}
	return rulesOf(seat, time.Now()), nil
}

// Admit keeps a new attempt's task from being removed, or drawn away from its student, until the attempt is stored.
func (Proctor) Admit(ctx context.Context, tx *store.Tx, a store.Attempt) error {
	if err := tx.KeepTask(ctx, a.Assignment.Real(), a.Problem); err != nil {
		return hide(err)
	}
	seat, err := tx.Seat(ctx, a.Assignment.Real(), a.User)
	if err == nil && seat.Draw > 0 {
		_, err = taskSet(ctx, tx.Reader, seat, a.User, a.Problem)
	}
	return err
}

// Marked passes a change of a mark on to the hook.
func (p Proctor) Marked(ctx context.Context, tx *store.Tx, a store.Attempt) error {
	if a.Assignment.IsPreview() {
		return nil
	}
	return p.Hook.Changed(ctx, tx, a.Assignment, a.User)
}

// Running returns the problems that some student may still write in.
func (p Proctor) Running(ctx context.Context) ([]store.RunningProblem, error) {
	return p.Store.RunningProblems(ctx, time.Now())
}

func rulesOf(seat store.Seat, now time.Time) study.Rules {
	r := study.Rules{
		Opens: seat.OpensAt, Due: seat.StopsFor(seat.Paper), Late: seat.LateRuleFor(seat.Paper), Frozen: !seat.Enrolled || !seat.ArchivedAt.IsZero(),
		Hidden: seat.Hidden(now), NoHints: !seat.Hints || seat.Exam, Marking: study.MarkingOf(seat.Assignment), Withhold: seat.Withholds(seat.Paper, now),
		Title: seat.Title, TimeZone: seat.TimeZone, Results: seat.ResultsAt(seat.Paper),
	}
	if seat.TimeLimit > 0 && !r.Closed(now) {
		r.NotBegun, r.Timed = seat.BegunAt.IsZero(), !seat.BegunAt.IsZero()
	}
	return r
}
