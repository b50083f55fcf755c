package editor

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// picture serves a diagram for an img element. An SVG that is opened by itself would be a
// document of this site, so the browser is told to save it instead, and to run nothing in it.
func (p pages) picture(w http.ResponseWriter, r *http.Request) error {
	picture, err := p.library.Picture(r.Context(), kit.User(r.Context()), r.URL.Query().Get("id"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", picture.MediaType)
	w.Header().Set("Content-Disposition", "attachment")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox")
	w.Header().Set("Cache-Control", "private, max-age=3600")
	_, _ = w.Write(picture.Data) // it fails only if the client has left
	return nil
}

// locatePicture returns where the page is to find the form's picture. The editor is sent again
// at every check, so it holds the picture itself only if the browser could not fetch it.
func (e *editor) locatePicture(ctx context.Context) (templ.SafeURL, error) {
	id := e.form.Picture.ID
	if id == "" || !e.cookieless {
		return templ.SafeURL("/library/picture?id=" + url.QueryEscape(id)), nil
	}
	picture, err := e.library.Picture(ctx, e.user, id)
	if errors.Is(err, school.NotFound) { // the rest of the form must still be shown
		err = nil
	}
	return view.DataURL(picture.MediaType, picture.Data), err
}
