package assignment_test

import (
	"context"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Each formula of the trip earns 3.5 of its 10 points.
func TestOnlyWhatIsGainedLateIsPenalised(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, id := t.Context(), s.Assign(assignment.Settings{DueAt: hours(1)}, trip)
		ann, bob, cat := s.Enrol("Ann", store.Student), s.Enrol("Bob", store.Student), s.Enrol("Cat", store.Student)
		s.Solve(ann, id, "trip", "s = v t")
		cats := s.Solve(cat, id, "trip", "s = v t")
		s.Overdue(id, 0.2)

		s.Solve(ann, id, "trip", "L = 2 s")
		if total := s.Total(ann, id); !total.Late || mark.Differ(total.Penalty, 0.7) {
			t.Errorf("Ann has %+v", total)
		}
		wantPoints(t, "one formula late", s.Total(ann, id), 3.5+2.8)

		_, err := s.Study.Withdraw(ctx, cat.ID, cats.ID, "", cats.Steps[0].ID)
		s.Must(err)
		wantPoints(t, "a formula withdrawn late", s.Total(cat, id), 3.5)
		s.Solve(cat, id, "trip", "s = v t")
		wantPoints(t, "and written again", s.Total(cat, id), 3.5)

		s.Solve(bob, id, "trip", "s = v t")
		between := assignmenttest.Tick()
		s.Solve(bob, id, "trip", "L = 2 s")
		var told []store.UserID
		s.OnMark(func(_ context.Context, _ *store.Tx, _ assignment.ID, student store.UserID) error {
			told = append(told, student)
			return nil
		})
		for _, c := range []struct {
			extension time.Time
			want      float64
		}{{between, 3.5 + 2.8}, {hours(1), 7}, {time.Time{}, 5.6}} {
			told = nil
			s.Must(s.Assignments.Extend(ctx, s.Teacher, id, bob.ID, c.extension))
			if wantPoints(t, "with an extension given afterwards", s.Total(bob, id), c.want); len(told) != 1 || told[0] != bob.ID {
				t.Errorf("the gradebook was told of %v", told)
			}
		}

		told = nil
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.LatePenalty = 1 }))
		if wantPoints(t, "at a penalty of everything", s.Total(ann, id), 3.5); len(told) != 3 {
			t.Errorf("the gradebook was told of %v", told)
		}
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.LateUntil, p.LatePenalty = time.Time{}, 0 }))
		wantPoints(t, "once no more late work is taken", s.Total(ann, id), 3.5)
		_, err = s.Study.Submit(ctx, cat.ID, cats.ID, "", "L = 2 s")
		wantRefusal(t, "a step after that", err, school.Forbidden)

		s.Must(s.Assignments.SetMark(ctx, s.Teacher, id, assignment.ManualMark{Student: ann.ID, Problem: "trip", Points: new(9.0)}))
		wantPoints(t, "a mark by hand", s.Total(ann, id), 9)
	})
}

func TestNothingIsRevealedWhileLateWorkIsTaken(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann := t.Context(), s.Enrol("Ann", store.Student)
		id := s.Assign(assignment.Settings{Exam: true, DueAt: hours(1)}, trip)
		s.Solve(ann, id, "trip", "s = v t")
		s.Overdue(id, 0.5)
		if a := s.Solve(ann, id, "trip", "L = 2 s"); a.Score != 0 || a.Late != nil {
			t.Errorf("she sees %v and %+v", a.Score, a.Late)
		}
		wantRefusal(t, "releasing the results", s.Assignments.Release(ctx, s.Teacher, id), school.Conflict)
		_, err := s.Study.Start(ctx, ann.ID, "trip")
		wantRefusal(t, "practising its problem", err, school.Forbidden)
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.LateUntil = assignmenttest.Tick() }))
		w, err := s.Assignments.Work(ctx, ann, id)
		s.Must(err)
		wantPoints(t, "afterwards", w.Total, 3.5+1.75)
	})
}

func TestLateWorkInAnExamIsNoSecondGuess(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		source := s.Shelve(assignmenttest.Compile(t, "prime", "statement: Is 17 prime?\nchoice: {shuffle: false, options: [Composite, {text: Prime, right: true}]}"))
		id := s.Assign(assignment.Settings{Exam: true, DueAt: hours(1)}, source)
		ann, bob := s.Enrol("Ann", store.Student), s.Enrol("Bob", store.Student)
		a, b := s.Solve(ann, id, "prime", "A"), s.Solve(bob, id, "prime", "B")
		s.Overdue(id, 0.2)
		_, err := s.Study.Edit(t.Context(), ann.ID, a.ID, "", 1, "B")
		s.Must(err)
		_, err = s.Study.Edit(t.Context(), bob.ID, b.ID, "", 1, "A")
		s.Must(err)
		wantPoints(t, "changed late to the right answer", s.Total(ann, id), 8)
		wantPoints(t, "changed late to the wrong one", s.Total(bob, id), 0)
	})
}
