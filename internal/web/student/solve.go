package student

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// An action is what a button of the solving page asks for.
type action string

const (
	doStep     action = "step" // a new one, or the one being edited
	doOpen     action = "open" // a step for editing, where no script does that
	doWithdraw action = "withdraw"
	doRestore  action = "restore"
	doHint     action = "hint"
	doPlan     action = "plan"
	doVariant  action = "variant"
	doDraft    action = "draft"
	doDispute  action = "dispute"
	doReword   action = "reword" // a step: its ID, a space and its new text
	doTurn     action = "turn"   // to a part
	doPick     action = "pick"   // options, in a part or in the whole problem
)

// A form is what the solving page posts. Each button has a field named for its action.
type form struct {
	action  action
	target  int    // the step that the button belongs to
	editing int    // the step that the text replaces, or 0
	text    string // of the line being typed
	key     string // the same in every copy of one request
	edition string // of the steps that the page shows
	seed    string // of the variant that the page shows
	part    string // the label of the one to turn to, to pick in, or that the line is for
	wording string // that the step is to have
	note    string // that goes with a dispute
}

func readForm(r *http.Request) form {
	f := form{action: doStep, text: r.PostFormValue("text"), key: r.PostFormValue("key"), seed: r.PostFormValue("seed"), edition: r.PostFormValue("edition")}
	f.editing, _ = strconv.Atoi(r.PostFormValue("editing")) // no step has the ID 0
	for _, d := range []action{doOpen, doWithdraw, doRestore, doHint, doPlan, doVariant, doDraft, doDispute, doTurn, doPick} {
		if r.PostForm.Has(string(d)) {
			f.action = d
			f.target, _ = strconv.Atoi(r.PostFormValue(string(d)))
		}
	}
	if id, text, ok := strings.Cut(r.PostFormValue(string(doReword)), " "); ok {
		f.action, f.wording = doReword, text
		f.target, _ = strconv.Atoi(id)
	}
	f.note, f.part = r.PostFormValue(noteField(f.target)), r.PostFormValue("part")
	if f.action == doTurn || f.action == doPick {
		f.part = r.PostFormValue(string(f.action))
	}
	return f
}

func attemptURL(a *study.Attempt) string {
	if a.ID == "" {
		return view.ProblemURL(a.Problem.Name)
	}
	return view.AttemptURL(a.ID)
}

// find returns the attempt at the request's address, which may be a blank one.
func (p pages) find(r *http.Request) (*study.Attempt, error) {
	ctx := r.Context()
	if id := r.PathValue("id"); id != "" {
		return p.study.Attempt(ctx, kit.User(ctx).ID, study.AttemptID(id))
	}
	return p.study.Current(ctx, kit.User(ctx).ID, r.PathValue("name"))
}

func (p pages) show(w http.ResponseWriter, r *http.Request) error {
	a, err := p.find(r)
	if err != nil {
		return err
	}
	s, err := p.sheetOf(r.Context(), a)
	if err != nil {
		return err
	}
	if view.FromScript(r) {
		return view.Render(w, r, http.StatusOK, s.changes(nil))
	}
	if s.others, err = p.study.OtherVariants(r.Context(), kit.User(r.Context()).ID, a); err != nil {
		return err
	}
	id, _ := strconv.Atoi(r.URL.Query().Get("edit"))
	if step, number := s.step(id); number > 0 {
		s.editing, s.line = id, step.Text
	}
	return view.Render(w, r, http.StatusOK, s.page())
}

func (p pages) preview(w http.ResponseWriter, r *http.Request) error {
	a, err := p.find(r)
	if err != nil {
		return err
	}
	text := r.PostFormValue("text")
	preview, err := p.study.Preview(r.Context(), a, text)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, reading(text, preview))
}

