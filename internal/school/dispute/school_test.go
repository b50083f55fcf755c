package dispute_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A room is a class with one assignment of two problems.
type room struct {
	*dispute.Service
	t           *testing.T
	db          *store.Store
	study       *study.Service
	classes     *class.Service
	assignments *assignment.Service
	regrading   *regrade.Service

	teacher store.User
	class   store.ClassID
	id      store.AssignmentID
	hooked  atomic.Int32 // how many times the marks' hook has been called
}

// inRoom runs a test on each database.
func inRoom(t *testing.T, test func(t *testing.T, r *room)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		r := &room{t: t, db: db, class: store.NewID[store.ClassID]()}
		bank, faults := study.ReadFolder(t.Context(), os.DirFS("testdata"), "")
		r.check(errors.Join(faults...))
		hook := func(context.Context, *store.Tx, store.AssignmentID, store.UserID) error { r.hooked.Add(1); return nil }
		var err error
		r.study, err = study.New(t.Context(), study.Config{Store: db, Problems: bank, Assignments: assignment.Proctor{Store: db, Hook: hook}})
		r.check(err)
		r.classes = class.New(db, account.New(db))
		libraries := library.New(db, bank)
		r.assignments = assignment.New(assignment.Config{Store: db, Study: r.study, Classes: r.classes, Library: libraries, Marked: hook})
		r.regrading, r.Service = regrade.New(db, r.study, r.assignments), dispute.New(db, r.study, r.classes, libraries)

		r.write(func(ctx context.Context, tx *store.Tx) error {
			return tx.AddClass(ctx, store.Class{ID: r.class, Name: "9A", TimeZone: "UTC", CreatedAt: time.Now()})
		})
		r.teacher = r.enrol("Vera", store.Teacher)
		set, err := r.assignments.Create(t.Context(), r.teacher, r.class, assignment.Plan{
			Settings: assignment.Settings{Title: "Revision", OpensAt: time.Now().Add(-2 * time.Hour)},
			Items:    []assignment.Item{{Source: assignment.Source{Bank: "sail"}, Points: 1}, {Source: assignment.Source{Bank: "braking"}, Points: 1}},
		})
		r.check(err)
		r.id = set.ID
		test(t, r)
	})
}

func (r *room) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *room) refused(err, reason error) {
	r.t.Helper()
	if !errors.Is(err, reason) {
		r.t.Fatalf("got %v, want a refusal as %v", err, reason)
	}
}

func (r *room) write(change store.Change) {
	r.t.Helper()
	r.check(r.db.Write(r.t.Context(), change))
}

func (r *room) enrol(name string, role store.Role) store.User {
	u := store.User{ID: store.NewID[store.UserID](), Role: role, Name: name, CreatedAt: time.Now()}
	r.write(func(ctx context.Context, tx *store.Tx) error {
		return errors.Join(tx.AddUser(ctx, u), tx.Enrol(ctx, r.class, u.ID, role))
	})
	return u
}

func (r *room) reschedule(due time.Time, exam bool) {
	r.write(func(ctx context.Context, tx *store.Tx) error {
		a, err := tx.LockAssignment(ctx, r.id)
		a.DueAt, a.Exam = due, exam
		return errors.Join(err, tx.UpdateAssignment(ctx, a))
	})
}

func (r *room) queue() []dispute.Group {
	r.t.Helper()
	q, err := r.Queue(r.t.Context(), r.teacher, r.class)
	r.check(err)
	return q.Groups
}

func idsOf(g dispute.Group) (ids []store.DisputeID) {
	for _, c := range g.Cases {
		ids = append(ids, c.ID)
	}
	return ids
}

// regrade moves the first problem to its newest version.
func (r *room) regrade() {
	r.t.Helper()
	a, err := r.assignments.Teaching(r.t.Context(), r.teacher, r.id)
	r.check(err)
	_, err = r.regrading.Apply(r.t.Context(), r.teacher, r.id, regrade.Order{
		Versions: map[string]store.VersionID{a.Tasks[0].Problem: a.Tasks[0].Newest}, NeverLower: true,
	})
	r.check(err)
}

// regradeStingily moves the first problem to a version in which working is worth less.
func (r *room) regradeStingily() {
	r.t.Helper()
	ctx := r.t.Context()
	source, err := os.ReadFile("testdata/sail.yaml")
	r.check(err)
	version, err := study.NewProblem(ctx, "sail.yaml", append(source, "score: {answer: 0.9}\n"...), nil)
	r.check(err)
	task, err := r.db.Task(ctx, r.id, "sail")
	r.check(err)
	p, err := r.db.LibraryProblem(ctx, task.Library)
	r.check(err)
	p.Version, p.Revision = version.Version, p.Revision+1
	r.write(func(ctx context.Context, tx *store.Tx) error {
		return errors.Join(version.Save(ctx, tx), tx.ReviseLibraryProblem(ctx, p))
	})
	r.regrade()
}

// A desk is one student's attempt.
type desk struct {
	*room
	student store.User
	attempt study.AttemptID
}

func (r *room) seat(student store.User, problem string) desk {
	r.t.Helper()
	a, err := r.assignments.Start(r.t.Context(), student, r.id, problem)
	r.check(err)
	return desk{r, student, a.ID}
}

func (r *room) newcomer(name string) desk { return r.seat(r.enrol(name, store.Student), "sail") }

func (d desk) work() *study.Attempt {
	d.t.Helper()
	a, err := d.study.Attempt(d.t.Context(), d.student.ID, d.attempt)
	d.check(err)
	return a
}

// withNumbers fills a line with the student's own values of some names.
func (d desk) withNumbers(format string, names ...string) string {
	e := d.work().Exercise
	var values []any
	for _, name := range names {
		values = append(values, e.Point[e.SlotsOf(name)[0]])
	}
	return fmt.Sprintf(format, values...)
}

func (d desk) submit(line string) (step int) {
	d.t.Helper()
	a, err := d.study.Submit(d.t.Context(), d.student.ID, d.attempt, "", line)
	d.check(err)
	return a.Subject
}

func (d desk) raise(step int) error {
	_, err := d.Raise(d.t.Context(), d.student.ID, d.attempt, step, "")
	return err
}

func (d desk) dispute(line string) (step int) {
	d.t.Helper()
	step = d.submit(line)
	d.check(d.raise(step))
	return step
}

func (d desk) disputed() *dispute.List {
	d.t.Helper()
	disputed, err := d.List(d.t.Context(), d.student.ID, d.work())
	d.check(err)
	return disputed
}

// mark returns the student's mark on the first problem.
func (d desk) mark() mark.Mark {
	d.t.Helper()
	total, err := mark.OfStudent(d.t.Context(), d.db.Reader, d.id, d.student.ID)
	d.check(err)
	return total.Marks[0]
}
