package people

import (
	"cmp"
	"net/http"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

func classPath(id store.ClassID) string { return view.AssignmentsTab.URL(id) }

func studentPath(id store.ClassID, student store.UserID) string {
	return view.StudentsTab.URL(id) + "/" + string(student)
}

func (p pages) studentsPage(r *http.Request, f form) (string, templ.Component, error) {
	ctx, user := r.Context(), kit.User(r.Context())
	c, noClass := p.classes.Teaching(ctx, user, classID(r))
	students, noStudents := p.classes.Students(ctx, user, c.ID)
	applicants, noApplicants := p.classes.Applicants(ctx, user, c.ID)
	return view.StudentsTab.URL(c.ID), studentsPage(c, students, applicants, f), cmp.Or(noClass, noStudents, noApplicants)
}

func (p pages) setApproving(w http.ResponseWriter, r *http.Request) error {
	err := p.classes.SetApproving(r.Context(), kit.User(r.Context()), classID(r), r.PostForm.Has("approve"))
	return finish(w, r, err, view.StudentsTab.URL(classID(r)), saved)
}

func (p pages) answerApplicants(w http.ResponseWriter, r *http.Request) error {
	var applicants []store.UserID
	for _, id := range r.PostForm["applicant"] {
		applicants = append(applicants, store.UserID(id))
	}
	err := p.classes.Answer(r.Context(), kit.User(r.Context()), classID(r), applicants, !r.PostForm.Has("decline"))
	return finish(w, r, err, view.StudentsTab.URL(classID(r)), saved)
}

func (p pages) setJoining(w http.ResponseWriter, r *http.Request) error {
	err := p.classes.SetJoining(r.Context(), kit.User(r.Context()), classID(r), !r.PostForm.Has("close"))
	return finish(w, r, err, view.StudentsTab.URL(classID(r)), saved)
}

// student returns the class and the student that the request's address names.
func (p pages) student(r *http.Request) (class.Class, account.User, error) {
	ctx, user := r.Context(), kit.User(r.Context())
	c, noClass := p.classes.Teaching(ctx, user, classID(r))
	student, noStudent := p.classes.Student(ctx, user, c.ID, userID(r))
	return c, student, cmp.Or(noClass, noStudent)
}

func (p pages) studentPage(r *http.Request, f form) (string, templ.Component, error) {
	c, student, err := p.student(r)
	if err != nil {
		return "", nil, err
	}
	unerasable, err := p.unerasable(r, student)
	return studentPath(c.ID, student.ID), studentPage(c, student, unerasable, f), err
}

func (p pages) renameStudent(w http.ResponseWriter, r *http.Request) error {
	err := p.classes.RenameStudent(r.Context(), kit.User(r.Context()), classID(r), userID(r), value(r, account.NameField))
	return finish(w, r, err, studentPath(classID(r), userID(r)), saved)
}

func (p pages) resetPassword(w http.ResponseWriter, r *http.Request) error {
	c, student, err := p.student(r)
	if err != nil {
		return err
	}
	slip, err := p.classes.ResetPassword(r.Context(), kit.User(r.Context()), c.ID, student.ID)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, studentPath(c.ID, student.ID), slipsPage(c, message.New("people.new-password"), []account.Slip{slip}))
}

func (p pages) removeStudent(w http.ResponseWriter, r *http.Request) error {
	err := p.classes.RemoveStudent(r.Context(), kit.User(r.Context()), classID(r), userID(r))
	return finish(w, r, err, view.StudentsTab.URL(classID(r)), removed)
}

func (p pages) exportStudent(w http.ResponseWriter, r *http.Request) error {
	_, student, err := p.student(r)
	if err != nil {
		return err
	}
	return p.export(w, r, student.ID)
}

func (p pages) eraseStudent(w http.ResponseWriter, r *http.Request) error {
	c, student, err := p.student(r)
	if err != nil {
		return err
	}
	return finish(w, r, p.accounts.Erase(r.Context(), kit.User(r.Context()), student.ID), view.StudentsTab.URL(c.ID), erased)
}
