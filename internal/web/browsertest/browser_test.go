package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

var browser Browser

func TestMain(m *testing.M) { browser.Main(m) }

// The checks that other tests rely on must be able to fail.
func TestAFaultyPageIsCaught(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "style-src-elem 'none'")
		_, _ = io.WriteString(w, `<!DOCTYPE html><style>p {}</style><input style="width: 200vw"><img src="`+other.URL+`">`+
			`<script>console.error("logged"); throw new Error("thrown")</script>`)
	}))
	defer server.Close()

	tab := browser.Open(t, Desktop)
	tab.Visit(server.URL)
	found := strings.Join(append(tab.violations(), tab.watch.faults()...), "\n")
	for _, want := range []string{"label at input", "wider than the screen", "Content Security Policy", "another host", "logged", "thrown"} {
		if !strings.Contains(found, want) {
			t.Errorf("nothing says %q in:\n%s", want, found)
		}
	}
	tab.Expect("")
}

func TestAReloadIsNotConfusedWithANavigationThatLoadsNothing(t *testing.T) {
	var loads atomic.Int32
	asked := make(chan struct{}, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			_, _ = fmt.Fprintf(w, `<!DOCTYPE html><p>%d</p><form method="post" action="/nothing"></form>`, loads.Add(1))
		case "/nothing":
			asked <- struct{}{}
			fallthrough
		default:
			w.WriteHeader(http.StatusNoContent)
		}
	}))
	defer server.Close()

	tab := browser.Open(t, Desktop)
	tab.Visit(server.URL)
	for want := 2; want < 6; want++ {
		Eval[bool](tab, "(document.forms[0].submit(), true)")
		<-asked
		tab.Reload()
		if got := Eval[int](tab, "Number(document.body.textContent)"); got != want {
			t.Fatalf("load %d is shown, want %d", got, want)
		}
	}
}
