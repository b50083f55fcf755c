package editor_test

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/editor/editortest"
	"github.com/steptrace/steptrace/internal/web/kit"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

// open returns a tab at the teacher's library, and the address of the site.
func (c teacher) open(device browsertest.Device) (*browsertest.Tab, string) {
	return c.openThrough(device, c.site)
}

func (c teacher) openThrough(device browsertest.Device, site http.Handler) (*browsertest.Tab, string) {
	mux := http.NewServeMux()
	mux.Handle("/", site)
	mux.HandleFunc("/enter", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: kit.SessionCookie, Value: c.token, Path: "/"})
		http.Redirect(w, r, "/library", http.StatusFound)
	})
	server := httptest.NewServer(mux)
	c.t.Cleanup(server.Close)
	tab := browser.Open(c.t, device)
	tab.Visit(server.URL + "/enter")
	return tab, server.URL
}

var braking = editortest.Problem{
	Title: "Braking", Statement: "A car at {{v}} brakes at {{a}}. How far does it go?",
	Formulas: []string{"v = a*t", "s = v*t/2"},
	Units:    map[string]string{"v": "m/s", "a": "m/s^2", "t": "s", "s": "m"},
	Givens:   []editortest.Given{{Name: "v", From: "12", To: "30", Step: "2"}, {Name: "a", Value: "5"}},
	Find:     "s",
}

func TestFromATextbookToACheckedProblem(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	tab, site := c.open(browsertest.Desktop)
	tab.Audit("library-empty")
	tab.Visit(site + "/library/new")
	tab.Screenshot("editor-new")
	id := editortest.Author(tab, site, braking)
	tab.WaitText("#summary", "Ready to assign")
	tab.Wait("#formulas-1-formula-typeset .katex")
	tab.Wait("#graph svg")

	first := tab.Text("#answer")
	tab.Fill("#variant", "3")
	if editortest.Settle(tab); tab.Text("#answer") == first {
		t.Errorf("another variant has the same answer, %s", first)
	}

	tab.Fill("#formulas-1-formula", "s = v*t^2")
	tab.WaitText("#formulas-1-formula-notes", "dimensions disagree")
	tab.Wait("#formulas-1-formula[aria-invalid]:focus")
	tab.Screenshot("editor-fault")
	tab.Fill("#formulas-1-formula", "s = v*t/2")

	editortest.Press(tab, "add:mistakes")
	tab.Type("s = v*t")
	editortest.Choose(tab, "#mistakes-0-instead_of", "f2")
	tab.Fill("#mistakes-0-message-en", "The car slows down.")
	tab.Fill("#tried", "t = v/a\rs = v t")
	tab.WaitText(`#replies [data-verdict="incorrect"]`, "The car slows down.")
	tab.Click("#replies .why summary")
	tab.Click("#quantities-2-more summary")
	tab.Audit("editor")
	editortest.Press(tab, "keep")
	tab.Wait("#quantities-2-more[open]")
	tab.Type("Two steps")
	editortest.Press(tab, "save")
	tab.WaitText("#versions", "Changed: mistakes, tests")
	if _, f := c.stored(id); len(f.Tests) != 1 || f.Tests[0] != (form.Test{
		Name: "Two steps", Seed: "3", Steps: "t = v/a => correct f1\ns = v t => incorrect code=mistake",
	}) {
		t.Errorf("the tests are %+v", f.Tests)
	}
}

func TestCheckingChangesNoChoice(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	p, before := c.stored(c.copyOf("football-kick").ID)
	tab, site := c.open(browsertest.Desktop)
	tab.Visit(site + "/library/" + string(p.ID))
	tab.Fill("#title-en", "A long kick")
	editortest.Press(tab, "save")
	tab.WaitText("#news", "version 2")
	if _, after := c.stored(p.ID); !reflect.DeepEqual(after.Mistakes, before.Mistakes) {
		t.Errorf("a new title changed the mistakes from %+v to %+v", before.Mistakes, after.Mistakes)
	}
}

