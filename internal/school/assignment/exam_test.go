package assignment_test

import (
	"context"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

func TestAMissedExamStaysUnread(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ann, bob := s.Enrol("Ann", store.Student), s.Enrol("Bob", store.Student)
		id := s.Assign(assignment.Settings{Exam: true, DueAt: hours(1)}, trip)
		s.Solve(ann, id, "trip", "s = v t")
		s.End(id)
		s.Solve(ann, id, "trip")
		_, err := s.Assignments.Start(t.Context(), bob, id, "trip")
		wantRefusal(t, "reading it afterwards", err, school.Forbidden)
		s.Must(s.Assignments.Extend(t.Context(), s.Teacher, id, bob.ID, hours(1)))
		s.Solve(bob, id, "trip", "s = v t")
	})
}

func TestAnExamThatWasSatIsReopenedOnlyOnPurpose(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		id := s.Assign(assignment.Settings{Exam: true, DueAt: hours(1)}, trip)
		later := func(p *assignment.Plan) { p.DueAt = hours(2) }
		s.End(id)
		s.Must(s.Edit(id, later)) // nobody has sat it
		s.Solve(s.Enrol("Ann", store.Student), id, "trip", "s = v t")
		s.End(id)
		wantRefusal(t, "a later due time", s.Edit(id, later), school.Invalid)
		wantRefusal(t, "none at all", s.Edit(id, func(p *assignment.Plan) { p.Exam, p.DueAt = false, time.Time{} }), school.Invalid)
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.Title = "Renamed" }))
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.DueAt, p.Reopen = hours(2), true }))
	})
}

func TestHeldResultsWaitForTheTeacher(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ann, told := s.Enrol("Ann", store.Student), 0
		id := s.Assign(assignment.Settings{Exam: true, HoldResults: true, DueAt: hours(1)}, trip)
		s.Solve(ann, id, "trip", "s = v t")
		s.End(id)
		s.OnMark(func(context.Context, *store.Tx, assignment.ID, store.UserID) error { told++; return nil })
		for i, change := range []func() error{
			func() error { return s.Assignments.Release(t.Context(), s.Teacher, id) },
			func() error { return s.Edit(id, func(p *assignment.Plan) { p.HoldResults = false }) },
		} {
			if a := s.Solve(ann, id, "trip"); a.Score != 0 || a.Steps[0].Verdict != study.Withheld {
				t.Errorf("%d: she sees %+v", i, a.Steps)
			}
			told = 0
			s.Must(change())
			if a := s.Solve(ann, id, "trip"); a.Score == 0 || told != 1 {
				t.Errorf("%d: she sees %+v, and the gradebook was told %d times", i, a.Steps, told)
			}
			s.Must(s.Edit(id, func(p *assignment.Plan) { p.HoldResults = false }))
			s.Must(s.Edit(id, func(p *assignment.Plan) { p.HoldResults = true }))
		}
	})
}
