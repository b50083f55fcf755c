package editor

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A deed is what a button asks for: a verb, and after a colon what it is done to.
type deed string

const (
	doCheck   deed = "check"   // changes nothing
	doRefresh deed = "refresh" // lays the form out for the choices made in it

	doSave     deed = "save"
	doSaveOver deed = "save-over" // a revision that the teacher has been told of
	doSaveCopy deed = "save-copy"
	doExport   deed = "export" // what is on screen, and not saved

	doAdd        deed = "add" // a row to a list
	doAddLaw     deed = "add-law"
	doRemove     deed = "remove" // a row
	doDeclare    deed = "declare"
	doDeclareAll deed = "declare-all"
	doRestrict   deed = "restrict" // an unknown of a task, with a condition
	doGive       deed = "give"
	doSeek       deed = "seek"
	doAccept     deed = "accept" // a warning: its check, a colon and its field
	doUpload     deed = "upload"
	doDetach     deed = "detach" // the picture
	doKeep       deed = "keep"   // the tried steps, as a test
	doVary       deed = "vary"   // the numbers of the task
	doRetest     deed = "retest"
)

func (d deed) to(object form.Field) deed { return d + ":" + deed(object) }

func (e *editor) do(r *http.Request, d deed) error {
	ctx, f := r.Context(), e.form
	verb, object, _ := strings.Cut(string(d), ":")
	switch deed(verb) {
	case doSave:
		return e.save(ctx, e.problem.ID, e.revision)
	case doSaveOver:
		revision, _ := strconv.Atoi(object)
		return e.save(ctx, e.problem.ID, revision)
	case doSaveCopy:
		return e.save(ctx, "", 0)
	case doRefresh:
		f.SortLanguages()
		f.Furnish()
	case doAdd:
		e.focus = f.Add(form.Field(object))
	case doAddLaw:
		e.focus = cmp.Or(f.AddLaw(r.PostFormValue(lawField), kit.Language(ctx)), "formulas").At("formula")
	case doRemove:
		e.focus = f.Remove(form.Field(object)).At("add")
	case doDeclare:
		e.focus = f.Declare(object).At("about")
	case doRestrict:
		e.focus = f.Declare(object).At("where")
	case doDeclareAll:
		e.focus = f.Declare(f.Read(nil).Undeclared...).At("about")
	case doGive:
		e.focus = f.Add("givens").At("value")
		f.Givens[len(f.Givens)-1].Name = object
	case doSeek:
		e.focus = f.Seek(object)
	case doAccept:
		check, field, _ := strings.Cut(object, ":")
		f.Accept(form.Field(field), check)
		e.focus = form.Field(field)
	case doUpload:
		return e.upload(r)
	case doDetach:
		f.Picture.ID, f.Picture.File, e.focus = "", "", "picture"
	case doKeep:
		return e.keep(ctx)
	case doVary:
		return e.vary(ctx)
	case doRetest:
		return e.library.Retest(ctx, e.user, f)
	default:
	}
	return nil
}

func (e *editor) save(ctx context.Context, id library.ID, revision int) error {
	problem, report, err := e.library.Save(ctx, e.user, id, revision, e.form)
	if err != nil {
		return err
	}
	e.problem, e.revision, e.report, e.saved = problem, problem.Revision, &report, true
	e.edition = 0
	e.announceSaved()
	return nil
}

func (e *editor) announceSaved() {
	number := strconv.Itoa(e.problem.Number)
	switch {
	case e.problem.Draft == "":
		e.say(view.Good, message.New("editor.saved").With("number", number))
	case e.problem.Version == "":
		e.say(view.Warning, message.New("editor.saved-draft"))
	default:
		e.say(view.Warning, message.New("editor.saved-draft-beside").With("number", number))
	}
}

func (e *editor) vary(ctx context.Context) error {
	count, err := e.library.Vary(ctx, e.user, e.form)
	if err == nil {
		e.focus = "variants"
		e.say(view.Good, view.Counted("variants.found", count))
	}
	return err
}

func (e *editor) upload(r *http.Request) error {
	files, err := uploads(r, "upload")
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return school.Invalid.Because(message.New("editor.choose-picture"))
	}
	if err := e.library.SetPicture(r.Context(), e.user, e.form, files[0]); err != nil {
		return err
	}
	e.focus = "picture-alt"
	return nil
}

func (e *editor) keep(ctx context.Context) error {
	if err := e.review(ctx); err != nil {
		return err
	}
	if len(e.trial.Turns) == 0 {
		return school.Invalid.Because(message.New("editor.nothing-tried"))
	}
	e.focus = e.form.AddTest(e.seed, e.trial.Turns).At("name")
	e.tried, e.report = "", nil
	return nil
}
