package report_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/report/reporttest"
	"github.com/steptrace/steptrace/internal/school/sheet"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// want compares some lines with a text, whose indentation does not count.
func want(t *testing.T, got []string, text string) {
	t.Helper()
	if have, wanted := strings.Join(got, "\n"), strings.TrimSpace(strings.ReplaceAll(text, "\t", "")); have != wanted {
		t.Errorf("got\n%s\nwant\n%s", have, wanted)
	}
}

func csvOf(c *reporttest.Class, s sheet.Sheet) []string {
	var text strings.Builder
	c.Must(sheet.WriteCSV(&text, s.Rows, sheet.Commas()))
	return strings.Split(strings.Trim(text.String(), "\uFEFF\r\n"), "\r\n")
}

func groupsOf(f *report.Findings) (groups []string) {
	for _, g := range f.Groups {
		parts := []string{fmt.Sprint(g.Code, " ", g.Students)}
		for _, l := range g.Lines {
			parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s: %s %s", l.Name, l.Text, l.Fate)))
		}
		groups = append(groups, strings.Join(parts, " | "))
	}
	return groups
}

func names(all []report.Work) (names []string) {
	for _, w := range all {
		names = append(names, w.Name)
	}
	return names
}

func placesOf(m *report.Map) []string {
	lines := []string{fmt.Sprint("solved ", names(m.Solved), " finishing ", names(m.Finishing), " waiting ", len(m.Waiting))}
	for f, p := range m.Places {
		lines = append(lines, fmt.Sprint(m.Variant.Formulas[f].ID.Text, " shown ", p.Shown, " hinted ", p.Hinted, " stuck ", names(p.Stuck)))
	}
	return lines
}

func TestReportsOfALesson(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		c, ctx := reporttest.New(t, db), t.Context()
		id := c.Lesson()
		// None of this may show: one who has left, other assignments, and another class.
		c.Work(id, "Zed", "sledge", "N = m g", "?", "a = 4.42 m/s^2")
		c.Write(func(ctx context.Context, tx *store.Tx) error { return tx.RemoveMember(ctx, c.ID, c.Student("Zed").ID) })
		c.Work(c.Assign(assignment.Settings{Title: "Again"}), "Gus", "sledge", "F_f = mu N", "N = m g")
		c.Assign(assignment.Settings{Title: "Next week", OpensAt: time.Now().AddDate(0, 0, 7)})
		reporttest.New(t, db).Lesson()

		grid, err := c.Reports.Grid(ctx, c.Teacher, id)
		c.Must(err)
		want(t, csvOf(c, grid.Sheets(message.English)[0]), `
			Student,Login,1. A sledge on a slope,2. The square of x + k,Total,Out of,Percent,Notes
			Ada,,4,,4,5,80,
			Ben,,1.05,0,1.05,5,21,
			Cy,,1.4,0,1.4,5,28,
			Dee,,0.7,,0.7,5,14,1: provisional
			Eve,,2.8,,2.8,5,56,
			Flo,,,0.5,0.5,5,10,2: set by hand
			Gus,,,,0,5,0,`)

		grades, err := c.Reports.Grades(ctx, c.Teacher, c.ID)
		c.Must(err)
		want(t, csvOf(c, grades.Sheets(message.English)[0]), `
			Student,Login,1. Forces,2. Again,Total,Out of,Percent,Notes
			Ada,,4,,4,10,40,
			Ben,,1.05,,1.05,10,10.5,
			Cy,,1.4,,1.4,10,14,
			Dee,,0.7,,0.7,10,7,1: provisional
			Eve,,2.8,,2.8,10,28,
			Flo,,0.5,,0.5,10,5,1: set by hand
			Gus,,,0.7,0.7,10,7,`)

		m, err := c.Reports.Map(ctx, c.Teacher, id, "")
		c.Must(err)
		want(t, placesOf(m), `
			solved [Ada] finishing [Eve] waiting 2
			normal shown 3 hinted 0 stuck [Ben Dee]
			friction shown 2 hinted 1 stuck [Cy]
			downhill shown 4 hinted 1 stuck []
			newton shown 2 hinted 0 stuck []`)

		m, err = c.Reports.Map(ctx, c.Teacher, id, "square")
		c.Must(err)
		want(t, append(placesOf(m), names(m.Working)...), `
			solved [] finishing [] waiting 5
			Ben
			Cy`)

		found, err := c.Reports.Errors(ctx, c.Teacher, id, "")
		c.Must(err)
		want(t, groupsOf(found), `
			mistake 3 | Ada: N = m g edit | Ben: N = 68.6 N | Dee: N = m g | Ben: N = m g
			mistake 2 | Ben: x^2 | Cy: x^2
			sign 1 | Ada: m a = F_x + F_f withdraw
			unreadable 1 | Ben: F_x = = 3
			mistake 1 | Cy: m a = F_x`)

		found, err = c.Reports.Errors(ctx, c.Teacher, id, "square")
		c.Must(err)
		want(t, groupsOf(found), `mistake 2 | Ben: x^2 | Cy: x^2`)

		found, err = c.Reports.Doubts(ctx, c.Teacher, id, "")
		c.Must(err)
		want(t, groupsOf(found), `bare-value 1 | Dee: F_x = 39.3 N`)
	})
}

