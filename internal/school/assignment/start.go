package assignment

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Start returns the user's one attempt at a task, or the latest round of a drill, and begins it if need be.
func (s *Service) Start(ctx context.Context, user store.User, id ID, problem string) (*study.Attempt, error) {
	seat, err := s.seat(ctx, user, id)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	rules := rulesOf(seat, now)
	switch { // before the task is looked for, whose name is still secret
	case now.Before(rules.Opens):
		return nil, school.Forbidden.Because(message.New("study.not-open"))
	case rules.NotBegun:
		return nil, school.Forbidden.Because(message.New("homework.not-begun"))
	}
	task, err := taskSet(ctx, s.db.Reader, seat, user.ID, problem)
	if err != nil {
		return nil, err
	}
	switch begun, err := s.db.LatestAttempt(ctx, user.ID, id, problem); {
	case err == nil:
		return s.study.Attempt(ctx, user.ID, begun.ID)
	case !errors.Is(err, store.ErrNotFound):
		return nil, err
	case seat.Exam && rules.Closed(now): // whoever missed it may yet sit it
		return nil, school.Forbidden.Because(message.New("assignment.missed"))
	}
	p, err := s.study.Version(ctx, task.Problem, task.Version)
	if err != nil {
		return nil, err
	}
	seed, _, err := s.variant(ctx, seat.Assignment, user.ID, p)
	if err != nil {
		return nil, err
	}
	return s.study.StartTask(ctx, user.ID, study.Task{Assignment: id, Problem: task.Problem, Version: task.Version, Seed: seed, Drill: task.IsDrill()})
}

// variant returns the one that a student gets on opening a problem. Its seed is
// random and is never shown, so nobody can work it out or choose it.
func (s *Service) variant(ctx context.Context, a store.Assignment, student store.UserID, p *study.Problem) (seed uint64, _ *tutor.Exercise, _ error) {
	const tries = 20 // a problem may have a few seeds on which it cannot be solved
	for try := range tries {
		if p.Varies() {
			seed = a.Random(student, "variant", p.Name, strconv.Itoa(try))
		}
		e, err := s.study.Exercise(ctx, p, seed)
		if _, unsolvable := errors.AsType[spec.Faults](err); !unsolvable {
			return seed, e, err
		}
	}
	return 0, nil, school.Conflict.Because(message.New("assignment.no-variant")) // the faults would show formulas
}
