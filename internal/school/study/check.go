package study

import (
	"context"
	"errors"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/steps"
)

// Variant returns a variant of a practice problem, for a seed that the caller chose.
func (s *Service) Variant(ctx context.Context, name string, seed uint64) (*Problem, *tutor.Exercise, error) {
	p, err := s.Problem(name)
	if err != nil {
		return nil, nil, err
	}
	if err := s.allowPractice(ctx, p); err != nil {
		return nil, nil, err
	}
	e, err := s.Exercise(ctx, p, seed)
	if _, unsolvable := errors.AsType[spec.Faults](err); unsolvable { // the faults would show formulas
		err = school.Invalid.Because(message.New("study.no-variant").With("seed", strconv.FormatUint(seed, 10)))
	}
	return p, e, err
}

// Check answers lines as one attempt at a practice problem, and stores nothing. As on
// the command line, blank lines and comments get no result.
func (s *Service) Check(ctx context.Context, name string, seed uint64, lines []string, lang message.Language) ([]tutor.Result, error) {
	_, e, err := s.Variant(ctx, name, seed)
	if err != nil {
		return nil, err
	}
	return s.respond(ctx, e, lines, lang)
}

// CheckOwn is [Service.Check] for an own task of a user, who may be nobody.
func (s *Service) CheckOwn(ctx context.Context, user store.UserID, text string, lines []string, lang message.Language) ([]tutor.Result, error) {
	if _, err := s.ReadOwn(ctx, user, text); err != nil {
		return nil, err
	}
	p, err := s.ownProblem(ctx, school.Tidy(text))
	if err != nil {
		return nil, err
	}
	e, err := s.Exercise(ctx, p, 0)
	if err != nil {
		return nil, err
	}
	return s.respond(ctx, e, lines, lang)
}

func (s *Service) respond(ctx context.Context, e *tutor.Exercise, lines []string, lang message.Language) (results []tutor.Result, err error) {
	err = s.limiter.judge(ctx, store.Practice, func(ctx context.Context) (err error) {
		results, err = respond(ctx, e, lines, lang)
		return err
	})
	return results, err
}

func respond(ctx context.Context, e *tutor.Exercise, lines []string, lang message.Language) ([]tutor.Result, error) {
	engine, results := e.Start(), make([]tutor.Result, 0, len(lines))
	for _, text := range lines {
		line := steps.Line{Text: tidy(text)}
		if line.Text == "" || line.IsComment() {
			continue
		}
		result, err := engine.Respond(ctx, line.Text, lang)
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}
