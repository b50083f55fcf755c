package reports

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/web/view"
)

// renderLive answers with a page, or with only its live part if the script asks. The script
// sends the digest of what it shows, and gets nothing while that is still true.
func renderLive(w http.ResponseWriter, r *http.Request, page, part templ.Component) error {
	if !view.FromScript(r) {
		return view.Render(w, r, http.StatusOK, page)
	}
	return view.Render(w, r, http.StatusOK, templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		var html strings.Builder
		if err := part.Render(ctx, &html); err != nil {
			return err
		}
		sum := sha256.Sum256([]byte(html.String()))
		if digest := hex.EncodeToString(sum[:8]); digest != r.FormValue("seen") {
			return livePart(digest, templ.Raw(html.String())).Render(ctx, w)
		}
		return nil
	}))
}
