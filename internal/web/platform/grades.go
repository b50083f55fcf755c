package platform

import (
	"cmp"
	"net/http"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const dispatchTab view.ClassTab = "/platform"

func (p pages) dispatch(w http.ResponseWriter, r *http.Request) error {
	d, err := p.lti.Dispatch(r.Context(), kit.User(r.Context()), store.ClassID(r.PathValue("class")))
	if err != nil {
		return err
	}
	columns, err := p.lti.Columns(r.Context(), kit.User(r.Context()), d.Class.ID)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, dispatchPage(d, columns))
}

func (p pages) retry(w http.ResponseWriter, r *http.Request) error {
	class := store.ClassID(r.PathValue("class"))
	return then(w, r, dispatchTab.URL(class), p.lti.Retry(r.Context(), kit.User(r.Context()), class))
}

func (p pages) resend(w http.ResponseWriter, r *http.Request) error {
	class := store.ClassID(r.PathValue("class"))
	return then(w, r, dispatchTab.URL(class), p.lti.ResendAll(r.Context(), kit.User(r.Context()), class))
}

func (p pages) setPassMark(w http.ResponseWriter, r *http.Request) error {
	class, id := store.ClassID(r.PathValue("class")), store.AssignmentID(r.PostFormValue("assignment"))
	percent := view.ReadNumber(cmp.Or(r.PostFormValue("percent"), "0"))
	return then(w, r, dispatchTab.URL(class), p.lti.SetPassMark(r.Context(), kit.User(r.Context()), class, id, percent/100))
}
