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

func TestFromSettingToRegrading(t *testing.T) {
	for lang, device := range map[string]browsertest.Device{"en": browsertest.Desktop, "ru": browsertest.Phone} {
		t.Run(lang, func(t *testing.T) {
			s := newSite(t)
			server, ann, bob := webtest.Serve(t, s.web), s.Enrol("Ann Lee", store.Student), s.Enrol("Борис Ким", store.Student)
			tab := browser.Open(t, device)
			visit := func(user store.User, path string) {
				tab.Visit(server.URL + "/healthz")
				browsertest.Eval[string](tab, `document.cookie = "`+kit.SessionCookie+`=`+s.token(user)+`; path=/"`)
				tab.Visit(server.URL + path + "?lang=" + lang)
			}
			follow := func(link, awaited, name string) {
				tab.Click(link)
				tab.Wait(awaited)
				tab.Audit(name + "-" + lang)
			}
			setTime := func(value string) {
				browsertest.Eval[string](tab, `document.querySelector("#due").value = "`+value+`"`)
			}

			visit(s.Teacher, "/classes/"+string(s.Class.ID))
			tab.Click("#new-assignment")
			tab.Fill("#title", "Week 1")
			setTime("2099-01-15T18:00")
			for _, name := range []string{"trip", "box"} {
				pick := `[value="bank:` + name + `"]`
				tab.Click("details:has(" + pick + ") summary")
				tab.Click(pick)
			}
			tab.Click("#scoring")
			follow("#add", "#chosen", "form")
			tab.Fill("#points-2", "4"+kb.Enter)
			tab.Wait("#students")
			path := browsertest.Eval[string](tab, "location.pathname")
			id := assignment.ID(strings.TrimPrefix(path, "/assignments/"))
			s.Solve(bob, id, "trip", "L = 2 s")

			visit(ann, "/work")
			tab.Audit("work-" + lang)
			tab.Click("#work a")
			tab.Click(`#problems a[href$="/trip"]`)
			tab.Fill("#line", "s = v t"+kb.Enter)
			tab.Wait(`[data-verdict="correct"]`)

			s.Shelve(assignmenttest.Compile(t, "trip", strings.Replace(assignmenttest.Trip, "way: s = v t", "way: {formula: s = v t, weight: 3}", 1)))
			visit(s.Teacher, path)
			tab.Audit("roll-" + lang)
			follow("#regrade", "#apply", "preview")
			tab.WaitText(".table", "52")
			tab.Click("#apply")
			tab.Wait("#done")

			visit(s.Teacher, path+"/students/"+string(ann.ID))
			tab.Fill("#points-1", "0,5")
			tab.Fill("#comment-1", "Shown on paper.")
			follow("#mark-1", "#saved", "student")
			setTime("2099-01-16T18:00")
			tab.Click("#extend")
			tab.Wait("[name=withdraw]")
			follow(".heading .row a", "#trail", "history")
			visit(s.Teacher, "/classes/"+string(s.Class.ID))
			tab.Audit("class-" + lang)

			visit(ann, path)
			tab.WaitText("#problems", "Shown on paper.")
			if got := s.Total(ann, id); got.Points != 5 || got.Earned < 2.59 || got.Earned > 2.61 {
				t.Errorf("Ann has %v of %v", got.Earned, got.Points)
			}
			tab.Audit("assignment-" + lang)
			tab.Click(`#problems a[href$="/box"]`)
			tab.WaitText("#result .score", "50%")
			tab.Audit("marked-" + lang)
			s.End(id)
			visit(bob, path+"/problems/trip")
			tab.Wait("#terms")
			tab.Audit("closed-" + lang)

			path = "/assignments/" + string(s.Assign(assignment.Settings{}, s.ownTrip()))
			visit(bob, "/")
			tab.Wait("#closed")
			tab.Audit("reserved-" + lang)
			visit(s.Teacher, path)
			tab.Wait("#set-due")
			tab.Audit("endless-" + lang)
		})
	}
}
