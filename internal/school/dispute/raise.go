package dispute

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/dispute/gist"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Raise disputes a step of the user's attempt, and returns the attempt with the step counted.
// The attempt may be closed. Raising a dispute that is open already changes nothing.
func (s *Service) Raise(ctx context.Context, user store.UserID, id study.AttemptID, step int, note string) (*study.Attempt, error) {
	note, err := tidy(note)
	if err != nil {
		return nil, err
	}
	if err := retry(func() error { return s.raise(ctx, user, id, step, note) }); err != nil {
		return nil, err
	}
	a, err := s.study.Attempt(ctx, user, id)
	if err != nil {
		return nil, err
	}
	a.Subject = step
	return a, nil
}

func (s *Service) raise(ctx context.Context, user store.UserID, id study.AttemptID, step int, note string) error {
	a, err := s.study.Attempt(ctx, user, id)
	if err != nil {
		return err
	}
	disputed, err := s.List(ctx, user, a)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(a.Steps, func(s study.Step) bool { return s.ID == step })
	switch earlier, _ := disputed.At(step); {
	case disputed.barred != nil: // before anything that depends on the step's verdict
		return school.Forbidden.Because(disputed.barred)
	case i < 0:
		return school.Conflict.Because(message.New("study.no-step"))
	case earlier.State == store.DisputeOpen:
		return nil
	case a.Steps[i].Verdict == verdict.Correct.String():
		return school.Conflict.Because(message.New("dispute.credited"))
	}
	lens, err := s.lens(ctx, a.Problem)
	if err != nil {
		return err
	}
	d := store.Dispute{
		ID: store.NewID[store.DisputeID](), Attempt: id, User: user, Assignment: a.Assignment, Problem: a.Problem.Name,
		Step: step, Revision: a.Revision, Text: a.Steps[i].Text, Note: note, State: store.DisputeOpen, CreatedAt: time.Now(),
	}
	if d.Finding, err = examine(ctx, lens, a, i); err != nil {
		return err
	}
	if slices.ContainsFunc(disputed.cases, func(c store.Case) bool {
		return c.State.Lost() && (c.Text == d.Text || lens.Same(gist.Gist(c.Finding.Gist), gist.Gist(d.Finding.Gist)))
	}) {
		return school.Conflict.Because(message.New("dispute.lost-before"))
	}
	if disputed.Left() == 0 {
		return school.Conflict.Because(Full())
	}
	d.Place = disputed.free[0]
	return s.review(ctx, id, a.Revision, study.Review{
		Allow: map[int]bool{step: true},
		Cause: func(ctx context.Context, tx *store.Tx) error { return tx.AddDispute(ctx, d) },
		Also: func(ctx context.Context, tx *store.Tx, before, after store.Attempt) error {
			return mark.AuditReview(ctx, tx, store.AuditEntry{Actor: user, Kind: mark.DisputeRaised, Comment: quote(d.Text, note)}, before, after)
		},
	})
}

// Full says why a student with no place left cannot dispute.
func Full() message.Phrase { return message.New("dispute.full").With("limit", strconv.Itoa(MaxOpen)) }

// examine has the engine say in full what it makes of an attempt's i-th step.
func examine(ctx context.Context, lens *gist.Lens, a *study.Attempt, i int) (store.Finding, error) {
	engine, step := a.Exercise.Start(), a.Steps[i]
	for _, earlier := range a.Steps[:i] {
		play := engine.Step
		if earlier.Allowed {
			play = engine.Allow
		}
		if _, err := play(ctx, earlier.Text); err != nil {
			return store.Finding{}, err
		}
	}
	reply, err := engine.Step(ctx, step.Text)
	if err != nil {
		return store.Finding{}, err
	}
	return store.Finding{
		Verdict: step.Verdict, LaTeX: step.LaTeX, Told: store.WordsOf(step.Message), Reason: store.WordsOf(engine.Explain(reply)),
		Gist: store.Gist(lens.Of(a.Exercise, step.Text, reply)),
	}, nil
}
