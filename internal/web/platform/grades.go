package platform

import (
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
	return view.Render(w, r, http.StatusOK, dispatchPage(d))
}

func (p pages) retry(w http.ResponseWriter, r *http.Request) error {
	class := store.ClassID(r.PathValue("class"))
	return then(w, r, dispatchTab.URL(class), p.lti.Retry(r.Context(), kit.User(r.Context()), class))
}
