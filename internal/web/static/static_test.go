package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"
)

func get(url, encoding string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, url, nil)
	r.Header.Set("Accept-Encoding", encoding)
	Handler().ServeHTTP(w, r)
	return w
}

func TestEveryFileIsServedForEver(t *testing.T) {
	t.Parallel()
	for name, a := range assets() {
		w := get(URL(name), "")
		if !bytes.Equal(w.Body.Bytes(), a.data) || a.mediaType == "" || !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
			t.Errorf("%s: status %d, headers %v", name, w.Code, w.Header())
		}
	}
}

func TestCompression(t *testing.T) {
	t.Parallel()
	for encoding, want := range map[string]string{"": "", "br": "", "gzip;q=0": "", "br, gzip; q=0.5": "gzip", "gzip, deflate": "gzip"} {
		if got := get(URL("app/site.css"), encoding).Header().Get("Content-Encoding"); got != want {
			t.Errorf("accepting %q gave %q, want %q", encoding, got, want)
		}
	}
	unpacked, err := gzip.NewReader(get(URL("app/site.css"), "gzip").Body)
	if err != nil {
		t.Fatal(err)
	}
	if data, _ := io.ReadAll(unpacked); !bytes.Equal(data, assets()["app/site.css"].data) {
		t.Error("the compressed file differs")
	}
}

func TestOtherAddresses(t *testing.T) {
	t.Parallel()
	if w := get(Prefix+"0123/app/site.css", ""); w.Code != http.StatusOK || w.Header().Get("Cache-Control") != "no-store" {
		t.Errorf("another release's address: status %d, headers %v", w.Code, w.Header())
	}
	for _, url := range []string{Prefix, URL("app/missing.js"), path.Dir(URL("app/site.css")), Prefix + "x/../static.go"} {
		if w := get(url, ""); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", url, w.Code)
		}
	}
}

func TestFontsAndImportsExist(t *testing.T) {
	t.Parallel()
	reference := regexp.MustCompile(`url\((fonts/[^)]+\.woff2)\)|from "(\./[^"]+)"`)
	found := 0
	for name, a := range assets() {
		for _, match := range reference.FindAllStringSubmatch(string(a.data), -1) {
			found++
			if target := path.Join(path.Dir(name), match[1]+match[2]); assets()[target] == nil {
				t.Errorf("%s refers to %s, which is missing", name, target)
			}
		}
	}
	if found == 0 {
		t.Error("no references were found")
	}
}
