package student_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func useVisual(tab *browsertest.Tab) {
	tab.Click("#use-visual")
	tab.Until(`document.activeElement.matches("math-field")`)
}

func TestTasksAreSolvedOnAPhone(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, shelf(t))
	for name, c := range map[string]struct {
		problem, language string
		visual            bool
		lines             []string
	}{
		"inequality-text":   {"inequality", "en", false, []string{"2x - 8 <= 5x + 1", "-3x <= 9", "x >= -3"}},
		"inequality-visual": {"inequality", "ru", true, []string{"2x-8<=5x+1", "-3x<=9", "x in[-3;inf)"}},
		"radical-text":      {"radical", "ru", false, []string{"x + 7 = (x - 5)^2", "x^2 - 11x + 18 = 0", "(x - 2)(x - 9) = 0", "x = 2 или x = 9", "x = 9"}},
		"radical-visual":    {"radical", "en", true, []string{"x+7=(x-5)^2", "x^2-11x+18=0", "(x-2)(x-9)=0", "x=2 or x=9", "sqrt(9+7)=9-5", "x=9"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := browser.Open(t, browsertest.Phone)
			tab.Visit(server.URL + "/problems/" + c.problem + "?lang=" + c.language)
			tab.Wait("#statement .katex")
			if tab.Click("#line"); c.visual {
				useVisual(tab)
			}
			for i, line := range c.lines {
				if tab.Count("#notation, #solution") > 0 {
					t.Fatal("the page has a table of names, or gives the solution away")
				}
				write(tab, line)
				wantVerdicts(tab, strings.TrimSpace(strings.Repeat("correct ", i+1)))
			}
			tab.WaitText("#result .score", "100%")
			tab.Click("#solution summary")
			tab.Wait("#solution .katex")
			tab.Audit("solved")
		})
	}
}

func TestATaskIsWorkedWithSlipsAndHints(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/inequality")
	tab.Click("#origin")
	wantLine(tab, "2(x - 4) <= 5x + 1")
	tab.Fill("#line", "")
	for _, line := range []string{"2x - 4 <= 5x + 1", "-3x <= 5", "x >= -3", "2x - 8 <= 5x + 1"} {
		write(tab, line)
	}
	wantVerdicts(tab, "incorrect incorrect unsupported correct")
	if got := tab.Text("#steps > :first-child mark"); !strings.Contains(got, "4") || strings.Contains(got, "5x") {
		t.Errorf("the mark is on %q", got)
	}
	tab.WaitText("#steps > :nth-child(2)", "follows rightly")
	tab.WaitText("#steps > :nth-child(3)", "Write the working")
	tab.WaitText("#steps > :nth-child(4)", "multiplying out")
	if tab.Count("#solution") > 0 {
		t.Error("a bare answer has bought the tutor's solution")
	}
	tab.Type(kb.ArrowUp)
	wantLine(tab, "2x - 8 <= 5x + 1")

	for i := range 3 {
		tab.Click("#hint")
		tab.Wait("#hints > :nth-child(" + strconv.Itoa(i+1) + ")")
	}
	tab.Wait("#hints > :first-child .katex")
	tab.Click("#rules summary")
	tab.Click("#hints [data-line]")
	tab.Audit("hinted")
	write(tab, "")
	wantVerdicts(tab, "incorrect incorrect unsupported correct correct")
}

func TestWhatTheKeysOfATaskWriteIsRead(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, shelf(t))
	for language, cases := range map[string][]struct{ keys, read string }{
		"en": {
			{`x \in ( - \infty ; 2 ] \cup [ 5 ; \infty )`, `x \in \left(-\infty, 2\right] \cup \left[5, \infty\right)`},
			{`x \ge 1 \;\mathrm{and}\; x \ne \pm 2`, `x \ge 1 \text{ and } x \ne \pm 2`},
			{`x = \left|#0\right| 1 - 3`, `x = \left|1 - 3\right|`},
			{`x \in \varnothing`, `x \in \varnothing`},
		},
		"ru": {
			{`x < 1 \;\mathrm{или}\; x \le \sqrt{#0} 2`, `x < 1 \text{ или } x \le \sqrt{2}`},
			{`x \in [ 1 , 5 ; 2 )`, `x \in \left[1{,}5; 2\right)`},
			{`\mathrm{нет\;решений}`, `\text{нет решений}`},
		},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			tab := browser.Open(t, browsertest.Phone)
			tab.Visit(server.URL + "/problems/inequality?lang=" + language)
			tab.Click(`#keys [data-insert="≤"]`)
			wantLine(tab, "≤")
			tab.Audit("text")
			tab.Fill("#line", "")
			useVisual(tab)
			browsertest.Eval[bool](tab, "(mathVirtualKeyboard.show({animate: false}), true)")
			for _, c := range cases {
				for key := range strings.FieldsSeq(c.keys) {
					tab.Click(".MLK__layer.is-visible [aria-label=" + strconv.Quote(key) + "]")
				}
				tab.Until(`document.querySelector("#preview:not(.stale) > *")`)
				if got := tab.Text("#preview annotation, #preview .unread"); !strings.HasSuffix(got, c.read) {
					t.Errorf("%s wrote %s, which is read as %s", c.keys, tab.Value("#line"), got)
				}
				tab.Screenshot("keyboard")
				write(tab, "")
			}
			tab.Click(".MLK__layer.is-visible .MLK__toolbar .left > :nth-child(2)")
			tab.Audit("functions")
		})
	}
}

func TestPartsThatAreTasks(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Phone)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/drill?lang=ru")
	tab.Click(`#starts [value="b"]`)
	tab.Wait(`#starts [value="b"][aria-pressed="true"]`)
	tab.Click("#origin")
	wantLine(tab, "3(x - 2) = 5x + 4")
	tab.Fill("#line", "")
	for _, line := range []string{"3x - 6 = 5x + 4", "-2x = 10", "x = -5"} {
		write(tab, line)
	}
	tab.WaitText("#parts > :nth-child(2) .good", "1 из 1")
	tab.Wait(`#starts [value="a"][aria-pressed="true"]`)
	tab.Click("#origin")
	wantLine(tab, "(x + 2)(x - 3)")
	tab.Fill("#line", "")
	write(tab, "= x^2 - 3x + 2x - 6")
	write(tab, "= x^2 - x - 6")
	tab.WaitText("#result .score", "100%")
	tab.Click("#solution summary")
	tab.Click("#rules summary")
	tab.Audit("solved")
}
