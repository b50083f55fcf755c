package student_test

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

var (
	editionOf = regexp.MustCompile(`data-edition="([^"]*)" data-keep="(\d+)"`)
	stepOf    = regexp.MustCompile(`data-step="(\d+)"`)
)

func TestAnAnswerLeavesOutTheStepsThatThePageHas(t *testing.T) {
	t.Parallel()
	v, address := newVisitor(t), webtest.Start(t, shelf(t)).URL+"/problems/distance"
	var editions []string
	for _, c := range []struct {
		form     string
		has      int // the answer whose steps the page shows, from 1
		language string
		want     string // how many steps to keep, and the IDs of those after them
	}{
		{"text=c=a", 0, "en", "0: 1"},
		{"text=c=b", 1, "en", "1: 2"},
		{"hint=", 2, "en", "2:"},
		{"text=c=2a", 1, "en", "1: 2 4"}, // another tab
		{"text=c=3a", 4, "ru", "0: 1 2 4 5"},
		{"withdraw=2", 4, "en", "0: 1 4 5"},
		{"text=c=4a", 4, "en", "0: 1 4 5 7"},
		{"text=c=5a", 7, "en", "4: 8"},
		{"text=c=6a", 0, "en", "0: 1 4 5 7 8 9"},
	} {
		form, _ := url.ParseQuery(c.form + "&seed=0")
		if c.has > 0 {
			form.Set("edition", editions[c.has-1])
		}
		req, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, address, strings.NewReader(form.Encode()))
		req.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "X-Requested-With": {"steptrace"}, "Accept-Language": {c.language}}
		resp, err := v.client.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(resp.Body)
		resp.Body.Close()
		list := editionOf.FindStringSubmatch(string(body))
		if list == nil {
			t.Fatalf("%s: %s", c.form, body)
		}
		words := []string{list[2] + ":"}
		for _, step := range stepOf.FindAllStringSubmatch(string(body), -1) {
			words = append(words, step[1])
		}
		got := strings.Join(words, " ")
		if editions = append(editions, list[1]); got != c.want {
			t.Errorf("%s: got %q, want %q", c.form, got, c.want)
		}
	}
}

func TestAPageThatIsSentOnlyNewStepsEqualsAFreshOne(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	tab.Click("#line")
	write(tab, "c = a + b")
	write(tab, "?")
	browsertest.Eval[bool](tab, `document.querySelector("#steps > li").untouched = true`)
	write(tab, "c = a - b")
	tab.Until(`document.querySelector("#steps").dataset.edition.startsWith("3-") && document.querySelector("#steps > li").untouched`)

	// Another tab adds a step, and then withdraws one, unseen by this.
	const elsewhere = `fetch(document.querySelector("#work").action, {method: "POST", body: new URLSearchParams("FORM")}).then(() => { window.sent = "FORM" }), true`
	for _, form := range []string{"text=c=b", "withdraw=1"} {
		browsertest.Eval[bool](tab, strings.ReplaceAll(elsewhere, "FORM", form))
		tab.Until(`window.sent === "` + form + `"`)
		write(tab, "p(a,b) = |c|")
	}
	wantVerdicts(tab, "correct incorrect correct correct")
	tab.Screenshot("added")
	steps, hints := tab.Text("#steps"), tab.Text("#hints")
	tab.Reload()
	if tab.Wait("#steps .typeset"); tab.Text("#steps") != steps || tab.Text("#hints") != hints {
		t.Errorf("the page had\n%s\n%s\nand a fresh one has\n%s\n%s", steps, hints, tab.Text("#steps"), tab.Text("#hints"))
	}
}
