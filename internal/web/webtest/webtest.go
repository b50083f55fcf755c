// Package webtest runs the whole site for a test, and calls its API.
package webtest

import (
	"context"
	"io/fs"
	"log/slog"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/problems"
)

// Start serves a folder's problems on loopback, from an empty store, until the test ends.
func Start(tb testing.TB, folder fs.FS) *httptest.Server {
	tb.Helper()
	return Serve(tb, Site(tb, storetest.Open(tb), folder))
}

// Site returns a site with no limits on rate, whose faults go to the test's log.
// Several on one store are replicas.
func Site(tb testing.TB, db *store.Store, folder fs.FS) *web.Site {
	tb.Helper()
	offered, faults := read(tb.Context(), folder)
	for _, fault := range faults {
		tb.Fatal(fault)
	}
	site, err := web.New(tb.Context(), web.Config{Store: db, Problems: offered, Log: slog.New(slog.NewTextHandler(tb.Output(), nil))})
	if err != nil {
		tb.Fatal(err)
	}
	return site
}

// bank is compiled once for all the tests of a package. No site changes its problems.
var bank = sync.OnceValues(func() ([]*study.Problem, []error) {
	return study.ReadFolder(context.Background(), problems.FS, "")
})

func read(ctx context.Context, folder fs.FS) ([]*study.Problem, []error) {
	if folder == problems.FS {
		return bank()
	}
	return study.ReadFolder(ctx, folder, "")
}

// Serve serves a site on loopback until the test ends.
func Serve(tb testing.TB, site *web.Site) *httptest.Server {
	server := httptest.NewServer(site)
	tb.Cleanup(server.Close)
	return server
}
