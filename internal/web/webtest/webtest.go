// Package webtest runs the whole site for a test, and calls its API.
package webtest

import (
	"io/fs"
	"log/slog"
	"net/http/httptest"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web"
)

// Start serves a folder's problems on loopback, from an empty store, until the test ends.
func Start(tb testing.TB, problems fs.FS) *httptest.Server {
	tb.Helper()
	return Serve(tb, Site(tb, storetest.Open(tb), problems))
}

// Site returns a site with no limits on rate, whose faults go to the test's log.
// Several on one store are replicas.
func Site(tb testing.TB, db *store.Store, problems fs.FS) *web.Site {
	tb.Helper()
	offered, faults := study.ReadFolder(tb.Context(), problems, "")
	for _, fault := range faults {
		tb.Fatal(fault)
	}
	site, err := web.New(tb.Context(), web.Config{Store: db, Problems: offered, Log: slog.New(slog.NewTextHandler(tb.Output(), nil))})
	if err != nil {
		tb.Fatal(err)
	}
	return site
}

// Serve serves a site on loopback until the test ends.
func Serve(tb testing.TB, site *web.Site) *httptest.Server {
	server := httptest.NewServer(site)
	tb.Cleanup(server.Close)
	return server
}
