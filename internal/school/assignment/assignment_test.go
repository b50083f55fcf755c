package assignment_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
)

var trip = assignment.Source{Bank: "trip"}

func newSchool(t *testing.T, db *store.Store) *assignmenttest.School {
	return assignmenttest.New(t, db, assignmenttest.Compile(t, "trip", assignmenttest.Trip))
}

// each runs a test in a new school on each database.
func each(t *testing.T, test func(*testing.T, *assignmenttest.School)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) { test(t, newSchool(t, db)) })
}

func hours(n time.Duration) time.Time { return time.Now().Add(n * time.Hour) }

func wantRefusal(t *testing.T, what string, err error, want school.Reason) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("%s: got %v, want a refusal as %s", what, err, want)
	}
}

func wantPoints(t *testing.T, what string, total mark.Total, want float64) {
	t.Helper()
	if math.Abs(total.Earned-want) > 1e-9 {
		t.Errorf("%s: %v points, want %v", what, total.Earned, want)
	}
}

func TestCreateRefusesABadPlanAndStoresNothing(t *testing.T) {
	t.Parallel()
	s := newSchool(t, storetest.Open(t))
	colleagues := assignmenttest.New(t, s.DB).Shelve(assignmenttest.Compile(t, "theirs", assignmenttest.Trip))
	for want, spoil := range map[string]func(*assignment.Plan){
		"a title":           func(p *assignment.Plan) { p.Title = " \n" },
		"too long":          func(p *assignment.Plan) { p.Instructions = strings.Repeat("я", assignment.MaxText+1) },
		"needs a due time":  func(p *assignment.Plan) { p.Exam = true },
		"after the opening": func(p *assignment.Plan) { p.DueAt = hours(-1) },
		"must end after it": func(p *assignment.Plan) { p.DueAt, p.LateUntil = hours(2), hours(1) },
		"needs a due time,": func(p *assignment.Plan) { p.LateUntil = hours(1) },
		"The penalty":       func(p *assignment.Plan) { p.DueAt, p.LateUntil, p.LatePenalty = hours(1), hours(2), 1.1 },
		"of minutes":        func(p *assignment.Plan) { p.Exam, p.DueAt, p.TimeLimit = true, hours(1), -1 },
		"number to draw":    func(p *assignment.Plan) { p.Draw = len(p.Items) + 1 },
		"Each share":        func(p *assignment.Plan) { p.Scoring = &store.Scoring{Answer: 1.5} },
		"Choose from 1":     func(p *assignment.Plan) { p.Items = nil },
		"Points must":       func(p *assignment.Plan) { p.Items[0].Points = math.NaN() },
		"already in":        func(p *assignment.Plan) { p.Items = append(p.Items, p.Items[0]) },
		"no longer in":      func(p *assignment.Plan) { p.Items = append(p.Items, assignment.Item{Source: colleagues}) },
	} {
		plan := assignment.Plan{Settings: assignment.Settings{Title: "Homework"}, Items: []assignment.Item{{Source: trip, Points: 1}}}
		spoil(&plan)
		if _, err := s.Assignments.Create(t.Context(), s.Teacher, s.Class.ID, plan); !errors.Is(err, school.Invalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	set, err := s.DB.Assignments(t.Context(), s.Class.ID)
	s.Must(err)
	copies, err := s.DB.LibraryProblems(t.Context(), s.Teacher.ID)
	s.Must(err)
	if len(set)+len(copies) > 0 {
		t.Errorf("stored %v and %v", set, copies)
	}
}

func TestOnlyItsTeachersReachAnAssignment(t *testing.T) {
	t.Parallel()
	s, ctx := newSchool(t, storetest.Open(t)), t.Context()
	id, ann := s.Assign(assignment.Settings{DueAt: hours(1)}, trip), s.Enrol("Ann", store.Student)
	stranger, other := s.Outsider("Stranger", store.Student), s.Outsider("Other", store.Teacher)
	for _, user := range []store.User{ann, stranger, other} {
		_, roll := s.Assignments.Roll(ctx, user, id)
		_, history := s.Assignments.History(ctx, user, id, assignment.Page{Size: 1})
		_, overview := s.Assignments.Overview(ctx, user, s.Class.ID)
		_, create := s.Assignments.Create(ctx, user, s.Class.ID, assignment.Plan{})
		for what, err := range map[string]error{
			"roll": roll, "history": history, "overview": overview, "create": create,
			"update":  s.Assignments.Update(ctx, user, id, assignment.Plan{}),
			"extend":  s.Assignments.Extend(ctx, user, id, ann.ID, hours(2)),
			"mark":    s.Assignments.SetMark(ctx, user, id, assignment.ManualMark{Student: ann.ID, Problem: "trip", Points: new(10.0)}),
			"release": s.Assignments.Release(ctx, user, id),
			"delete":  s.Assignments.Delete(ctx, user, id),
		} {
			wantRefusal(t, user.Name+": "+what, err, school.NotFound)
		}
	}
	_, err := s.Assignments.Start(ctx, stranger, id, "trip")
	wantRefusal(t, "a stranger's start", err, school.NotFound)
	wantRefusal(t, "a stranger's extension", s.Assignments.Extend(ctx, s.Teacher, id, stranger.ID, hours(2)), school.NotFound)
}

func TestTimes(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann, bob := t.Context(), s.Enrol("Ann", store.Student), s.Enrol("Bob", store.Student)
		id := s.Assign(assignment.Settings{Instructions: "Secret", OpensAt: hours(1), DueAt: hours(2)}, trip)
		_, err := s.Assignments.Start(ctx, ann, id, "trip")
		wantRefusal(t, "before the opening", err, school.Forbidden)
		if w, err := s.Assignments.Work(ctx, ann, id); err != nil || w.Instructions != "" || len(w.Marks) > 0 {
			t.Errorf("before the opening: %+v, %v", w, err)
		}

		write := func(student store.User) error {
			_, err := s.Study.Submit(ctx, student.ID, s.Solve(student, id, "trip").ID, "", "s = v t")
			return err
		}
		s.End(id)
		wantRefusal(t, "an extension that shortens", s.Assignments.Extend(ctx, s.Teacher, id, ann.ID, hours(-3)), school.Invalid)
		s.Must(s.Assignments.Extend(ctx, s.Teacher, id, ann.ID, hours(1)))
		s.Must(write(ann))
		wantRefusal(t, "a classmate", write(bob), school.Forbidden)
		if work, err := s.Assignments.AllWork(ctx, ann); err != nil || len(work) != 1 || !work[0].Extended || !work[0].Started {
			t.Errorf("the list of work: %+v, %v", work, err)
		}
		s.Must(s.Assignments.Extend(ctx, s.Teacher, id, ann.ID, time.Time{}))
		wantRefusal(t, "once the extension is taken back", write(ann), school.Forbidden)

		s.Must(s.Edit(id, func(p *assignment.Plan) { p.DueAt = time.Time{} }))
		attempt := s.Solve(bob, id, "trip", "s = v t")
		s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.RemoveMember(ctx, s.Class.ID, bob.ID) })
		_, err = s.Study.Submit(ctx, bob.ID, attempt.ID, "", "L = 2 s")
		wantRefusal(t, "after leaving the class", err, school.Forbidden)
	})
}

