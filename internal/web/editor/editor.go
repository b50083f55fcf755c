package editor

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// An editor is the page for one request.
type editor struct {
	library    *library.Service
	user       store.User
	problem    library.Problem // as it is stored; zero for a new one
	cookieless bool

	// What the teacher has typed.
	form     *form.Form
	revision int // that the form began from
	edition  int // the older one that it began from, or 0
	seed     uint64
	tried    string

	// What came of the deed.
	news  message.Phrase
	tone  view.Tone
	focus form.Field
	saved bool

	// What came of checking it.
	report     *form.Report
	pictureURL templ.SafeURL
	reading    form.Reading
	trial      library.Trial
	noTrial    message.Phrase // why a form that compiles has none
	history    []store.Edition
	outdated   bool // an assignment holds an older version
}

func (p pages) open(w http.ResponseWriter, r *http.Request) (err error) {
	ctx := r.Context()
	e := &editor{library: p.library, user: kit.User(ctx), cookieless: kit.ByBearer(r), form: form.New(), edition: versionOf(r)}
	if id := problemOf(r); id != "" {
		if e.problem, e.form, err = p.library.Open(ctx, e.user, id, versionOf(r)); err != nil {
			return err
		}
	}
	e.revision = e.problem.Revision
	if e.problem.ID == "" && r.URL.Query().Has("task") {
		e.form.Kind = form.Task
	}
	if number := versionOf(r); number != 0 {
		e.say(view.Info, message.New("editor.old-version").With("number", strconv.Itoa(number)))
	} else if r.URL.Query().Has("saved") {
		e.announceSaved()
	}
	if err := e.review(ctx); err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, e.page())
}

func (p pages) act(w http.ResponseWriter, r *http.Request) (err error) {
	ctx, fields := r.Context(), fieldsOf(r)
	e := &editor{library: p.library, user: kit.User(ctx), cookieless: kit.ByBearer(r), form: form.Decode(fields), tried: fields.Get("tried")}
	e.revision, _ = strconv.Atoi(fields.Get("revision"))
	e.edition = versionOf(r)
	e.seed, _ = strconv.ParseUint(strings.TrimSpace(fields.Get("variant")), 10, 64)
	if id := problemOf(r); id != "" {
		if e.problem, err = p.library.Get(ctx, e.user, id); err != nil {
			return err
		}
	}
	if deed(fields.Get("do")) == doExport {
		file, err := p.library.ExportForm(ctx, e.user, e.problem.ID, e.form)
		if err == nil {
			download(w, file)
		}
		return err
	}
	status := http.StatusOK
	failure := e.do(r, deed(fields.Get("do")))
	if e.saved && !view.FromScript(r) {
		http.Redirect(w, r, problemURL(e.problem.ID)+"?saved", http.StatusSeeOther)
		return nil
	}
	if failure = cmp.Or(failure, e.review(ctx)); failure != nil {
		status, e.news = kit.Report(ctx, failure)
		if e.tone = view.Bad; errors.Is(failure, school.Conflict) {
			e.news = message.New("editor.not-saved")
		}
	}
	if view.FromScript(r) { // which needs the form whatever became of the deed
		return view.Render(w, r, http.StatusOK, e.desk())
	}
	return view.Render(w, r, status, e.page())
}

// fieldsOf returns the posted form. Beside a file the script sends it as one part, as a request may have only so many.
func fieldsOf(r *http.Request) url.Values {
	if packed, err := url.ParseQuery(r.PostFormValue("packed")); err == nil && len(packed) > 0 {
		return packed
	}
	return r.PostForm
}

// address returns that of the problem on screen, or of a page under it.
func (e *editor) address(under string) string {
	if e.edition == 0 {
		return problemURL(e.problem.ID) + under
	}
	return inVersion(problemURL(e.problem.ID)+under, e.edition)
}

func (e *editor) say(tone view.Tone, news message.Phrase) { e.tone, e.news = tone, news }

// review gathers all that the page says about the form.
func (e *editor) review(ctx context.Context) (err error) {
	if e.pictureURL, err = e.locatePicture(ctx); err != nil {
		return err
	}
	if err := e.check(ctx); err != nil {
		return err
	}
	e.reading = e.form.Read(e.report.Problem)
	if e.report.Problem != nil {
		e.trial, err = e.library.Try(ctx, e.report.Problem, e.seed, e.tried)
		if refusal, ok := errors.AsType[*school.Refusal](err); ok {
			e.trial, e.noTrial = library.Trial{}, refusal.Why
		} else if err != nil {
			return err
		}
	}
	if e.problem.ID == "" {
		return nil
	}
	if e.history, err = e.library.History(ctx, e.user, e.problem.ID); err != nil {
		return err
	}
	e.outdated, err = e.library.IsAssignedInOlderVersion(ctx, e.problem)
	return err
}

// check checks the form, unless the deed has.
func (e *editor) check(ctx context.Context) error {
	if e.report != nil {
		return nil
	}
	report, err := e.library.Check(ctx, e.user, e.form)
	if err == nil {
		e.report = &report
	}
	return err
}

// overtaken reports whether the problem has been saved elsewhere since the form was opened.
func (e *editor) overtaken() bool { return e.problem.ID != "" && e.revision != e.problem.Revision }
