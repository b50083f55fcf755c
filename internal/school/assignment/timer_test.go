package assignment_test

import (
	"context"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestATimeLimitRunsFromBeginning(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann := t.Context(), s.Enrol("Ann", store.Student)
		id := s.Assign(assignment.Settings{Exam: true, OpensAt: hours(1), DueAt: hours(2), TimeLimit: 30}, trip)
		work := func() assignment.Work {
			w, err := s.Assignments.Work(ctx, ann, id)
			s.Must(err)
			return w
		}
		wantRefusal(t, "beginning early", s.Assignments.Begin(ctx, ann, id), school.Forbidden)
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.OpensAt = hours(-1) }))
		_, err := s.Assignments.Start(ctx, ann, id, "trip")
		if wantRefusal(t, "a problem before beginning", err, school.Forbidden); len(work().Titles) > 0 {
			t.Error("she sees the problems before beginning")
		}

		s.Must(s.Assignments.Begin(ctx, ann, id))
		a := s.Solve(ann, id, "trip", "s = v t")
		assignmenttest.Tick()
		s.Must(s.Assignments.Begin(ctx, ann, id))
		if end := work().Rules.Due; !end.Equal(a.Rules.Due) || time.Until(end).Round(time.Minute) != 30*time.Minute {
			t.Errorf("her time ended at %v, and then at %v", a.Rules.Due, end)
		}

		s.Must(s.Assignments.ResetClock(ctx, s.Teacher, id, ann.ID))
		_, err = s.Study.Attempt(ctx, ann.ID, a.ID)
		wantRefusal(t, "her work while the clock is stopped", err, school.Forbidden)
		s.Write(func(ctx context.Context, tx *store.Tx) error {
			return tx.StartClock(ctx, id, ann.ID, time.Now().Add(-31*time.Minute))
		})
		_, err = s.Study.Submit(ctx, ann.ID, a.ID, "", "L = 2 s")
		wantRefusal(t, "a step when her time is up", err, school.Forbidden)
		if wantRefusal(t, "beginning again", s.Assignments.Begin(ctx, ann, id), school.Forbidden); !work().Rules.Withhold {
			t.Error("she has her results while others may still begin")
		}
		s.Must(s.Assignments.GiveExtraTime(ctx, s.Teacher, id, ann.ID, 10))
		s.Solve(ann, id, "trip", "L = 2 s")
		wantPoints(t, "with extra time", s.Total(ann, id), 7)
	})
}

func TestExtraTimeOutlastsTheDueTime(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann, bob := t.Context(), s.Enrol("Ann", store.Student), s.Enrol("Bob", store.Student)
		id := s.Assign(assignment.Settings{Exam: true, DueAt: hours(1), TimeLimit: 60}, trip)
		s.Must(s.Assignments.Begin(ctx, ann, id))
		s.Must(s.Assignments.Begin(ctx, bob, id))
		s.Solve(bob, id, "trip", "s = v t")
		s.Must(s.Assignments.GiveExtraTime(ctx, s.Teacher, id, ann.ID, 75))
		s.End(id) // an hour ago
		if a := s.Solve(ann, id, "trip", "s = v t"); time.Until(a.Rules.Due).Round(time.Minute) != 15*time.Minute {
			t.Errorf("her time ends at %v", a.Rules.Due)
		}
		if a := s.Solve(bob, id, "trip"); !a.Rules.Closed(time.Now()) || !a.Rules.Withhold {
			t.Errorf("while she writes, his rules are %+v", a.Rules)
		}
	})
}
