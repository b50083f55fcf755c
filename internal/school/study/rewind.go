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
	// StandingUnknown is set if it was not stored, and the engine that gave it is gone.
	StandingUnknown bool
}

// Rewind returns anyone's attempt as it stood after some number of the events of its log, in
// the version that it had then. Steps and hints are what was stored. The reasons and an
// earlier standing were not, and are worked out again by today's engine and rule of scoring.
func (s *Service) Rewind(ctx context.Context, row store.Attempt, log store.Log, events int) (*Moment, error) {
	events = min(max(events, 0), row.Revision)
	later, version := log.Events[events:], row.Version
	if i := slices.IndexFunc(later, func(e store.Event) bool { return e.Kind == store.Rejudged }); i >= 0 {
		version = store.VersionID(later[i].Text)
	}
	st, err := s.openAt(ctx, row, version, events)
	if err != nil {
		return nil, err
	}
	engine, err := rebuild(ctx, st.exercise, nil, st.hints)
	if err != nil {
		return nil, err
	}
	m, agrees := &Moment{Reasons: make(map[int]message.Phrase, len(st.steps))}, true
	for _, step := range st.steps {
		reply, err := play(ctx, engine, step)
		if err != nil {
			return nil, err
		}
		m.Reasons[step.ID] = engine.Explain(reply) // before the next step, which would change it
		if reply.Verdict.String() != step.Verdict {
			m.Reasons[step.ID], agrees = message.Sentences{message.New("study.judged-earlier"), reply.Message}, false
		}
	}
	st.row.Legacy = LegacyOf(row)
	if len(later) > 0 {
		st.mark(engine)
		if m.StandingUnknown, err = s.standingUnknown(ctx, row, events, agrees); err != nil {
			return nil, err
		}
	}
	if m.Attempt = st.whole(); m.StandingUnknown {
		m.Standing, m.Summary = Standing{}, Summary{}
	}
	return m, nil
}

// standingUnknown reports whether today's engine cannot speak for how an attempt stood after some events,
// given whether it agrees with the verdicts. It must also arrive at the legacy, if that came later.
func (s *Service) standingUnknown(ctx context.Context, row store.Attempt, events int, agrees bool) (bool, error) {
	legacy := LegacyOf(row)
	switch {
	case events == 0, legacy != nil && events >= legacy.Revision:
		return false, nil
	case legacy == nil || !agrees:
		return !agrees, nil
	}
	today, err := s.Suppose(ctx, row, store.Hold{Version: row.Version, Revision: legacy.Revision}, nil)
	return err == nil && today.Standing != legacy.Standing, err
}

// Suppose returns anyone's attempt at a hold as today's engine alone would mark it, with some steps allowed or not as in [Review].
func (s *Service) Suppose(ctx context.Context, row store.Attempt, at store.Hold, allow map[int]bool) (*Attempt, error) {
	st, err := s.openAt(ctx, row, at.Version, at.Revision)
	if err != nil {
		return nil, err
	}
	for i, step := range st.steps {
		if allowed, ok := allow[step.ID]; ok {
			st.steps[i].Allowed = allowed
		}
	}
	engine, err := rebuild(ctx, st.exercise, st.steps, st.hints)
	if err != nil {
		return nil, err
	}
	st.mark(engine)
	return st.whole(), nil
}

// openAt returns the state of an attempt at an earlier revision, with no legacy. It must not be stored.
func (s *Service) openAt(ctx context.Context, row store.Attempt, version store.VersionID, revision int) (*state, error) {
	if row.Version != version {
		row.Draw = ""
	}
	row.Version, row.Revision = version, revision
	st, err := s.open(ctx, row)
	if err != nil {
		return nil, err
	}
	st.row.Legacy = nil
	return st, nil
}
