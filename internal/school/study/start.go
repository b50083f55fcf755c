package study

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Task is the variant that an attempt is made at.
type Task struct {
	Assignment store.AssignmentID
	Problem    string
	Version    store.VersionID // which must have been saved
	Seed       uint64
	Drill      bool
}

// Current returns the user's latest practice attempt at a problem. If there is none it
// returns the blank one that [Service.Start] would begin, and stores nothing.
func (s *Service) Current(ctx context.Context, user store.UserID, name string) (*Attempt, error) {
	p, err := s.Problem(name)
	if err != nil {
		return nil, err
	}
	row, err := s.db.LatestAttempt(ctx, user, store.Practice, name)
	if errors.Is(err, store.ErrNotFound) {
		row, err = store.Attempt{Problem: name, Version: p.Version}, nil
	}
	if err != nil {
		return nil, err
	}
	return s.show(ctx, row)
}

// Start resumes the user's latest practice attempt at a problem, or begins the first, on seed 0.
func (s *Service) Start(ctx context.Context, user store.UserID, name string) (*Attempt, error) {
	p, err := s.Problem(name)
	if err != nil {
		return nil, err
	}
	return s.StartTask(ctx, user, Task{Problem: name, Version: p.Version})
}

// StartTask resumes the user's latest attempt at a task's problem, or begins the first.
// The caller has checked that the task is this user's.
func (s *Service) StartTask(ctx context.Context, user store.UserID, task Task) (*Attempt, error) {
	return s.startAfter(ctx, user, task, 0)
}

// AnotherVariant begins a new practice attempt after the given one: at the problem as it is
// offered now, with other numbers if it has any. If a later one exists, it returns the latest.
func (s *Service) AnotherVariant(ctx context.Context, user store.UserID, id AttemptID) (*Attempt, error) {
	row, err := s.own(ctx, user, id)
	if err != nil {
		return nil, err
	}
	if row.Assignment != store.Practice {
		return nil, school.Forbidden.Because(message.New("study.one-variant"))
	}
	if row.Task != "" {
		return s.startOwnAfter(ctx, user, row.Task, row.Number)
	}
	p, err := s.Problem(row.Problem)
	if err != nil {
		return nil, err
	}
	seed, err := s.seedAfter(ctx, p, row.Seed)
	if err != nil {
		return nil, err
	}
	return s.startAfter(ctx, user, Task{Problem: p.Name, Version: p.Version, Seed: seed}, row.Number)
}

// OtherVariants returns the user's other practice attempts at the problem of one, if they have
// done anything in them: the last worked on first.
func (s *Service) OtherVariants(ctx context.Context, user store.UserID, a *Attempt) ([]store.Attempt, error) {
	if a.ID == "" || a.Assignment != store.Practice {
		return nil, nil
	}
	rows, err := s.db.RecentPractice(ctx, user, a.Problem.Name)
	i := slices.IndexFunc(rows, func(row store.Attempt) bool { return row.ID == a.ID })
	if i < 0 {
		return nil, err
	}
	task := rows[i].Task
	return slices.DeleteFunc(rows, func(row store.Attempt) bool { return row.ID == a.ID || row.Revision == 0 || row.Task != task }), nil
}

// startAfter returns the latest attempt if its number is past the given one, and else begins the next.
func (s *Service) startAfter(ctx context.Context, user store.UserID, task Task, number int) (*Attempt, error) {
	if user == "" {
		return nil, school.Unauthenticated.Because(message.New("server.sign-in"))
	}
	latest, err := s.db.LatestAttempt(ctx, user, task.Assignment, task.Problem)
	switch {
	case err != nil && !errors.Is(err, store.ErrNotFound):
		return nil, err
	case latest.Number > number:
		return s.show(ctx, latest)
	}
	now := time.Now()
	row := store.Attempt{
		ID: store.NewID[AttemptID](), User: user, Assignment: task.Assignment, Problem: task.Problem,
		Number: number + 1, Version: task.Version, Seed: task.Seed, Drill: task.Drill, CreatedAt: now, UpdatedAt: now,
	}
	attempt, err := s.show(ctx, row) // what cannot be shown is not stored
	if err != nil {
		return nil, err
	}
	if row.Draw = attempt.Exercise.Draw(); row.Assignment != store.Practice {
		row.Givens = givensOf(attempt.Exercise)
	}
	switch err := s.add(ctx, row); {
	case errors.Is(err, store.ErrConflict): // another request came first
		return s.startAfter(ctx, user, task, number)
	case err != nil:
		return nil, err
	}
	return attempt, nil
}

func (s *Service) add(ctx context.Context, row store.Attempt) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if row.Assignment != store.Practice {
			if err := s.assignments.Admit(ctx, tx, row); err != nil {
				return err
			}
		}
		return tx.AddAttempt(ctx, row)
	})
}

// seedAfter returns the next seed that gives other numbers, or 0 if none near does.
// Students so go through the same variants, which the cache limiter between them.
func (s *Service) seedAfter(ctx context.Context, p *Problem, seed uint64) (uint64, error) {
	const tries = 30
	if !p.Varies() {
		return 0, nil
	}
	var last string
	for next := seed; next <= seed+tries; next++ {
		e, err := s.Exercise(ctx, p, next)
		if _, unsolvable := errors.AsType[spec.Faults](err); unsolvable {
			continue
		}
		if err != nil {
			return 0, err
		}
		if next == seed {
			last = givens(e)
		} else if givens(e) != last {
			return next, nil
		}
	}
	return 0, nil
}

// givens spells out all that a variant gives.
func givens(e *tutor.Exercise) string {
	view := e.View()
	all := message.List{view.Statement}
	for _, prompt := range view.Prompts() {
		for i := 0; prompt.Choice != nil && i < len(prompt.Choice.Options); i++ {
			all = append(all, prompt.Choice.Options[i].Text)
		}
	}
	for _, symbol := range e.Symbols {
		if value := e.Written(symbol); value != nil {
			all = append(all, message.Verbatim(value.LaTeX()))
		}
	}
	return all.In(message.English)
}

type variant struct {
	version store.VersionID
	seed    uint64
}

// Exercise returns a variant of a problem. The error is [spec.Faults] or that of the context.
func (s *Service) Exercise(ctx context.Context, p *Problem, seed uint64) (*tutor.Exercise, error) {
	return s.redraw(ctx, p, seed, "")
}

func (s *Service) redraw(ctx context.Context, p *Problem, seed uint64, draw string) (*tutor.Exercise, error) {
	if !p.Varies() {
		seed = 0 // as the engine has it
	}
	key := variant{p.Version, seed}
	if e, ok := s.exercises.get(key); ok {
		return e, nil
	}
	v, err := p.Redraw(ctx, seed, draw)
	if err != nil {
		return nil, err
	}
	e, err := s.twins.exerciseOf(ctx, p.Version, v)
	if err != nil {
		return nil, err
	}
	s.exercises.put(key, e, exerciseSize(e))
	return e, nil
}
