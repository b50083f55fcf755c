package assignments_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestTheFormNamesWhatIsWrongWithItsOptions(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	path := "/classes/" + string(s.Class.ID) + "/assignments/new"
	const form = "title=Week&due=2099-01-15T18:00&pick=bank:trip&pick=bank:box&"
	for fields, why := range map[string]string{
		"late=on": "Say until when",
		"late=on&late_until=2099-01-16T18:00&late_penalty=half": "from 0 to 100",
		"pool=on":                         "number to draw",
		"pool=on&draw=2&for_all=bank:box": "no more than the pool has: 1",
		"exam=on&time_limit=1:30":         "whole number of minutes",
	} {
		s.want(s.Teacher, path, form+fields, http.StatusUnprocessableEntity, why)
	}
	// What is not ticked is hidden, so it must not be held against the teacher.
	s.want(s.Teacher, path, form+"late_until=soon&late_penalty=half&draw=x&time_limit=x", http.StatusSeeOther)
}

func TestReportsKnowOfPoolsAndLateWork(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.Assign(assignment.Settings{Draw: 1}, assignment.Source{Bank: "trip"}, assignment.Source{Bank: "box"}, assignment.Source{Bank: "square"})
	s.Must(s.Edit(id, func(p *assignment.Plan) { p.Items[0].ForAll = true }))
	ann, path := s.Enrol("Ann", store.Student), "/assignments/"+string(id)
	s.Solve(ann, id, "trip", "s = v t")
	s.Overdue(id, 0.2)
	s.Solve(ann, id, "trip", "L = 2 s")
	marks := s.Total(ann, id).Marks
	unset := marks[slices.IndexFunc(marks, func(m mark.Mark) bool { return m.NotSet })].Task

	s.want(ann, path, "", http.StatusOK, "6.3 of 20", "lose 20%", "Earned on time: 3.5. Gained late: 3.5, less a penalty of 0.7.")
	s.want(s.Teacher, path+"/students/"+string(ann.ID), "", http.StatusOK, "6.3 of 10", "penalty of 0.7")
	s.want(s.Teacher, path+"/report.csv", "", http.StatusOK, `Ann,,6.3,,,6.3,20,31.5,"1: late, 7% of its points lost · `, ": not set")
	s.want(s.Teacher, "/classes/"+string(s.Class.ID)+"/grades.csv", "", http.StatusOK, "Ann,,6.3,6.3,20,31.5", "late")
	s.want(s.Teacher, "/api/v1"+path+"/grades", "", http.StatusOK, `"late":true,"penalty":0.7`, `"not_set":true`)
	s.want(s.Teacher, path+"/report/stuck?problem="+unset.Problem, "", http.StatusOK, "Nobody drew this problem")
	s.want(ann, "/account/export", "", http.StatusOK, `"late"`)
}

func TestATimedExamShowsNothingBeforeItIsBegun(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.Assign(assignment.Settings{Exam: true, DueAt: time.Now().Add(10 * time.Minute), TimeLimit: 30}, assignment.Source{Bank: "box"})
	ann, path := s.Enrol("Ann", store.Student), "/assignments/"+string(id)
	if page := s.want(ann, path, "", http.StatusOK, "30 minutes", "you will have less"); strings.Contains(page, "A box") {
		t.Error("the page names a problem")
	}
	for _, name := range []string{"box", "no-such-problem"} {
		s.want(ann, path+"/problems/"+name, "", http.StatusForbidden, "Begin the exam")
	}
	s.want(ann, path+"/begin", "go=on", http.StatusSeeOther)
	s.want(ann, path, "", http.StatusOK, "A box", `id="countdown"`)
	s.want(ann, "/account/export", "", http.StatusOK, `"begun_at"`)
}

func TestOnlyTheKeyHasTheAnswersAndEachIsLabelled(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Enrol("Ann", store.Student)
	path := "/assignments/" + string(s.Assign(assignment.Settings{}, s.Shelve(assignmenttest.Compile(t, "mixed", `statement: Take 17.
parts:
  - {ask: Square it., answer: 289}
  - {ask: Is it prime?, choice: {shuffle: false, options: [Composite, {text: Prime, right: true}]}}
  - {ask: Complete., fill: {template: "(x + 17)^2 = x^2 + ?1 x + ?2", blanks: [34, 289]}}
`)))) + "/sheets"
	if page := s.want(s.Teacher, path, "", http.StatusOK, "Ann", "Square it.", "Composite"); strings.Contains(page, ">289<") {
		t.Error("the student's sheet has an answer")
	}
	s.want(s.Teacher, path+"?key=answers", "", http.StatusOK, `a) `, ">289<", "b) B — ", "c) ", `x^{2} + \boxed{34} x + \boxed{289}`)
}

func TestAWorkedKeyCallsFormulasInWords(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Enrol("Ann", store.Student)
	path := "/assignments/" + string(s.Assign(assignment.Settings{}, s.Shelve(assignmenttest.Compile(t, "push", `statement: Find the force.
quantities: {m: the mass, v: the speed, t: the time, a: the acceleration, F: the force}
given: {m: 3, v: 20, t: 4}
find: F
formulas:
  f1: a = v/t
  newton-second: {formula: F = m a, about: the second law}
`)))) + "/sheets?key=solutions"
	if page := s.want(s.Teacher, path, "", http.StatusOK, "the second law"); strings.Contains(page, "newton-second") || strings.Contains(page, ">f1<") {
		t.Error("the key shows a formula's ID")
	}
}
