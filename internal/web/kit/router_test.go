package kit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

type site struct {
	*Router
	db  *store.Store
	log *bytes.Buffer
}

func newSite(t *testing.T, limits Limits) site {
	t.Helper()
	who := func(w http.ResponseWriter, r *http.Request) error {
		_, err := fmt.Fprintf(w, "%s|%s|%s|%s", Language(r.Context()), User(r.Context()).Role, r.PostFormValue("x"), User(r.Context()).ID)
		return err
	}
	routes := []Route{
		{Pattern: "GET /page", Access: Anyone, Handle: who},
		{Pattern: "POST /write", Access: Guest, Handle: who, MaxBody: 2_000},
		{Pattern: "POST /costly", Access: Guest, Handle: who, Rate: Rate{Burst: 2}},
		{Pattern: "POST /launch", Access: Anyone, Handle: who, CrossSite: true, Frameable: true},
		{Pattern: "GET /asset", Access: Anyone, Handle: who, Asset: true},
		{Pattern: "GET /panic/{secret}", Access: Anyone, Handle: func(http.ResponseWriter, *http.Request) error { panic("the cause") }},
		{Pattern: "GET /slow", Access: Anyone, Timeout: time.Millisecond, Handle: func(_ http.ResponseWriter, r *http.Request) error {
			<-r.Context().Done()
			return r.Context().Err()
		}},
	}
	for i, access := range []Access{AnyUser, Member, Teacher, Administrator} {
		routes = append(routes, Route{Pattern: fmt.Sprint("GET /level/", i), Access: access, Handle: who})
	}
	s := site{db: storetest.Open(t), log: &bytes.Buffer{}}
	var err error
	s.Router, err = NewRouter(Config{Accounts: account.New(s.db), Log: slog.New(slog.NewTextHandler(s.log, nil)), Limits: limits}, routes)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// ask sends "METHOD PATH [FORM]" with headers written "Name: value".
func (s site) ask(request string, headers ...string) *httptest.ResponseRecorder {
	words := append(strings.Fields(request), "")
	r := httptest.NewRequest(words[0], words[1], strings.NewReader(words[2]))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for _, header := range headers {
		if name, value, ok := strings.Cut(header, ": "); ok {
			r.Header.Set(name, value)
		}
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

// cookieOf returns the header that sends back the cookie that a response set, or "".
func cookieOf(w *httptest.ResponseRecorder, name string) string {
	for _, c := range w.Result().Cookies() {
		if c.Name == name {
			return "Cookie: " + name + "=" + c.Value
		}
	}
	return ""
}

func TestAnswers(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{})
	for _, c := range []struct {
		request, header string
		status          int
		body            string
	}{
		{"GET /page", "", 200, "en|||"},
		{"GET /page", "Accept-Language: de, en;q=0.5, ru-RU;q=0.8", 200, "ru|"},
		{"GET /page", "Accept-Language: ;;q=x", 200, "en|"},
		{"GET /page", "Cookie: steptrace_language=ru", 200, "ru|"},
		{"GET /page?lang=en", "Cookie: steptrace_language=ru", 200, "en|"},
		{"GET /page", "Authorization: Basic YTpi", 200, "en|||"},
		{"GET /page", "Authorization: Bearer st_unknown", 401, "token"},
		{"POST /write x=1", "Sec-Fetch-Site: same-origin", 200, "en|guest|1|"},
		{"POST /write x=1", "Cookie: steptrace_session=junk", 200, "en|guest|1|"},
		{"POST /write x=1", "Sec-Fetch-Site: cross-site", 403, "another site"},
		{"POST /write x=1", "Origin: https://other.example", 403, "another site"},
		{"POST /launch x=1", "Sec-Fetch-Site: cross-site", 200, "en||1|"},
		{"POST /write x=%zz", "", 422, "nothing was saved"},
		{"POST /write x=" + strings.Repeat("1", 2_000), "", 413, "nothing was saved"},
		{"GET /write", "", 405, "kind of request"},
		{"GET /nowhere?lang=ru", "", 404, "ничего нет"},
		{"GET /api/nowhere", "", 404, `"status":404`},
		{"GET /slow", "", 503, "try again"},
		{"GET /panic/hush", "", 500, "our side"},
	} {
		w := s.ask(c.request, c.header)
		if body := w.Body.String(); w.Code != c.status || !strings.Contains(body, c.body) || strings.Contains(body, "the cause") {
			t.Errorf("%.30s with %q: %d %s", c.request, c.header, w.Code, body)
		}
		policy := w.Header().Get("Content-Security-Policy")
		if !strings.Contains(policy, "script-src 'self';") || strings.Contains(policy, "frame-ancestors 'none'") == strings.Contains(c.request, "/launch") {
			t.Errorf("%.30s has the policy %q", c.request, policy)
		}
	}
	if log := s.log.String(); !strings.Contains(log, "the cause") || strings.Contains(log, "hush") || strings.Count(log, "\n") != 2 {
		t.Errorf("the log should have the two faults and no URL:\n%s", log)
	}
}

func TestAccess(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{})
	for role, want := range map[store.Role][4]int{
		"":                  {401, 401, 401, 401},
		store.Guest:         {200, 401, 401, 401},
		store.Student:       {200, 200, 403, 403},
		store.Teacher:       {200, 200, 200, 403},
		store.Administrator: {200, 200, 200, 200},
	} {
		var header string
		if role != "" {
			user := store.User{ID: store.UserID(role), Role: role, CreatedAt: time.Now()}
			added := s.db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, user) })
			token, err := s.config.Accounts.Issue(t.Context(), account.Grant{User: user.ID, Kind: store.APISession})
			if err := errors.Join(added, err); err != nil {
				t.Fatal(err)
			}
			header = "Authorization: bearer " + string(token)
		}
		for level, status := range want {
			if got := s.ask(fmt.Sprint("GET /level/", level), header).Code; got != status {
				t.Errorf("%q at level %d: %d, want %d", role, level, got, status)
			}
		}
	}
	if _, err := NewRouter(Config{}, []Route{{Pattern: "GET /forgotten"}}); err == nil {
		t.Error("a route that declares no access was taken")
	}
}

