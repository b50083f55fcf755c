package assignment_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestPracticeIsClosedWhileAnExamRuns(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, guest, ann := t.Context(), s.Outsider("", store.Guest).ID, s.Enrol("Ann", store.Student)
		earlier, err := s.Study.Start(ctx, guest, "trip")
		s.Must(err)
		wantOpen := func(when string, open bool) {
			t.Helper()
			doors := map[string]error{}
			_, doors["page"] = s.Study.Current(ctx, "", "trip")
			_, doors["start"] = s.Study.Start(ctx, ann.ID, "trip")
			_, doors["earlier attempt"] = s.Study.Attempt(ctx, guest, earlier.ID)
			_, doors["step"] = s.Study.Submit(ctx, guest, earlier.ID, "", "L = 1")
			_, doors["hint"] = s.Study.Hint(ctx, guest, earlier.ID, "")
			_, doors["next variant"] = s.Study.AnotherVariant(ctx, guest, earlier.ID)
			_, doors["check"] = s.Study.Check(ctx, "trip", 12345, []string{"?"}, message.English)
			_, _, doors["statement"] = s.Study.Variant(ctx, "trip", 7)
			for door, err := range doors {
				if open && err != nil || !open && !errors.Is(err, school.Forbidden) {
					t.Errorf("%s, %s: %v", when, door, err)
				}
			}
			if listings, err := s.Study.Catalogue(ctx, guest); err != nil || (len(listings) == 1) != open {
				t.Errorf("%s: the catalogue has %d problems, %v", when, len(listings), err)
			}
		}
		s.Assign(assignment.Settings{}, trip)
		wantOpen("during homework from the bank", true)
		id := s.Assign(assignment.Settings{Exam: true, OpensAt: hours(1), DueAt: hours(2)}, trip)
		wantOpen("before the opening", true) // or its absence would tell what is set
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.OpensAt = time.Time{} }))
		wantOpen("during the exam", false)
		if why, err := s.Study.Closures(ctx, store.User{Role: store.Administrator}); err != nil || len(why) != 1 || why[0].By.Assignment != id {
			t.Errorf("the administrator is told %+v, %v", why, err)
		}
		if why, _ := s.Study.Closures(ctx, s.Teacher); why != nil {
			t.Errorf("a teacher is told %+v", why)
		}
		s.End(id)
		wantOpen("after the due time", true)
		s.Must(s.Assignments.Extend(ctx, s.Teacher, id, ann.ID, hours(1)))
		wantOpen("during an extension", false)
		s.Class.ArchivedAt = time.Now()
		s.Write(func(ctx context.Context, tx *store.Tx) error { return tx.UpdateClass(ctx, s.Class) })
		wantOpen("once the class is over", true)
	})
}

func TestACopyReservesItsOriginal(t *testing.T) {
	t.Parallel()
	var (
		reworded = []string{"A cart", "A boat"}
		renamed  = []string{"  s:", "  d:", "s = v t", "d = v t", "2 s", "2 d"}
		redrawn  = []string{"t: 7", "t: 9"}
	)
	for name, c := range map[string]struct {
		edits    [][]string
		fromBank bool
		reserved bool
	}{
		"unchanged":              {reserved: true},
		"the same statement":     {edits: [][]string{renamed, redrawn}, reserved: true},
		"the same equations":     {edits: [][]string{reworded, redrawn}, reserved: true},
		"the same numbers":       {edits: [][]string{reworded, renamed}, reserved: true},
		"begun from the bank":    {edits: [][]string{reworded, renamed, redrawn}, fromBank: true, reserved: true},
		"with nothing in common": {edits: [][]string{reworded, renamed, redrawn}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, source, file := newSchool(t, storetest.Open(t)), assignmenttest.Trip, "mine"
			for _, edit := range c.edits {
				source = strings.NewReplacer(edit...).Replace(source)
			}
			if c.fromBank {
				s.End(s.Assign(assignment.Settings{}, trip))
				file = "trip"
			}
			s.Assign(assignment.Settings{Exam: c.fromBank, DueAt: hours(1)}, s.Shelve(assignmenttest.Compile(t, file, source)))
			if _, err := s.Study.Current(t.Context(), "", "trip"); errors.Is(err, school.Forbidden) != c.reserved {
				t.Errorf("practice: %v", err)
			}
		})
	}
}
