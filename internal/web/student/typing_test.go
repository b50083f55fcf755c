package student_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// readAs returns how the preview reads the line, once it has caught up.
func readAs(tab *browsertest.Tab) string {
	tab.Until(`document.querySelector("#preview:not(.stale) > *")`)
	return tab.Text("#preview .read annotation, #preview .unread")
}

func TestTheVisualEditorIsTypedInAsTextIs(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/area")
	for _, line := range []string{
		"log(x)=c_1^2+c_2^2", "1/x=sqrt(x+1)-2^-x", "(a+b)/(c-1)^2=sin 2x/x", "log_2(8)+sin^2(pi/6)",
		"int_0^1 x^2 dx=[x^3/3]_0^1", "dy/dx=lim_{x->inf} 1/x", "~[1,2|3;4,5|6]",
	} {
		tab.Click("#use-text")
		tab.Fill("#line", line)
		want := readAs(tab)
		tab.Fill("#line", "")
		useVisual(tab)
		tab.Type(line + "9" + kb.Backspace)
		wantLine(tab, line)
		// What the editor shows must mean the same, since that is sent once it is edited.
		shown := browsertest.Eval[string](tab, `document.querySelector("math-field").value`)
		tab.Click("#use-text")
		if tab.Fill("#line", shown); readAs(tab) != want {
			t.Errorf("%s is shown as %s, which is read as %s and not %s", line, shown, readAs(tab), want)
		}
	}
}

func press(tab *browsertest.Tab, keys string) {
	for key := range strings.FieldsSeq(keys) {
		if page, ok := strings.CutPrefix(key, "page"); ok {
			tab.Click(".MLK__layer.is-visible .MLK__toolbar .left > :nth-child(" + page + ")")
		} else {
			tab.Click(".MLK__layer.is-visible [aria-label=" + strconv.Quote(key) + "]")
		}
	}
}

func TestAnIntegralIsWorkedOnThePhonesKeyboard(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Phone)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/area")
	tab.Audit("text")
	useVisual(tab)
	browsertest.Eval[bool](tab, "(mathVirtualKeyboard.show({animate: false}), true)")
	press(tab, `page2 \int_{#0}^{#?}#?\,d#?`)
	tab.Type("1" + kb.Tab + "2" + kb.Tab + "x" + kb.Tab + "x")
	if got := readAs(tab); got != `\displaystyle \int_{1}^{2} x\,dx` {
		t.Errorf("the keys wrote %s, which is read as %s", tab.Value("#line"), got)
	}
	tab.Audit("keyboard")
	write(tab, "")
	press(tab, `page1 \sqrt{#0} 1 \frac{#@}{#?} 4 = 2`)
	if got := readAs(tab); !strings.HasSuffix(got, `\sqrt{\frac{1}{4}} = 2`) {
		t.Errorf("the sign of equality has stayed inside: %s", got)
	}
}

func TestAMatrixIsReducedInTheGrid(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, shelf(t))
	for _, language := range []string{"en", "ru"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			tab := browser.Open(t, browsertest.Phone)
			tab.Visit(server.URL + "/problems/rows?lang=" + language)
			tab.Click("#open-grid")
			wantLine(tab, "~ [1, 3 | 5; 2, 5 | 8]")
			write(tab, kb.ArrowDown+"0"+kb.ArrowRight+"-1"+kb.Tab+"8")
			wantVerdicts(tab, "incorrect")
			if got := tab.Text("#steps .katex-html .fault"); got != "8" {
				t.Errorf("the mark is on %q", got)
			}
			tab.Audit("slip")
			tab.Fill("#grid input:last-child", "-2") // the grid has kept the wrong matrix
			write(tab, "")
			wantVerdicts(tab, "incorrect correct")
			tab.Fill("#grid input:nth-child(5)", "1")
			write(tab, kb.Tab+"2")
			tab.Fill("#grid input:nth-child(2)", "")
			tab.Type(kb.Tab + "-1")
			wantLine(tab, "~ [1, 0 | -1; 0, 1 | 2]")
			tab.Click(`[data-change="rows"][data-by="1"]`)
			wantLine(tab, "~ [1, 0 | -1; 0, 1 | 2; 0, 0 | 0]")
			tab.Click(`[data-change="rows"][data-by="-1"]`)
			tab.Click("#check")
			tab.WaitText("#result .score", "100%")
		})
	}
}
