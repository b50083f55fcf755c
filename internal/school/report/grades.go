package report

import (
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Grades are every student's totals on the assignments of a class.
type Grades struct {
	Class       store.Class
	Assignments []store.Assignment // those that have opened, in that order
	Points      []float64          // of each
	Rows        []Record
}

// A Record is one student's totals.
type Record struct {
	Student
	Totals []Sum // one for each assignment
	Sum
}

// Grades returns those of a class.
func (s *Service) Grades(ctx context.Context, user store.User, id store.ClassID) (*Grades, error) {
	c, err := s.classes.Teaching(ctx, user, id)
	if err != nil {
		return nil, err
	}
	students, err := s.students(ctx, user, id)
	if err != nil {
		return nil, err
	}
	ledgers, err := s.db.Ledgers(ctx, id)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	ledgers = slices.DeleteFunc(ledgers, func(l store.Ledger) bool { return l.Assignment.OpensAt.After(now) })
	g := &Grades{Class: c}
	for _, student := range students {
		g.Rows = append(g.Rows, Record{Student: student, Sum: Sum{Finished: len(ledgers) > 0}})
	}
	for _, ledger := range ledgers {
		book := mark.NewBook(ledger)
		g.Assignments = append(g.Assignments, book.Assignment)
		g.Points = append(g.Points, book.Of("").Points)
		for i, student := range students {
			g.Rows[i].add(rowOf(student, book.Of(student.ID)).Sum)
		}
	}
	return g, nil
}

func (r *Record) add(s Sum) {
	r.Totals = append(r.Totals, s)
	r.Sum = Sum{
		Earned: r.Earned + s.Earned, Points: r.Points + s.Points, Penalty: r.Penalty + s.Penalty,
		Started: r.Started || s.Started, Finished: r.Finished && s.Finished,
		Provisional: r.Provisional || s.Provisional, Manual: r.Manual || s.Manual, Late: r.Late || s.Late,
	}
}

// Classes returns those that the user teaches, newest first.
func (s *Service) Classes(ctx context.Context, user store.User) ([]store.Membership, error) {
	own, err := s.classes.Of(ctx, user)
	return slices.DeleteFunc(own, func(m store.Membership) bool { return m.Role != store.Teacher }), err
}
