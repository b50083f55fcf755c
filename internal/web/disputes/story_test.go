package disputes_test

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/editor/editortest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// The author thinks of the leg opposite 30°, and forgets that an area can be found by a sine.
var sail = editortest.Problem{
	Title:     "A sail",
	Statement: "Sides {{a}} and {{b}} meet at {{gamma}}. Find the area.",
	Formulas:  []string{"h = b/2", "S = a*h/2"},
	Givens:    []editortest.Given{{Name: "a", From: "7", To: "13", Step: "2"}, {Name: "b", From: "17", To: "25", Step: "2"}},
	Find:      "S",
}

const password = "seven green kites aloft"

// TestDisputeStory begins on an empty server, and does everything through its pages.
func TestDisputeStory(t *testing.T) {
	t.Parallel()
	site := webtest.Site(t, storetest.Open(t), fstest.MapFS{})
	url := webtest.Serve(t, site).URL
	link, err := site.Accounts.Setup(t.Context()) // which the first start prints
	must(t, err)

	t.Log("A teacher authors a problem and assigns it.")
	teacher := browser.Open(t, browsertest.Desktop)
	teacher.Visit(url + "/setup/" + string(link))
	teacher.Fill("#name", "Vera Petrova")
	teacher.Fill("#login", "vera")
	teacher.Fill("#password", password+kb.Enter)
	teacher.WaitText("#account", "Vera")
	teacher.Visit(url + "/library/new")
	editortest.Write(teacher, sail)
	editortest.Press(teacher, "add:quantities") // the angle, which none of her formulas has
	teacher.Fill("#quantities-4-name", "gamma")
	editortest.Press(teacher, "give:gamma")
	teacher.Fill("#givens-2-value", "30 deg")
	editortest.Press(teacher, "save")
	teacher.Wait("#news.good")
	teacher.Click(`a[href="/classes"]`)
	teacher.Fill("#new-class #name", "9A"+kb.Enter)
	invitation := teacher.Text("#link")
	class := strings.TrimSuffix(address(teacher), "/students")
	teacher.Visit(class)
	teacher.Click("#new-assignment")
	teacher.Fill("#title", "Triangles")
	teacher.Click("[name=pick]")
	teacher.Click("#add")
	teacher.Fill("#points-1", "10")
	teacher.Click("#save")
	teacher.Wait("#report")
	assignment := address(teacher)

	t.Log("Two students take a valid route that the author missed, and one of them disputes.")
	ada, bo := join(t, url, invitation, "Ada"), join(t, url, invitation, "Bo")
	solve(ada, "S = a b sin(gamma)/2")
	solve(bo, "2S = sin(gamma) b a")
	ada.Click(`[data-step="1"] .dispute summary`)
	ada.Fill("#note-1", "Half the product of two sides and the sine.")
	ada.Click(`[name=dispute][value="1"]`)
	ada.WaitText(`[data-step="1"] [data-dispute=open]`, "It counts for now")
	ada.WaitText("#result", "Provisional")
	ada.Audit("provisional")
	before := export(t, teacher, assignment)
	if before["Ada"].points <= before["Bo"].points || !before["Ada"].provisional || before["Bo"].provisional {
		t.Fatalf("while the dispute is open the export has %+v", before)
	}

	t.Log("The teacher adds the formula.")
	teacher.Visit(class)
	teacher.Click(`.tabs a[href$="/disputes"]`)
	teacher.WaitText("#queue", "True in every variant tried")
	teacher.Click("#queue a")
	teacher.WaitText(".grounds", "Half the product")
	teacher.Click("#formula summary")
	if got := teacher.Value("#formula-equation"); got != "S = a*b*sin(gamma)/2" {
		t.Errorf("the formula offered is %q", got)
	}
	teacher.Fill("#about", "the area by a sine")
	teacher.Click("#vouched")
	teacher.Click("#formula button")

	t.Log("The second student's same step is credited on regrading.")
	teacher.WaitText("#task-1 table", "Bo")
	teacher.Click("#apply")
	teacher.Wait("#done")
	bo.Reload()
	bo.WaitText(`[data-step="1"][data-verdict=correct]`, "the area by a sine")
	ada.Click(`a[href="/work"]`)
	ada.WaitText("#work", "Your teacher has replied")
	openProblem(ada)
	ada.WaitText(`[data-step="1"] [data-dispute=formula]`, "added your way to the problem")

	t.Log("The export has both marks, and the audit trail says how they came about.")
	if after, full := export(t, teacher, assignment), (exported{points: 10}); len(after) != 2 || after["Ada"] != full || after["Bo"] != full {
		t.Errorf("at the end the export has %+v", after)
	}
	teacher.Visit(assignment)
	teacher.Click("#history")
	for _, entry := range []string{"Step disputed", "Dispute accepted", "S = a*b*sin(gamma)/2", "Regraded"} {
		teacher.WaitText("main table", entry)
	}
}

func address(tab *browsertest.Tab) string {
	return browsertest.Eval[string](tab, "location.origin + location.pathname")
}

// join brings a new student by a class's link to its one problem.
func join(t *testing.T, url, invitation, name string) *browsertest.Tab {
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(invitation)
	tab.Fill("#name", name)
	tab.Fill("#password", password+kb.Enter)
	tab.WaitText("#account", name)
	tab.Visit(url + "/work")
	openProblem(tab)
	return tab
}

func openProblem(tab *browsertest.Tab) {
	tab.Click("#work a")
	tab.Click("#problems a")
	tab.Wait("#statement .katex")
}

// solve writes a formula that earns nothing, and then the answer for the student's own numbers.
func solve(tab *browsertest.Tab, formula string) {
	given := browsertest.Eval[[]float64](tab, `[...document.querySelectorAll("#statement annotation")].map(n => parseFloat(n.textContent))`)
	tab.Fill("#line", formula+kb.Enter)
	tab.Wait(`[data-step="1"][data-verdict=suspicious]`)
	tab.Fill("#line", fmt.Sprint("S = ", given[0]*given[1]/4, kb.Enter))
	tab.Wait("#result .score")
}

type exported struct {
	points      float64
	provisional bool
}

// export follows the link to an assignment's CSV, and returns its rows by student.
func export(t *testing.T, tab *browsertest.Tab, assignment string) map[string]exported {
	t.Helper()
	tab.Visit(assignment)
	tab.Click("#report")
	tab.Wait("#export-csv")
	text := browsertest.Eval[string](tab, `fetch(document.querySelector("#export-csv").href).then(response => response.text())`)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(t, err)
	marks := map[string]exported{}
	for _, row := range rows[1:] {
		points, err := strconv.ParseFloat(row[2], 64) // after the name and the login
		must(t, err)
		marks[row[0]] = exported{points, strings.Contains(strings.ToLower(row[len(row)-1]), "provisional")}
	}
	return marks
}
