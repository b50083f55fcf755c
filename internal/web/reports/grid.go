package reports

import (
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A table is marks by student and column: the tasks of an assignment, or the assignments of a class.
type table struct {
	caption message.Phrase
	columns []column
	rows    []row
}

type column struct {
	title  message.Phrase
	url    string
	points float64
}

type row struct {
	report.Student
	url   string // may be empty
	cells []cell
	total report.Sum
}

type cell struct {
	report.Sum
	url  string
	held bool
}

func tableOfGrid(g *report.Grid) table {
	id := g.Assignment.ID
	t := table{caption: message.New("report.grid-caption")}
	for _, task := range g.Tasks {
		t.columns = append(t.columns, column{task.Title, stuckTab.about(id, &task), task.Points})
	}
	for _, r := range g.Rows {
		next := row{Student: r.Student, url: view.StudentURL(id, r.ID), total: r.Sum}
		for _, c := range r.Cells {
			url := next.url
			if c.Attempt != "" {
				url = view.ReplayURL(c.Attempt)
			}
			next.cells = append(next.cells, cell{c.Sum(), url, c.Held})
		}
		t.rows = append(t.rows, next)
	}
	return t
}

func tableOfGrades(g *report.Grades) table {
	t := table{caption: message.New("report.grades-caption")}
	for i, a := range g.Assignments {
		t.columns = append(t.columns, column{message.Verbatim(a.Title), marksTab.url(a.ID), g.Points[i]})
	}
	for _, r := range g.Rows {
		next := row{Student: r.Student, total: r.Sum}
		for i, total := range r.Totals {
			next.cells = append(next.cells, cell{Sum: total, url: view.StudentURL(g.Assignments[i].ID, r.ID)})
		}
		t.rows = append(t.rows, next)
	}
	return t
}

// A tally sums up a column.
type tally struct {
	started, finished, provisional int
	shares                         float64
}

func (t table) tally(pick func(row) report.Sum) (sum tally) {
	for _, r := range t.rows {
		s := pick(r)
		if s.Started {
			sum.started++
			sum.shares += s.Share()
		}
		if s.Finished {
			sum.finished++
		}
		if s.Provisional {
			sum.provisional++
		}
	}
	return sum
}

func (t table) column(i int) tally { return t.tally(func(r row) report.Sum { return r.cells[i].Sum }) }
func (t table) totals() tally      { return t.tally(func(r row) report.Sum { return r.total }) }

// average is that of those who have started.
func (t tally) average() string {
	if t.started == 0 {
		return "–"
	}
	return view.Percent(t.shares / float64(t.started))
}

// A sign is one thing that a cell tells besides its mark. Each has an icon, so colour is never needed.
type sign struct {
	class string
	icon  view.Glyph
	words string
	on    func(cell) bool
}

const iconLate view.Glyph = "M7 4h10M7 20h10M8 4c0 7 8 9 8 16M16 4c0 7-8 9-8 16" // an hourglass

var signs = []sign{
	{"solved", view.IconCheck, "report.solved", func(c cell) bool { return c.Finished }},
	{"provisional", iconClock, "report.provisional", func(c cell) bool { return c.Provisional }},
	{"manual", view.IconPencil, "report.manual", func(c cell) bool { return c.Manual }},
	{"late", iconLate, "homework.late-sign", func(c cell) bool { return c.Late }},
	{"held", view.IconLock, "report.held", func(c cell) bool { return c.held }},
}

func (c cell) signs() (shown []sign) {
	for _, s := range signs {
		if s.on(c) {
			shown = append(shown, s)
		}
	}
	return shown
}

func (c cell) classes() []string {
	classes := []string{"mark"}
	for _, s := range c.signs() {
		classes = append(classes, s.class)
	}
	return classes
}