func TestAVisitorBecomesAGuestByWriting(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{})
	jar := cookieOf(s.ask("GET /page"), SessionCookie)
	if got := s.ask("GET /page", jar).Body.String(); jar == "" || got != "en|||" {
		t.Fatalf("before writing, with %q: %s", jar, got)
	}
	guest := s.ask("POST /write", jar).Body.String()
	if got := s.ask("GET /page", jar).Body.String(); got != guest || !strings.Contains(got, "guest") {
		t.Errorf("wrote as %s, and is now %s", guest, got)
	}
	revoke := func(ctx context.Context, tx *store.Tx) error {
		return tx.RevokeSessions(ctx, store.UserID(strings.Split(guest, "|")[3]), time.Now())
	}
	if err := s.db.Write(t.Context(), revoke); err != nil {
		t.Fatal(err)
	}
	if w := s.ask("POST /write", jar); w.Code != 200 || w.Body.String() == guest || cookieOf(w, SessionCookie) == "" {
		t.Errorf("with a revoked cookie: %d %s", w.Code, w.Body)
	}
	for _, request := range []string{"POST /launch", "GET /asset", "GET /favicon.ico"} {
		if cookieOf(s.ask(request), SessionCookie) != "" {
			t.Errorf("%s would replace the browser's session", request)
		}
	}
}

func TestLanguageIsRemembered(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{})
	if got := s.ask("GET /page", cookieOf(s.ask("GET /page?lang=ru"), LanguageCookie), "Accept-Language: en").Body.String(); got != "ru|||" {
		t.Errorf("got %s", got)
	}
}

func TestARoutesOwnRateCountsEveryGuestAtAnAddress(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{})
	got := fmt.Sprint(s.ask("POST /costly").Code, s.ask("POST /costly").Code, s.ask("POST /costly").Code, s.ask("POST /write").Code)
	if got != "200 200 429 200" {
		t.Errorf("got %s", got)
	}
}

func TestRates(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{Address: Rate{Burst: 5}, Session: Rate{Burst: 1}}) // what a session is refused costs its address nothing
	eager, classmate := cookieOf(s.ask("POST /write"), SessionCookie), cookieOf(s.ask("POST /write"), SessionCookie)
	for i, c := range []struct {
		request, header string
		status          int
	}{
		{"GET /page", eager, 200}, {"GET /page", eager, 429}, {"GET /page", classmate, 200},
		{"GET /page", "", 200}, {"GET /page", "", 429}, {"GET /asset", "", 200},
	} {
		if w := s.ask(c.request, c.header); w.Code != c.status || (w.Header().Get("Retry-After") != "") != (c.status == 429) {
			t.Errorf("request %d: %d, want %d", i, w.Code, c.status)
		}
	}
}

func TestALostDatabaseIsNotASignOut(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{})
	jar := cookieOf(s.ask("POST /write"), SessionCookie)
	if err := s.db.Close(); err != nil {
		t.Fatal(err)
	}
	if w := s.ask("POST /write", jar); w.Code != 503 || !strings.HasPrefix(w.Body.String(), "Not saved") || cookieOf(w, SessionCookie) != "" {
		t.Errorf("%d %s %v", w.Code, w.Body, w.Header())
	}
}

func TestOnlyALongAnswerIsCompressed(t *testing.T) {
	t.Parallel()
	s := newSite(t, Limits{})
	for length, want := range map[int]string{worthCompressing / 2: "", worthCompressing: "gzip"} {
		w := s.ask("POST /costly x="+strings.Repeat("1", length), "Accept-Encoding: gzip")
		if w.Header().Get("Content-Encoding") != want || (w.Body.Len() < 200) != (want == "gzip") {
			t.Errorf("%d bytes came as %d with %v", length, w.Body.Len(), w.Header())
		}
	}
}
