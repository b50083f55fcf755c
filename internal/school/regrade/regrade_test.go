package regrade

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// reweighted pays 52.5% for the first formula and 17.5% for the second, in place of 35% each.
var reweighted = strings.Replace(assignmenttest.Trip, "way: s = v t", "way: {formula: s = v t, weight: 3}", 1)

// A lesson is a class that has been set the trip.
type lesson struct {
	*assignmenttest.School
	*Service
	id assignment.ID
}

func each(t *testing.T, test func(*testing.T, lesson)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		s := assignmenttest.New(t, db)
		id := s.Assign(assignment.Settings{}, s.Shelve(assignmenttest.Compile(t, "trip", assignmenttest.Trip)))
		test(t, lesson{s, New(db, s.Study, s.Assignments), id})
	})
}

func (l lesson) student(name string, lines ...string) store.User {
	student := l.Enrol(name, store.Student)
	l.Solve(student, l.id, "trip", lines...)
	return student
}

// revise saves a new version, and returns the order to move to it.
func (l lesson) revise(source string, neverLower bool) Order {
	p := assignmenttest.Compile(l.TB, "trip", source)
	l.Shelve(p)
	return Order{Versions: map[string]store.VersionID{"trip": p.Version}, NeverLower: neverLower}
}

func (l lesson) apply(order Order, want Outcome) {
	l.TB.Helper()
	if got, err := l.Apply(l.TB.Context(), l.Teacher, l.id, order); err != nil || got != want {
		l.TB.Fatalf("got %+v, %v; want %+v", got, err, want)
	}
}

func (l lesson) wantMark(student store.User, want float64) {
	l.TB.Helper()
	if got := l.Total(student, l.id).Share(); math.Abs(got-want) > 1e-9 {
		l.TB.Errorf("%s has %v, want %v", student.Name, got, want)
	}
}

// trail returns the regrading's entries about students, in the order of their names.
func (l lesson) trail() (lines []string) {
	changes, err := l.Assignments.History(l.TB.Context(), l.Teacher, l.id, assignment.Page{Size: 1_000})
	l.Must(err)
	for _, c := range changes {
		if c.Kind == mark.Regraded || c.Kind == mark.Held {
			lines = append(lines, fmt.Sprintf("%s %s by %s: %.3f %.3f", c.StudentName, c.Kind, c.ActorName, *c.Before.Score, *c.After.Score))
		}
	}
	slices.Sort(lines)
	return lines
}

func TestPreviewThenApply(t *testing.T) {
	each(t, func(t *testing.T, l lesson) {
		ctx := t.Context()
		ann, bob, cat := l.student("Ann", "s = v t"), l.student("Bob", "L = 2 s"), l.student("Cat", "L = 2 s")
		dan := l.student("Dan")
		l.Must(l.Assignments.SetMark(ctx, l.Teacher, l.id, assignment.ManualMark{Student: cat.ID, Problem: "trip", Points: new(9.0)}))
		order := l.revise(reweighted, false)

		preview, err := l.Preview(ctx, l.Teacher, l.id)
		l.Must(err)
		var effects []Effect
		shifts := preview.Forecasts[0].Shifts
		for _, shift := range shifts {
			effects = append(effects, shift.Effect)
			l.wantMark(shift.Student, shift.Before)
		}
		if want := []Effect{Gains, Loses, Manual, Unchanged}; !slices.Equal(effects, want) {
			t.Errorf("effects %v, want %v", effects, want)
		}
		if holders, err := l.Holders(ctx, l.Teacher, preview.Tasks[0].Library); err != nil || len(holders) != 1 {
			t.Errorf("%d holders, %v", len(holders), err)
		}

		_, err = l.Apply(ctx, bob, l.id, order)
		if !errors.Is(err, school.NotFound) {
			t.Errorf("a student's order: %v", err)
		}
		l.apply(order, Outcome{Moved: 4})
		l.apply(order, Outcome{})
		for _, shift := range shifts {
			l.wantMark(shift.Student, shift.After)
		}
		want := []string{"Ann regraded by Teacher: 0.350 0.525", "Bob regraded by Teacher: 0.350 0.175", "Cat regraded by Teacher: 0.900 0.900"}
		if got := l.trail(); !slices.Equal(got, want) {
			t.Errorf("the trail is %q", got)
		}
		if l.Total(dan, l.id).Started {
			t.Error("regrading made an opened attempt look begun")
		}
		l.Solve(ann, l.id, "trip", "L = 2 s")
		l.wantMark(ann, 0.7)
		l.wantMark(l.student("Eve", "s = v t"), 0.525)
	})
}

