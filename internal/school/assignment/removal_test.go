package assignment_test

import (
	"context"
	"errors"
	"testing"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
)

func assignTwo(t *testing.T, s *assignmenttest.School) assignment.ID {
	return s.Assign(assignment.Settings{}, trip, s.Shelve(assignmenttest.Compile(t, "other", assignmenttest.Trip+"# a copy\n")))
}

func removeFirst(p *assignment.Plan) { p.Items = p.Items[1:] }

func TestNoAttemptBeginsAtATaskThatWasJustRemoved(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, id, ann := t.Context(), assignTwo(t, s), s.Enrol("Ann", store.Student)
		task, err := s.DB.Task(ctx, id, "trip")
		s.Must(err)
		s.Must(s.Edit(id, removeFirst))
		_, err = s.Study.StartTask(ctx, ann.ID, study.Task{Assignment: id, Problem: task.Problem, Version: task.Version})
		wantRefusal(t, "starting", err, school.NotFound)
		if left, err := s.DB.Attempts(ctx, ann.ID, id); err != nil || len(left) > 0 {
			t.Errorf("%d attempts are left: %v", len(left), err)
		}
	})
}

func TestRemovingATaskWaitsForAFirstStepUnderWay(t *testing.T) {
	t.Parallel()
	ctx, contest := t.Context(), storetest.NewContest(t)
	s := newSchool(t, contest.DB)
	id, ann := assignTwo(t, s), s.Enrol("Ann", store.Student)
	a, err := s.Assignments.Teaching(ctx, s.Teacher, id)
	s.Must(err)
	plan := a.Plan()
	removeFirst(&plan)

	var removal <-chan error
	s.OnMark(func(_ context.Context, tx *store.Tx, _ assignment.ID, _ store.UserID) error {
		_, err := tx.Attempts(ctx, ann.ID, id) // which the step's writes go ahead of
		removal = contest.Start(func() error { return s.Assignments.Update(ctx, s.Teacher, id, plan) })
		return err
	})
	attempt := s.Solve(ann, id, "trip", "s = v t")
	wantRefusal(t, "the removal", <-removal, school.Invalid)
	if _, err := s.DB.Attempt(ctx, attempt.ID); errors.Is(err, store.ErrNotFound) {
		t.Error("a step that was acknowledged is lost")
	}
}

func TestBeginningATaskHoldsUpItsRemovalButNoClassmate(t *testing.T) {
	t.Parallel()
	ctx, contest := t.Context(), storetest.NewContest(t)
	s := newSchool(t, contest.DB)
	id, ann := assignTwo(t, s), s.Enrol("Ann", store.Student)
	var beginning, removal <-chan error
	s.Must(s.DB.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		err := assignment.Proctor{}.Admit(ctx, tx, store.Attempt{Assignment: id, Problem: "trip"})
		beginning = contest.Start(func() error {
			_, err := s.Assignments.Start(ctx, ann, id, "trip")
			return err
		})
		removal = contest.Start(func() error { return s.Edit(id, removeFirst) })
		if len(beginning) == 0 || len(removal) > 0 {
			t.Errorf("the classmate waits: %v; the removal waits: %v", len(beginning) == 0, len(removal) == 0)
		}
		return err
	}))
	s.Must(errors.Join(<-beginning, <-removal))
}