func TestReplay(t *testing.T) {
	t.Parallel()
	c := reporttest.New(t, storetest.Open(t))
	id := c.Assign(assignment.Settings{Title: "Forces", Hints: true})
	a := c.Work(id, "Ada", "sledge", "N = m g", "F_f = mu N", "?", "edit 1 N = m g cos(alpha)", "withdraw 1", "m a = F_x", "dispute 2")
	r, err := c.Reports.Replay(t.Context(), c.Teacher, a.ID, report.Latest)
	c.Must(err)
	if !r.Mark.Provisional {
		t.Error("the mark is not provisional")
	}
	var lines []string
	for _, e := range r.Events {
		then, err := c.Reports.Replay(t.Context(), c.Teacher, a.ID, e.Revision)
		c.Must(err)
		var verdicts []string
		for _, step := range then.Steps {
			verdicts = append(verdicts, step.Verdict)
		}
		lines = append(lines, fmt.Sprintf("%s %d %q: %v, hints %d, progress %v", e.Kind, e.Number, e.Before, verdicts, len(then.Hints), then.Progress))
	}
	want(t, lines, `
		submit 1 "": [incorrect], hints 0, progress 0
		submit 2 "": [incorrect correct], hints 0, progress 0.25
		hint 0 "": [incorrect correct], hints 1, progress 0.25
		edit 1 "N = m g": [correct correct], hints 1, progress 0.5
		withdraw 1 "N = m g cos(alpha)": [correct], hints 1, progress 0.25
		submit 2 "": [correct incorrect], hints 1, progress 0.25
		allow 2 "": [correct correct], hints 1, progress 0.5`)

	r, err = c.Reports.Replay(t.Context(), c.Teacher, a.ID, 1)
	c.Must(err)
	if reason := r.Reasons[1].In(message.English); !strings.Contains(reason, "68.6") {
		t.Errorf("the reason has no values: %s", reason)
	}
	if r, err = c.Reports.Replay(t.Context(), c.Teacher, a.ID, -3); err != nil || len(r.Steps) > 0 || r.Progress > 0 {
		t.Errorf("before the start: %+v, %v", r, err)
	}
}