func (p pages) act(w http.ResponseWriter, r *http.Request) error {
	f := readForm(r)
	a, err := p.carryOut(r, f)
	switch {
	case err != nil && view.FromScript(r):
		return err
	case err != nil:
		return p.refuse(w, r, f, err)
	case f.action == doDraft:
		w.WriteHeader(http.StatusNoContent)
	case f.action == doVariant && a.Problem.IsOwn():
		http.Redirect(w, r, attemptURL(a), http.StatusSeeOther)
	case f.action == doVariant:
		http.Redirect(w, r, view.ProblemURL(a.Problem.Name), http.StatusSeeOther)
	case view.FromScript(r):
		s, err := p.sheetOf(r.Context(), a)
		if err != nil {
			return err
		}
		s.skipSeen(f.edition)
		return view.Render(w, r, http.StatusOK, s.changes(s.news()))
	case f.action == doPick:
		http.Redirect(w, r, attemptURL(a)+pickPlace(a, f.part), http.StatusSeeOther)
	case f.action == doOpen:
		http.Redirect(w, r, attemptURL(a)+"?edit="+strconv.Itoa(f.target)+"#line", http.StatusSeeOther)
	default:
		http.Redirect(w, r, attemptURL(a)+"#line", http.StatusSeeOther)
	}
	return nil
}

func (p pages) carryOut(r *http.Request, f form) (*study.Attempt, error) {
	ctx, user, id := r.Context(), kit.User(r.Context()).ID, study.AttemptID(r.PathValue("id"))
	if id == "" {
		a, err := p.study.Start(ctx, user, r.PathValue("name"))
		if err != nil {
			return nil, err
		}
		if f.seed != strconv.FormatUint(a.Seed, 10) {
			return nil, school.Conflict.Because(message.New("solve.other-variant"))
		}
		id = a.ID
	}
	// Without scripts, any button takes the page away, and the line being typed must outlast it.
	if f.action == doDraft || f.action != doStep && f.editing == 0 && r.PostForm.Has("text") {
		if err := p.study.SaveDraft(ctx, user, id, f.text); err != nil || f.action == doDraft {
			return nil, err
		}
	}
	switch {
	case f.action == doOpen:
		return p.study.Attempt(ctx, user, id)
	case f.action == doWithdraw:
		return p.study.Withdraw(ctx, user, id, f.key, f.target)
	case f.action == doRestore:
		return p.study.Restore(ctx, user, id, f.key, f.target)
	case f.action == doDispute:
		return p.disputes.Raise(ctx, user, id, f.target, f.note)
	case f.action == doReword:
		return p.study.Edit(ctx, user, id, f.key, f.target, f.wording)
	case f.action == doTurn:
		return p.study.Submit(ctx, user, id, f.key, headingOf(f.part))
	case f.action == doPick:
		line, err := pickOf(r.PostForm, f.part)
		if err != nil {
			return nil, err
		}
		return p.study.Pick(ctx, user, id, f.key, line)
	case f.action == doHint:
		return p.study.Hint(ctx, user, id, f.key)
	case f.action == doPlan:
		return p.study.Plan(ctx, user, id, f.key)
	case f.action == doVariant:
		return p.study.AnotherVariant(ctx, user, id)
	case f.editing != 0:
		return p.study.Edit(ctx, user, id, f.key, f.editing, f.text)
	}
	return p.study.Submit(ctx, user, id, f.key, inPart(f.part, f.text))
}

// refuse shows the page again with the reason, and with the line as it was typed.
func (p pages) refuse(w http.ResponseWriter, r *http.Request, f form, refusal error) error {
	a, err := p.find(r)
	if err != nil {
		return refusal
	}
	s, err := p.sheetOf(r.Context(), a)
	if err != nil {
		return refusal
	}
	s.line = f.text
	if f.action == doDispute {
		s.notes = map[int]string{f.target: f.note}
	}
	if _, number := s.step(f.editing); number > 0 {
		s.editing = f.editing
	}
	status, why := kit.Report(r.Context(), refusal)
	s.refusal = why
	if status >= http.StatusInternalServerError {
		s.key = f.key // it may have been stored after all
	}
	return view.Render(w, r, status, s.page())
}
