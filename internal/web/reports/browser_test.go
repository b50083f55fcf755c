package reports_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/kit"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

// open returns a tab in which the teacher is signed in, at a path of the site.
func (t teacher) open(device browsertest.Device, path string) *browsertest.Tab {
	mux := http.NewServeMux()
	mux.Handle("/", t.site)
	mux.HandleFunc("/enter", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: kit.SessionCookie, Value: t.token, Path: "/"})
		http.Redirect(w, r, path, http.StatusFound)
	})
	server := httptest.NewServer(mux)
	t.tb.Cleanup(server.Close)
	tab := browser.Open(t.tb, device)
	tab.Visit(server.URL + "/enter")
	return tab
}

// refreshNow does what coming back to the tab does, to spare the test the wait.
func refreshNow(tab *browsertest.Tab) {
	browsertest.Eval[bool](tab, `document.dispatchEvent(new Event("visibilitychange"))`)
}

func TestTheGridIsLive(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	id := c.Lesson()
	tab := c.open(browsertest.Desktop, reportOf(id))
	mark := func(name string) string { return "#student-" + string(c.Student(name).ID) + " .mark" }
	tab.WaitText(mark("Dee"), "provisional")
	tab.WaitText(mark("Flo"), "set by hand")

	// A row appears above the focus, and the very mark that has it changes.
	tab.TabTo(mark("Eve"))
	c.Work(id, "Abe", "sledge", "F_f = mu N")
	c.Work(id, "Eve", "sledge", "a = 4.42 m/s^2")
	tab.WaitText(mark("Eve"), "solved")
	tab.WaitText("#marks tbody tr", "Abe")
	if !tab.Focused(mark("Eve")) {
		t.Error("refreshing took the focus away")
	}

	tab.Click("#pause")
	c.Work(id, "Gus", "sledge", "F_f = mu N")
	browsertest.Eval[bool](tab, `{ const real = fetch; window.asked = 0; window.fetch = (...all) => (asked++, real(...all)); true }`)
	if refreshNow(tab); browsertest.Eval[int](tab, `asked`) > 0 {
		t.Error("a paused page asked for more")
	}
	tab.Click("#pause")
	tab.Wait(mark("Gus"))

	browsertest.Eval[bool](tab, `{ window.online = fetch; window.fetch = () => Promise.reject(new TypeError()); true }`)
	refreshNow(tab)
	tab.Wait(`[data-when="offline"]`)
	browsertest.Eval[bool](tab, `!!(window.fetch = online)`)
	refreshNow(tab)
	tab.Wait(`[data-when="live"]`)
}

func TestATourOfTheReports(t *testing.T) {
	t.Parallel()
	phone := browsertest.Phone
	phone.Language, phone.Dark = "ru", true
	for name, device := range map[string]browsertest.Device{"desktop": browsertest.Desktop, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newTeacher(t)
			c.Work(c.Lesson(), "Alexandra Konstantinopolskaya", "sledge", "N = m g")
			tab := c.open(device, "/classes/"+string(c.ID)+"/grades")
			follow := func(link, arrival, page string) {
				tab.Click(link)
				tab.Wait(arrival)
				tab.Audit(page + "-" + name)
			}
			if device == browsertest.Desktop { // it is made like the grid
				tab.Audit("grades")
			}
			follow("#marks thead a", `#marks a[href*="stuck"]`, "grid")
			follow(`.tabs a[href*="/stuck"]`, "#graph .st-heat", "stuck")
			tab.Click(`.tabs a[href*="/doubts"]`) // which is made like the errors
			tab.Wait(`[data-code="bare-value"]`)
			follow(`.tabs a[href*="/errors"]`, `[data-code="sign"]`, "errors")

			tab.Click(".group summary")
			tab.Wait(".group details .typeset")
			tab.Click(`[data-code="sign"] a`)
			tab.Wait(`.step[data-verdict="incorrect"] .subject`)
			tab.TabTo("#forward")
			tab.Type(kb.Enter)
			tab.Until(`document.querySelectorAll("#steps > li").length === 2`) // it was withdrawn
			if !tab.Focused("#forward") {
				t.Error("the button lost the focus")
			}
			tab.Click(`.timeline li:nth-last-child(3) a`)
			tab.Until(`document.querySelectorAll("#steps .step-line .typeset").length === 3`)
			tab.Audit("replay-" + name)
		})
	}
}

func TestReplayAndMarkWithoutScripts(t *testing.T) {
	t.Parallel()
	c, device := newTeacher(t), browsertest.Desktop
	device.NoScripts = true
	tab := c.open(device, "/attempts/"+string(c.Work(c.Lesson(), "Ada", "sledge").ID)+"/replay")
	tab.Click("#first")
	tab.Wait("#no-steps")
	tab.Click("#forward")
	tab.WaitText("#caption", "Wrote step 1")
	if got := tab.Text("#steps"); !strings.Contains(got, "The slope bears") {
		t.Errorf("the first step reads %q", got)
	}
	tab.Fill(`#mark [name="points"]`, "3.5")
	tab.Click("#mark button")
	tab.WaitText("#mark", "3.5 of 4")
	tab.WaitText("#mark", "The automatic mark is 4.")
}
