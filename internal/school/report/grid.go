package report

import (
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Grid is every student's marks on an assignment.
type Grid struct {
	Scope
	Rows []Row // one for each student
}

// A Row is one student's marks on an assignment.
type Row struct {
	Student
	Cells []Cell // one for each task
	Sum
}

// A Cell is a mark on a task.
type Cell struct{ mark.Mark }

// Sum returns the mark as a sum of one.
func (c Cell) Sum() Sum {
	if c.Unset {
		return Sum{Unset: true}
	}
	return Sum{
		Earned: c.Earned(), Points: c.Task.Points, Penalty: c.Penalty * c.Task.Points,
		Started: c.Started || c.Manual, Finished: c.Solved, Provisional: c.Provisional, Manual: c.Manual, Late: c.Late,
	}
}

// A Sum is some marks added up.
type Sum struct {
	Earned, Points float64
	Penalty        float64 // the points that late work has cost, which are not among those earned
	Unset          bool    // it is of one problem of a pool, which the student did not draw
	Started        bool    // there is work or a manual mark
	Finished       bool    // all their problems are solved
	Provisional    bool    // some of them are
	Manual         bool    // likewise
	Late           bool    // likewise
}

// Share returns the part of the points that was earned, from 0 to 1.
func (s Sum) Share() float64 { return mark.Total{Earned: s.Earned, Points: s.Points}.Share() }

// Grid returns the marks of an assignment.
func (s *Service) Grid(ctx context.Context, user store.User, id store.AssignmentID) (*Grid, error) {
	scope, err := s.scope(ctx, user, id)
	if err != nil {
		return nil, err
	}
	ledger, err := s.db.Ledger(ctx, id)
	if err != nil {
		return nil, err
	}
	ledger.Tasks = scope.tasks() // so that rows and columns agree even if one is being added
	book, g := mark.NewBook(ledger), &Grid{Scope: scope}
	for _, student := range scope.Students {
		g.Rows = append(g.Rows, rowOf(student, book.Of(student.ID)))
	}
	return g, nil
}

func rowOf(student Student, total mark.Total) Row {
	row := Row{Student: student, Cells: make([]Cell, len(total.Marks))}
	row.Sum = Sum{
		Earned: total.Earned, Points: total.Points, Penalty: total.Penalty,
		Started: total.Started, Provisional: total.Provisional, Late: total.Late, Finished: len(total.Marks) > 0,
	}
	for i, m := range total.Marks {
		row.Cells[i] = Cell{m}
		row.Finished = row.Finished && (m.Solved || m.Unset)
		row.Manual = row.Manual || m.Manual
	}
	return row
}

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
