package kit

import (
	"mime"
	"net/http"
)

// policy lets a page load only the server's own files. Typeset formulas are laid out
// with style attributes, which cannot run anything.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; " +
	"img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'"

func setHeaders(h http.Header, route Route) {
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
	if route.Frameable {
		h.Set("Content-Security-Policy", policy)
	} else {
		h.Set("Content-Security-Policy", policy+"; frame-ancestors 'none'")
		h.Set("X-Frame-Options", "DENY")
	}
	if !route.Asset {
		h.Set("Cache-Control", "no-store")
	}
}

// SetDownload tells the browser to save the response as a file.
func SetDownload(w http.ResponseWriter, name, mediaType string) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
