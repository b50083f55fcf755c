package view

import (
	"bytes"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// Render answers a request with a page, in the request's language. The navigation is the
// user's, unless the request's [Frame] has links, even an empty list. Nothing is written unless the whole page renders.
func Render(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	frame := FrameOf(r.Context())
	frame.Language, frame.Query = kit.Language(r.Context()), r.URL.Query()
	frame.Help = helpFor(kit.User(r.Context()).Role, r.URL.Path)
	if frame.Links == nil {
		user := kit.User(r.Context())
		frame.Links, frame.Account = sections(user.Role, r.URL.Path), accountLink(user)
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := page.Render(WithFrame(r.Context(), frame), html); err != nil {
		return err
	}
	body := withFormKeys(html.Bytes())
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only if the client has left
	return nil
}

// postingForm matches the tag of one, as templ writes it. Users' text cannot, since it is escaped.
var postingForm = regexp.MustCompile(`<form [^>]*method="post"[^>]*>`)

// withFormKeys gives a [kit.FormKey] to every form that posts to this site, so that no page can forget it.
func withFormKeys(html []byte) []byte {
	if !bytes.Contains(html, []byte("<form ")) { // as in the answer to a step, which need not be copied
		return html
	}
	field := `<input type="hidden" name="` + kit.FormKey + `" value="` + store.NewID[string]() + `">`
	return postingForm.ReplaceAllFunc(html, func(tag []byte) []byte {
		if bytes.Contains(tag, []byte(` action="http`)) {
			return tag
		}
		return slices.Concat(tag, []byte(field))
	})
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
	page := errorPage(status, why, way)
	if status == http.StatusUnauthorized && len(r.PostForm) > 0 && !FromScript(r) {
		page = endedPage(r.URL.RequestURI(), Hold(r.PostForm))
	}
	if err := Render(w, r, status, page); err != nil {
		http.Error(w, why.In(kit.Language(r.Context())), status)
	}
}

// FromScript reports whether request.js sent the request. It needs only the
// regions of a page that may have changed, and no redirection.
func FromScript(r *http.Request) bool { return r.Header.Get("X-Requested-With") == "steptrace" }
