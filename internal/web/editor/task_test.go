package editor_test

import (
	"testing"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/editor/editortest"
)

func TestATaskIsOneField(t *testing.T) {
	t.Parallel()
	tab, site := newTeacher(t).open(browsertest.Desktop)
	tab.Click("#new-task")
	tab.Fill("#task", "solve 3(x - 2 = 5x")
	tab.WaitText("#task-typeset mark", "(")
	tab.WaitText("#task-notes", "never closed")
	tab.Fill("#task", "solve 3(x - 2) = 5x + 4")
	tab.Wait("#task-typeset .katex")
	tab.WaitText("#summary", "Ready to assign")
	tab.WaitText("#solution", "multiplying out")
	tab.Fill("#tried", "3x - 2 = 5x + 4\r3x - 6 = 5x + 4")
	tab.WaitText(`#replies [data-verdict="correct"]`, "multiplying out")
	tab.Wait(`#replies [data-verdict="incorrect"] mark`)
	tab.Audit("task")
	editortest.Press(tab, "keep")
	editortest.Press(tab, "save")
	tab.Wait("#news.good")
	tab.Visit(site + "/library")
	tab.WaitText("main", "solve 3(x - 2) = 5x + 4")
}

func TestATaskVariesAndGainsParts(t *testing.T) {
	t.Parallel()
	russian := browsertest.Phone
	russian.Language = "ru"
	tab, site := newTeacher(t).open(russian)
	tab.Visit(site + "/library/new?task")
	tab.Fill("#task", "solve 4x - 1 = c")
	editortest.Press(tab, "give:c")
	editortest.Choose(tab, "#givens-0-draw", "choice")
	tab.Fill("#givens-0-choices", "-5; 2; 11; 12")
	editortest.Press(tab, "restrict:x")
	tab.Type("x > 0")
	tab.Click(`[name="quantities-0-integer"]`)
	tab.WaitText("#answer annotation", "x = 3")

	editortest.Press(tab, "add:parts")
	tab.Type("factor y^2 - 9")
	tab.WaitText("#solution", "b)")
	if got := tab.Value("#parts-0-task"); got != "solve 4x - 1 = c" {
		t.Errorf("the first part is %q", got)
	}
	tab.Audit("parts")
	editortest.Press(tab, "save")
	tab.Wait("#news.good")
}
