package study

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Moment is an attempt as it stood after some of its events, with nothing withheld.
type Moment struct {
	*Attempt
	// Reasons are the engine's, by the ID of the step. They give answers away, so they are for teachers.
	Reasons map[int]message.Phrase
}

// Rewind returns anyone's attempt as it stood after some number of the events of its log, in
// the version that it had then. Steps and hints are what was stored. The reasons and an
// earlier standing were not, and are worked out again by today's engine and rule of scoring.
func (s *Service) Rewind(ctx context.Context, row store.Attempt, log store.Log, events int) (*Moment, error) {
	events = min(max(events, 0), row.Revision)
	later := log.Events[events:]
	if i := slices.IndexFunc(later, func(e store.Event) bool { return e.Kind == store.Rejudged }); i >= 0 {
		row.Version = store.VersionID(later[i].Text)
	}
	row.Revision = events
	b, err := s.open(ctx, row)
	if err != nil {
		return nil, err
	}
	engine, err := rebuild(ctx, b.exercise, nil, b.hints)
	if err != nil {
		return nil, err
	}
	reasons := make(map[int]message.Phrase, len(b.steps))
	for _, step := range b.steps {
		reply, err := play(ctx, engine, step)
		if err != nil {
			return nil, err
		}
		reasons[step.ID] = engine.Explain(reply)
	}
	if len(later) > 0 {
		b.mark(engine)
	}
	return &Moment{Attempt: b.whole(), Reasons: reasons}, nil
}

// ScoreAt returns the score that anyone's attempt would have had at a hold, with some steps allowed or not as in [Review].
func (s *Service) ScoreAt(ctx context.Context, row store.Attempt, at store.Hold, allow map[int]bool) (float64, error) {
	row.Version, row.Revision = at.Version, at.Revision
	b, err := s.open(ctx, row)
	if err != nil {
		return 0, err
	}
	for i, step := range b.steps {
		if allowed, ok := allow[step.ID]; ok {
			b.steps[i].Allowed = allowed
		}
	}
	engine, err := rebuild(ctx, b.exercise, b.steps, b.hints)
	if err != nil {
		return 0, err
	}
	b.mark(engine)
	return b.row.Score, nil
}
