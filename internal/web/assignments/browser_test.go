package assignments_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

// A window is a tab on a site, in one language.
type window struct {
	*browsertest.Tab
	site      site
	url, lang string
}

func (s site) open(t *testing.T, lang string, device browsertest.Device) window {
	server := webtest.Serve(t, s.web)
	return window{browser.Open(t, device), s, server.URL, lang}
}

func (w window) visit(user store.User, path string) {
	w.Visit(w.url + "/healthz")
	browsertest.Eval[string](w.Tab, `document.cookie = "`+kit.SessionCookie+`=`+w.site.token(user)+`; path=/"`)
	w.Visit(w.url + path + "?lang=" + w.lang)
}

// follow clicks, and audits the page on which something then appears.
func (w window) follow(link, awaited, name string) {
	w.Click(link)
	w.Wait(awaited)
	w.Audit(name)
}

func (w window) setTime(field, value string) {
	browsertest.Eval[string](w.Tab, `document.querySelector("`+field+`").value = "`+value+`"`)
}

func (w window) path() string { return browsertest.Eval[string](w.Tab, "location.pathname") }

func (w window) pick(names ...string) {
	for _, name := range names {
		pick := `[value="bank:` + name + `"]`
		browsertest.Eval[bool](w.Tab, `document.querySelector('details:has(`+pick+`)').open = true`)
		w.Click(pick)
	}
}

func TestFromSettingToRegrading(t *testing.T) {
	for lang, device := range map[string]browsertest.Device{"en": browsertest.Desktop, "ru": browsertest.Phone} {
		t.Run(lang, func(t *testing.T) {
			s := newSite(t)
			tab := s.open(t, lang, device)
			ann, bob := s.Enrol("Ann Lee", store.Student), s.Enrol("Борис Ким", store.Student)
			tab.visit(s.Teacher, "/classes/"+string(s.Class.ID))
			tab.Click("#new-assignment")
			tab.Fill("#title", "Week 1")
			tab.setTime("#due", "2099-01-15T18:00")
			tab.pick("trip", "box")
			tab.Click("#scoring")
			tab.follow("#add", "#chosen", "form")
			tab.Fill("#points-2", "4"+kb.Enter)
			tab.Wait("#students")
			path := tab.path()
			id := assignment.ID(strings.TrimPrefix(path, "/assignments/"))
			s.Solve(bob, id, "trip", "L = 2 s")

			tab.visit(ann, "/work")
			tab.Audit("work")
			tab.Click("#work a")
			tab.Click(`#problems a[href$="/trip"]`)
			tab.Fill("#line", "s = v t"+kb.Enter)
			tab.Wait(`[data-verdict="correct"]`)

			s.Shelve(assignmenttest.Compile(t, "trip", strings.Replace(assignmenttest.Trip, "way: s = v t", "way: {formula: s = v t, weight: 3}", 1)))
			tab.visit(s.Teacher, path)
			tab.Audit("roll")
			tab.follow("#regrade", "#apply", "preview")
			tab.WaitText(".table", "52")
			tab.Click("#apply")
			tab.Wait("#done")

			tab.visit(s.Teacher, path+"/students/"+string(ann.ID))
			tab.Fill("#points-1", "0,5")
			tab.Fill("#comment-1", "Shown on paper.")
			tab.follow("#mark-1", "#saved", "student")
			tab.setTime("#due", "2099-01-16T18:00")
			tab.Click("#extend")
			tab.Wait("[name=withdraw]")
			tab.follow(".heading .row a", "#trail", "history")
			tab.visit(s.Teacher, "/classes/"+string(s.Class.ID))
			tab.Audit("class")

			tab.visit(ann, path)
			tab.WaitText("#problems", "Shown on paper.")
			if got := s.Total(ann, id); got.Points != 5 || got.Earned < 2.59 || got.Earned > 2.61 {
				t.Errorf("Ann has %v of %v", got.Earned, got.Points)
			}
			tab.Audit("assignment")
			tab.Click(`#problems a[href$="/box"]`)
			tab.WaitText("#result .score", "50%")
			tab.Audit("marked")
			s.End(id)
			tab.visit(bob, path+"/problems/trip")
			tab.Wait("#terms")
			tab.Audit("closed")

			path = "/assignments/" + string(s.Assign(assignment.Settings{}, s.ownTrip()))
			tab.visit(bob, "/")
			tab.Wait("#closed")
			tab.Audit("reserved")
			tab.visit(s.Teacher, path)
			tab.Wait("#set-due")
			tab.Audit("endless")
		})
	}
}
