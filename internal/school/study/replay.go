package study

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// A replay is the engine's state after an attempt's log, up to a revision that is stored.
type replay struct {
	revision int
	engine   *tutor.Attempt
}

// resume returns the engine in the state of an attempt, for the caller's use alone.
func (s *Service) resume(ctx context.Context, a *Attempt) (*tutor.Attempt, error) {
	if kept, ok := s.replays.take(a.ID); ok && kept.revision == a.Revision {
		return kept.engine, nil
	}
	return rebuild(ctx, a.Exercise, a.Steps, a.Hints)
}

// keep hands an engine over to the next request. A blank one is not worth the room.
func (s *Service) keep(a *Attempt, engine *tutor.Attempt) {
	if a.Revision > 0 {
		s.replays.put(a.ID, replay{a.Revision, engine}, replaySize(a.Exercise, a.Steps))
	}
}

func rebuild(ctx context.Context, e *tutor.Exercise, steps []Step, hints []Hint) (*tutor.Attempt, error) {
	engine := e.Start()
	for _, hint := range hints {
		if err := engine.Recall(hint.receipt); err != nil {
			return nil, err
		}
		engine.RecallReveal(hint.Reveal)
	}
	for _, step := range steps {
		var err error
		if step.Allowed {
			_, err = engine.Allow(ctx, step.Text)
		} else {
			err = engine.Replay(ctx, step.Text)
		}
		if err != nil {
			return nil, err
		}
	}
	return engine, nil
}

func play(ctx context.Context, engine *tutor.Attempt, step Step) (tutor.Reply, error) {
	if step.Allowed {
		return engine.Allow(ctx, step.Text)
	}
	return engine.Step(ctx, step.Text)
}

// A Preview is how a line would be read, or why it cannot be. It never holds a verdict.
type Preview struct {
	Line  *notation.Line
	LaTeX string
	Fault message.Phrase // nil if the line can be read
	Span  notation.Span  // that the fault is about
}

// Preview reads a line as the next step of an attempt that this service returned, and stores nothing.
func (s *Service) Preview(ctx context.Context, a *Attempt, text string) (Preview, error) {
	if err := checkLength(text); err != nil {
		return Preview{}, err
	}
	if text = tidy(text); text == "" || text == tutor.AskHint || text == tutor.AskPlan {
		return Preview{}, nil
	}
	if a.Rules.Withhold {
		reader := a.Exercise.NewReader()
		for _, step := range a.Steps {
			reader.Add(step.Text)
		}
		return previewOf(reader.Preview(text)), nil
	}
	var p tutor.Preview
	err := s.shares.judge(ctx, a.Assignment, func(ctx context.Context) error {
		engine, err := s.resume(ctx, a)
		if err == nil {
			p = engine.Preview(text)
			s.keep(a, engine)
		}
		return err
	})
	return previewOf(p), err
}

func previewOf(p tutor.Preview) Preview {
	return Preview{Line: p.Line, LaTeX: p.LaTeX, Fault: p.Message, Span: p.Span}
}
