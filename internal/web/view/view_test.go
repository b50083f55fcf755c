package view_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/static"
	"github.com/steptrace/steptrace/internal/web/view"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

func TestEveryComponentIsAccessibleInBothThemes(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.Handle(static.Prefix, static.Handler())
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		links := []view.Link{{Label: say("Problems"), URL: "/", Current: true}, {Label: say("Classes"), URL: "/"}}
		ctx := view.WithFrame(r.Context(), view.Frame{Language: message.English, Links: links})
		if err := gallery().Render(ctx, w); err != nil {
			t.Error(err)
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)

	tab := browser.Open(t, browsertest.Phone)
	tab.Visit(server.URL)
	tab.Wait(".katex")
	if got := tab.Value("textarea"); got != "\n</textarea>" {
		t.Errorf("the text area holds %q", got)
	}
	tab.Audit("light")
	tab.Click("#theme")
	tab.Reload()
	tab.Wait(`[data-theme="dark"] #theme[aria-pressed="true"]`)
	tab.Audit("dark")
}

func TestPercent(t *testing.T) {
	t.Parallel()
	for share, want := range map[float64]string{0: "0%", 2.0 / 3: "67%", 0.998: "99%", 1 - 1e-15: "100%", 1: "100%"} {
		if got := view.Percent(share); got != want {
			t.Errorf("Percent(%v) = %s, want %s", share, got, want)
		}
	}
}
