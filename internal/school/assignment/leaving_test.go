package assignment_test

import (
	"context"
	"testing"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/store"
)

func remove(s *assignmenttest.School, student store.User) {
	s.Must(class.New(s.DB, account.New(s.DB)).RemoveStudent(s.TB.Context(), s.Teacher, s.Class.ID, student.ID))
}

func TestResultsDoNotWaitForTheExtraTimeOfOneWhoHasLeft(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann, bob := t.Context(), s.Enrol("Ann", store.Student), s.Enrol("Bob", store.Student)
		id := s.Assign(assignment.Settings{Exam: true, DueAt: hours(1), TimeLimit: 60}, trip)
		s.Must(s.Assignments.Begin(ctx, ann, id))
		s.Solve(ann, id, "trip", "s = v t")
		s.Must(s.Assignments.GiveExtraTime(ctx, s.Teacher, id, bob.ID, 600))
		s.End(id)
		remove(s, bob)
		if s.Solve(ann, id, "trip").Rules.Withhold {
			t.Error("her results wait for him")
		}
		s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.Enrol(ctx, s.Class.ID, bob.ID, store.Student) })
		if s.Assignments.Begin(ctx, bob, id) == nil {
			t.Error("he can come back and sit it, now that the results are out")
		}
	})
}

func TestEndingAnExtensionBringsBackNoPenalty(t *testing.T) {
	for how, end := range map[string]func(*assignmenttest.School, assignment.ID, store.User){
		"its student leaves": func(s *assignmenttest.School, _ assignment.ID, ann store.User) { remove(s, ann) },
		"a platform ends the assignment": func(s *assignmenttest.School, id assignment.ID, _ store.User) {
			s.Write(func(ctx context.Context, tx *store.Tx) error { return assignment.EndIn(ctx, tx, s.Teacher.ID, id) })
		},
	} {
		t.Run(how, func(t *testing.T) {
			each(t, func(t *testing.T, s *assignmenttest.School) {
				id, ann := s.Assign(assignment.Settings{}, trip), s.Enrol("Ann", store.Student)
				s.Overdue(id, 0.5)
				s.Solve(ann, id, "trip", "s = v t")
				s.Must(s.Assignments.Extend(t.Context(), s.Teacher, id, ann.ID, hours(5)))
				end(s, id, ann)
				wantPoints(t, "afterwards", s.Total(ann, id), 3.5)
			})
		})
	}
}
