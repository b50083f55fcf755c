package assignment_test

import (
	"reflect"
	"testing"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestAWithdrawnStepCanBePutBack(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann := t.Context(), s.Enrol("Ann", store.Student)
		before := s.Solve(ann, s.Assign(assignment.Settings{}, trip), "trip", "s = v t", "L = 2 s")
		_, err := s.Study.Restore(ctx, ann.ID, before.ID, "", 1)
		wantRefusal(t, "a step that stands", err, school.Conflict)
		without, err := s.Study.Withdraw(ctx, ann.ID, before.ID, "", 1)
		if s.Must(err); without.Score >= before.Score || len(without.Withdrawn) != 1 {
			t.Fatalf("withdrawing left %+v", without)
		}
		for range 2 {
			_, err := s.Study.Restore(ctx, ann.ID, before.ID, "key", 1)
			s.Must(err)
		}
		after, err := s.Study.Attempt(ctx, ann.ID, before.ID)
		if s.Must(err); after.Standing != before.Standing || !reflect.DeepEqual(after.Steps, before.Steps) || len(after.Withdrawn) > 0 {
			t.Errorf("it was %+v, and is %+v", before.Steps, after.Steps)
		}
	})
}
