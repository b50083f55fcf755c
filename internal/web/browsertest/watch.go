package browsertest

import (
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// A Transfer is one response that a tab received.
type Transfer struct {
	URL   string
	Bytes int // on the wire, with its headers
}

// A watch listens to a tab for all that should not happen.
type watch struct {
	mu        sync.Mutex
	errors    []string
	expected  []string
	hosts     map[string]bool
	requests  map[network.RequestID]string
	transfers []Transfer
}

func newWatch() *watch {
	return &watch{hosts: map[string]bool{"": true}, requests: map[network.RequestID]string{}} // data: has no host
}

func (w *watch) note(event any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		text := e.ExceptionDetails.Text
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			text += " " + thrown.Description
		}
		w.errors = append(w.errors, text)
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			words := []string{"console.error:"}
			for _, arg := range e.Args {
				words = append(words, string(arg.Value)+arg.Description)
			}
			w.errors = append(w.errors, strings.Join(words, " "))
		}
	case *log.EventEntryAdded: // failed requests and breaches of the policy come this way
		// A browser guesses at an icon for whatever is not a page.
		if e.Entry.Level == "error" && !strings.HasSuffix(e.Entry.URL, "/favicon.ico") {
			w.errors = append(w.errors, e.Entry.Text+" "+e.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		w.requests[e.RequestID] = e.Request.URL
		if !w.hosts[host(e.Request.URL)] {
			w.errors = append(w.errors, "a request to another host: "+e.Request.URL)
		}
	case *network.EventLoadingFinished:
		w.transfers = append(w.transfers, Transfer{w.requests[e.RequestID], int(e.EncodedDataLength)})
	}
}

func host(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	return u.Host
}

func (w *watch) faults() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(w.errors), func(text string) bool {
		return slices.ContainsFunc(w.expected, func(part string) bool { return strings.Contains(text, part) })
	})
}

// Allow lets the tab make requests to the host of an address.
func (tab *Tab) Allow(address string) {
	tab.watch.mu.Lock()
	defer tab.watch.mu.Unlock()
	tab.watch.hosts[host(address)] = true
}

// Expect excuses the errors that hold some text, such as "404" in a test of that page.
func (tab *Tab) Expect(text string) {
	tab.watch.mu.Lock()
	defer tab.watch.mu.Unlock()
	tab.watch.expected = append(tab.watch.expected, text)
}

// Transfers lists what the tab has received so far.
func (tab *Tab) Transfers() []Transfer {
	tab.watch.mu.Lock()
	defer tab.watch.mu.Unlock()
	return slices.Clone(tab.watch.transfers)
}
