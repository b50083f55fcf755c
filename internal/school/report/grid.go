package report

import (
	"context"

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
	if c.NotSet {
		return Sum{NotSet: true}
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
	NotSet         bool    // it is of one problem of a pool, which the student did not draw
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
		row.Finished = row.Finished && (m.Solved || m.NotSet)
		row.Manual = row.Manual || m.Manual
	}
	return row
}
