package editor_test

import (
	"testing"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/editor/editortest"
)

func TestAChoiceIsAddedAsAPart(t *testing.T) {
	t.Parallel()
	tab, site := newTeacher(t).open(browsertest.Desktop)
	tab.Visit(site + "/library/new?task")
	tab.Fill("#task", "solve 4x - 1 = 11")
	editortest.Press(tab, "add:parts")
	editortest.Choose(tab, "#parts-1-kind", "choice")
	tab.Fill("#parts-1-ask-en", "The root is")
	tab.Fill("#parts-1-choice-options-0-text-en", "odd")
	tab.Fill("#parts-1-choice-options-1-text-en", "even")
	tab.WaitText("#parts-1-choice-options-notes", "Tick the option that is right")
	tab.Click(`[name="parts-1-choice-options-0-right"]`)
	tab.WaitText("#answer", "odd")
	tab.Fill("#tried", "b) even")
	tab.Wait(`#replies [data-verdict="incorrect"]`)
	tab.Audit("choice")
	editortest.Press(tab, "save")
	tab.Wait("#news.good")
}