func TestNeverLower(t *testing.T) {
	each(t, func(t *testing.T, l lesson) {
		ann, bob := l.student("Ann", "s = v t"), l.student("Bob", "L = 2 s")
		l.apply(l.revise(reweighted, true), Outcome{Moved: 2})
		l.wantMark(ann, 0.525)
		l.wantMark(bob, 0.35)
		if got := l.trail()[1]; got != "Bob held by Teacher: 0.350 0.350" || !l.Total(bob, l.id).Marks[0].Held {
			t.Errorf("Bob's entry is %q", got)
		}
		l.apply(l.revise(strings.Replace(reweighted, "weight: 3", "weight: 9", 1), false), Outcome{Moved: 2})
		l.wantMark(bob, 0.35) // a promise is kept
		l.Solve(bob, l.id, "trip", "s = v t")
		l.wantMark(bob, 0.7)
	})
}

func TestStudentsKeepTheirNumbers(t *testing.T) {
	each(t, func(t *testing.T, l lesson) {
		ann := l.student("Ann", "s = v t")
		before := l.Solve(ann, l.id, "trip")
		order := l.revise(strings.Replace(reweighted, "t: 7", "t: 9", 1), false)
		if preview, err := l.Preview(t.Context(), l.Teacher, l.id); err != nil || preview.Forecasts[0].Count(Stays) != 1 {
			t.Errorf("the preview: %+v, %v", preview.Forecasts, err)
		}
		l.apply(order, Outcome{Stayed: 1})
		l.wantMark(ann, 0.35)

		mended := l.revise(reweighted, false)
		if _, err := l.Apply(t.Context(), l.Teacher, l.id, order); !errors.Is(err, school.Conflict) {
			t.Errorf("an order from an old preview: %v", err)
		}
		l.apply(mended, Outcome{Moved: 1})
		if after := l.Solve(ann, l.id, "trip"); !slices.Equal(after.Exercise.Point, before.Exercise.Point) {
			t.Errorf("the numbers went from %v to %v", before.Exercise.Point, after.Exercise.Point)
		}
	})
}

func TestAnInterruptedRegradingIsFinishedByTheNext(t *testing.T) {
	each(t, func(t *testing.T, l lesson) {
		const size, stopAt = 12, 5
		var class []store.User
		for range size {
			class = append(class, l.student("Student", "L = 2 s"))
		}
		order, calls := l.revise(reweighted, true), 0
		l.OnMark(func(context.Context, *store.Tx, assignment.ID, store.UserID) error {
			if calls++; calls > stopAt {
				return store.ErrUnavailable
			}
			return nil
		})
		if _, err := l.Apply(t.Context(), l.Teacher, l.id, order); !errors.Is(err, store.ErrUnavailable) {
			t.Fatalf("got %v", err)
		}
		for _, student := range class {
			l.wantMark(student, 0.35)
		}
		l.OnMark(nil)
		_, err := l.Apply(t.Context(), l.Teacher, l.id, order)
		l.Must(err)
		for _, student := range class {
			if m := l.Total(student, l.id).Marks[0]; !m.Held || mark.Differ(m.Share, 0.35) {
				t.Errorf("got %+v", m)
			}
		}
		if got := l.trail(); len(got) != size {
			t.Errorf("the trail is %q", got)
		}
	})
}

func TestRegradingWhileStudentsWork(t *testing.T) {
	each(t, func(t *testing.T, l lesson) {
		const size, lines = 8, 6
		ctx, class := t.Context(), make([]store.User, size)
		for i := range class {
			class[i] = l.student("Student", "s = v t")
		}
		order := l.revise(reweighted, false)
		var group errgroup.Group
		for _, student := range class {
			attempt := l.Solve(student, l.id, "trip")
			group.Go(func() (err error) {
				for i := 0; i < lines && err == nil; i++ {
					_, err = l.Study.Submit(ctx, student.ID, attempt.ID, "", "s = v t")
				}
				return err
			})
		}
		l.apply(order, Outcome{Moved: size})
		l.Must(group.Wait())
		for _, student := range class {
			l.wantMark(student, 0.525)
			if a := l.Solve(student, l.id, "trip"); len(a.Steps) != 1+lines || a.Problem.Version != order.Versions["trip"] {
				t.Errorf("%d steps at version %s", len(a.Steps), a.Problem.Version)
			}
		}
	})
}
