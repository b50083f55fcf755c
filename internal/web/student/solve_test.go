package student_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func TestThePapersProblemIsSolvedByKeyboard(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, shelf(t))
	darkDesktop, russianPhone := browsertest.Desktop, browsertest.Phone
	darkDesktop.Dark = true
	russianPhone.Dark, russianPhone.Language = true, "ru"
	text := []string{"c = a - b", "(c,c) = c_1^2 + c_2^2", "|c| = sqrt((c,c))", "p(a,b) = |c|", "p(a,b) = sqrt(8)"}
	visual := []string{"c=a-b", "(c,c) = c_1^2 + c_2^2", "|c|=sqrt(c,c)", "p(a,b)=|c|", "p(a,b)=sqrt8"}

	for name, c := range map[string]struct {
		device browsertest.Device
		visual bool
	}{
		"text-desktop":   {browsertest.Desktop, false},
		"text-phone":     {russianPhone, false},
		"visual-desktop": {darkDesktop, true},
		"visual-phone":   {browsertest.Phone, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := browser.Open(t, c.device)
			tab.Visit(server.URL + "/problems/distance")
			box, lines := "#line", text
			if c.visual {
				box, lines = "math-field", visual
				tab.TabTo("#use-visual")
				tab.Type(kb.Enter)
				tab.Until(`document.activeElement.matches("math-field")`)
			}
			tab.TabTo(box)
			for i, line := range lines {
				write(tab, line)
				wantVerdicts(tab, strings.TrimSpace(strings.Repeat("correct ", i+1)))
				focus := box
				if c.device.Touch && i == len(lines)-1 {
					focus = "#work-title" // a phone's keyboard would cover the result
				}
				if !tab.Focused(focus) {
					t.Fatalf("the focus is not on %s after %q", focus, line)
				}
			}
			tab.WaitText("#result .score", "100%")
			tab.WaitText("#news", "100%")
			tab.Wait("#result .route svg")
			if got := tab.Count("#steps .step-line math"); got != len(lines) {
				t.Errorf("%d steps carry MathML, want %d", got, len(lines))
			}
			tab.Audit("solved")
			tab.TabTo("#hint") // the editor is no trap
		})
	}
}

func TestMistakesAreMarkedAndMended(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	tab.Click("#line")
	for _, line := range []string{"c = a + b", "(c,c) = c_1^2 + @", "c_1 = -2"} {
		write(tab, line)
	}
	wantVerdicts(tab, "incorrect invalid unsupported")
	if got := tab.Text(`[data-verdict="invalid"] mark`); got != "@" {
		t.Errorf("the mark is on %q", got)
	}
	tab.WaitText("#news", "Step 3: Needs working.")
	tab.Click("#plan")
	tab.Wait("#hints > :nth-child(1)")
	tab.Click("#hint")
	tab.Wait("#hints > :nth-child(2)")
	tab.Fill("#line", "|c| = sqrt(9)")
	tab.WaitText("#preview annotation", `\sqrt{9}`)
	tab.Click("#rules summary")
	tab.Audit("mistakes")

	tab.Click(`[aria-label="Edit step 1"]`)
	wantLine(tab, "c = a + b")
	tab.Fill("#line", "c = a - b")
	tab.Reload()
	tab.WaitText("#editing:not([hidden])", "Editing step 1")
	wantLine(tab, "c = a - b")
	tab.Audit("editing")
	tab.Click("#check")
	wantVerdicts(tab, "correct invalid correct") // the last step now has its working
	wantLine(tab, "|c| = sqrt(9)")
	tab.WaitText("#steps .used", "the difference of vectors")

	tab.Click(`[aria-label="Withdraw step 1"]`)
	wantVerdicts(tab, "invalid unsupported")
	if got := tab.Count("#hints > li"); got != 2 || tab.Focused("body") {
		t.Errorf("%d hints are left, and the focus is lost: %t", got, tab.Focused("body"))
	}
}

