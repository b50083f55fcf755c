package assignment_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestOwnTasksAreClosedDuringOnesExam(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		const task = "solve 2x = 6"
		ctx, s := t.Context(), assignmenttest.New(t, db)
		ada, bo, outsider := s.Enrol("Ada", store.Student), s.Enrol("Bo", store.Student), s.Outsider("Cy", store.Student)
		source := s.Shelve(assignmenttest.Compile(t, "sum", "statement: Add 2 and 3.\nanswer: 5\n"))
		open := func(when string, user store.User, want bool) {
			t.Helper()
			if _, err := s.Study.StartOwn(ctx, user.ID, task); want && err != nil || !want && !errors.Is(err, school.Forbidden) {
				t.Errorf("%s, for %s: %v", when, user.Name, err)
			}
			if _, err := s.Study.CheckOwn(ctx, user.ID, task, []string{"?"}, message.English); (err == nil) != want {
				t.Errorf("%s, checking for %s: %v", when, user.Name, err)
			}
		}
		exported := func() bool {
			export, err := account.New(db).Export(ctx, ada, ada.ID, s.Study.Reserved)
			s.Must(err)
			text, _ := json.Marshal(export)
			return strings.Contains(string(text), task)
		}
		soon := time.Now().Add(time.Hour)
		s.Assign(assignment.Settings{DueAt: soon}, source)
		s.Assign(assignment.Settings{Exam: true, OpensAt: soon, DueAt: soon.Add(time.Hour)}, source)
		begun, err := s.Study.StartOwn(ctx, ada.ID, task) // during homework, and before an exam
		s.Must(err)

		exam := s.Assign(assignment.Settings{Exam: true, DueAt: soon}, source)
		open("during it", ada, false)
		open("during it", outsider, true)
		open("during it", s.Teacher, true)
		if _, err := s.Study.Hint(ctx, ada.ID, begun.ID, ""); !errors.Is(err, school.Forbidden) || exported() {
			t.Errorf("a task begun before: %v; exported: %v", err, exported())
		}

		s.Must(s.Assignments.Extend(ctx, s.Teacher, exam, bo.ID, soon.Add(time.Minute)))
		s.End(exam)
		open("after it", ada, true)
		open("in an extension", bo, false)
		if !exported() {
			t.Error("the task is not exported")
		}
	})
}
