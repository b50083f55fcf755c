package student_test

import (
	"os"
	"testing"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func TestALetterIsPutRightWithATap(t *testing.T) {
	t.Parallel()
	for language, says := range map[string]struct{ remark, noted, reading, corrected string }{
		"en": {"The acceleration is steady", "Noted", "u is v_{0}", "u is v ("},
		"ru": {"Ускорение постоянно", "Принято", "u — это v_{0}", "u — это v ("},
	} {
		device := browsertest.Phone
		device.Language = language
		tab := browser.Open(t, device)
		tab.Visit(webtest.Start(t, os.DirFS("../../../testdata/pencil")).URL + "/problems/train")
		tab.Click("#line")
		write(tab, says.remark)
		tab.WaitText("#steps .verdict", says.noted)

		tab.Type("at last u = 23 m/s")
		wantWords(tab, "#preview .legend", says.reading)
		tab.Screenshot("letter-preview-" + language)
		write(tab, "")
		wantVerdicts(tab, "correct incorrect")

		tab.Click(".meanings summary")
		tab.Audit("letter-meanings-" + language)
		tab.Click(`.meanings [value*="u = v;"]`)
		wantVerdicts(tab, "correct unsupported")
		wantWords(tab, "#steps > li:nth-child(2)", says.corrected)
		tab.Screenshot("letter-corrected-" + language)
	}
}
