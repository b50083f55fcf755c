package assignments

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A regrading is the page that shows a preview, and what came of the last order.
type regrading struct {
	regrade.Preview
	done, refusal message.Phrase
	neverLower    bool
}

func (p Pages) preview(w http.ResponseWriter, r *http.Request) error {
	page := regrading{neverLower: true}
	if moved, err := strconv.Atoi(r.URL.Query().Get("moved")); err == nil {
		page.done = view.Counted("regrade.done", moved)
	}
	return p.showPreview(w, r, http.StatusOK, page)
}

func (p Pages) showPreview(w http.ResponseWriter, r *http.Request, status int, page regrading) (err error) {
	if page.Preview, err = p.Regrading.Preview(r.Context(), kit.User(r.Context()), idOf(r)); err != nil {
		return err
	}
	return view.Render(w, r, status, page.page())
}

func (p Pages) regrade(w http.ResponseWriter, r *http.Request) error {
	order := regrade.Order{NeverLower: r.PostFormValue("never_lower") != "", Versions: map[string]store.VersionID{}}
	for _, task := range r.PostForm["task"] {
		version, problem, _ := strings.Cut(task, ":")
		order.Versions[problem] = store.VersionID(version)
	}
	outcome, err := p.Regrading.Apply(r.Context(), kit.User(r.Context()), idOf(r), order)
	if err == nil {
		return redirect(w, r, view.AssignmentURL(idOf(r))+"/regrade?moved="+strconv.Itoa(outcome.Moved))
	}
	status, why := kit.Report(r.Context(), err)
	if _, refused := errors.AsType[*school.Refusal](err); !refused {
		why = view.Counted("regrade.interrupted", outcome.Moved)
	}
	return p.showPreview(w, r, status, regrading{refusal: why, neverLower: order.NeverLower})
}

func (p Pages) holders(w http.ResponseWriter, r *http.Request) error {
	ctx, user := r.Context(), kit.User(r.Context())
	problem, err := p.Library.Get(ctx, user, store.LibraryID(r.PathValue("problem")))
	if err != nil {
		return err
	}
	holders, err := p.Regrading.Holders(ctx, user, problem.ID)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, holdersPage(problem, holders))
}

// effects are in the order in which a preview shows them.
var effects = []struct {
	regrade.Effect
	label string
	tone  view.Tone
}{
	{regrade.Loses, "regrade.loses", view.Bad},
	{regrade.Stays, "regrade.stays", view.Warning},
	{regrade.Gains, "regrade.gains", view.Good},
	{regrade.Manual, "regrade.manual", view.Info},
	{regrade.Unchanged, "regrade.unchanged", view.Neutral},
}