func TestNamesAreInsertedInBothWaysOfTyping(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Phone)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	tab.Click(`#notation button[data-insert="p(a,b)"]`)
	tab.Click(`#keys [data-insert="="]`)
	wantLine(tab, "p(a,b)=")
	tab.Click(`#keys [data-insert="|c|"]`)
	tab.Wait("#preview .katex")
	tab.Audit("text")

	tab.Click("#use-visual")
	tab.Wait("math-field")
	tab.Reload() // both the choice and the line are remembered
	tab.Until(`document.querySelector("math-field")?.value.includes("=")`)
	tab.Click("#check")
	wantVerdicts(tab, "correct")

	browsertest.Eval[bool](tab, "(mathVirtualKeyboard.show({animate: false}), true)")
	for _, key := range []string{`.name[aria-label="c"]`, `[aria-label="="]`, `.name[aria-label="a"]`, `[aria-label="-"]`, `.name[aria-label="b"]`} {
		tab.Click(".MLK__layer.is-visible " + key)
	}
	tab.Wait("#preview .katex")
	tab.Audit("keyboard")
	tab.Click(".MLK__layer.is-visible .MLK__row:last-child > :last-child")
	wantVerdicts(tab, "correct correct")
}

func TestTheVisualEditorTakesUnits(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/trip")
	tab.Click("#use-visual")
	tab.Until(`document.activeElement.matches("math-field")`)
	for _, line := range []string{"a = 5 m/s^2", "let k = v/2 ", "d = v/2 t"} {
		write(tab, line)
	}
	wantVerdicts(tab, "correct correct correct")
}

func TestPartsPicturesAndVariants(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Phone)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/trip?lang=ru")
	tab.Until(`document.querySelector(".picture").naturalWidth === 200`)
	tab.Click("#line")
	write(tab, "t = v/a")
	tab.WaitText("#parts", "Баллы: 0,7 из 1")
	write(tab, "t = 6 s") // the speed is one of these
	write(tab, "t = 7 s")
	tab.WaitText("#parts .good", "1 из 1")
	tab.Click(`#keys [data-insert=" м"]`)
	wantLine(tab, " м")
	tab.Audit("part")

	tab.Click(`[name="variant"]`)
	tab.Until(`document.querySelector("#work [name=seed]").value !== "0"`)
	wantVerdicts(tab, "")
}

func TestQuestions(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, shelf(t))
	for name, c := range map[string]struct{ shows, wrong, right string }{
		"factor": {"x^", "(x-1)^2", "(x-1)(x+1)"},
		"square": {`\boxed`, "6; 6", "?2 = 9"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := browser.Open(t, browsertest.Phone)
			tab.Visit(server.URL + "/problems/" + name)
			tab.WaitText("#statement annotation", c.shows)
			tab.Click("#line")
			write(tab, c.wrong)
			write(tab, c.right)
			wantVerdicts(tab, "incorrect correct")
			tab.WaitText("#result .score", "100%")
			tab.Audit("solved")
		})
	}
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	server, tab := webtest.Start(t, shelf(t)), browser.Open(t, browsertest.Desktop)
	tab.Visit(server.URL + "/problems/markup")
	tab.Click("#hint")
	tab.WaitText("#hints", "<b class=injected>")
	tab.Click("#line")
	write(tab, `"><b class=injected>`)
	write(tab, "y = 2x # <b class=injected>")
	write(tab, "y = 6")
	tab.Wait("#result .route svg")
	for _, path := range []string{"", "/problems/markup", "/?q=%22%3E%3Cb+class%3Dinjected%3E"} {
		if path != "" {
			tab.Visit(server.URL + path)
		}
		tab.WaitText("h1, #results", "")
		if n := tab.Count(`.injected, a[href*="a.test"]`); n > 0 {
			t.Errorf("%q has %d elements made of text", path, n)
		}
	}
}

func TestTheSolvingPageIsLight(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Phone)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	tab.Click("#line")
	write(tab, "c = a - b")
	total := 0
	for _, transfer := range tab.Transfers() {
		if !strings.HasSuffix(transfer.URL, ".woff2") {
			total += transfer.Bytes
		}
	}
	t.Logf("%d bytes, fonts aside", total)
	if total < 50_000 || total >= 300_000 { // KaTeX alone is more than the first
		t.Errorf("the page took %d bytes, and must stay under 300 kB", total)
	}
}

func TestARussianPageTypesetsDecimalCommas(t *testing.T) {
	t.Parallel()
	russian := browsertest.Desktop
	russian.Language = "ru"
	tab := browser.Open(t, russian)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	tab.Fill("#line", "|c| = 2,83")
	tab.WaitText("#preview annotation", "2{,}83")
	tab.Fill("#line", "(c,c) = 8,5") // a name keeps its comma
	tab.WaitText("#preview annotation", "(c,c) = 8{,}5")
	tab.Fill("#line", "c_1 = 1,5; c_2 = 2") // a list does not
	tab.WaitText("#preview annotation", "1{,}5;")
}
