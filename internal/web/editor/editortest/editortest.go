// Package editortest writes problems in the editor, as a teacher at a browser does.
package editortest

import (
	"fmt"
	"path"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/browsertest"
)

// A Problem is a small one with working. Its formulas get the IDs f1, f2 and so on.
type Problem struct {
	Title, Statement string
	Formulas         []string
	Units            map[string]string // by the name of a quantity
	Givens           []Given
	Find             string
}

// A Given has a value, or else a range.
type Given struct{ Name, Value, From, To, Step string }

// Author writes and saves a problem in a tab that is signed in as a teacher, and leaves the tab in its editor.
func Author(tab *browsertest.Tab, site string, p Problem) store.LibraryID {
	tab.Visit(site + "/library/new")
	Write(tab, p)
	Press(tab, "save")
	tab.Wait("#news.good")
	return store.LibraryID(path.Base(browsertest.Eval[string](tab, "location.pathname")))
}

// Write fills in the editor of a new problem, with one click wherever it offers one.
func Write(tab *browsertest.Tab, p Problem) {
	tab.Fill("#title-en", p.Title)
	tab.Fill("#statement-en", p.Statement)
	for i, formula := range p.Formulas {
		if i > 0 {
			Press(tab, "add:formulas")
		}
		tab.Fill(fmt.Sprintf("#formulas-%d-formula", i), formula)
	}
	Press(tab, "declare-all")
	for i := range tab.Count("#section-quantities .record") {
		if unit := p.Units[tab.Value(fmt.Sprintf("#quantities-%d-name", i))]; unit != "" {
			tab.Fill(fmt.Sprintf("#quantities-%d-unit", i), unit)
		}
	}
	for i, g := range p.Givens {
		row := fmt.Sprintf("#givens-%d-", i)
		Press(tab, "give:"+g.Name)
		if g.Value != "" {
			tab.Fill(row+"value", g.Value)
			continue
		}
		Choose(tab, row+"draw", "range")
		tab.Fill(row+"from", g.From)
		tab.Fill(row+"to", g.To)
		tab.Fill(row+"step", g.Step)
	}
	Press(tab, "seek:"+p.Find)
}

// Press clicks the button of a deed, such as "add:mistakes" or "save", and waits for what comes of it.
func Press(tab *browsertest.Tab, deed string) {
	Settle(tab)
	tab.Click(fmt.Sprintf("button[value=%q]", deed))
	Settle(tab)
}

// Choose picks an option of a list by its value.
func Choose(tab *browsertest.Tab, selector, value string) {
	browsertest.Eval[bool](tab, fmt.Sprintf(`((list) => {
		list.value = %q;
		return ["input", "change"].every((kind) => list.dispatchEvent(new Event(kind, {bubbles: true})));
	})(document.querySelector(%q))`, value, selector))
	Settle(tab)
}

// Settle waits until all that has been typed is checked.
func Settle(tab *browsertest.Tab) { tab.Wait("#editor:not([data-busy])") }
