package library

import (
	"context"
	"errors"
	"time"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/author/lint"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// timeout is how long one piece of work on a teacher's input may take, with its wait for a turn.
const timeout = 12 * time.Second

// errSlow is the refusal of work that outlasted the timeout.
var errSlow = school.Invalid.Because(message.New("library.too-slow"))

// bounded runs work when its turn comes, and stops it in good time.
func (s *Service) bounded(ctx context.Context, work func(context.Context) error) error {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := s.checks.Acquire(limited, 1)
	if err == nil {
		defer s.checks.Release(1)
		err = work(limited)
	}
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return errSlow
	}
	return err
}

// Check lints a form, and stores nothing. A form that takes too long to check has that as its fault.
func (s *Service) Check(ctx context.Context, user store.User, f *form.Form) (report form.Report, err error) {
	if err := mayAuthor(user); err != nil {
		return report, err
	}
	if f.Rows() > form.MaxRows {
		return report, tooManyRows()
	}
	picture, err := s.pictureOf(ctx, user.ID, f)
	if err != nil {
		return report, err
	}
	err = s.bounded(ctx, func(ctx context.Context) (err error) {
		report, err = f.Check(ctx, picture, lint.DefaultSeeds)
		return err
	})
	if errors.Is(err, errSlow) {
		slow := form.Finding{Severity: review.Fault, Check: review.Unsolvable, Message: message.New("library.too-slow")}
		return form.Report{Findings: []form.Finding{slow}}, nil
	}
	return report, err
}

// A Trial is a variant of a problem, with some steps tried on it.
type Trial struct {
	Exercise *tutor.Exercise
	Turns    []form.Turn
	Score    tutor.Score
}

// Try draws a variant of a problem that [Service.Check] compiled, and plays lines on it as a student.
func (s *Service) Try(ctx context.Context, p *problem.Problem, seed uint64, lines string) (t Trial, err error) {
	err = s.bounded(ctx, func(ctx context.Context) (err error) {
		if t.Exercise, err = tutor.NewExercise(ctx, p, seed); err != nil {
			return refusalOf(err)
		}
		t.Turns, t.Score, err = form.Try(ctx, t.Exercise, lines)
		return err
	})
	return t, err
}

// Retest makes a form's saved tests expect what its problem now replies.
func (s *Service) Retest(ctx context.Context, user store.User, f *form.Form) error {
	report, err := s.Check(ctx, user, f)
	if err != nil || report.Problem == nil {
		return err
	}
	return s.bounded(ctx, func(ctx context.Context) error { return f.Retest(ctx, report.Problem) })
}

// refusalOf turns a file's faults into a refusal that gives the first of them.
func refusalOf(err error) error {
	if faults, ok := errors.AsType[spec.Faults](err); ok {
		return school.Invalid.Because(form.Reword(faults[0].Message))
	}
	return err
}
