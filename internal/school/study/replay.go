package study

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// A replay is the engine as the first so many of an attempt's steps and hints have left it.
type replay struct {
	engine       *tutor.Attempt
	steps, hints int
	took         time.Duration // to come so far
}

// advance gives the engine the steps and the hints that it has yet to have.
func (r *replay) advance(ctx context.Context, e *tutor.Exercise, steps []Step, hints []Hint) error {
	defer r.count(time.Now())
	if r.engine == nil {
		r.engine = e.Start()
	}
	for ; r.hints < len(hints); r.hints++ {
		if err := r.engine.Recall(hints[r.hints].receipt); err != nil {
			return err
		}
		r.engine.RecallReveal(hints[r.hints].Reveal)
	}
	for ; r.steps < len(steps); r.steps++ {
		var err error
		if step := steps[r.steps]; step.Allowed {
			_, err = r.engine.Allow(ctx, step.Text)
		} else {
			err = r.engine.Replay(ctx, step.Text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// play gives the engine the next step, and returns its reply.
func (r *replay) play(ctx context.Context, step Step) (tutor.Reply, error) {
	defer r.count(time.Now())
	r.steps++
	return play(ctx, r.engine, step)
}

func (r *replay) count(since time.Time) { r.took += time.Since(since) }

// resume brings a state's engine up to all that the state holds.
func (st *state) resume(ctx context.Context) error {
	return st.replay.advance(ctx, st.exercise, st.steps, st.hints)
}

func rebuild(ctx context.Context, e *tutor.Exercise, steps []Step, hints []Hint) (*tutor.Attempt, error) {
	var r replay
	err := r.advance(ctx, e, steps, hints)
	return r.engine, err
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
	st, cached := s.states.take(a.ID)
	if cached = cached && st.row.Revision == a.Revision && st.exercise == a.Exercise; !cached {
		st = &state{exercise: a.Exercise, steps: a.Steps, hints: a.Hints}
	}
	var p tutor.Preview
	if a.Rules.Withhold || a.Exercise.NeedsNoVerdicts() { // which spares a replay
		st.reader.read(st.exercise, st.steps)
		p = st.reader.next.Preview(text)
	} else {
		if err := s.limiter.judge(ctx, a.Assignment, st.resume); err != nil {
			return Preview{}, err
		}
		p = st.replay.engine.Preview(text)
	}
	if cached {
		s.putBack(st)
	}
	return previewOf(p), nil
}

func previewOf(p tutor.Preview) Preview {
	return Preview{Line: p.Line, LaTeX: p.LaTeX, Fault: p.Message, Span: p.Span}
}
