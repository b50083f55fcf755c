package assignment

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// MaxRounds is the most attempts that a student has at one drill.
const MaxRounds = 50

// checkDrills refuses the rules that a drill cannot keep: it lives on feedback, and its mark has no history to tell what was late.
func checkDrills(a store.Assignment, tasks []store.Task) error {
	switch {
	case !slices.ContainsFunc(tasks, store.Task.IsDrill):
	case a.Exam:
		return Faults{ProblemsField: message.New("skills.no-exam")}.Refusal()
	case !a.LateUntil.IsZero():
		return Faults{LateField: message.New("skills.no-late-work")}.Refusal()
	}
	return nil
}

// NextRound begins the user's next attempt at a drill, with numbers that they have not had in it.
// While they have done nothing in the latest, it returns that.
func (s *Service) NextRound(ctx context.Context, user store.User, id ID, problem string) (*study.Attempt, error) {
	latest, err := s.Start(ctx, user, id, problem)
	switch {
	case err != nil:
		return nil, err
	case !latest.Drill:
		return nil, school.Forbidden.Because(message.New("study.one-variant"))
	case latest.Revision == 0:
		return latest, nil
	case latest.Rules.Closed(time.Now()):
		return nil, school.Forbidden.Because(message.New("study.closed"))
	}
	seat, err := s.seat(ctx, user, id)
	if err != nil {
		return nil, err
	}
	task, err := taskSet(ctx, s.db.Reader, seat, user.ID, problem)
	if err != nil {
		return nil, err
	}
	rounds, err := s.db.Rounds(ctx, user.ID, id, problem)
	if err != nil {
		return nil, err
	}
	seed, err := s.freshSeed(ctx, seat.Assignment, user.ID, task, rounds)
	if err != nil {
		return nil, err
	}
	after := 1 + slices.IndexFunc(rounds, func(a store.Attempt) bool { return a.ID == latest.ID }) // another request may have added one
	return s.study.StartRound(ctx, user.ID, study.Task{Assignment: id, Problem: problem, Version: task.Version, Seed: seed, Drill: true}, after)
}

// freshSeed draws one whose variant is not that of any round so far.
func (s *Service) freshSeed(ctx context.Context, a store.Assignment, student store.UserID, task store.Task, rounds []store.Attempt) (uint64, error) {
	const tries = 60
	p, err := s.study.Version(ctx, task.Problem, task.Version)
	if err != nil {
		return 0, err
	}
	had := map[string]bool{}
	// isNew notes a variant, and reports whether it can be solved and was not noted before.
	isNew := func(seed uint64) (bool, error) {
		numbers, err := s.study.VariantKey(ctx, p, seed)
		if _, unsolvable := errors.AsType[spec.Faults](err); unsolvable || had[numbers] {
			return false, nil
		}
		had[numbers] = true
		return true, err
	}
	for _, round := range rounds {
		if _, err := isNew(round.Seed); err != nil {
			return 0, err
		}
	}
	for try := 0; try < tries && len(rounds) < MaxRounds; try++ {
		seed := a.Random(student, "round", task.Problem, strconv.Itoa(len(rounds)), strconv.Itoa(try))
		if ok, err := isNew(seed); ok {
			return seed, err
		}
	}
	return 0, school.Conflict.Because(message.New("skills.no-more-rounds"))
}
