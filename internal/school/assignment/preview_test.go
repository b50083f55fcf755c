package assignment_test

import (
	"context"
	"testing"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestAPreviewLeavesNoTrace(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, ann, colleague := t.Context(), s.Enrol("Ann", store.Student), s.Enrol("Colleague", store.Teacher)
		id := s.Assign(assignment.Settings{OpensAt: hours(1), DueAt: hours(2)}, trip)
		s.OnMark(func(context.Context, *store.Tx, assignment.ID, store.UserID) error {
			t.Error("the gradebook was told")
			return nil
		})
		preview, err := s.Assignments.Preview(ctx, colleague, id)
		s.Must(err)
		s.Solve(colleague, preview, "trip", "s = v t")
		w, err := s.Assignments.Work(ctx, colleague, preview)
		s.Must(err)
		wantPoints(t, "on the student's page", w.Total, 3.5)
		book, err := mark.OfClass(ctx, s.DB.Reader, id)
		if s.Must(err); book.Begun("trip") || len(book.Students()) > 0 {
			t.Errorf("the class's marks have %v", book.Students())
		}
		s.End(id)
		s.Solve(colleague, preview, "trip", "L = 2 s")

		for _, user := range []store.User{ann, s.Outsider("Stranger", store.Teacher)} {
			_, err = s.Assignments.Start(ctx, user, preview, "trip")
			wantRefusal(t, user.Name+" in the preview", err, school.NotFound)
		}
		wantRefusal(t, "deleting by the preview's ID", s.Assignments.Delete(ctx, s.Teacher, preview), school.NotFound)
		_, err = s.Assignments.Preview(ctx, colleague, id)
		s.Must(err)
		a := s.Solve(colleague, preview, "trip")
		if len(a.Steps) > 0 {
			t.Error("a second preview has the first one's steps")
		}
		s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.RemoveMember(ctx, s.Class.ID, colleague.ID) })
		_, err = s.Study.Attempt(ctx, colleague.ID, a.ID)
		wantRefusal(t, "a teacher who has left", err, school.NotFound)
		s.Must(s.Assignments.Delete(ctx, s.Teacher, id))
		if _, err := s.DB.Attempt(ctx, a.ID); !school.IsAbsent(err) {
			t.Errorf("the preview outlived its assignment: %v", err)
		}
	})
}
