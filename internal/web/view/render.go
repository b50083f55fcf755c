package view

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// Render answers a request with a page, in the request's language. The navigation is the
// user's, unless the request's [Frame] has links, even an empty list. Nothing is written unless the whole page renders.
func Render(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	frame := FrameOf(r.Context())
	frame.Language, frame.Query = kit.Language(r.Context()), r.URL.Query()
	if frame.Links == nil {
		user := kit.User(r.Context())
		frame.Links, frame.Account = sections(user.Role, r.URL.Path), accountLink(user)
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := page.Render(WithFrame(r.Context(), frame), html); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // it fails only if the client has left
	return nil
}

// RenderError is the site's [kit.ErrorPage]: it says why a request failed, and offers a way on.
func RenderError(w http.ResponseWriter, r *http.Request, status int, why message.Phrase) {
	way := Link{Label: message.New("view.go-home"), URL: "/"}
	if status == http.StatusUnauthorized {
		way = Link{Label: message.New("nav.sign-in"), URL: "/sign-in"}
		if r.Method == http.MethodGet {
			way.URL += "?next=" + url.QueryEscape(r.URL.RequestURI())
		}
	}
	if err := Render(w, r, status, errorPage(status, why, way)); err != nil {
		http.Error(w, why.In(kit.Language(r.Context())), status)
	}
}

// FromScript reports whether request.js sent the request. It needs only the
// regions of a page that may have changed, and no redirection.
func FromScript(r *http.Request) bool { return r.Header.Get("X-Requested-With") == "steptrace" }
