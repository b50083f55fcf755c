package api_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

func siteOf(t *testing.T, db *store.Store) *web.Site {
	t.Helper()
	source, err := problems.FS.ReadFile("distance.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return webtest.Site(t, db, fstest.MapFS{"distance.yaml": {Data: source}})
}

func send(site *web.Site, token, method, path, body string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl -d says
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	site.ServeHTTP(w, r)
	return w
}

func TestSession(t *testing.T) {
	t.Parallel()
	script, err := os.ReadFile("testdata/session.txt")
	if err != nil {
		t.Fatal(err)
	}
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		site := siteOf(t, db)
		var known struct{ Token, ID string }
		var last *httptest.ResponseRecorder
		var status string // of the last answer, until it has been checked
		for i, line := range strings.Split(string(script), "\n") {
			want, isExpectation := strings.CutPrefix(line, "\t")
			switch {
			case line == "" || line[0] == '#':
			case !isExpectation:
				words := append(strings.SplitN(strings.ReplaceAll(line, "$id", known.ID), " ", 3), "")
				last = send(site, known.Token, words[0], "/api/v1"+words[1], words[2])
				status = fmt.Sprint(last.Code)
				_ = json.Unmarshal(last.Body.Bytes(), &known) // most answers have neither
			default:
				want, statusFits := strings.CutPrefix(want, status)
				want, forbidden := strings.CutPrefix(strings.TrimSpace(want), "! ")
				if !statusFits || strings.Contains(last.Body.String(), want) == forbidden {
					t.Errorf("session.txt:%d: got %d %s", i+1, last.Code, last.Body)
				}
				status = ""
			}
		}
	})
}

func TestBodies(t *testing.T) {
	t.Parallel()
	site := siteOf(t, storetest.Open(t))
	const check = `{"problem":"distance","steps":["c = a - b"]}`
	for body, want := range map[string]int{
		"\uFEFF" + check:                                  http.StatusOK,
		check + strings.Repeat(" ", 1<<20):                http.StatusRequestEntityTooLarge,
		"{\"steps\":[\"\xe0\"],\"problem\":\"distance\"}": http.StatusUnprocessableEntity,
		"": http.StatusBadRequest,
	} {
		if w := send(site, "", "POST", "/api/v1/check", body); w.Code != want {
			t.Errorf("%.50q: %d %s", body, w.Code, w.Body)
		}
	}
}

func TestAPicturesDescriptionHasTheVariantsNumbers(t *testing.T) {
	t.Parallel()
	site := webtest.Site(t, storetest.Open(t), fstest.MapFS{
		"square.yaml": {Data: []byte("picture: {file: square.svg, alt: 'Its side is {{a}}'}\nquantities: {a: side, S: area}\ngiven: {a: 3}\nfind: S\nformulas: {area: S = a^2}\n")},
		"square.svg":  {Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`)},
	})
	if got := send(site, "", "GET", "/api/v1/problems/square", "").Body.String(); !strings.Contains(got, "Its side is $3$") {
		t.Errorf("got %s", got)
	}
}

func TestAProblemHasAllThatStandsBelowItsWords(t *testing.T) {
	t.Parallel()
	site := webtest.Site(t, storetest.Open(t), fstest.MapFS{
		"blank.yaml": {Data: []byte("quantities: {a: }\ngiven: {a: 3}\nfill: {template: a + ?1 = 5, blanks: [5 - a]}\n")},
		"form.yaml":  {Data: []byte("parts: [{ask: What is $x^2 - 9$?, answer: {formula: (x + 3)(x - 3), form: factored}}]\n")},
	})
	for name, want := range map[string]string{"blank": `"display":"3 + `, "form": `"demands":"Factorise`} {
		if got := send(site, "", "GET", "/api/v1/problems/"+name, "").Body.String(); !strings.Contains(got, want) {
			t.Errorf("got %s", got)
		}
	}
}

func TestEveryOperationIsDocumented(t *testing.T) {
	t.Parallel()
	site := siteOf(t, storetest.Open(t))
	var document struct {
		Paths map[string]map[string]struct{ Summary string }
	}
	manual, err := os.ReadFile("../../../docs/developer/api.md")
	if err := cmp.Or(err, json.Unmarshal(send(site, "", "GET", "/api/openapi.json", "").Body.Bytes(), &document)); err != nil || len(document.Paths) == 0 {
		t.Fatalf("%d paths: %v", len(document.Paths), err)
	}
	for _, route := range site.Routes() {
		method, path, _ := strings.Cut(route.Pattern, " ")
		short, isOperation := strings.CutPrefix(path, "/api/v1")
		if isOperation && (document.Paths[path][strings.ToLower(method)].Summary == "" || !strings.Contains(string(manual), "`"+method+" "+short+"`")) {
			t.Errorf("%s is missing from the OpenAPI document or from docs/developer/api.md", route.Pattern)
		}
	}
}
