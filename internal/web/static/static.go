// Package static serves the stylesheets, scripts and fonts that are built into the binary.
//
// Each folder under files is a bundle, and its address holds a hash of all its content:
// /static/HASH/app/site.css. So a file may be cached for ever, and the files of one
// bundle still find each other by relative addresses.
//
// The bundle app is ours. The bundles katex and mathlive are copies of the npm packages
// that .ci/js/package.json pins, and .ci/javascript checks that they are unmodified.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/web/kit"
)

// Prefix starts the address of every file.
const Prefix = "/static/"

//go:embed files
var files embed.FS

// mediaTypes is our own table, since the operating system's may be wrong about scripts.
var mediaTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".mjs":   "text/javascript; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
	".txt":   "text/plain; charset=utf-8",
	"":       "text/plain; charset=utf-8",
}

type asset struct {
	hash      string // of its bundle
	mediaType string
	data      []byte
	gzipped   func() []byte // compressed once, when first asked for
}

// assets holds every file by its name, such as "app/site.css".
var assets = sync.OnceValue(func() map[string]*asset {
	all := map[string]*asset{}
	bundles, _ := files.ReadDir("files") // reading what was embedded cannot fail
	for _, bundle := range bundles {
		digest := sha256.New()
		var members []*asset
		_ = fs.WalkDir(files, "files/"+bundle.Name(), func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := files.ReadFile(name)
			fmt.Fprintf(digest, "%s %d %s", name, len(data), data)
			a := &asset{mediaType: mediaTypes[path.Ext(name)], data: data, gzipped: sync.OnceValue(func() []byte { return compress(data) })}
			all[strings.TrimPrefix(name, "files/")] = a
			members = append(members, a)
			return err
		})
		for _, a := range members {
			a.hash = fmt.Sprintf("%.6x", digest.Sum(nil))
		}
	}
	return all
})

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // a valid level, and a buffer: nothing can fail
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

// URL returns the address of a file, such as "app/site.css". That of a missing file is not found.
func URL(name string) string {
	if a, ok := assets()[name]; ok {
		return Prefix + a.hash + "/" + name
	}
	return Prefix + name
}

// Routes returns the one route of all the files.
func Routes() []kit.Route {
	return []kit.Route{{Pattern: "GET " + Prefix, Access: kit.Anyone, Asset: true, Handle: kit.Handler(Handler())}}
}

// Handler serves the addresses that URL returns.
func Handler() http.Handler { return http.HandlerFunc(serve) }

func serve(w http.ResponseWriter, r *http.Request) {
	hash, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	a, ok := assets()[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	header, body := w.Header(), a.data
	if hash == a.hash {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else { // a page from another release still gets its file, but must not keep it
		header.Set("Cache-Control", "no-store")
	}
	if a.mediaType != mediaTypes[".woff2"] { // which is compressed already
		header.Set("Vary", "Accept-Encoding")
		if acceptsGzip(r) {
			header.Set("Content-Encoding", "gzip")
			body = a.gzipped()
		}
	}
	header.Set("Content-Type", a.mediaType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // the client has gone
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if coding, weight, weighted := strings.Cut(offer, ";q="); coding == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
