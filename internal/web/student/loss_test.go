package student_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// A flakySite can be made to lose forms on their way in, or its answers to them on their way out.
type flakySite struct {
	*httptest.Server
	loseForms, loseAnswers atomic.Bool
}

func startFlaky(t *testing.T) *flakySite {
	t.Helper()
	site, f := webtest.Site(t, storetest.Open(t), shelf(t)), &flakySite{}
	f.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch posted := r.Method == http.MethodPost; {
		case posted && f.loseAnswers.Load():
			site.ServeHTTP(httptest.NewRecorder(), r)
			fallthrough
		case posted && f.loseForms.Load():
			panic(http.ErrAbortHandler)
		}
		site.ServeHTTP(w, r)
	}))
	t.Cleanup(f.Close)
	return f
}

func TestADroppedConnectionLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	site, tab := startFlaky(t), browser.Open(t, browsertest.Desktop)
	tab.Expect("net::ERR_")
	tab.Visit(site.URL + "/problems/distance")
	tab.Click("#line")

	site.loseAnswers.Store(true)
	tab.Type("c = a - b" + kb.Enter)
	tab.WaitText("#trouble", "Not saved yet")
	site.loseForms.Store(true)
	site.loseAnswers.Store(false)
	tab.Type("p(a,b) = |c|" + kb.Enter + "|c| = ")
	tab.Audit("offline")

	tab.Reload()
	tab.WaitText("#pending", "p(a,b) = |c|")
	wantLine(tab, "|c| = ")
	site.loseForms.Store(false)
	tab.Until(settled + ` && !document.querySelector("#trouble > *")`)
	wantVerdicts(tab, "correct correct")

	// The line reaches the server too, and so outlasts the browser's own storage.
	tab.Until("localStorage.length === 0")
	second := tab.Another()
	second.Visit(site.URL + "/problems/distance")
	wantVerdicts(second, "correct correct")
	wantLine(second, "|c| = ")
}

func TestADoubleClickCountsOnce(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	tab.Fill("#line", "c = a - b")
	twice := func(selector string) {
		browsertest.Eval[bool](tab, `(b => (b.click(), b.click(), true))(document.querySelector("`+selector+`"))`)
	}
	twice("#hint")
	twice("#check")
	tab.Until(settled)
	tab.Do(chromedp.DoubleClick(chromedp.CSS("#hint"))) // the second half of a slow one
	tab.Click("#line")
	write(tab, "p(a,b) = |c|")
	tab.Reload()
	wantVerdicts(tab, "correct correct")
	if got := tab.Count("#hints > li"); got != 1 {
		t.Errorf("%d hints were given", got)
	}
}

func TestARefusedLineIsGivenBack(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Phone)
	tab.Expect("status of 4")
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	long := strings.Repeat("a", 5000)
	browsertest.Eval[string](tab, `document.querySelector("#line").value = "`+long+`"`)
	tab.Click("#check")
	tab.WaitText("#trouble .bad", "000")
	wantLine(tab, long)
}
