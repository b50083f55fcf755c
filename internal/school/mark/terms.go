package mark

import (
	"context"

	"github.com/steptrace/steptrace/internal/school/store"
)

// Terms are all that stands between the engine's score on a task and a student's mark.
type Terms struct {
	store.Override
	Late    store.LateRule
	Mastery float64 // in a drill, the best that its other rounds have reached
}

// TermsOf reads those of an attempt. It leaves out any that cannot bear on it.
func TermsOf(ctx context.Context, r store.Reader, a store.Attempt) (t Terms, err error) {
	if t.Override, err = r.Override(ctx, a.Assignment, a.User, a.Problem); err != nil {
		return t, err
	}
	switch {
	case a.Drill:
		rounds, err := r.StudentWork(ctx, a.Assignment, a.User)
		for _, round := range rounds {
			if round.Problem == a.Problem && round.Attempt != a.ID {
				t.Mastery = max(t.Mastery, round.Mastery)
			}
		}
		return t, err
	case len(a.Late) > 0:
		seat, err := r.Seat(ctx, a.Assignment, a.User)
		t.Late = seat.LateRuleFor(seat.Paper)
		return t, err
	}
	return t, nil
}

// Effective returns the mark, as a share, that an engine's score gives.
func (t Terms) Effective(score float64, late store.Lateness) float64 {
	if t.Manual {
		return t.ManualScore
	}
	share := t.Penalised(score, late)
	if t.Floor > best(t.Holds) { // it is from before holds were kept
		share = max(share, t.Floor)
	}
	for _, hold := range t.Holds {
		share = max(share, t.Penalised(hold.Score, hold.Late))
	}
	return share
}

// Of returns the mark on an attempt's task, as a share.
func (t Terms) Of(a store.Attempt) float64 {
	if a.Drill {
		return t.Effective(max(t.Mastery, a.Mastery), nil)
	}
	return t.Effective(a.Score, a.Late)
}

// Penalised returns the score that stood at the due time, and what the penalty leaves of any gain since.
// With a penalty of 25%, a score that rose late from 0.6 to 1 gives 0.9. One that fell gives 0.6, except in an exam.
func (t Terms) Penalised(score float64, late store.Lateness) float64 {
	since := late.Since(t.Late.After)
	if len(since) == 0 || t.Late.Exam && score < since[0].Score {
		return score
	}
	onTime := since[0].Score
	return max(onTime, score-t.Late.Penalty*(score-onTime))
}
