package browsertest

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Firefox is a window of a real Firefox, for a smoke test: it does the least that a [Tab] does.
// An error in a page's scripts fails the test.
type Firefox struct {
	t       testing.TB
	session *bidi
	window  string // the ID of its browsing context
}

// With no names to resolve and no proxy, nothing that Firefox asks for can leave the machine.
const firefoxSettings = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
`

// StartFirefox runs Firefox with a blank profile until the test ends.
func StartFirefox(t testing.TB) *Firefox {
	t.Helper()
	program := lookPath("firefox-esr", "firefox")
	need(t, program, "no Firefox: install firefox-esr")
	f, profile := &Firefox{t: t}, t.TempDir()
	f.must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	cmd := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--remote-allow-origins", bidiOrigin)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	output, err := cmd.StderrPipe()
	f.must(err)
	f.must(cmd.Start())
	kill := func() { _ = cmd.Process.Kill() } // it may have ended already
	deadline := time.AfterFunc(2*patience, kill)
	t.Cleanup(func() {
		deadline.Reset(patience)
		if f.session == nil || f.session.close() != nil {
			kill()
		}
		_ = cmd.Wait() // how it ended says nothing of the pages
		deadline.Stop()
	})
	address := listeningOn(output)
	deadline.Stop()
	if address == "" {
		t.Fatalf("%s did not offer WebDriver BiDi", program)
	}
	f.session, err = dialBiDi(address, func(text string) { t.Errorf("in Firefox's console: %s", text) })
	f.must(err)
	var created struct{ Context string }
	f.must(f.session.call("browsingContext.create", object{"type": "tab"}, &created))
	f.window = created.Context
	return f
}

// listeningOn reads Firefox's output up to the address that it announces, and throws the rest away.
func listeningOn(output io.Reader) string {
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return address
		}
	}
	return ""
}

func (f *Firefox) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// Visit loads a page.
func (f *Firefox) Visit(address string) {
	f.t.Helper()
	f.must(f.session.call("browsingContext.navigate", object{"context": f.window, "url": address, "wait": "complete"}, nil))
}

// Until waits for a JavaScript expression to be true, across any loading of pages.
func (f *Firefox) Until(expression string) {
	f.t.Helper()
	until(f.t, expression, func(condition string) (holds bool, err error) {
		err = f.session.evaluate(f.window, condition, &holds)
		return holds, err
	})
}

// Text returns an element's text once it is there, with each run of white space as one space.
func (f *Firefox) Text(selector string) string {
	f.t.Helper()
	f.Until(element(selector))
	var text string
	f.must(f.session.evaluate(f.window, element(selector)+".textContent", &text))
	return strings.Join(strings.Fields(text), " ")
}

// Click presses the middle of an element with the mouse, once it is shown.
func (f *Firefox) Click(selector string) {
	f.t.Helper()
	f.Until(element(selector) + "?.checkVisibility()")
	var middle [2]float64
	f.must(f.session.evaluate(f.window, middleOf(selector), &middle))
	f.perform("pointer", []object{
		{"type": "pointerMove", "x": int(middle[0]), "y": int(middle[1])},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	})
}

// Type presses keys wherever the focus is. A new line is Enter.
func (f *Firefox) Type(keys string) {
	f.t.Helper()
	const enter = "\ue006"
	var actions []object
	for _, key := range strings.ReplaceAll(keys, "\n", enter) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.perform("key", actions)
}

func (f *Firefox) perform(device string, actions []object) {
	f.t.Helper()
	source := object{"type": device, "id": device, "actions": actions}
	f.must(f.session.call("input.performActions", object{"context": f.window, "actions": []object{source}}, nil))
}