func TestNothingTypedIsLost(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	p := c.copyOf("stopping-distance")
	tab, site := c.open(browsertest.Desktop)
	other := tab.Another()
	other.Visit(site + "/library/" + string(p.ID))
	tab.Visit(site + "/library/" + string(p.ID))

	formula := tab.Value("#formulas-0-formula")
	editortest.Press(tab, "remove:formulas-0")
	tab.Click("#undo")
	if editortest.Settle(tab); tab.Value("#formulas-0-formula") != formula {
		t.Error("a removed row does not come back")
	}

	tab.Click("#formulas-0-more summary")
	editortest.Press(tab, "add:formulas-0-hints")
	tab.Type("Half typed")
	browsertest.Eval[bool](tab, `!!(window.fetch = () => Promise.reject(new TypeError()))`)
	editortest.Press(tab, "save")
	tab.WaitText("#news", "did not answer")
	tab.Reload()
	tab.WaitText("#news", "changes are back")

	other.Fill("#title-en", "From the other tab")
	editortest.Press(other, "save")
	editortest.Press(tab, "save")
	tab.WaitText("#overtaken", "another tab")
	tab.Screenshot("editor-overtaken")
	editortest.Press(tab, "save-over:2")
	tab.WaitText("#news", "version 3")
	if _, f := c.stored(p.ID); f.Formulas[0].Hints[len(f.Formulas[0].Hints)-1].EN != "Half typed" {
		t.Errorf("the hints are %v", f.Formulas[0].Hints)
	}
	tab.Reload()
	if editortest.Settle(tab); tab.Count("#discard:not([hidden])") > 0 {
		t.Error("what was saved is restored as if it were not")
	}
}

func TestAKeptCopyOutlastsAFailureToRestoreIt(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	p := c.copyOf("stopping-distance")
	var down atomic.Bool
	exported := make(chan string, 1)
	tab, site := c.openThrough(browsertest.Desktop, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() && r.Method == http.MethodPost {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		if r.Header.Get("Sec-Fetch-Mode") == "navigate" && r.PostFormValue("do") == "export" {
			exported <- r.PostFormValue("title-en")
			w.WriteHeader(http.StatusNoContent)
			return
		}
		c.site.ServeHTTP(w, r)
	}))
	tab.Expect("503")
	tab.Visit(site + "/library/" + string(p.ID))
	tab.Fill("#title-en", "Kept")
	tab.Click("#export")
	select {
	case title := <-exported:
		if title != "Kept" {
			t.Errorf("%q was exported", title)
		}
	case <-time.After(time.Minute):
		t.Fatal("the unsaved form was not exported")
	}
	down.Store(true)
	tab.Reload()
	tab.WaitText("#news", "Trying again")
	tab.Wait("#workspace[inert]")
	tab.Screenshot("editor-restoring")
	tab.Click("#save")
	down.Store(false)
	tab.WaitText("#news", "version 2")
	if _, f := c.stored(p.ID); f.Title.EN != "Kept" {
		t.Errorf("the title is %q", f.Title.EN)
	}
	const overlap = `graph.scrollIntoView(), document.querySelector(".bench").getBoundingClientRect().bottom - graph.getBoundingClientRect().top`
	if by := browsertest.Eval[float64](tab, overlap); by > 0 {
		t.Errorf("the bench covers %v px of the graph", by)
	}
}

func TestAProductBecomesANameOnAPhone(t *testing.T) {
	t.Parallel()
	phone := browsertest.Phone
	phone.Language = "ru"
	tab, site := newTeacher(t).open(phone)
	tab.Visit(site + "/library/new")
	tab.Fill("#formulas-0-formula", "AB = v0 t + ΔE")
	tab.WaitText("#undeclared", "v0")
	tab.Audit("editor-names-phone")
	editortest.Press(tab, "declare:AB")
	if name := tab.Value("#quantities-0-name"); name != "AB" || tab.Count(`#undeclared [value="declare:A"]`) > 0 {
		t.Errorf("%q was declared, and %s", name, tab.Text("#undeclared"))
	}
}

func TestOnAPhoneInRussian(t *testing.T) {
	t.Parallel()
	phone := browsertest.Phone
	phone.Language = "ru"
	tab, site := newTeacher(t).open(phone)
	tab.Click("#from-bank")
	tab.Wait(".topics")
	tab.Audit("library-bank-phone")
	tab.Click(`button[value="complete-the-square"]`)
	tab.Wait("#section-answer")
	tab.Until(`document.querySelector("#answer") && document.readyState === "complete"`)

	browsertest.Eval[bool](tab, `{
		const chosen = new DataTransfer();
		chosen.items.add(new File(['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7"/></svg>'], "круг.svg"));
		picture.files = chosen.files;
		picture.dispatchEvent(new Event("change", {bubbles: true}));
	}`)
	tab.Wait("#picture-alt-en:focus")
	tab.Type("A circle")
	tab.Until(`document.querySelector("#preview img")?.naturalWidth > 0`)
	tab.Audit("editor-phone")
	editortest.Press(tab, "save")
	tab.WaitText("#news", "версия 2")
	tab.Visit(site + "/library")
	tab.Audit("library-phone")
	tab.Visit(site + "/library/import")
	tab.Audit("library-import-phone")
}
