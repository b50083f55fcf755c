package editor_test

import (
	"testing"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/editor/editortest"
)

func TestALawIsPickedByName(t *testing.T) {
	t.Parallel()
	tab, site := newTeacher(t).open(browsertest.Phone)
	tab.Visit(site + "/library/new")
	for _, id := range []string{"ohm", "electric-power"} {
		editortest.Choose(tab, "[name=law]", id)
		editortest.Press(tab, "add-law")
	}
	if got := tab.Value("#formulas-0-formula") + ", " + tab.Value("#formulas-0-about-en") + ", " + tab.Value("#formulas-1-formula"); got != "V = I*R, Ohm's law, P = V*I" {
		t.Errorf("the formulas are %s", got)
	}
	tab.Audit("editor-laws")
}
