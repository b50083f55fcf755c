package assignment_test

import (
	"context"
	"reflect"
	"testing"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestACopyHasTheRulesAndNoWork(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann, other := t.Context(), s.Enrol("Ann", store.Student), assignmenttest.New(t, s.DB)
		id := s.Assign(assignment.Settings{DueAt: hours(1), LateUntil: hours(2), LatePenalty: 0.1, Draw: 1}, trips(s, "a b c")...)
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.Items[0].ForAll = true }))
		s.Solve(ann, id, "a", "s = v t")
		s.Must(s.Assignments.Extend(ctx, s.Teacher, id, ann.ID, hours(3)))
		original, err := s.Assignments.Teaching(ctx, s.Teacher, id)
		s.Must(err)
		want := original.Plan()

		_, err = s.Assignments.Copy(ctx, s.Teacher, id, other.Class.ID, want.Settings)
		wantRefusal(t, "into a colleague's class", err, school.NotFound)
		_, err = s.Assignments.Copy(ctx, other.Teacher, id, other.Class.ID, want.Settings)
		wantRefusal(t, "of a colleague's assignment", err, school.NotFound)
		s.Write(func(ctx context.Context, tx *store.Tx) error {
			return tx.Enrol(ctx, other.Class.ID, s.Teacher.ID, store.Teacher)
		})
		s.Write(func(ctx context.Context, tx *store.Tx) error {
			return tx.Enrol(ctx, other.Class.ID, ann.ID, store.Student)
		})
		made, err := s.Assignments.Copy(ctx, s.Teacher, id, other.Class.ID, want.Settings)
		s.Must(err)

		roll, err := s.Assignments.Roll(ctx, other.Teacher, made.ID)
		s.Must(err)
		if want.Revision = 0; !reflect.DeepEqual(roll.Plan(), want) {
			t.Errorf("got %+v, want %+v", roll.Plan(), want)
		}
		if line := roll.Lines[0]; line.Started || !line.Extension.IsZero() || roll.Random(ann.ID) == original.Random(ann.ID) {
			t.Errorf("Ann has %+v, or the same numbers", line)
		}
	})
}