func TestEachStudentKeepsASecretVariant(t *testing.T) {
	t.Parallel()
	s := newSchool(t, storetest.Open(t))
	id, seeds := s.Assign(assignment.Settings{}, trip), map[uint64]bool{}
	for range 5 {
		student := s.Enrol("Student", store.Student)
		first, again := s.Solve(student, id, "trip"), s.Solve(student, id, "trip")
		if first.ID != again.ID || first.Seed != 0 {
			t.Errorf("attempts %s and %s, with the seed %d shown", first.ID, again.ID, first.Seed)
		}
		seeds[first.Exercise.Seed] = true
		_, err := s.Study.AnotherVariant(t.Context(), student.ID, first.ID)
		wantRefusal(t, "another variant", err, school.Forbidden)
	}
	if len(seeds) != 5 {
		t.Errorf("seeds: %v", seeds)
	}
}

func TestHintAndScoringRules(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ann := s.Enrol("Ann", store.Student)
		id := s.Assign(assignment.Settings{Scoring: &store.Scoring{HintCost: 0.1}}, trip)
		attempt := s.Solve(ann, id, "trip", "s = v t")
		wantPoints(t, "half of the working", s.Total(ann, id), 5)
		_, err := s.Study.Hint(t.Context(), ann.ID, attempt.ID, "")
		wantRefusal(t, "a hint", err, school.Forbidden)
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.Hints = true }))
		s.Solve(ann, id, "trip", "?")
		wantPoints(t, "less a hint", s.Total(ann, id), 4)
		wantRefusal(t, "another rule", s.Edit(id, func(p *assignment.Plan) { p.Scoring = nil }), school.Invalid)
	})
}

