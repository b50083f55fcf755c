package platform_test

import (
	"bytes"
	"context"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/lti/ltitest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/browsertest"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

var (
	teacher  = ltitest.Instructor("2")
	ada      = ltitest.Learner("7")
	solution = []string{"v = a*t", "d = v*t/2", "d = 90 m"}
)

// A world is two replicas of the tool, which answer in turn, and a platform that it is registered in.
type world struct {
	t        *testing.T
	db       *store.Store
	site     *web.Site
	url      string
	platform *ltitest.Platform
	client   *ltitest.Client

	mu    sync.Mutex
	turn  int
	seen  bytes.Buffer // all that was logged, and every address asked for
	watch func(http.ResponseWriter, *http.Request) http.ResponseWriter
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newWorld(t *testing.T, profile ltitest.Profile) *world {
	return worldOn(t, storetest.Open(t), profile)
}

func worldOn(t *testing.T, db *store.Store, profile ltitest.Profile) *world {
	w := unregistered(t, db, profile, true)
	w.client = w.install()
	return w
}

func unregistered(t *testing.T, db *store.Store, profile ltitest.Profile, allowPrivate bool) *world {
	problems, faults := study.ReadFolder(t.Context(), os.DirFS("testdata"), "")
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	w := &world{t: t, db: db, platform: ltitest.Start(t, profile)}
	config := web.Config{Store: db, Problems: problems, LTIAllowPrivate: allowPrivate, Log: slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: slog.LevelDebug}))}
	replicas := []*web.Site{must(web.New(t.Context(), config)), must(web.New(t.Context(), config))}
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		w.mu.Lock()
		w.turn++
		w.seen.WriteString(r.RequestURI + " " + r.Referer() + "\n")
		replica, watch := replicas[w.turn%2], w.watch
		w.mu.Unlock()
		if watch != nil {
			out = watch(out, r)
		}
		replica.ServeHTTP(out, r)
	}))
	t.Cleanup(func() {
		server.Close()
		for line := range strings.Lines(w.seen.String()) {
			if strings.Contains(line, "level=ERROR") || strings.Contains(line, "=st_") || strings.Contains(line, "/st_") || strings.Contains(line, "eyJ") {
				t.Errorf("a fault or a token in a log or an address: %s", line)
			}
		}
	})
	w.site, w.url = replicas[0], server.URL
	return w
}

func (w *world) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.seen.Write(line)
}

func (w *world) write(change store.Change) {
	w.t.Helper()
	w.ok(w.db.Write(w.t.Context(), change))
}

func (w *world) ok(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// install registers the tool in the platform once more.
func (w *world) install() *ltitest.Client {
	client := w.platform.Install(w.url)
	w.write(func(ctx context.Context, tx *store.Tx) error {
		return tx.SetPlatform(ctx, store.Platform{ID: store.PlatformID(client.ID), Name: "Campus", Registration: client.Registration(), CreatedAt: time.Now()})
	})
	return client
}

// link returns one for which the teacher has picked the braking car.
func (w *world) link(course string) *ltitest.Link {
	w.t.Helper()
	link := w.client.NewLink(course, "1")
	w.ok(ltitest.NewBrowser().Pick(link, teacher, "Week 1", "trip"))
	return link
}

// A visitor has a session.
type visitor struct {
	*world
	browser *ltitest.Browser
	token   account.Token
	user    store.User
	path    string
}

func (w *world) visitor(token account.Token, path string) visitor {
	v := visitor{world: w, browser: ltitest.NewBrowser(), token: token, user: must(w.site.Accounts.Identify(w.t.Context(), token)).User, path: path}
	v.browser.Header.Set("Authorization", "Bearer "+string(token))
	v.browser.Header.Set("X-Requested-With", "steptrace-shell")
	return v
}

func (w *world) launch(link *ltitest.Link, user ltitest.User) visitor {
	w.t.Helper()
	return w.arrived(must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: user})))
}

func (w *world) arrived(page *ltitest.Page) visitor {
	w.t.Helper()
	if page.Session() == "" {
		w.t.Fatalf("no session in %s", page)
	}
	return w.visitor(account.Token(page.Session()), page.Path())
}

func (w *world) administrator() visitor {
	user := store.User{ID: "root", Role: store.Administrator, Name: "Root", Login: "root", CreatedAt: time.Now()}
	w.write(func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, user) })
	return w.visitor(must(w.site.Accounts.Issue(w.t.Context(), account.Grant{User: user.ID, Kind: store.BrowserSession})), "")
}

// do gets a page, or posts a form written as a query, and checks the status.
func (v visitor) do(status int, path string, form ...string) *ltitest.Page {
	v.t.Helper()
	var fields url.Values
	if form != nil {
		fields = must(url.ParseQuery(form[0]))
	}
	page := must(v.browser.Go(v.url+path, fields))
	if page.Status != status {
		v.t.Fatalf("%s: want %d, got %s", path, status, page)
	}
	return page
}

func (v visitor) assignment() store.Assignment {
	return must(v.db.Assignment(v.t.Context(), store.AssignmentID(path.Base(v.path))))
}

func (v visitor) classPath() string { return "/classes/" + string(v.assignment().Class) }

// solve writes some lines, and returns the path of the attempt.
func (v visitor) solve(lines ...string) string {
	v.t.Helper()
	attempt := v.do(http.StatusOK, v.path+"/problems/trip").URL.Path
	for _, line := range lines {
		v.do(http.StatusOK, attempt, "text="+url.QueryEscape(line))
	}
	return attempt
}

const noGrade = -1

func (w *world) grade(link *ltitest.Link, user ltitest.User) float64 {
	w.t.Helper()
	w.ok(w.site.LTI.Outbox.Deliver(w.t.Context()))
	if share, ok := link.Grade(user.ID); ok {
		return math.Round(share*1e4) / 1e4
	}
	return noGrade
}

func (w *world) wantGrade(link *ltitest.Link, user ltitest.User, want float64) {
	w.t.Helper()
	if got := w.grade(link, user); got != want {
		w.t.Fatalf("the gradebook has %v, want %v", got, want)
	}
}

// wantSaid checks that a page holds a message, as far as its first placeholder.
func wantSaid(t *testing.T, page *ltitest.Page, id string) {
	t.Helper()
	m := message.New(id)
	for _, name := range []string{"id", "url", "issuer", "why", "count", "time"} {
		m = m.With(name, "\x00")
	}
	if start, _, _ := strings.Cut(m.Error(), "\x00"); !strings.Contains(page.String(), start) {
		t.Errorf("%q is not in %s", start, page)
	}
}
