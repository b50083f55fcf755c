package browsertest

import (
	_ "embed" // for axe-core
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/chromedp/chromedp"
)

// axe is the npm package that .ci/js/package.json pins. Only tests import it.
//
//go:embed axe/axe.min.js
var axe string

// findViolations runs axe-core's rules for WCAG 2.2 AA and its best practices, and one of our own.
const findViolations = `(async () => {
	await document.fonts.ready;
	await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
	const {violations} = await axe.run({
		runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
		resultTypes: ["violations"],
		preload: false, // it would fetch the stylesheets again
	});
	const found = violations.flatMap(v => v.nodes.map(n => v.id + " at " + n.target + ": " + n.failureSummary));
	const page = document.documentElement;
	if (page.scrollWidth > page.clientWidth) found.push("the page is wider than the screen");
	return found;
})()`

// Audit fails the test for each fault of accessibility in the page as it stands, and takes a screenshot.
func (tab *Tab) Audit(name string) {
	tab.t.Helper()
	for _, violation := range tab.violations() {
		tab.t.Errorf("%s: %s", name, violation)
	}
	tab.Screenshot(name)
}

func (tab *Tab) violations() []string {
	tab.t.Helper()
	tab.Until("true")
	if !Eval[bool](tab, `"axe" in window`) {
		Eval[bool](tab, axe+";true")
	}
	return Eval[[]string](tab, findViolations)
}

// Screenshot saves a picture of the whole page, if STEPTRACE_SCREENSHOTS names a folder.
func (tab *Tab) Screenshot(name string) {
	tab.t.Helper()
	if os.Getenv(keepIn) != "" {
		picture, err := run(tab, chromedp.FullScreenshot(100))
		tab.must(err)
		tab.keep(name+".png", picture)
	}
}

var pdfPage = regexp.MustCompile(`/Type /Page\b`)

// Print returns how many sheets of paper the page takes, and saves the PDF as a screenshot would be.
func (tab *Tab) Print(name string) (pages int) {
	tab.t.Helper()
	Eval[bool](tab, "document.fonts.ready.then(() => true)")
	pdf, err := run(tab, chromedp.PrintToPDF())
	tab.must(err)
	if os.Getenv(keepIn) != "" {
		tab.keep(name+".pdf", pdf)
	}
	return len(pdfPage.FindAll(pdf, -1))
}

const keepIn = "STEPTRACE_SCREENSHOTS"

func (tab *Tab) keep(name string, data []byte) {
	tab.t.Helper()
	folder := os.Getenv(keepIn)
	tab.must(os.MkdirAll(folder, 0o755))
	tab.must(os.WriteFile(filepath.Join(folder, strings.ReplaceAll(tab.t.Name()+"-"+name, "/", "-")), data, 0o644))
}