func TestExamResultsWaitForTheLastStudent(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann, bob := t.Context(), s.Enrol("Ann", store.Student), s.Enrol("Bob", store.Student)
		id := s.Assign(assignment.Settings{Exam: true, Hints: true, DueAt: hours(1)}, trip)
		s.Solve(ann, id, "trip", "s = v t")
		s.Solve(bob, id, "trip", "s = v t")
		s.Must(s.Assignments.SetMark(ctx, s.Teacher, id, assignment.ManualMark{Student: ann.ID, Problem: "trip", Points: new(9.0), Comment: "Good"}))
		whoSees := func(when string, want ...string) {
			t.Helper()
			var got []string
			for _, student := range []store.User{ann, bob} {
				w, err := s.Assignments.Work(ctx, student, id)
				s.Must(err)
				a, m := s.Solve(student, id, "trip"), w.Marks[0]
				if w.Earned > 0 || m.Share > 0 || m.Engine.Score > 0 || m.Comment != "" || a.Score > 0 || a.Steps[0].Verdict != study.Withheld {
					got = append(got, student.Name)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: %v see results, want %v", when, got, want)
			}
		}
		whoSees("while it runs")
		wantRefusal(t, "an early release", s.Assignments.Release(ctx, s.Teacher, id), school.Conflict)
		s.Must(s.Assignments.Extend(ctx, s.Teacher, id, bob.ID, hours(2)))
		s.End(id)
		whoSees("during the extension")
		s.Must(s.Assignments.Release(ctx, s.Teacher, id))
		whoSees("once released", "Ann")
		s.End(id)
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.DueAt = p.DueAt.Add(time.Minute) }))
		whoSees("after a new due time")
		s.Must(s.Assignments.Extend(ctx, s.Teacher, id, bob.ID, time.Now().Add(-time.Minute)))
		whoSees("at the end", "Ann", "Bob")
	})
}

func TestChangesAreAuditedAndHooked(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann := t.Context(), s.Enrol("Ann", store.Student)
		id := s.Assign(assignment.Settings{}, trip)
		var totals []float64
		s.OnMark(func(ctx context.Context, tx *store.Tx, id assignment.ID, student store.UserID) error {
			total, err := mark.OfStudent(ctx, tx.Reader, id, student)
			totals = append(totals, math.Round(total.Earned*10)/10)
			return err
		})
		setMark := func(points *float64) error {
			return s.Assignments.SetMark(ctx, s.Teacher, id, assignment.ManualMark{Student: ann.ID, Problem: "trip", Points: points, Comment: "Why"})
		}
		s.Solve(ann, id, "trip", "s = v t")
		wantRefusal(t, "too many points", setMark(new(11.0)), school.Invalid)
		s.Must(setMark(new(2.0)))
		s.Must(setMark(new(2.0)))
		s.Solve(ann, id, "trip", "L = 2 s")
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.Title, p.Items[0].Points = "Renamed", 20 }))
		s.Must(setMark(nil))
		if want := []float64{3.5, 2, 2, 4, 14}; !slices.Equal(totals, want) {
			t.Errorf("the hook saw %v, want %v", totals, want)
		}
		s.OnMark(func(context.Context, *store.Tx, assignment.ID, store.UserID) error { return store.ErrUnavailable })
		if setMark(new(1.0)) == nil {
			t.Error("a mark was set without its hook")
		}

		changes, err := s.Assignments.History(ctx, s.Teacher, id, assignment.Page{Size: 10})
		s.Must(err)
		var kinds []store.AuditKind
		for _, c := range changes {
			kinds = append(kinds, c.Kind)
		}
		if want := []store.AuditKind{mark.HandedBack, mark.PointsChanged, mark.Retitled, mark.SetByHand, mark.Created}; !slices.Equal(kinds, want) {
			t.Fatalf("the trail is %v, want %v", kinds, want)
		}
		older, err := s.Assignments.History(ctx, s.Teacher, id, assignment.Page{Student: ann.ID, Before: changes[0].ID, Size: 10})
		s.Must(err)
		if c := older[0]; len(older) != 1 || c.ActorName != "Teacher" || c.StudentName != "Ann" || *c.Before.Score != 0.35 || *c.After.Score != 0.2 || c.Comment != "Why" {
			t.Errorf("Ann's older changes: %+v", older)
		}
	})
}

func TestEditingLosesNoWork(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann := t.Context(), s.Enrol("Ann", store.Student)
		id := s.Assign(assignment.Settings{}, trip, s.Shelve(assignmenttest.Compile(t, "other", assignmenttest.Trip+"# a copy\n")))
		attempt := s.Solve(ann, id, "trip", "s = v t")
		s.Solve(ann, id, "other")
		wantRefusal(t, "removing work", s.Edit(id, func(p *assignment.Plan) { p.Items = p.Items[1:] }), school.Invalid)
		s.Must(s.Edit(id, func(p *assignment.Plan) { slices.Reverse(p.Items) }))
		if got := s.Total(ann, id).Marks[0].Task.Problem; got != "other" {
			t.Errorf("the first task is %s", got)
		}
		wantRefusal(t, "an old form", s.Edit(id, func(p *assignment.Plan) { p.Revision-- }), school.Conflict)
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.Items = p.Items[1:] }))
		if total := s.Total(ann, id); total.Points != 10 || total.Marks[0].Attempt != attempt.ID {
			t.Errorf("after a removal: %+v", total)
		}
		s.Must(s.Assignments.Delete(ctx, s.Teacher, id))
		if _, err := s.DB.Attempt(ctx, attempt.ID); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("the attempt outlived its assignment: %v", err)
		}
	})
}
