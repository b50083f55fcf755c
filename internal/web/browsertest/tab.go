package browsertest

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A Device is the screen and the settings of a visitor.
type Device struct {
	Width, Height int64
	Touch         bool
	Dark          bool
	Language      string // as in Accept-Language; English if empty
	NoScripts     bool
}

// The usual devices. Copy one to change it.
var (
	Desktop = Device{Width: 1280, Height: 800}
	Phone   = Device{Width: 360, Height: 740, Touch: true}
)

// A Tab is one page in the browser. Its methods end the test when they fail, and those
// that take a CSS selector wait until it matches.
type Tab struct {
	t      testing.TB
	ctx    context.Context
	device Device
	watch  *watch
}

// Open returns a blank tab that shares nothing with any other. It closes with the test.
func (b *Browser) Open(t testing.TB, device Device) *Tab {
	t.Helper()
	return open(b.running(t), t, device, chromedp.WithNewBrowserContext())
}

// Another opens a second tab of the same visitor.
func (tab *Tab) Another() *Tab {
	tab.t.Helper()
	return open(tab.ctx, tab.t, tab.device)
}

func open(parent context.Context, t testing.TB, device Device, options ...chromedp.ContextOption) *Tab {
	t.Helper()
	tab := &Tab{t: t, device: device, watch: newWatch()}
	running := t.Context()
	listen := chromedp.WithListener(func(event any) {
		if running.Err() == nil { // after the test, its server may close under the page
			tab.watch.note(event)
		}
	})
	ctx, cancel := chromedp.NewContext(parent, append(options, chromedp.WithNewWindow(true), listen)...)
	tab.ctx = ctx
	t.Cleanup(func() {
		for _, fault := range tab.watch.faults() {
			t.Error(fault)
		}
		if t.Failed() {
			tab.Screenshot("failed")
		}
		cancel()
	})
	tab.must(chromedp.Do(ctx)) // the tab lives as long as the context of its first action

	var screen []chromedp.EmulateViewportOption
	if device.Touch {
		screen = append(screen, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	scheme, language := "light", "en"
	if device.Dark {
		scheme = "dark"
	}
	if device.Language != "" {
		language = device.Language
	}
	tab.Do(
		chromedp.EmulateViewport(device.Width, device.Height, screen...),
		command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme},
			{Name: "prefers-reduced-motion", Value: "reduce"}, // so that nothing is measured half way
		}}),
		command(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}),
		command(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: device.NoScripts}),
		command(network.SetExtraHTTPHeaders, network.SetExtraHTTPHeadersParams{Headers: network.Headers{"Accept-Language": language}}),
	)
	return tab
}

func command[P, R any](cmd cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, cmd, params)
		return err
	})
}

func (tab *Tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func run[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Do runs chromedp's own actions, for whatever the other methods lack.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	_, err := run(tab, chromedp.Steps(actions...))
	tab.must(err)
}

// Eval returns the value of a JavaScript expression, or of the promise that it gives.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	value, err := run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	tab.must(err)
	return value
}

// Visit loads a page, and allows requests to its host from now on.
func (tab *Tab) Visit(address string) {
	tab.t.Helper()
	tab.Allow(address)
	tab.Do(chromedp.Navigate(address))
}

// Reload loads the page again, and waits for the new document. chromedp.Reload waits for the
// next navigation that it hears of, which may be an earlier one that never loads, such as a download.
func (tab *Tab) Reload() {
	tab.t.Helper()
	Eval[bool](tab, "document.outdated = true")
	tab.Do(command(page.Reload, page.ReloadParams{}))
	tab.Until("!document.outdated")
}

// Until waits for a JavaScript expression to be true, across any loading of pages.
func (tab *Tab) Until(expression string) {
	tab.t.Helper()
	until(tab.t, expression, func(condition string) (bool, error) { return run(tab, chromedp.Evaluate[bool](condition)) })
}

func until(t testing.TB, expression string, evaluate func(condition string) (bool, error)) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		holds, err := evaluate(`document.readyState === "complete" && Boolean(` + expression + `)`)
		if holds {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s (last error: %v)", expression, err)
		}
	}
}

func element(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

// Wait waits for an element to be shown.
func (tab *Tab) Wait(selector string) {
	tab.t.Helper()
	tab.Until(element(selector) + "?.checkVisibility()")
}

// WaitText waits for an element to hold some text.
func (tab *Tab) WaitText(selector, text string) {
	tab.t.Helper()
	tab.Until(fmt.Sprintf("%s?.textContent.includes(%q)", element(selector), text))
}

// Text returns an element's text, with each run of white space as one space.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	tab.Until(element(selector))
	return strings.Join(strings.Fields(Eval[string](tab, element(selector)+".textContent")), " ")
}

// Value returns what a control holds.
func (tab *Tab) Value(selector string) string {
	tab.t.Helper()
	tab.Until(element(selector))
	return Eval[string](tab, element(selector)+".value")
}

// Count returns how many elements match now.
func (tab *Tab) Count(selector string) int {
	tab.t.Helper()
	return Eval[int](tab, "document.querySelectorAll("+strconv.Quote(selector)+").length")
}

// Click presses the middle of an element with the mouse, so whatever covers it gets the click.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Wait(selector)
	middle := Eval[[2]float64](tab, middleOf(selector))
	tab.Do(chromedp.MouseClickXY(middle[0], middle[1]))
}

// middleOf is JavaScript that scrolls to an element, and gives the point in its middle.
func middleOf(selector string) string {
	return `(e => {
		e.scrollIntoView({block: "center", inline: "nearest"});
		const box = e.getClientRects()[0];
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(` + element(selector) + `)`
}

// Type presses keys wherever the focus is. Package chromedp/kb names those like Enter.
func (tab *Tab) Type(keys string) {
	tab.t.Helper()
	for _, key := range keys {
		// chromedp sends a key's character as an event of its own, which arrives even when the
		// page has prevented the key press. A real keyboard sends the two as one.
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		if len(events) == 3 {
			down.Text, down.UnmodifiedText = events[1].Text, events[1].UnmodifiedText
		}
		tab.Do(command(input.DispatchKeyEvent, down), command(input.DispatchKeyEvent, up))
	}
}

// Fill types over whatever a control holds.
func (tab *Tab) Fill(selector, text string) {
	tab.t.Helper()
	tab.Wait(selector)
	Eval[bool](tab, `(e => (e.focus(), e.select(), true))(`+element(selector)+`)`)
	tab.Type(kb.Backspace + text)
}

// Focused reports whether an element has the focus.
func (tab *Tab) Focused(selector string) bool {
	tab.t.Helper()
	return Eval[bool](tab, "document.activeElement.matches("+strconv.Quote(selector)+")")
}

// TabTo presses Tab until an element has the focus, as one with no mouse would.
func (tab *Tab) TabTo(selector string) {
	tab.t.Helper()
	tab.Wait(selector)
	for range 200 {
		if tab.Focused(selector) {
			return
		}
		tab.Type(kb.Tab)
	}
	tab.t.Fatalf("the keyboard does not reach %s", selector)
}
