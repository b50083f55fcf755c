package view

import (
	"io/fs"
	"testing"

	"github.com/steptrace/steptrace/docs"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestHelpIsAboutThePageThatATeacherIsOn(t *testing.T) {
	for address, want := range map[string]string{
		"/classes":                    "",
		"/library/blackboard":         "/teacher/blackboard.md",
		"/library/abc":                "/teacher/library.md",
		"/assignments/abc/edit":       "/teacher/assignments.md",
		"/assignments/abc/report":     "/teacher/reports.md",
		"/assignments/abc/report/why": "/teacher/reports.md",
	} {
		if got := helpFor(store.Teacher, address); got != want {
			t.Errorf("%s leads to %q, want %q", address, got, want)
		}
		if got := helpFor(store.Student, address); got != "" {
			t.Errorf("%s leads a student to %q", address, got)
		}
	}
	for _, topic := range topics {
		if _, err := fs.Stat(docs.FS, "teacher/"+topic.page+".md"); err != nil {
			t.Error(err)
		}
	}
}
