package report_test

import (
	"errors"
	"testing"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/report/reporttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestAWaitingDisputeSolvesNothing(t *testing.T) {
	t.Parallel()
	c, ctx := reporttest.New(t, storetest.Open(t)), t.Context()
	id := c.Assign(assignment.Settings{Title: "Squares"})
	if a := c.Work(id, "Ada", "square", "x^2", "dispute 1"); !a.Solved {
		t.Fatal("the disputed answer does not count for now")
	}
	want := func(solved bool) {
		t.Helper()
		grid, noGrid := c.Reports.Grid(ctx, c.Teacher, id)
		m, noMap := c.Reports.Map(ctx, c.Teacher, id, "square")
		c.Must(errors.Join(noGrid, noMap))
		if cell := grid.Rows[0].Cells[1]; cell.Sum().Finished != solved || cell.Share != 1 || (len(m.Solved) == 1) != solved {
			t.Errorf("the grid has %+v, and the map %+v", cell, m.Solved)
		}
	}
	want(false)
	open, err := c.DB.OpenDisputes(ctx, c.ID)
	c.Must(err)
	c.Must(c.Disputes.Accept(ctx, c.Teacher, []store.DisputeID{open[0].ID}, ""))
	want(true)
}

func TestAnAwardOfTheWholeMarkSolves(t *testing.T) {
	t.Parallel()
	for share, solved := range map[float64]bool{0.9: false, 1: true} {
		c, ctx := reporttest.New(t, storetest.Open(t)), t.Context()
		id := c.Assign(assignment.Settings{Title: "Sledges"})
		c.Work(id, "Ada", "sledge", "v = (", "dispute 1")
		open, err := c.DB.OpenDisputes(ctx, c.ID)
		c.Must(err)
		c.Must(c.Disputes.Award(ctx, c.Teacher, []store.DisputeID{open[0].ID}, share, false, ""))
		grid, noGrid := c.Reports.Grid(ctx, c.Teacher, id)
		m, noMap := c.Reports.Map(ctx, c.Teacher, id, "sledge")
		c.Must(errors.Join(noGrid, noMap))
		if cell := grid.Rows[0].Cells[0]; cell.Solved != solved || (len(m.Solved) == 1) != solved || (len(m.Working) == 0) != solved {
			t.Errorf("with %v the grid has %+v, and the map %+v", share, cell, m.Solved)
		}
	}
}
