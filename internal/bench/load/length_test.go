//go:build linux

package main

import (
	"fmt"
	"log/slog"
	"net/http/httptest"
	"syscall"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/rig"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// BenchmarkLength compares the processor time of a step late in an attempt of 50 with that in one of 500.
// Two replicas take turns, so each step finds its replica behind. No two lines are the same.
func BenchmarkLength(b *testing.B) {
	const task = "title: An equation\ntask: solve 3(x - 2) = x + 8\n"
	for _, c := range []struct {
		name, source, right, wrong string
		settings                   assignment.Settings
	}{
		{"formulas", assignmenttest.Trip, "s + %[1]d t v = v t (1 + %[1]d)", "L = %d s + 2 s", assignment.Settings{}},
		{"task", task, "3x - 6 + %[1]d = x + 8 + %[1]d", "3x - 2 = x + 2%d", assignment.Settings{}},
		{"exam", task, "3x - 6 + %[1]d = x + 8 + %[1]d", "3x - 2 = x + 2%d", assignment.Settings{Exam: true, DueAt: time.Now().Add(time.Hour)}},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := assignmenttest.Compile(b, "long", c.source)
			school := assignmenttest.New(b, storetest.Open(b), p)
			homework := school.Assign(c.settings, assignment.Source{Bank: p.Name})
			var replicas []string
			for range 2 {
				site, err := web.New(b.Context(), web.Config{
					Store: school.DB, Problems: []*study.Problem{p}, Log: slog.New(slog.DiscardHandler), Limits: kit.Limits{Judging: time.Minute},
				})
				school.Must(err)
				server := httptest.NewServer(site)
				b.Cleanup(server.Close)
				replicas = append(replicas, server.URL)
			}
			// lastFifth has a new student send some steps, and returns what the last fifth of them took.
			lastFifth := func(steps int) (took time.Duration) {
				user := school.Enrol("Pupil", store.Student)
				token, err := account.New(school.DB).Issue(b.Context(), account.Grant{User: user.ID, Kind: store.APISession})
				school.Must(err)
				student, attempt := rig.NewStudent(user.ID, token), school.Solve(user, homework, p.Name).ID
				defer student.Leave()
				for i := range steps {
					line := c.right
					if i%5 == 0 {
						line = c.wrong
					}
					student.Plan(attempt, fmt.Sprintf(line, i+1))
					before := processorTime()
					if school.Must(student.Send(b.Context(), replicas[i%2])); i >= steps*4/5 {
						took += processorTime() - before
					}
				}
				return took
			}
			var short, long time.Duration
			for b.Loop() {
				for range 10 {
					short += lastFifth(study.MaxSteps / 10)
				}
				long += lastFifth(study.MaxSteps)
			}
			measured := float64(b.N * study.MaxSteps / 5)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(short.Seconds()*1e3/measured, "ms-at-50")
			b.ReportMetric(long.Seconds()*1e3/measured, "ms-at-500")
			b.ReportMetric(float64(long)/float64(short), "ratio")
		})
	}
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
