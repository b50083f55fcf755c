package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/sheet"
)

// Sheets returns the marks as a spreadsheet: a row for each student, and then a sheet with
// a row for each mark. A task that has neither work nor a mark has an empty cell,
// and so has one that the student was not set, which the second sheet leaves out.
func (g *Grid) Sheets(lang message.Language) []sheet.Sheet {
	w := writer{lang}
	titles := make([]string, len(g.Tasks))
	for i, t := range g.Tasks {
		titles[i] = strconv.Itoa(i+1) + ". " + strings.ReplaceAll(t.Title.In(lang), "$", "")
	}
	marks := [][]sheet.Cell{w.header(titles)}
	details := [][]sheet.Cell{w.words("report.student", "report.login", "report.problem", "report.mark", "report.out-of",
		"report.engine-percent", "report.progress-percent", "report.state", "report.notes", "report.comment", "homework.penalty-column")}
	for _, row := range g.Rows {
		sums := make([]Sum, len(row.Cells))
		for i, c := range row.Cells {
			if sums[i] = c.Sum(); c.NotSet {
				continue
			}
			details = append(details, []sheet.Cell{
				sheet.Text(row.Name), sheet.Text(row.Login), sheet.Text(titles[i]), earned(sums[i]), points(c.Task.Points),
				percent(c.Engine.Score), percent(c.Engine.Progress), w.text(c.State()), w.text(c.Notes()), sheet.Text(c.Comment), penalty(sums[i]),
			})
		}
		marks = append(marks, w.row(row.Student, sums, row.Sum))
	}
	return []sheet.Sheet{w.sheet("report.marks", marks), w.sheet("report.details", details)}
}

// Sheets returns the grades as a spreadsheet, with a row for each student.
func (g *Grades) Sheets(lang message.Language) []sheet.Sheet {
	w := writer{lang}
	titles := make([]string, len(g.Assignments))
	for i, a := range g.Assignments {
		titles[i] = strconv.Itoa(i+1) + ". " + a.Title
	}
	rows := [][]sheet.Cell{w.header(titles)}
	for _, r := range g.Rows {
		rows = append(rows, w.row(r.Student, r.Totals, r.Sum))
	}
	return []sheet.Sheet{w.sheet("report.grades", rows)}
}

// State words how far the student has come.
func (c Cell) State() message.Phrase {
	switch {
	case c.Solved:
		return message.New("report.solved")
	case c.Started:
		return message.New("report.started")
	}
	return message.New("report.not-started")
}

// Notes words why the mark is not simply the engine's.
func (c Cell) Notes() message.List {
	notes := c.Sum().Notes()
	if c.Held {
		notes = append(notes, message.New("report.held"))
	}
	return notes
}

// Notes words what is out of the ordinary in some of the marks.
func (s Sum) Notes() (notes message.List) {
	if s.Provisional {
		notes = append(notes, message.New("report.provisional"))
	}
	if s.Manual {
		notes = append(notes, message.New("report.manual"))
	}
	switch {
	case s.NotSet:
		notes = append(notes, message.New("homework.unset"))
	case s.Late && Round(s.Penalty) > 0:
		notes = append(notes, message.New("homework.late-note").With("percent", strconv.FormatFloat(math.Round(100*s.Penalty/s.Points), 'f', 0, 64)))
	case s.Late:
		notes = append(notes, message.New("homework.late-sign"))
	}
	return notes
}

// A writer makes cells in one language.
type writer struct{ lang message.Language }

func (w writer) text(p message.Phrase) sheet.Cell { return sheet.Text(p.In(w.lang)) }

func (w writer) words(ids ...string) (cells []sheet.Cell) {
	for _, id := range ids {
		cells = append(cells, w.text(message.New(id)))
	}
	return cells
}

func (w writer) sheet(id string, rows [][]sheet.Cell) sheet.Sheet {
	return sheet.Sheet{Name: message.New(id).In(w.lang), Rows: rows}
}

func (w writer) header(titles []string) []sheet.Cell {
	cells := w.words("report.student", "report.login")
	for _, title := range titles {
		cells = append(cells, sheet.Text(title))
	}
	return slices.Concat(cells, w.words("report.total", "report.out-of", "report.percent", "report.notes"))
}

// row ends in notes that name columns by their numbers, so that the marks stay plain numbers.
func (w writer) row(student Student, parts []Sum, total Sum) []sheet.Cell {
	cells := []sheet.Cell{sheet.Text(student.Name), sheet.Text(student.Login)}
	var notes []string
	for i, part := range parts {
		cells = append(cells, earned(part))
		if note := part.Notes().In(w.lang); note != "" {
			notes = append(notes, strconv.Itoa(i+1)+": "+note)
		}
	}
	return append(cells, points(total.Earned), points(total.Points), percent(total.Share()), sheet.Text(strings.Join(notes, " · ")))
}

func earned(s Sum) sheet.Cell {
	if !s.Started {
		return sheet.Cell{}
	}
	return points(s.Earned)
}

func penalty(s Sum) sheet.Cell {
	if !s.Late {
		return sheet.Cell{}
	}
	return points(s.Penalty)
}

// Round drops the noise of binary fractions from a mark, and keeps enough for marks to add up.
func Round(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func points(x float64) sheet.Cell { return sheet.Number(Round(x)) }

func percent(share float64) sheet.Cell { return sheet.Number(math.Round(share*1e4) / 100) }
