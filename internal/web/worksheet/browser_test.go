package worksheet_test

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/editor/editortest"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

func (s site) open(t *testing.T, device browsertest.Device, path string) *browsertest.Tab {
	tab, server := browser.Open(t, device), webtest.Serve(t, s.web)
	tab.Visit(server.URL + "/healthz")
	browsertest.Eval[string](tab, `document.cookie = "`+kit.SessionCookie+`=`+s.token(s.Teacher)+`; path=/"`)
	tab.Visit(server.URL + path)
	return tab
}

// paste puts a text wherever the focus is, all at once.
func paste(tab *browsertest.Tab, text string) {
	tab.Until(`document.activeElement.id == "text"`)
	browsertest.Eval[bool](tab, `document.activeElement.dispatchEvent(new ClipboardEvent("paste", {bubbles: true})) &&
		document.execCommand("insertText", false, `+strconv.Quote(text)+`)`)
}

const ten = `Algebra revision		Name: __________
1. Solve for x:
	a) 7x – 4 = 3x + 16		b) x² – 7x + 12 = 0		c) 3 – 2x ≥ 11
2. Factorise fully  [4 marks]
	a) 9x² – 49		b) 2x² + 7x + 3
3. Solve the simultaneous equations
	3x + 2y = 16
	x – y = 2
4. Make r the subject of C = 2πr
5. Simplify $\frac{x^2 - 9}{x^2 + 3x}$
Differentiate with respect to x:
6. y = 4x³ – 2x + 9
7. ln(5x + 2)`

// countActions makes a page count every click, key and paste, from one page to the next.
const countActions = `(window.counting ||= ["click", "keydown", "paste"].map(kind =>
	addEventListener(kind, () => sessionStorage.actions = Number(sessionStorage.actions ?? 0) + 1, true)), true)`

func TestTenExercisesAreAssignedInFiveActions(t *testing.T) {
	s := newSite(t)
	tab := s.open(t, browsertest.Desktop, "/classes/"+string(s.Class.ID))
	actions := []struct {
		do      func()
		awaited string
	}{
		{func() { tab.Click("#paste-worksheet") }, "#text"},
		{func() { paste(tab, ten) }, "#text:valid"},
		{func() { tab.Click("#preview") }, "#exercise-10 .katex"},
		{func() { tab.Click("#vary") }, "#exercise-10 .variants"},
		{func() { tab.Click("#assign") }, "#students"},
	}
	for _, action := range actions {
		browsertest.Eval[bool](tab, countActions)
		action.do()
		tab.Wait(action.awaited)
	}
	if got := browsertest.Eval[int](tab, "Number(sessionStorage.actions)"); got != 5 {
		t.Errorf("the browser saw %d actions", got)
	}

	roll := s.assigned(browsertest.Eval[string](tab, "location.pathname"))
	varied := 0
	for _, task := range roll.Tasks {
		if task.Content.Varies() {
			varied++
		}
	}
	if roll.Title != "Algebra revision" || len(roll.Tasks) != 10 || varied != 9 {
		t.Fatalf("%q has %d problems, of which %d vary", roll.Title, len(roll.Tasks), varied)
	}
	ann := s.Enrol("Ann Lee", store.Student)
	s.Solve(ann, roll.ID, roll.Tasks[6].Problem, "r = C/(2pi)")
	if got := s.Total(ann, roll.ID); got.Earned != 1 || got.Points != 12 {
		t.Errorf("Ann has %v of %v", got.Earned, got.Points)
	}
}

func TestMendingOnAPhoneInRussian(t *testing.T) {
	s, phone := newSite(t), browsertest.Phone
	phone.Language = "ru"
	tab := s.open(t, phone, "/library")
	tab.Click("#paste-worksheet")
	tab.Wait("#text")
	tab.Audit("empty")
	paste(tab, "Домашняя работа\nФамилия: ______\n№1. Решите уравнение:\nа) x2 − 7x + 10 = 0;  б) 3(x − 2 = 9\n№2. Постройте график функции y = x²\n№3. Упростите a^5 · a^2")
	tab.Click("#preview")
	tab.WaitText("#notes-2 mark", "(")
	tab.Audit("faults")
	tab.Click("#keep-3")
	tab.Fill("#task-2", "Решите: 3(x - 2) = 9"+kb.Enter)
	tab.WaitText("#notes-2 .answer", "5")
	tab.Click("#vary")
	tab.Click("#exercise-1 summary")
	tab.Audit("varied")
	tab.Click("#save")
	tab.WaitText("#problems", "Домашняя работа, 1б")
	if got := s.shelved(); got != 3 {
		t.Errorf("the library has %d problems", got)
	}
}

func TestTheEditorVariesOneTask(t *testing.T) {
	s := newSite(t)
	tab := s.open(t, browsertest.Desktop, "/library/new?task")
	tab.Fill("#task", "solve sin x = 1/2")
	editortest.Press(tab, "vary")
	tab.WaitText("main", "stay the same for everyone")
	tab.Fill("#task", "factor x^2 + 5x + 6")
	editortest.Press(tab, "vary")
	tab.WaitText("#news", "11 variants found")
	tab.Fill("#task", "factor x^2 - 5x + 6")
	tab.WaitText("#variants-notes", "Vary it again")
	editortest.Press(tab, "vary")
	editortest.Press(tab, "save")
	tab.WaitText("#news", "Saved")
	tab.Reload()
	tab.Until(`/^(factor x\^2 - \d+x \+ \d+\n?){11}$/.test(document.querySelector("#variants").value)`)
}
