package study

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// The limits of an attempt.
const (
	MaxLine      = 4_000 // characters in a step or a draft
	MaxKey       = 200   // bytes in a request's key
	MaxSteps     = 500   // that stand at one time
	MaxRevisions = 2_000 // steps, edits, withdrawals and hints together
)

// Submit judges a step and clears the draft. The lines "?" and "??" ask for hints.
func (s *Service) Submit(ctx context.Context, user store.UserID, id AttemptID, key, text string) (*Attempt, error) {
	req := request{kind: store.Submitted, key: key, text: tidy(text), typed: true}
	switch req.text {
	case tutor.AskHint:
		req.kind, req.text = store.Hinted, ""
	case tutor.AskPlan:
		req.kind, req.text = store.Planned, ""
	}
	return s.do(ctx, user, id, req)
}

// Edit replaces the text of a step, and judges it and the later ones again.
func (s *Service) Edit(ctx context.Context, user store.UserID, id AttemptID, key string, step int, text string) (*Attempt, error) {
	return s.do(ctx, user, id, request{kind: store.Edited, key: key, step: step, text: tidy(text)})
}

// Withdraw takes a step back, and judges the later ones again.
func (s *Service) Withdraw(ctx context.Context, user store.UserID, id AttemptID, key string, step int) (*Attempt, error) {
	return s.do(ctx, user, id, request{kind: store.Withdrawn, key: key, step: step})
}

// Restore puts a withdrawn step back in its place, and judges it and the later ones again.
func (s *Service) Restore(ctx context.Context, user store.UserID, id AttemptID, key string, step int) (*Attempt, error) {
	return s.do(ctx, user, id, request{kind: store.Restored, key: key, step: step})
}

// Hint gives a hint on the next step. It stays received, whatever becomes of the steps.
func (s *Service) Hint(ctx context.Context, user store.UserID, id AttemptID, key string) (*Attempt, error) {
	return s.do(ctx, user, id, request{kind: store.Hinted, key: key})
}

// Plan gives a hint that lists what remains to be found.
func (s *Service) Plan(ctx context.Context, user store.UserID, id AttemptID, key string) (*Attempt, error) {
	return s.do(ctx, user, id, request{kind: store.Planned, key: key})
}

// SaveDraft keeps the line being typed.
func (s *Service) SaveDraft(ctx context.Context, user store.UserID, id AttemptID, text string) error {
	if err := checkLength(text); err != nil {
		return err
	}
	err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.SetDraft(ctx, user, id, text) })
	if errors.Is(err, store.ErrNotFound) {
		return noAttempt()
	}
	return err
}

// tidy returns a line as it will be stored, so that a replay judges the same text.
func tidy(text string) string { return strings.TrimSpace(store.Text(text)) }

func checkLength(text string) error {
	if utf8.RuneCountInString(text) > MaxLine {
		return school.TooLarge.Because(message.New("study.long-line").With("limit", strconv.Itoa(MaxLine)))
	}
	return nil
}

// A request is one thing that a student asks to have done.
type request struct {
	kind  store.EventKind
	key   string
	step  int // to edit, withdraw or restore
	text  string
	typed bool // it came from the line that the draft keeps
}

func (req request) check() error {
	switch {
	case len(req.key) > MaxKey || req.key != store.Text(req.key):
		return school.Invalid.Because(message.New("study.bad-key").With("limit", strconv.Itoa(MaxKey)))
	case req.text == "" && (req.kind == store.Submitted || req.kind == store.Edited):
		return school.Invalid.Because(message.New("study.empty-step"))
	}
	return checkLength(req.text)
}

// made reports whether an event came from this request. One that reuses a key to ask for
// something else, as a form does after the browser's Back, is new: ignoring it would lose a step.
func (req request) made(e store.Event) bool {
	return req.key != "" && e.Key == req.key && e.Kind == req.kind && e.Text == req.text && (req.step == 0 || e.Step == req.step)
}

func (s *Service) do(ctx context.Context, user store.UserID, id AttemptID, req request) (*Attempt, error) {
	if err := req.check(); err != nil {
		return nil, err
	}
	row, err := s.own(ctx, user, id)
	if err != nil {
		return nil, err
	}
	turns := s.limiter.turnsAt(row.Assignment)
	if err := turns.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer turns.Release(1)
	growStack(false)
	for {
		st, err := s.openForStudent(ctx, row)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(st.events, req.made); i >= 0 {
			st.subject = subjectOf(st.events[i])
			return s.finish(st), nil
		}
		if err := st.admit(req); err != nil {
			s.putBack(st)
			return nil, err
		}
		err = s.limiter.judge(ctx, row.Assignment, func(ctx context.Context) error { return st.perform(ctx, req) })
		if err != nil {
			return nil, err
		}
		var also store.Change
		if req.typed && st.row.Draft != "" {
			st.row.Draft = ""
			also = func(ctx context.Context, tx *store.Tx) error { return tx.ClearDraft(ctx, id) }
		}
		switch err := s.commit(ctx, st, also); {
		case err == nil:
			a := s.finish(st)
			a.Untouched = !row.Touched
			return a, nil
		case !errors.Is(err, store.ErrOvertaken):
			return nil, err
		}
		if row, err = s.own(ctx, user, id); err != nil {
			return nil, err
		}
	}
}

// admit says why a request cannot be carried out now, if it cannot.
func (st *state) admit(req request) error {
	if err := st.rules.allow(req.kind, time.Now()); err != nil {
		return err
	}
	switch {
	case st.row.Revision >= MaxRevisions, (req.kind == store.Submitted || req.kind == store.Restored) && len(st.steps) >= MaxSteps:
		return school.Conflict.Because(message.New("study.full"))
	case req.kind == store.Edited, req.kind == store.Withdrawn:
		return st.require(req.step)
	case req.kind == store.Restored && st.findWithdrawn(req.step) < 0:
		return school.Conflict.Because(message.New("study.no-step"))
	}
	return nil
}

func (st *state) require(step int) error {
	if st.find(step) < 0 {
		return school.Conflict.Because(message.New("study.no-step"))
	}
	return nil
}

// perform writes a request and its outcome into the state.
func (st *state) perform(ctx context.Context, req request) error {
	event := store.Event{Kind: req.kind, Key: req.key, Step: req.step, Text: req.text}
	switch req.kind {
	case store.Submitted:
		st.record(event)
		return st.judgeFrom(ctx, len(st.steps)-1)
	case store.Hinted, store.Planned:
		st.record(event)
		return st.giveHint(ctx, req.kind == store.Planned)
	}
	if err := st.takeOpinions(ctx); err != nil {
		return err
	}
	from, _ := st.place(req.step)
	st.record(event)
	return st.judgeFrom(ctx, from)
}

func (st *state) giveHint(ctx context.Context, plan bool) (err error) {
	if err := st.resume(ctx); err != nil {
		return err
	}
	var hint tutor.Hint
	if plan {
		hint = st.replay.engine.Plan()
	} else if hint, err = st.replay.engine.Hint(ctx); err != nil {
		return err
	}
	st.recordHint(hint, plan)
	return st.resume(ctx) // so that the engine knows of it just as a rebuilt one would
}
