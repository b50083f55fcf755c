package study

import (
	"context"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/engine"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// ErrOtherNumbers means that a version would not give a student the numbers that they have.
var ErrOtherNumbers = errors.New("the version changes the attempt's givens")

// A Move takes the attempts at one task to a version of its problem, and has today's engine
// judge all their steps by it. It is made for a whole class: it looks up neither the rules nor the old
// variant, and leaves the caches to those who are working.
type Move struct {
	To      *Problem
	Marking Marking // the assignment's
	// Also runs in each attempt's transaction, before [Assignments.Marked]. It may be nil.
	Also func(ctx context.Context, tx *store.Tx, before, after store.Attempt) error
}

// Behind returns the attempts at a task that a move has yet to take.
func (s *Service) Behind(ctx context.Context, task store.Task, move Move) ([]store.Attempt, error) {
	return s.db.AttemptsBehind(ctx, task.Assignment, task.Problem, move.To.Version, engine.Fingerprint())
}

// Move moves one attempt, unless it is there already. The error may be [ErrOtherNumbers].
func (s *Service) Move(ctx context.Context, row store.Attempt, move Move) error {
	for row.Version != move.To.Version || LegacyOf(row) != nil {
		st, err := s.moved(ctx, row, move)
		if err != nil {
			return err
		}
		var also store.Change
		if move.Also != nil {
			also = func(ctx context.Context, tx *store.Tx) error { return move.Also(ctx, tx, row, st.row) }
		}
		if err := s.save(ctx, st, row.Standing, also); !errors.Is(err, store.ErrOvertaken) {
			return err
		}
		if row, err = s.db.Attempt(ctx, row.ID); err != nil {
			return err
		}
	}
	return nil
}

// ForeseeMove returns an attempt as a move would leave it, and stores nothing.
func (s *Service) ForeseeMove(ctx context.Context, row store.Attempt, move Move) (store.Attempt, error) {
	st, err := s.moved(ctx, row, move)
	if err != nil {
		return store.Attempt{}, err
	}
	return st.row, nil
}

func (s *Service) moved(ctx context.Context, row store.Attempt, move Move) (*state, error) {
	e, err := s.exerciseOnce(ctx, move.To, row.Seed)
	if _, unsolvable := errors.AsType[spec.Faults](err); unsolvable || err == nil && !keeps(givensOf(e), row.Givens) {
		err = ErrOtherNumbers
	}
	if err != nil {
		return nil, err
	}
	st, err := s.read(ctx, row)
	if err != nil {
		return nil, err
	}
	st.problem, st.row.Version, st.exercise, st.rules.Marking = move.To, move.To.Version, e, move.Marking
	st.row.Legacy = nil
	if row.Revision == 0 {
		return st, nil // an attempt that was only opened must not come to look begun
	}
	st.record(store.Event{Kind: store.Rejudged, Text: string(row.Version)})
	st.row.UpdatedAt = row.UpdatedAt // which says when the student last worked
	if err := st.judgeFrom(ctx, 0); err != nil {
		return nil, err
	}
	st.mark(st.replay.engine)
	return st, st.regradeLateness(ctx)
}

// exerciseOnce is [Service.Exercise] for a variant that only one student is likely to have.
func (s *Service) exerciseOnce(ctx context.Context, p *Problem, seed uint64) (*tutor.Exercise, error) {
	if !p.Varies() {
		return s.Exercise(ctx, p, 0)
	}
	return tutor.NewExercise(ctx, p.Problem, seed)
}

func givensOf(e *tutor.Exercise) store.Givens {
	givens := store.Givens{}
	for slot, q := range e.Quantities {
		if q.Role == problem.Given {
			givens[q.Symbol.Text] = append(givens[q.Symbol.Text], e.Point[slot])
		}
	}
	if e.ListsVariants() {
		for _, n := range e.Tasks[0].Numbers() {
			givens["task"] = append(givens["task"], n.Float(nil))
		}
	}
	addOptions(givens, e)
	return givens
}

// keeps reports whether some givens include all of the old ones, unchanged.
func keeps(givens, old store.Givens) bool {
	for name, values := range old {
		if !slices.EqualFunc(givens[name], values, func(a, b float64) bool { return a == b || expr.Near(a, b, 1e-12) }) {
			return false
		}
	}
	return true
}
