package help_test

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

func get(t *testing.T, address, language string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Accept-Language", language)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(data)
}

func TestPages(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, fstest.MapFS{})
	for _, c := range []struct {
		path, language string
		status         int
		want           string
	}{
		{"/help", "en", http.StatusOK, "<title>The tutor"},
		{"/help", "ru", http.StatusOK, `id="если-не-получается"`},
		{"/help/student/tutor.ru.md", "en", http.StatusOK, "<title>The tutor"},
		{"/help/developer/api.md", "ru", http.StatusOK, "только на английском"},
		{"/help/images/solving.png", "en", http.StatusOK, "PNG"},
		{"/help/student", "en", http.StatusNotFound, "no such page"},
		{"/help/docs.go", "en", http.StatusNotFound, "no such page"},
	} {
		if status, body := get(t, server.URL+c.path, c.language); status != c.status || !strings.Contains(body, c.want) {
			t.Errorf("%s in %s: status %d, want %d with %q", c.path, c.language, status, c.status, c.want)
		}
	}
}

func TestEveryLinkLeadsToAPage(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, fstest.MapFS{})
	relative := regexp.MustCompile(`(?:href|src)="([\w.][\w./-]*)[#"]`)
	for _, language := range []string{"en", "ru"} {
		seen := map[string]bool{}
		var visit func(from, page *url.URL)
		visit = func(from, page *url.URL) {
			if seen[page.Path] {
				return
			}
			seen[page.Path] = true
			status, body := get(t, page.String(), language)
			if status != http.StatusOK {
				t.Errorf("%s links to %s: status %d", from.Path, page.Path, status)
			}
			for _, link := range relative.FindAllStringSubmatch(body, -1) {
				visit(page, page.ResolveReference(&url.URL{Path: link[1]}))
			}
		}
		contents, _ := url.Parse(server.URL + "/help/")
		if visit(contents, contents); !seen["/help/student/units.md"] {
			t.Errorf("the contents in %s do not lead to the units", language)
		}
	}
}

func TestHelpIsATapAway(t *testing.T) {
	t.Parallel()
	server, tab := webtest.Start(t, fstest.MapFS{}), browser.Open(t, browsertest.Phone)
	tab.Visit(server.URL)
	tab.Click("#help")
	tab.WaitText("h1", "The tutor")
	tab.Audit("help")
	tab.Click("#language-ru")
	tab.WaitText("h1", "Как решать задачи")
	tab.Audit("help-ru")
	tab.Click(".back")
	tab.WaitText("h1", "Руководство")
	tab.Audit("contents-ru")
}