func TestRegradingChangesTheReportsAndNotThePast(t *testing.T) {
	t.Parallel()
	c, ctx := reporttest.New(t, storetest.Open(t)), t.Context()
	id := c.Assign(assignment.Settings{Title: "Forces"})
	a := c.Work(id, "Ada", "sledge", "N = m g sin(alpha)")
	before := a.Problem.Version
	task, err := c.DB.Task(ctx, id, "sledge")
	c.Must(err)
	amended, err := c.Library.AddMistake(ctx, library.Author{User: c.Teacher, Owner: c.Teacher}, task.Library, library.Mistake{InsteadOf: "normal", Equation: "N = m*g*sin(alpha)", Message: "Which side is next to the angle?"})
	c.Must(err)
	_, err = regrade.New(c.DB, c.Study, c.Assignments).Apply(ctx, c.Teacher, id, regrade.Order{Versions: map[string]store.VersionID{"sledge": amended.Version}})
	c.Must(err)

	found, err := c.Reports.Errors(ctx, c.Teacher, id, "")
	c.Must(err)
	want(t, groupsOf(found), `mistake 1 | Ada: N = m g sin(alpha)`)
	for revision, version := range map[int]store.VersionID{1: before, 2: amended.Version} {
		r, err := c.Reports.Replay(ctx, c.Teacher, a.ID, revision)
		c.Must(err)
		if r.Problem.Version != version || (r.Steps[0].Code == "mistake") != (revision == 2) {
			t.Errorf("at %d: version %s, code %s", revision, r.Problem.Version, r.Steps[0].Code)
		}
	}
}

func TestOnlyTheTeacherHasReports(t *testing.T) {
	t.Parallel()
	c, ctx := reporttest.New(t, storetest.Open(t)), t.Context()
	practice, err := c.Study.Start(ctx, c.Student("Ada").ID, "sledge")
	c.Must(err)
	id := c.Assign(assignment.Settings{Title: "Forces"})
	attempt := c.Work(id, "Ada", "sledge", "N = m g").ID
	refused := func(what string, err error) {
		if !errors.Is(err, school.NotFound) {
			t.Errorf("%s: %v", what, err)
		}
	}
	for _, user := range []store.User{c.Student("Ada"), reporttest.New(t, c.DB).Teacher, {}} {
		refused(user.Name+", grades", failure(c.Reports.Grades(ctx, user, c.ID)))
		refused(user.Name+", grid", failure(c.Reports.Grid(ctx, user, id)))
		refused(user.Name+", map", failure(c.Reports.Map(ctx, user, id, "")))
		refused(user.Name+", errors", failure(c.Reports.Errors(ctx, user, id, "")))
		refused(user.Name+", doubts", failure(c.Reports.Doubts(ctx, user, id, "")))
		refused(user.Name+", replay", failure(c.Reports.Replay(ctx, user, attempt, 1)))
	}
	refused("practice", failure(c.Reports.Replay(ctx, c.Teacher, practice.ID, 1)))
	refused("no such problem", failure(c.Reports.Map(ctx, c.Teacher, id, "other")))
}

func failure[T any](_ T, err error) error { return err }

func TestALineThatIsPutBackStandsAgain(t *testing.T) {
	t.Parallel()
	c := reporttest.New(t, storetest.Open(t))
	id := c.Assign(assignment.Settings{Title: "Forces"})
	a := c.Work(id, "Ada", "sledge", "N = m g", "F_f = mu N", "withdraw 1")
	_, err := c.Study.Restore(t.Context(), c.Student("Ada").ID, a.ID, "", 1)
	c.Must(err)
	c.Work(id, "Ada", "sledge", "withdraw 2")
	r, err := c.Reports.Replay(t.Context(), c.Teacher, a.ID, report.Latest)
	c.Must(err)
	found, err := c.Reports.Errors(t.Context(), c.Teacher, id, "")
	c.Must(err)
	lines := groupsOf(found)
	for _, e := range r.Events[3:] {
		lines = append(lines, fmt.Sprintf("%s %d %q", e.Kind, e.Number, e.Text+e.Before))
	}
	want(t, lines, `
		mistake 1 | Ada: N = m g
		restore 1 "N = m g"
		withdraw 2 "F_f = mu N"`)
}
