package editor_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/editor/editortest"
)

var incline = []string{
	"A block slides down a slope at 30° to the horizontal. The coefficient of friction is 0.2. Find its acceleration.",
	"α = 30°, μ = 0.2, a = ?",
	"along the slope: ma = mg sin α - F",
	"across the slope: N = mg cos α",
	"F = μN",
	"a = g(sin α - μ cos α) = 3.2 m/s^2",
}

func TestTheInclineFromItsBlackboard(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	tab, _ := c.open(browsertest.Desktop)
	tab.Click("#new-problem")
	tab.Wait("#text:focus")
	tab.Audit("blackboard-empty")
	tab.Type(strings.Join(incline, "\r"))
	tab.Click("#vary")
	tab.Click("#make")
	tab.WaitText("#made", "the coefficient of friction")
	tab.Wait("#made-formulas .katex")
	tab.Audit("blackboard")
	tab.Click("#keep")
	tab.WaitText("#summary", "Ready to assign")

	// A student may go another way than the teacher did, and is stopped at the classic slip.
	tab.Fill("#tried", "ma = mg sin α - μmg cos α\rN = mg")
	editortest.Settle(tab)
	tab.Wait(`#replies [data-verdict="correct"]`)
	tab.Wait(`#replies [data-verdict="incorrect"]`)
	p, f := c.stored(library.ID(path.Base(browsertest.Eval[string](tab, "location.pathname"))))
	if p.Version == "" || len(f.Formulas) != 3 || len(f.Tests) != 0 || !strings.Contains(f.Statement.EN, "{{alpha}}") || f.Givens[0].From == "" {
		t.Errorf("the problem is\n%s", f.Source())
	}
}

func TestABlackboardIsMendedOnAPhone(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	phone := browsertest.Phone
	phone.Language = "ru"
	tab, site := c.open(phone)
	tab.Visit(site + "/library/blackboard")
	tab.Audit("blackboard-empty")
	tab.Click("#example")
	tab.Wait("#guide:not(:has(#example))")
	right := tab.Value("#text")
	wrong := strings.Replace(right, "= 3,2", "= 4,2", 1)
	tab.Fill("#text", strings.ReplaceAll(wrong, "\n", "\r"))
	tab.Click("#make")
	tab.WaitText("#notes", "Строка 6")
	tab.Audit("blackboard-fault")
	if got := tab.Value("#text"); got != wrong {
		t.Errorf("the text came back as %q", got)
	}
	tab.Fill("#text", strings.ReplaceAll(right, "\n", "\r"))
	tab.Click("#make")
	tab.WaitText("#made", "коэффициент трения")
	tab.Audit("blackboard")
}

func TestAFaultyBlackboardIsNotSaved(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	for text, status := range map[string]int{
		"<b>F</b> = 10 N, m = 2 kg\na = F/m = 6 m/s^2": http.StatusOK,
		strings.Repeat("<b>F</b> = 1\n", 101):          http.StatusUnprocessableEntity,
	} {
		fields := url.Values{"text": {text}, "do": {"save"}}
		got := c.call(http.MethodPost, "/library/blackboard", "application/x-www-form-urlencoded", strings.NewReader(fields.Encode()))
		if page := got.Body.String(); got.Code != status || !strings.Contains(page, "&lt;b&gt;F&lt;/b&gt; = 1") || strings.Contains(page, "<b>F") {
			t.Errorf("status %d, and the page is\n%s", got.Code, page)
		}
	}
	if all, err := c.site.Library.All(t.Context(), c.user); err != nil || len(all) > 0 {
		t.Errorf("the library has %v, %v", all, err)
	}
}
