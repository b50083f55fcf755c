package assignments

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A record is the teacher's page of one student in an assignment.
type record struct {
	assignment.Assignment
	line assignment.Line

	saved   bool
	refusal message.Phrase
	due     entry
	marks   map[string]markEntry // that were refused, by the task's name
}

// An entry is what a field holds, and why that was refused, if it was.
type entry struct {
	text  string
	fault message.Phrase
}

type markEntry struct{ points, comment entry }

func (p Pages) record(r *http.Request) (*record, error) {
	roll, err := p.Assignments.Roll(r.Context(), kit.User(r.Context()), idOf(r))
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(roll.Lines, func(l assignment.Line) bool { return l.Student.ID == store.UserID(r.PathValue("user")) })
	if i < 0 {
		return nil, school.NotFound.Because(message.New("class.no-student"))
	}
	line := roll.Lines[i]
	return &record{Assignment: roll.Assignment, line: line, due: entry{text: clock(line.Extension, roll.Class.Location())}}, nil
}

func (p Pages) student(w http.ResponseWriter, r *http.Request) error {
	rec, err := p.record(r)
	if err != nil {
		return err
	}
	rec.saved = r.URL.Query().Has("saved")
	return view.Render(w, r, http.StatusOK, rec.page())
}

func (rec *record) url() string { return view.StudentURL(rec.ID, rec.line.Student.ID) }

func (rec *record) refuse(w http.ResponseWriter, r *http.Request, err error) error {
	status, why := kit.Report(r.Context(), err)
	rec.refusal = why
	return view.Render(w, r, status, rec.page())
}

func (p Pages) extend(w http.ResponseWriter, r *http.Request) error {
	rec, err := p.record(r)
	if err != nil {
		return err
	}
	text := r.PostFormValue("due")
	if r.PostForm.Has("withdraw") {
		text = ""
	}
	due, err := assignment.ParseTime(text, rec.Class.Location())
	if err == nil {
		err = p.Assignments.Extend(r.Context(), kit.User(r.Context()), rec.ID, rec.line.Student.ID, due)
	}
	if err != nil {
		_, why := kit.Explain(err)
		rec.due = entry{text, why}
		return rec.refuse(w, r, err)
	}
	return redirect(w, r, rec.url()+"?saved")
}

// localPath matches the addresses that a form may ask to return to: none is another site's.
var localPath = regexp.MustCompile(`^(/[\w-]+)+(\?[\w=&-]*)?(#[\w-]*)?$`)

func (p Pages) setMark(w http.ResponseWriter, r *http.Request) error {
	rec, err := p.record(r)
	if err != nil {
		return err
	}
	m := assignment.ManualMark{Student: rec.line.Student.ID, Problem: r.PostFormValue("problem"), Comment: r.PostFormValue("comment")}
	points := r.PostFormValue("points")
	if strings.TrimSpace(points) != "" {
		m.Points = new(view.ReadNumber(points))
	}
	if err := p.Assignments.SetMark(r.Context(), kit.User(r.Context()), rec.ID, m); err != nil {
		faults := faultsOf(err)
		rec.marks = map[string]markEntry{m.Problem: {entry{points, faults[assignment.PointsField]}, entry{m.Comment, faults[assignment.CommentField]}}}
		return rec.refuse(w, r, err)
	}
	if back := r.PostFormValue("back"); localPath.MatchString(back) {
		return redirect(w, r, back)
	}
	return redirect(w, r, rec.url()+"?saved")
}
