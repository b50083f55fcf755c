package assignments

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/mark"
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
	extra   entry
	marks   map[string]markEntry // that were refused, by the task's name
}

// An entry is what a field holds, and why that was refused, if it was.
type entry struct {
	text  string
	fault message.Phrase
}

type markEntry struct{ points, comment entry }

func entryOf(m mark.Mark) markEntry {
	e := markEntry{comment: entry{text: m.Comment}}
	if m.Manual {
		e.points.text = figure(m.Earned())
	}
	return e
}

// digest is the same for an entry and for what a browser sends back of it.
func (e markEntry) digest() string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(e.points.text+"\n"+school.TidyLines(e.comment.text))))
}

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
	return &record{
		Assignment: roll.Assignment, line: line,
		due: entry{text: clock(line.Extension, roll.Class.Location())}, extra: entry{text: count(int(line.ExtraTime))},
	}, nil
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

// localPath matches the addresses that a form may ask to return to: none is another site's.
var localPath = lazyregexp.New(`^(/[\w-]+)+(\?[\w=&-]*)?(#[\w-]*)?$`)

// saveRecord stores all that was changed on a student's page, whichever button was pressed. A field
// that is as the page showed it is left alone, since a colleague may have changed it meanwhile.
// What is refused comes back as it was typed, and holds up nothing else.
func (p Pages) saveRecord(w http.ResponseWriter, r *http.Request) error {
	rec, err := p.record(r)
	if err != nil {
		return err
	}
	marks, badMark := p.saveMarks(r, rec)
	due, badDue := p.saveExtension(r, rec)
	extra, badExtra := p.saveTimer(r, rec)
	failure := cmp.Or(badMark, badDue, badExtra)
	if back := r.PostFormValue("back"); failure == nil && localPath.MatchString(back) {
		return redirect(w, r, back)
	} else if failure == nil {
		return redirect(w, r, rec.url()+"?saved")
	}
	if rec, err = p.record(r); err != nil {
		return err
	}
	if rec.marks = marks; badDue != nil {
		rec.due = due
	}
	if badExtra != nil {
		rec.extra = extra
	}
	status, why := kit.Report(r.Context(), failure)
	rec.refusal = why
	return view.Render(w, r, status, rec.page())
}

// saveMarks returns the marks that were refused, and the first reason.
func (p Pages) saveMarks(r *http.Request, rec *record) (refused map[string]markEntry, failure error) {
	refused = map[string]markEntry{}
	for i, problem := range r.PostForm["problem"] {
		field := func(name string) string {
			if values := r.PostForm[name]; i < len(values) {
				return values[i]
			}
			return ""
		}
		typed := markEntry{points: entry{text: field("points")}, comment: entry{text: field("comment")}}
		if typed.digest() == field("shown") {
			continue
		}
		m := assignment.ManualMark{Student: rec.line.Student.ID, Problem: problem, Comment: typed.comment.text}
		if strings.TrimSpace(typed.points.text) != "" {
			m.Points = new(view.ReadNumber(typed.points.text))
		}
		if err := p.Assignments.SetMark(r.Context(), kit.User(r.Context()), rec.ID, m); err != nil {
			faults := faultsOf(err)
			typed.points.fault, typed.comment.fault = faults[assignment.PointsField], faults[assignment.CommentField]
			refused[problem], failure = typed, cmp.Or(failure, err)
		}
	}
	return refused, failure
}

func (p Pages) saveExtension(r *http.Request, rec *record) (entry, error) {
	text := r.PostFormValue("due")
	switch {
	case r.PostForm.Has("withdraw"):
		text = ""
	case !r.PostForm.Has("due"), slices.Contains(r.PostForm["shown-due"], text):
		return entry{}, nil
	}
	due, err := assignment.ParseTime(text, rec.Class.Location())
	if err == nil {
		err = p.Assignments.Extend(r.Context(), kit.User(r.Context()), rec.ID, rec.line.Student.ID, due)
	}
	if err != nil {
		_, why := kit.Explain(err)
		return entry{text, why}, err
	}
	return entry{}, nil
}

func (p Pages) saveTimer(r *http.Request, rec *record) (_ entry, err error) {
	ctx, user, text := r.Context(), kit.User(r.Context()), r.PostFormValue("extra")
	if text != r.PostFormValue("shown-extra") {
		err = p.Assignments.GiveExtraTime(ctx, user, rec.ID, rec.line.Student.ID, store.Minutes(readCount(text)))
	}
	if err == nil && r.PostForm.Has("reset-clock") {
		err = p.Assignments.ResetClock(ctx, user, rec.ID, rec.line.Student.ID)
	}
	return entry{text, faultsOf(err)[assignment.LimitField]}, err
}
