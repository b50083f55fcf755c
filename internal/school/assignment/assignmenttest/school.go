// Package assignmenttest sets up a class, with its teacher and the services around it, for a test.
package assignmenttest

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Trip is a problem of two formulas, with many variants.
const Trip = `title: {en: A trip, ru: Поездка}
topic: mechanics
statement: A cart goes for $t = {{t}}$ at $v = {{v}}$, and comes back. How far does it go in all?
quantities:
  v: speed
  t: time one way
  s: distance one way
  L: whole distance
given:
  v: {from: 101, to: 999, step: 1}
  t: 7
find: L
formulas:
  way: s = v t
  round: L = 2 s
`

// A School has one class. Its methods end the test if they fail.
type School struct {
	TB          testing.TB
	DB          *store.Store
	Study       *study.Service
	Assignments *assignment.Service
	Teacher     store.User
	Class       store.Class

	mu   sync.Mutex
	hook mark.Hook
}

// New returns a school in a store, with some problems for practice.
func New(tb testing.TB, db *store.Store, bank ...*study.Problem) *School {
	tb.Helper()
	s := &School{TB: tb, DB: db}
	s.Class = store.Class{ID: store.NewID[store.ClassID](), Name: "Physics 9B", TimeZone: "Europe/Berlin", CreatedAt: time.Now()}
	s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.AddClass(ctx, s.Class) })
	s.Teacher = s.Enrol("Teacher", store.Teacher)
	var err error
	s.Study, err = study.New(tb.Context(), study.Config{Store: db, Problems: bank, Assignments: assignment.Proctor{Store: db, Hook: s.marked}})
	s.Must(err)
	s.Assignments = assignment.New(assignment.Config{
		Store: db, Study: s.Study, Classes: class.New(db, account.New(db)), Library: library.New(db, bank), Marked: s.marked,
	})
	return s
}

// OnMark sets the hook, which may be nil.
func (s *School) OnMark(hook mark.Hook) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hook = hook
}

func (s *School) marked(ctx context.Context, tx *store.Tx, id assignment.ID, student store.UserID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hook.Changed(ctx, tx, id, student)
}

// Must ends the test on an error.
func (s *School) Must(err error) {
	if s.TB.Helper(); err != nil {
		s.TB.Fatal(err)
	}
}

// Write changes the store.
func (s *School) Write(change store.Change) {
	s.TB.Helper()
	s.Must(s.DB.Write(s.TB.Context(), change))
}

// Outsider returns a new user who is not in the class.
func (s *School) Outsider(name string, role store.Role) store.User {
	user := store.User{ID: store.NewID[store.UserID](), Name: name, Role: role, CreatedAt: time.Now()}
	s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, user) })
	return user
}

// Enrol returns a new member of the class.
func (s *School) Enrol(name string, role store.Role) store.User {
	user := s.Outsider(name, role)
	s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.Enrol(ctx, s.Class.ID, user.ID, role) })
	return user
}

// Compile returns a problem under a name.
func Compile(tb testing.TB, name, source string) *study.Problem {
	tb.Helper()
	p, err := study.NewProblem(tb.Context(), name+".yaml", []byte(source), nil)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// Shelve puts a problem into the teacher's library, as the next version of any that has its name.
func (s *School) Shelve(p *study.Problem) assignment.Source {
	s.TB.Helper()
	now := time.Now()
	row := store.LibraryProblem{
		ID: store.NewID[store.LibraryID](), Owner: s.Teacher.ID, Name: p.Name, Title: store.WordsOf(p.File.Title), CreatedAt: now, UpdatedAt: now,
	}
	own, err := s.DB.LibraryProblems(s.TB.Context(), s.Teacher.ID)
	s.Must(err)
	for _, other := range own {
		if other.Name == p.Name {
			row = other
		}
	}
	if row.Number == 0 {
		s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.AddLibraryProblem(ctx, row) })
	}
	row.Version, row.Number, row.Revision = p.Version, row.Number+1, row.Revision+1
	s.Write(p.Save)
	s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.ReviseLibraryProblem(ctx, row) })
	s.Write(func(ctx context.Context, tx *store.Tx) error {
		return tx.AddEdition(ctx, store.Edition{Problem: row.ID, Number: row.Number, Version: p.Version, CreatedAt: now})
	})
	return assignment.Source{Library: row.ID}
}

// Assign sets some problems, worth ten points each, as "Homework".
func (s *School) Assign(settings assignment.Settings, sources ...assignment.Source) assignment.ID {
	s.TB.Helper()
	plan := assignment.Plan{Settings: settings}
	plan.Title = "Homework"
	for _, source := range sources {
		plan.Items = append(plan.Items, assignment.Item{Source: source, Points: 10})
	}
	a, err := s.Assignments.Create(s.TB.Context(), s.Teacher, s.Class.ID, plan)
	s.Must(err)
	return a.ID
}

// Edit changes an assignment's plan as its teacher.
func (s *School) Edit(id assignment.ID, change func(*assignment.Plan)) error {
	a, err := s.Assignments.Teaching(s.TB.Context(), s.Teacher, id)
	s.Must(err)
	plan := a.Plan()
	change(&plan)
	return s.Assignments.Update(s.TB.Context(), s.Teacher, id, plan)
}

// End moves an assignment's opening and due times into the past.
func (s *School) End(id assignment.ID) {
	s.TB.Helper()
	s.Must(s.Edit(id, func(p *assignment.Plan) {
		p.OpensAt, p.DueAt = time.Now().Add(-2*time.Hour), time.Now().Add(-time.Hour)
	}))
}

// Overdue makes an assignment due this moment, and takes late work for an hour at a penalty.
func (s *School) Overdue(id assignment.ID, penalty float64) {
	s.TB.Helper()
	due := Tick()
	s.Must(s.Edit(id, func(p *assignment.Plan) {
		p.OpensAt, p.DueAt, p.LateUntil, p.LatePenalty = due.Add(-time.Hour), due, due.Add(time.Hour), penalty
	}))
}

// Tick returns a time that the store can tell from all that came before, and from all that follows.
func Tick() time.Time {
	time.Sleep(2 * time.Millisecond)
	defer time.Sleep(2 * time.Millisecond)
	return time.Now()
}

// Solve opens a task as a student, and writes some lines.
func (s *School) Solve(student store.User, id assignment.ID, problem string, lines ...string) *study.Attempt {
	s.TB.Helper()
	a, err := s.Assignments.Start(s.TB.Context(), student, id, problem)
	s.Must(err)
	for _, line := range lines {
		a, err = s.Study.Submit(s.TB.Context(), student.ID, a.ID, "", line)
		s.Must(err)
	}
	return a
}

// Total returns a student's marks, with nothing withheld.
func (s *School) Total(student store.User, id assignment.ID) mark.Total {
	s.TB.Helper()
	total, err := mark.OfStudent(s.TB.Context(), s.DB.Reader, id, student.ID)
	s.Must(err)
	return total
}
