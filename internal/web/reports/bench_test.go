//go:build unix

package reports_test

import (
	"context"
	"errors"
	"fmt"
	"syscall"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
)

// BenchmarkReports serves each report on a growing class, with twenty problems. Time is
// linear in the size if the time for each student stays the same. See docs/developer/performance.md.
func BenchmarkReports(b *testing.B) {
	c := newTeacher(b)
	id, models := c.longAssignment(20)
	students := 0
	for _, size := range []int{75, 150, 300, 600} {
		for ; students < size; students++ {
			c.copyWork(id, fmt.Sprint("Student ", students), models[students%len(models)])
		}
		for _, page := range []struct{ name, path string }{
			{"marks", reportOf(id)}, {"grades", "/classes/" + string(c.ID) + "/grades"}, {"stuck", reportOf(id) + "/stuck"},
			{"errors", reportOf(id) + "/errors"}, {"doubts", reportOf(id) + "/doubts"}, {"csv", reportOf(id) + ".csv"}, {"xlsx", reportOf(id) + ".xlsx"},
		} {
			b.Run(fmt.Sprint(page.name, "/", size), func(b *testing.B) {
				c := c
				c.tb = b
				c.get(page.path)
				began := processorTime()
				for b.Loop() {
					c.get(page.path)
				}
				b.ReportMetric(float64((processorTime()-began).Microseconds())/float64(b.N*size), "cpu-µs/student")
			})
		}
	}
}

// processorTime is what this process has used, which others on the machine disturb less than the clock's.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// A model is a real attempt, to be copied.
type model struct {
	store.Attempt
	store.Log
}

// longAssignment sets the sledge many times over, and returns the work of a lesson on it, by students who then leave.
func (t teacher) longAssignment(tasks int) (store.AssignmentID, []model) {
	ctx, lesson := t.tb.Context(), t.Lesson()
	var models []model
	for _, name := range []string{"Ada", "Ben", "Cy", "Dee", "Eve"} {
		a, err := t.DB.LatestAttempt(ctx, t.Student(name).ID, lesson, "sledge")
		t.Must(err)
		log, err := t.DB.Log(ctx, a)
		t.Must(err)
		models = append(models, model{a, log})
	}
	id := t.Assign(assignment.Settings{Title: "Long"})
	t.Write(func(ctx context.Context, tx *store.Tx) error {
		err := errors.Join(tx.DeleteAssignment(ctx, lesson), tx.DeleteTask(ctx, id, "sledge"), tx.DeleteTask(ctx, id, "square"))
		for _, student := range t.Students {
			err = errors.Join(err, tx.RemoveMember(ctx, t.ID, student.ID))
		}
		for i := range tasks {
			err = errors.Join(err, tx.SetTasks(ctx, store.Task{Assignment: id, Problem: fmt.Sprint("sledge-", i), Position: i + 1, Version: models[0].Version, Points: 1}))
		}
		return err
	})
	return id, models
}

// copyWork gives a new student the same work on every task.
func (t teacher) copyWork(id store.AssignmentID, name string, m model) {
	student := t.Student(name)
	t.Write(func(ctx context.Context, tx *store.Tx) error {
		tasks, err := tx.Tasks(ctx, id)
		for _, task := range tasks {
			a := m.Attempt
			a.ID, a.User, a.Assignment, a.Problem = store.NewID[store.AttemptID](), student.ID, id, task.Problem
			for i := range m.Events {
				m.Events[i].Attempt = a.ID
			}
			for i := range m.Verdicts {
				m.Verdicts[i].Attempt = a.ID
			}
			for i := range m.Hints {
				m.Hints[i].Attempt = a.ID
			}
			blank := a
			blank.Revision = 0
			err = errors.Join(err, tx.AddAttempt(ctx, blank), tx.Append(ctx, a, m.Log))
		}
		return err
	})
}
