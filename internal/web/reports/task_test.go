package reports_test

import (
	"testing"

	"github.com/steptrace/steptrace/internal/web/browsertest"
)

func TestATourOfTheReportsOnTasks(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	id := c.Drill()
	russian := browsertest.Phone
	russian.Language = "ru"
	tab := c.open(russian, reportOf(id)+"/errors")
	tab.Wait(".group .katex")
	if title := tab.Text(".group h2"); title == "Прочее" {
		t.Errorf("a wrong rule is called %q", title)
	}
	tab.Audit("errors")
	site := browsertest.Eval[string](tab, "location.origin")

	tab.Visit(site + reportOf(id) + "/stuck")
	tab.WaitText("#moves tbody tr", "раскрытие скобок")
	tab.Audit("stuck")
	tab.Click("#moves .names a")
	tab.Wait("#statement .katex")
	tab.WaitText(".reason", "x = -5")
	tab.Audit("replay")

	tab.Visit(site + "/classes/" + string(c.ID) + "/disputes")
	tab.Click("#queue .button")
	tab.Wait(".case .prose .katex")
	if n := tab.Count(".choices details"); n != 2 {
		t.Errorf("there are %d decisions besides accepting and rejecting", n-2)
	}
	tab.Audit("dispute")
}
