// Package reporttest gives tests a class that has done some work, through the real use cases.
package reporttest

import (
	"context"
	"embed"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Problems are "sledge", which asks for working, "square", which asks for an answer and varies,
// and "drill", whose parts are tasks.
//
//go:embed *.yaml
var Problems embed.FS

// A Class has one teacher. Its methods end the test when they fail.
type Class struct {
	store.Class
	Teacher  store.User
	Students map[string]store.User // by name

	DB          *store.Store
	Study       *study.Service
	Library     *library.Service
	Assignments *assignment.Service
	Disputes    *dispute.Service
	Reports     *report.Service

	tb testing.TB
}

// New returns a class with no students, in Tokyo.
func New(tb testing.TB, db *store.Store) *Class {
	tb.Helper()
	bank, faults := study.ReadFolder(tb.Context(), Problems, "")
	if faults != nil {
		tb.Fatal(faults)
	}
	c := &Class{DB: db, Library: library.New(db, bank), Students: map[string]store.User{}, tb: tb}
	var err error
	c.Study, err = study.New(tb.Context(), study.Config{Store: db, Problems: bank, Assignments: assignment.Proctor{Store: db}})
	c.Must(err)
	classes := class.New(db, account.New(db))
	c.Assignments = assignment.New(assignment.Config{Store: db, Study: c.Study, Classes: classes, Library: c.Library})
	c.Disputes, c.Reports = dispute.New(db, c.Study, classes, c.Library), report.New(db, classes, c.Study)
	c.Class = store.Class{ID: store.NewID[store.ClassID](), Name: "Physics 9B", TimeZone: "Asia/Tokyo", CreatedAt: time.Now()}
	c.Write(func(ctx context.Context, tx *store.Tx) error { return tx.AddClass(ctx, c.Class) })
	c.Teacher = c.enrol("Teacher", store.Teacher)
	return c
}

// Must ends the test if there is an error.
func (c *Class) Must(err error) {
	c.tb.Helper()
	if err != nil {
		c.tb.Fatal(err)
	}
}

// Write makes a change in the store.
func (c *Class) Write(change store.Change) {
	c.tb.Helper()
	c.Must(c.DB.Write(c.tb.Context(), change))
}

func (c *Class) enrol(name string, role store.Role) store.User {
	user := store.User{ID: store.NewID[store.UserID](), Role: role, Name: name, CreatedAt: time.Now()}
	c.Write(func(ctx context.Context, tx *store.Tx) error {
		if err := tx.AddUser(ctx, user); err != nil {
			return err
		}
		return tx.Enrol(ctx, c.ID, user.ID, role)
	})
	return user
}

// Student returns the one with a name, who joins the class if need be.
func (c *Class) Student(name string) store.User {
	if _, ok := c.Students[name]; !ok {
		c.Students[name] = c.enrol(name, store.Student)
	}
	return c.Students[name]
}

// Assign sets the sledge for four points and the square for one.
func (c *Class) Assign(settings assignment.Settings) store.AssignmentID {
	c.tb.Helper()
	a, err := c.Assignments.Create(c.tb.Context(), c.Teacher, c.ID, assignment.Plan{Settings: settings, Items: []assignment.Item{
		{Source: assignment.Source{Bank: "sledge"}, Points: 4}, {Source: assignment.Source{Bank: "square"}, Points: 1},
	}})
	c.Must(err)
	return a.ID
}

// Work has a student write lines. Besides steps and "?", they may be "edit 2 TEXT",
// "withdraw 2" and "dispute 2", about the step that is second in the list.
func (c *Class) Work(id store.AssignmentID, name, problem string, lines ...string) *study.Attempt {
	c.tb.Helper()
	ctx, student := c.tb.Context(), c.Student(name)
	a, err := c.Assignments.Start(ctx, student, id, problem)
	c.Must(err)
	for _, line := range lines {
		action, rest, _ := strings.Cut(line, " ")
		place, text, _ := strings.Cut(rest, " ")
		number, _ := strconv.Atoi(place)
		switch action {
		case "edit":
			a, err = c.Study.Edit(ctx, student.ID, a.ID, "", a.Steps[number-1].ID, text)
		case "withdraw":
			a, err = c.Study.Withdraw(ctx, student.ID, a.ID, "", a.Steps[number-1].ID)
		case "dispute":
			a, err = c.Disputes.Raise(ctx, student.ID, a.ID, a.Steps[number-1].ID, "")
		default:
			a, err = c.Study.Submit(ctx, student.ID, a.ID, "", line)
		}
		c.Must(err)
	}
	return a
}

// Mark sets a mark by hand.
func (c *Class) Mark(id store.AssignmentID, name, problem string, points float64, comment string) {
	c.tb.Helper()
	c.Must(c.Assignments.SetMark(c.tb.Context(), c.Teacher, id, assignment.ManualMark{Student: c.Student(name).ID, Problem: problem, Points: &points, Comment: comment}))
}

// Lesson sets an assignment, on which seven students get variously far.
func (c *Class) Lesson() store.AssignmentID {
	c.tb.Helper()
	const normal, friction, downhill, newton = "N = m g cos(alpha)", "F_f = mu N", "F_x = m g sin(alpha)", "m a = F_x - F_f"
	id := c.Assign(assignment.Settings{Title: "Forces", Hints: true})
	c.Work(id, "Ada", "sledge", "N = m g", "edit 1 "+normal, friction, "m a = F_x + F_f", "withdraw 3", "?", downhill, newton, "a = 4.42 m/s^2")
	c.Work(id, "Ben", "sledge", "N = 68.6 N", "N = m g", "F_f = 0.15*68.6", downhill, "F_x = = 3")
	c.Work(id, "Cy", "sledge", normal, downhill, "m a = F_x", "?")
	c.Work(id, "Dee", "sledge", "a = 4.42 m/s^2", "withdraw 1", "F_x = 39.3 N", "N = m g", "dispute 2")
	c.Work(id, "Eve", "sledge", normal, friction, downhill, newton)
	c.Work(id, "Ben", "square", "x^2")
	c.Work(id, "Cy", "square", "x^2")
	c.Work(id, "Flo", "sledge") // only opened
	c.Mark(id, "Flo", "square", 0.5, "Done on paper")
	c.Student("Gus")
	return id
}

// Drill sets the tasks, on which four students get variously far. Two of them dispute the same line.
func (c *Class) Drill() store.AssignmentID {
	c.tb.Helper()
	id := c.AssignDrill(assignment.Settings{Title: "Equations", Hints: true})
	c.Work(id, "Ada", "drill", "3x - 6 = 5x + 4", "-2x = 10", "x = -5", "?")
	c.Work(id, "Ben", "drill", "3x - 2 = 5x + 4", "-2x = 6", "?")
	c.Work(id, "Cy", "drill", "3x - 2 = 5x + 4", "dispute 1")
	c.Work(id, "Dee", "drill", `-2+3\cdot x=4+5x`, "dispute 1", "3x - 6 = 5x + 4")
	return id
}

// AssignDrill sets the drill for two points.
func (c *Class) AssignDrill(settings assignment.Settings) store.AssignmentID {
	c.tb.Helper()
	a, err := c.Assignments.Create(c.tb.Context(), c.Teacher, c.ID, assignment.Plan{
		Settings: settings, Items: []assignment.Item{{Source: assignment.Source{Bank: "drill"}, Points: 2}},
	})
	c.Must(err)
	return a.ID
}
