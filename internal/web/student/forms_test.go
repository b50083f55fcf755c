package student_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func TestThePageWorksWithoutScripts(t *testing.T) {
	t.Parallel()
	device := browsertest.Desktop
	device.NoScripts = true
	tab := browser.Open(t, device)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	tab.Fill("#line", "c = a + b"+kb.Enter)
	wantVerdicts(tab, "incorrect")
	tab.Fill("#line", "p(a,b) = |c|"+kb.Enter)
	wantVerdicts(tab, "incorrect correct")

	tab.Fill("#line", "|c| =")
	tab.Click("#hint")
	tab.Wait("#hints li")
	wantLine(tab, "|c| =")
	tab.Screenshot("hint")

	tab.Click(`[aria-label="Edit step 1"]`)
	wantLine(tab, "c = a + b")
	tab.Fill("#line", "c = a - b"+kb.Enter)
	wantVerdicts(tab, "correct correct")
	wantLine(tab, "|c| =")
	tab.Click(`[aria-label="Withdraw step 2"]`)
	wantVerdicts(tab, "correct")
}

// A visitor is a browser with cookies and nothing else.
type visitor struct {
	t      *testing.T
	client http.Client
}

func newVisitor(t *testing.T) *visitor {
	jar, _ := cookiejar.New(nil)
	return &visitor{t, http.Client{Jar: jar}}
}

// ask gets a page, or posts a form given as a query, and returns where that led.
func (v *visitor) ask(address, form string, wantStatus int) (at, page string) {
	v.t.Helper()
	method := http.MethodGet
	if form != "" {
		method = http.MethodPost
	}
	r, _ := http.NewRequestWithContext(v.t.Context(), method, address, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := v.client.Do(r)
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	if response.StatusCode != wantStatus {
		v.t.Fatalf("%s %s %.40s: status %d, want %d", method, address, form, response.StatusCode, wantStatus)
	}
	response.Request.URL.Fragment = ""
	return response.Request.URL.String(), string(body)
}

func TestForms(t *testing.T) {
	t.Parallel()
	trip := webtest.Start(t, shelf(t)).URL + "/problems/trip"
	student, other := newVisitor(t), newVisitor(t)
	step := "seed=0&key=k&text=" + url.QueryEscape("t = v/a")

	student.ask(trip, step, http.StatusOK)
	attempt, page := student.ask(trip, step, http.StatusOK)
	if n := strings.Count(page, "data-verdict"); n != 1 {
		t.Errorf("a form sent twice made %d steps", n)
	}

	other.ask(trip, "seed=0&draft=&text=x", http.StatusNoContent)
	other.ask(attempt, "", http.StatusNotFound)
	other.ask(attempt, step, http.StatusNotFound)
	other.ask(attempt+"/preview", step, http.StatusNotFound)

	// A tab that still shows the old numbers must not write into the new variant.
	student.ask(attempt, "variant=", http.StatusOK)
	if _, page = student.ask(trip, step, http.StatusConflict); !strings.Contains(page, `value="t = v/a"`) || strings.Contains(page, "data-verdict") {
		t.Error("the refused line is not back in its box, or became a step")
	}
}

func TestNothingIsGivenAway(t *testing.T) {
	t.Parallel()
	distance, student := webtest.Start(t, shelf(t)).URL+"/problems/distance", newVisitor(t)
	_, page := student.ask(distance, "", http.StatusOK)
	for _, secret := range []string{"a - b", "a-b", "c_1^2", "2.82", "Draw both vectors", "definition of distance"} {
		if strings.Contains(page, secret) {
			t.Errorf("the page holds %q", secret)
		}
	}
	student.ask(distance, "seed=0&text="+url.QueryEscape("c = a - b"), http.StatusOK)
	_, page = student.ask(distance, "seed=0&text="+url.QueryEscape("p(a,b) = sqrt(8)"), http.StatusOK)
	if !strings.Contains(page, "The route that you took") || strings.Contains(page, "definition of distance") {
		t.Error("an answer with gaps in its working should get a route without the missing formulas")
	}
	_, right := student.ask(distance+"/preview", "text=c_1=-2", http.StatusOK)
	_, wrong := student.ask(distance+"/preview", "text=c_1=-7", http.StatusOK)
	if right == wrong || right != strings.ReplaceAll(wrong, "7", "2") {
		t.Errorf("the previews should differ only in a digit:\n%s\n%s", right, wrong)
	}
}
