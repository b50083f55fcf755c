package student_test

import (
	"html"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func TestAVisitorChecksTheirOwnWorking(t *testing.T) {
	t.Parallel()
	server, tab := webtest.Start(t, shelf(t)), browser.Open(t, browsertest.Phone)
	tab.Visit(server.URL + "/")
	tab.Click(".examples a")
	tab.WaitText("#preview .read", "Solve")
	tab.Audit("front")

	tab.Expect("422")
	tab.Fill("#task", "solve 2x = (6"+kb.Enter)
	tab.Until(`location.pathname === "/own" && document.querySelector("#preview .unread") && document.querySelector("#task").value === "solve 2x = (6"`)
	tab.Audit("unread")

	tab.Fill("#task", "solve 2x = 6"+kb.Enter)
	tab.Click("#line")
	write(tab, "x = 3")
	wantVerdicts(tab, "correct")
	tab.Screenshot("solved")

	tab.Visit(server.URL + "/?lang=ru")
	tab.Click(".examples a")
	tab.WaitText("#preview .read", "Решите")
	tab.Screenshot("front-ru")
	tab.Click("#to-earlier")
	tab.WaitText("#earlier", "solve 2x = 6")
	tab.Audit("earlier-ru")
}

func TestOwnTasksWithoutScripts(t *testing.T) {
	t.Parallel()
	server, guest := webtest.Start(t, shelf(t)), newVisitor(t)
	for typed, want := range map[string]string{`solve <b>"x`: `value="solve &lt;b&gt;&#34;x"`, "x^2 - 9": `value="x^2 - 9"`} {
		form := url.Values{"text": {typed}}.Encode()
		if _, page := guest.ask(server.URL+"/own", form, http.StatusUnprocessableEntity); !strings.Contains(page, want) || !strings.Contains(page, `class="unread"`) {
			t.Errorf("%s: %s", typed, page)
		}
	}
	first, _ := guest.ask(server.URL+"/own", "text=solve+17x%3D51", http.StatusOK)
	if again, _ := guest.ask(first, "variant=", http.StatusOK); again == first || !strings.Contains(again, "/attempts/") {
		t.Errorf("starting %s again led to %s", first, again)
	}
	for _, path := range []string{"/", "/api/v1/problems"} {
		if _, page := guest.ask(server.URL+path, "", http.StatusOK); strings.Contains(page, "17x") {
			t.Errorf("%s lists the task", path)
		}
	}
}

func TestAnOwnEquationNeedsNoVerb(t *testing.T) {
	t.Parallel()
	server, guest := webtest.Start(t, shelf(t)), newVisitor(t)
	for _, c := range [][3]string{{"en", "2x = 6", "solve 2x = 6"}, {"ru", "1/2 + 1/3", "вычислите 1/2 + 1/3"}} {
		address := server.URL + "/own?lang=" + c[0]
		guest.ask(address, "", http.StatusOK)
		guest.ask(address, url.Values{"text": {c[1]}}.Encode(), http.StatusOK)
		if _, page := guest.ask(address, "", http.StatusOK); !strings.Contains(page, "<code>"+c[2]+"</code>") {
			t.Errorf("%q is not among my tasks", c[2])
		}
	}
}

func TestTheRulesOfWritingFitTheTask(t *testing.T) {
	t.Parallel()
	server, guest := webtest.Start(t, shelf(t)), newVisitor(t)
	rules := []string{"working.rule-statement", "working.rule-expression", "working.rule-matrix", "working.rule-results"}
	for i, task := range []string{"solve 2x = 6", "expand (x + 1)^2", "reduce [1, 2; 3, 4]", "find the eigenvalues of [2, 1; 1, 2]"} {
		_, page := guest.ask(server.URL+"/own", url.Values{"text": {task}}.Encode(), http.StatusOK)
		for k, rule := range rules {
			if has := strings.Contains(html.UnescapeString(page), message.New(rule).In(message.English)); has != (i == k) {
				t.Errorf("%s: %s is shown: %t", task, rule, has)
			}
		}
	}
}

func TestEveryExampleOfAnOwnTaskStarts(t *testing.T) {
	t.Parallel()
	server, guest := webtest.Start(t, shelf(t)), newVisitor(t)
	for _, lang := range message.Languages() {
		_, page := guest.ask(server.URL+"/own?lang="+string(lang), "", http.StatusOK)
		forms := regexp.MustCompile(`href="/own\?(text=[^"]+)" data-task`).FindAllStringSubmatch(page, -1)
		if len(forms) == 0 {
			t.Errorf("no examples in %s", lang)
		}
		for _, form := range forms {
			guest.ask(server.URL+"/own", form[1], http.StatusOK)
		}
	}
}

func TestOwnTasksCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	site, err := web.New(t.Context(), web.Config{Store: storetest.Open(t), Log: slog.New(slog.DiscardHandler), NoOwnTasks: true})
	if err != nil {
		t.Fatal(err)
	}
	server, guest := webtest.Serve(t, site), newVisitor(t)
	if _, page := guest.ask(server.URL+"/", "", http.StatusOK); strings.Contains(page, "/own") {
		t.Error("the front page offers them")
	}
	guest.ask(server.URL+"/own", "", http.StatusForbidden)
	guest.ask(server.URL+"/own", "text=solve+2x%3D6", http.StatusForbidden)
	_, err = webtest.Call[struct{}](t.Context(), webtest.Client{URL: server.URL}, http.MethodPost, "/check", map[string]any{"task": "solve 2x = 6", "steps": []string{"?"}})
	if err == nil || !strings.Contains(err.Error(), "status 403") {
		t.Errorf("the API: %v", err)
	}
}
