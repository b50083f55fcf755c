package assignment

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Sheet is what one student is set, for handing out on paper.
type Sheet struct {
	Line
	Problems []SheetProblem
}

// A SheetProblem is a task in one student's variant.
type SheetProblem struct {
	Task
	Exercise *tutor.Exercise
}

// Sheet returns that of a line of a roll, and stores nothing. It has the
// problems and the numbers that its student has on screen, or will have.
func (s *Service) Sheet(ctx context.Context, roll Roll, line Line) (Sheet, error) {
	attempts, err := s.db.Attempts(ctx, line.Student.ID, roll.ID)
	if err != nil {
		return Sheet{}, err
	}
	sheet := Sheet{Line: line}
	for _, m := range line.Marks {
		task, ok := roll.Task(m.Task.Problem)
		if m.NotSet || !ok {
			continue
		}
		var e *tutor.Exercise
		if i := slices.IndexFunc(attempts, func(a store.Attempt) bool { return a.Problem == task.Problem }); i >= 0 {
			e, err = s.exerciseOf(ctx, attempts[i])
		} else {
			_, e, err = s.variant(ctx, roll.Assignment.Assignment, line.Student.ID, task.Content)
		}
		if err != nil {
			return Sheet{}, err
		}
		sheet.Problems = append(sheet.Problems, SheetProblem{task, e})
	}
	return sheet, nil
}

func (s *Service) exerciseOf(ctx context.Context, a store.Attempt) (*tutor.Exercise, error) {
	p, err := s.study.Version(ctx, a.Problem, a.Version)
	if err != nil {
		return nil, err
	}
	return s.study.Exercise(ctx, p, a.Seed)
}
