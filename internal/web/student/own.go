package student

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const ownURL = "/own"

// ownTaskRate bounds the new tasks from one address, which a school may share: guests cost nothing to make.
var ownTaskRate = kit.Rate{PerSecond: 2, Burst: 1_000}

// examples are the IDs of the tasks to tap.
var examples = []string{"own.equation", "own.inequality", "own.fraction", "own.trinomial", "own.integral", "own.matrix"}

func exampleURL(text string) string { return ownURL + "?" + url.Values{"text": {text}}.Encode() }

// An ownForm is where a user types a task of their own.
type ownForm struct {
	text    string
	read    *task.Task      // nil unless the text is one
	fault   study.TaskFault // of the text, if it has one
	refusal message.Phrase  // why own tasks are closed, or the last request failed; may be nil
	closed  bool
	earlier []store.Attempt
}

// stated returns the text, after its verb if that goes without saying.
func (f *ownForm) stated(ctx context.Context) string {
	if verb, ok := task.ImpliedVerb(f.text); ok {
		return message.New("own.implied-"+verb.String()).With("text", f.text).In(kit.Language(ctx))
	}
	return f.text
}

// explain puts an error where the form shows it, and returns its status.
func (f *ownForm) explain(r *http.Request, err error) int {
	status, why := kit.Report(r.Context(), err)
	if refusal, ok := errors.AsType[*school.Refusal](err); ok {
		f.fault, _ = refusal.Why.(study.TaskFault)
	}
	if f.closed = errors.Is(err, school.Forbidden); f.fault.Phrase == nil {
		f.refusal = why
	}
	return status
}

// readOwn returns the form with a text, and with how that is read.
func (p pages) readOwn(r *http.Request, text string) *ownForm {
	ctx, f := r.Context(), &ownForm{text: text}
	var err error
	if strings.TrimSpace(text) == "" {
		err = p.study.AllowOwn(ctx, kit.User(ctx).ID)
	} else {
		f.read, err = p.study.ReadOwn(ctx, kit.User(ctx).ID, f.stated(ctx))
	}
	if err != nil {
		f.explain(r, err)
	}
	return f
}

func (p pages) showOwn(w http.ResponseWriter, r *http.Request) (err error) {
	f := p.readOwn(r, r.URL.Query().Get("text"))
	if f.earlier, err = p.study.OwnAttempts(r.Context(), kit.User(r.Context()).ID); err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, f.page())
}

func (p pages) previewOwn(w http.ResponseWriter, r *http.Request) error {
	return view.Render(w, r, http.StatusOK, p.readOwn(r, r.PostFormValue("text")).reading())
}

func (p pages) startOwn(w http.ResponseWriter, r *http.Request) error {
	f := &ownForm{text: r.PostFormValue("text")}
	a, err := p.study.StartOwn(r.Context(), kit.User(r.Context()).ID, f.stated(r.Context()))
	if err != nil {
		status := f.explain(r, err)
		return view.Render(w, r, status, f.page())
	}
	http.Redirect(w, r, attemptURL(a)+"#line", http.StatusSeeOther)
	return nil
}
