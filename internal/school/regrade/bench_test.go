package regrade

import (
	"context"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/problems"
)

const benchStudents, benchProblems = 300, 20

// A script is one student's attempt at one problem.
type script struct {
	student store.User
	problem int
	attempt store.AttemptID
	seed    uint64
	lines   []string
}

// A bench is a class that has worked on an assignment, whose problems each have two versions.
type bench struct {
	*assignmenttest.School
	id       assignment.ID
	versions [2][]*study.Problem
	scripts  []script
}

// BenchmarkRegrade is described in docs/developer/performance.md. The target is a ratio of 1 at most.
func BenchmarkRegrade(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { newBench(b, storetest.Open(b)).run(b) })
	b.Run("postgres", func(b *testing.B) { newBench(b, storetest.OpenAt(b, storetest.Postgres(b))).run(b) })
}

func (c *bench) run(b *testing.B) {
	ctx, service := b.Context(), New(c.DB, c.Study, c.Assignments)
	var regrading, engine, writes time.Duration
	timed := func(total *time.Duration, do func() error) {
		start := time.Now()
		c.Must(do())
		*total += time.Since(start)
	}
	for round := 1; b.Loop(); round++ {
		next, order := c.versions[round%2], Order{Versions: map[string]store.VersionID{}}
		for _, p := range next {
			c.Shelve(p)
			order.Versions[p.Name] = p.Version
		}
		before := c.rows(ctx)
		timed(&regrading, func() error {
			outcome, err := service.Apply(ctx, c.Teacher, c.id, order)
			if outcome.Moved != len(c.scripts) {
				b.Errorf("%+v of %d attempts", outcome, len(c.scripts))
			}
			return err
		})
		after := c.rows(ctx)
		timed(&engine, func() error { return c.judge(ctx, next) })
		timed(&writes, func() error { return c.write(ctx, before, after) })
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(regrading.Seconds()/float64(b.N), "regrade-s")
	b.ReportMetric(engine.Seconds()/float64(b.N), "engine-s")
	b.ReportMetric(writes.Seconds()/float64(b.N), "writes-s")
	b.ReportMetric(regrading.Seconds()/(2*engine+writes).Seconds(), "ratio")
}

// judge is the engine's share of a regrading, on every core and with the lines already in memory.
func (c *bench) judge(ctx context.Context, versions []*study.Problem) error {
	return inParallel(ctx, len(c.scripts), 1, func(ctx context.Context, i int) error {
		e, err := tutor.NewExercise(ctx, versions[c.scripts[i].problem].Problem, c.scripts[i].seed)
		if err != nil {
			return err
		}
		attempt := e.Start()
		for _, line := range c.scripts[i].lines {
			if _, err := attempt.Step(ctx, line); err != nil {
				return err
			}
		}
		attempt.Score()
		return nil
	})
}

// write stores as many rows as the regrading did, from as many writers, with no reading or judging.
func (c *bench) write(ctx context.Context, before, after []store.Attempt) error {
	return inParallel(ctx, len(after), writersPerCore, func(ctx context.Context, i int) error {
		return c.DB.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
			a := after[i]
			a.Revision++
			event := store.Event{Attempt: a.ID, Revision: a.Revision, Kind: store.Rejudged, Text: string(a.Version), CreatedAt: time.Now()}
			if err := tx.Append(ctx, a, store.Log{Events: []store.Event{event}}); err != nil || !mark.Differ(before[i].Score, a.Score) {
				return err
			}
			return mark.Audit(ctx, tx, store.AuditEntry{
				Assignment: c.id, Problem: a.Problem, Student: a.User, Actor: c.Teacher.ID,
				Kind: mark.Regraded, Before: mark.Score(before[i].Score), After: mark.Score(a.Score),
			})
		})
	})
}

func (c *bench) rows(ctx context.Context) (rows []store.Attempt) {
	for _, s := range c.scripts {
		row, err := c.DB.Attempt(ctx, s.attempt)
		c.Must(err)
		rows = append(rows, row)
	}
	return rows
}

func newBench(b *testing.B, db *store.Store) *bench {
	c := &bench{School: assignmenttest.New(b, db)}
	files, err := fs.Glob(problems.FS, "*.yaml")
	c.Must(err)
	var sources []assignment.Source
	for _, file := range files {
		source, err := fs.ReadFile(problems.FS, file)
		c.Must(err)
		p, err := study.NewProblem(b.Context(), file, source, problems.FS)
		c.Must(err)
		if len(sources) < benchProblems && p.Varies() && len(p.File.Formulas) > 0 && !strings.Contains(string(source), "\nscore:") {
			next, err := study.NewProblem(b.Context(), file, append(source, "\nscore: {answer: 50%}\n"...), problems.FS)
			c.Must(err)
			c.versions[0], c.versions[1], sources = append(c.versions[0], p), append(c.versions[1], next), append(sources, c.Shelve(p))
		}
	}
	if len(sources) < benchProblems {
		b.Fatalf("the bank has only %d problems that fit", len(sources))
	}
	c.id = c.Assign(assignment.Settings{}, sources...)
	for range benchStudents {
		student := c.Enrol("Student", store.Student)
		for problem := range sources {
			c.scripts = append(c.scripts, script{student: student, problem: problem})
		}
	}
	c.Must(inParallel(b.Context(), len(c.scripts), writersPerCore, c.work))
	lines := 0
	for _, s := range c.scripts {
		lines += len(s.lines)
	}
	b.Logf("%d attempts of %d lines in all", len(c.scripts), lines)
	return c
}

// work has a student write the solution that hints would lead to. Every other one stops part of the way.
func (c *bench) work(ctx context.Context, i int) error {
	s, random := &c.scripts[i], rand.New(rand.NewPCG(uint64(i), 0))
	p := c.versions[0][s.problem]
	s.seed = random.Uint64()
	attempt, err := c.Study.StartTask(ctx, s.student.ID, study.Task{Assignment: c.id, Problem: p.Name, Version: p.Version, Seed: s.seed})
	if err != nil {
		return err
	}
	s.attempt = attempt.ID
	guide := attempt.Exercise.Start()
	for asked := 0; asked < 200 && !guide.Solved(); asked++ {
		hint, err := guide.Hint(ctx)
		if err == nil && hint.Reveal != "" {
			s.lines = append(s.lines, hint.Reveal)
			_, err = guide.Step(ctx, hint.Reveal)
		}
		if err != nil {
			return err
		}
	}
	if random.IntN(2) == 0 {
		s.lines = s.lines[:1+random.IntN(len(s.lines))]
	}
	return c.submit(ctx, s)
}

// submit stores a script's lines at once and has them judged, which is quicker than one by one.
func (c *bench) submit(ctx context.Context, s *script) error {
	row, err := c.DB.Attempt(ctx, s.attempt)
	if err != nil {
		return err
	}
	var log store.Log
	for _, line := range s.lines {
		row.Revision++
		log.Events = append(log.Events, store.Event{
			Attempt: row.ID, Revision: row.Revision, Kind: store.Submitted, Step: row.Revision, Text: line, CreatedAt: time.Now(),
		})
	}
	if err := c.DB.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.Append(ctx, row, log) }); err != nil {
		return err
	}
	_, err = c.Study.Review(ctx, row.ID, study.Review{})
	return err
}
