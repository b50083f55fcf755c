package web_test

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func probe(h http.Handler, method, path string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(method, path, nil))
	return w
}

func TestProbesAndMetrics(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t)
	site := webtest.Site(t, db, fstest.MapFS{})
	expect := func(h http.Handler, method, path string, status int) {
		t.Helper()
		if got := probe(h, method, path).Code; got != status {
			t.Errorf("%s %s gave %d, want %d", method, path, got, status)
		}
	}
	expect(site, "GET", "/readyz", http.StatusOK)
	expect(site, "GET", "/metrics", http.StatusNotFound)
	expect(site, "GET", "/problems/zebra", http.StatusNotFound)
	expect(site, "ZEBRA", "/zebra", http.StatusNotFound)
	expect(site.Metrics, "GET", "/debug/pprof/cmdline", http.StatusNotFound)
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	expect(site, "GET", "/readyz", http.StatusServiceUnavailable)
	expect(site, "GET", "/healthz", http.StatusOK)

	got := probe(site.Metrics, "GET", "/metrics").Body.String()
	for _, line := range []string{
		`steptrace_ready 0`,
		`steptrace_requests_total{route="/",status="404"} 2`,
		`steptrace_requests_total{route="GET /readyz",status="503"} 1`,
		`steptrace_request_duration_seconds_count{route="GET /problems/{name}"} 1`,
	} {
		if !strings.Contains(got, line+"\n") {
			t.Errorf("the metrics lack %s", line)
		}
	}
	if strings.Contains(strings.ToLower(got), "zebra") {
		t.Error("a request has named a label")
	}
}

func TestAJobOutlivesItsFailures(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		var log strings.Builder
		turns := 0
		web.Every(time.Hour, "sweep", slog.New(slog.NewTextHandler(&log, nil)), func(context.Context) error {
			switch turns++; turns {
			case 1:
				return errors.New("a fault")
			case 2:
				panic("a bug")
			}
			stop()
			return ctx.Err()
		})(ctx)
		if got := log.String(); turns != 3 || !strings.Contains(got, "a fault") || !strings.Contains(got, "a bug") || strings.Contains(got, "canceled") {
			t.Errorf("after %d turns the log has %q", turns, got)
		}
	})
}

func TestStopWaitsForWorkers(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	running, stop := context.WithCancel(t.Context())
	var last error
	err = web.Serve(running, listener, http.NotFoundHandler(), slog.New(slog.DiscardHandler), func(ctx context.Context) {
		stop()
		<-ctx.Done()
		last = ctx.Err()
	})
	if err != nil || last == nil {
		t.Errorf("Serve returned %v, and the worker had seen %v", err, last)
	}
}
