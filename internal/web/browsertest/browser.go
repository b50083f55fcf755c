// Package browsertest drives a real Chromium for tests, and [Firefox] for a smoke test.
//
// A test binary shares one [Browser], and each [Tab] has cookies and storage of its own.
// A tab fails its test on a console error, on anything that the Content-Security-Policy
// blocks, and on a request to a host that the test did not visit.
//
//	var browser browsertest.Browser
//
//	func TestMain(m *testing.M) { browser.Main(m) }
//
//	func TestHome(t *testing.T) {
//		tab := browser.Open(t, browsertest.Phone)
//		tab.Visit(server.URL)
//		tab.Audit("home")
//	}
//
// The environment has a say:
//
//	STEPTRACE_BROWSER          the browser to run, if it is not on PATH
//	STEPTRACE_REQUIRE_BROWSER  when set, having no browser is a failure and not a skip
//	STEPTRACE_SCREENSHOTS      a folder for a picture of every audited page
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/steptrace/steptrace/internal/slowtest"
)

// A Browser starts when its first tab is opened. The zero Browser is ready for use.
type Browser struct {
	once sync.Once
	ctx  context.Context
	stop context.CancelFunc
	err  error
}

// Main runs the tests and then closes the browser. Call it from TestMain.
func (b *Browser) Main(m *testing.M) {
	m.Run()
	if b.stop != nil {
		_ = chromedp.Cancel(b.ctx) // a polite request; stop insists
		b.stop()
	}
}

// running returns the context of the browser, or ends the test if there can be none.
func (b *Browser) running(t testing.TB) context.Context {
	t.Helper()
	program := find()
	need(t, program, "no browser: install Chromium or Chrome, or name one in STEPTRACE_BROWSER")
	b.once.Do(func() { b.start(program) })
	if b.err != nil {
		t.Fatalf("starting %s: %v", program, b.err)
	}
	return b.ctx
}

// need ends a test whose browser was not found, or that has no time for one.
func need(t testing.TB, program, missing string) {
	t.Helper()
	slowtest.Skip(t)
	switch {
	case program != "":
	case os.Getenv("STEPTRACE_REQUIRE_BROWSER") != "":
		t.Fatal(missing)
	default:
		t.Skip(missing)
	}
}

func (b *Browser) start(program string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("hide-scrollbars", true),
		// Each window would start pages and processes of its own that no test uses.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"+
			"InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument,OptimizationHints"),
		chromedp.Flag("disable-site-isolation-trials", true), // so that a tab sees into another site's frame
		// No name but localhost resolves, so nothing that a page asks for can leave the machine.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"),
	)
	if os.Geteuid() == 0 { // Chromium's sandbox refuses root
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	b.ctx, b.stop = ctx, func() { cancel(); stop() }
	b.err = chromedp.Do(ctx)
}

// patience is how long any one action may take. It is spent only by a failing test or a busy machine.
const patience = 45 * time.Second

func find() string {
	if program := os.Getenv("STEPTRACE_BROWSER"); program != "" {
		return program
	}
	return lookPath(
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	)
}

// lookPath returns the first of some programs that is installed, or "".
func lookPath(names ...string) string {
	for _, name := range names {
		if program, err := exec.LookPath(name); err == nil {
			return program
		}
	}
	return ""
}
