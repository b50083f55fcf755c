package assignment

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Summary is how far a class has come with an assignment.
type Summary struct {
	store.Assignment
	Problems          int
	Students, Started int
	Mean              float64 // share of the points, among those who have started
}

// Overview returns the assignments of a class that the user teaches, the latest to open first.
func (s *Service) Overview(ctx context.Context, user store.User, class store.ClassID) ([]Summary, error) {
	students, err := s.classes.Students(ctx, user, class)
	if err != nil {
		return nil, err
	}
	ledgers, err := s.db.Ledgers(ctx, class)
	if err != nil {
		return nil, err
	}
	var all []Summary
	for _, ledger := range slices.Backward(ledgers) {
		book := mark.NewBook(ledger)
		summary := Summary{Assignment: book.Assignment, Problems: len(book.Set("")), Students: len(students)}
		for _, student := range students {
			if total := book.Of(student.ID); total.Started {
				summary.Started++
				summary.Mean += total.Share()
			}
		}
		summary.Mean /= float64(max(summary.Started, 1))
		all = append(all, summary)
	}
	return all, nil
}

// A Roll is an assignment with everyone's marks.
type Roll struct {
	Assignment
	Book  *mark.Book
	Lines []Line // by the students' names
}

// A Line is one student of a roll.
type Line struct {
	Student store.User
	store.Paper
	mark.Total
}

// Roll returns an assignment that the user teaches, with everyone's marks.
func (s *Service) Roll(ctx context.Context, user store.User, id ID) (roll Roll, err error) {
	if roll.Assignment, err = s.Teaching(ctx, user, id); err != nil {
		return Roll{}, err
	}
	students, err := s.classes.Students(ctx, user, roll.Class.ID)
	if err != nil {
		return Roll{}, err
	}
	if roll.Book, err = mark.OfClass(ctx, s.db.Reader, id); err != nil {
		return Roll{}, err
	}
	for _, student := range students {
		roll.Lines = append(roll.Lines, Line{Student: student, Paper: roll.Book.Papers[student.ID], Total: roll.Book.Of(student.ID)})
	}
	return roll, nil
}

// Outdated reports whether regrading has something to do in a task: the library has a
// newer version, or some attempt is still at an older one or was judged by an earlier engine.
func (r Roll) Outdated(task Task) bool {
	return task.Newest != task.Version || r.Book.Behind(task.Problem, task.Version) || r.Book.Inherited(task.Problem) > 0
}

// Inherited returns how many of the attempts an earlier engine has judged.
func (r Roll) Inherited() (n int) {
	for _, task := range r.Tasks {
		n += r.Book.Inherited(task.Problem)
	}
	return n
}
