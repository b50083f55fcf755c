package student_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// ask presses a button for a hint, and waits for the reply.
func ask(tab *browsertest.Tab, button string) {
	browsertest.Eval[bool](tab, `!document.querySelector("#news").replaceChildren()`)
	tab.Click(button)
	tab.Until(`document.querySelector("#news").textContent`)
}

func TestHintsAreTypesetInRussianAndWarnOfTheirCost(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, fstest.MapFS{
		"walk.yaml": {Data: []byte(`
statement: A walk.
quantities: {v_0: {unit: m/s}, t: {unit: s}, d: {unit: m}}
given: {v_0: 1.5, t: 3}
find: d
formulas: {way: d = v_0*t}
score: {hint_cost: 5%}
`)},
		"roots.yaml": {Data: []byte("task: solve (x - 1.5)(x + 2) = 0")},
	})
	phone := browsertest.Phone
	phone.Language = "ru"
	tab := browser.Open(t, phone)
	tab.Visit(server.URL + "/problems/walk")
	warnings := func() int { return tab.Count("#hint-price p") }
	tab.WaitText("#hint-price", "5%")
	var seen []int
	for range 4 {
		ask(tab, "#hint")
		if seen = append(seen, warnings()); warnings() == 2 {
			tab.Audit("warning")
		}
	}
	if cards := tab.Count("#hints > li"); cards != 3 || !slices.Equal(seen, []int{1, 2, 1, 1}) {
		t.Errorf("four hints, the last a repeat, gave %d cards and %v warnings", cards, seen)
	}
	wantWords(tab, "#hints", `d = v_{0} t`)

	tab.Click("#line")
	write(tab, "d = v_0 t")
	write(tab, "d = v_0 + t")
	wantWords(tab, "#steps", `в \text{м}/\text{с}`)
	write(tab, "d = 1.5 m/s * 3 s")
	wantWords(tab, "#steps", `1{,}5\,\text{м}`)
	ask(tab, "#hint")
	ask(tab, "#hint")
	tab.Reload() // what is stored shows the same
	wantWords(tab, "#hints", `4{,}5\,\text{м}`)
	tab.Audit("units")

	tab.Visit(server.URL + "/problems/roots")
	for range 3 {
		ask(tab, "#hint")
	}
	wantWords(tab, "#hints", `1{,}5 = 0 \text{ или }`)
}

func wantInSight(tab *browsertest.Tab, selector string) {
	tab.Until(fmt.Sprintf(`((box) => box.top >= 0 && box.bottom <= visualViewport.height)(document.querySelector(%q).getBoundingClientRect())`, selector))
}

func TestRepliesComeIntoSightOnAPhone(t *testing.T) {
	t.Parallel()
	phone := browsertest.Phone
	phone.Height, phone.Language = 480, "ru"
	tab := browser.Open(t, phone)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/distance")
	tab.Click("#line")
	for _, line := range []string{"c = a + b", "(c,c) = c_1^2 + c_2^2", "|c| = sqrt((c,c))", "p(a,b) = |c|"} {
		write(tab, line)
	}
	tab.Click("#steps > :first-child [name=open]")
	tab.Fill("#line", "c = a - b")
	tab.Type(kb.Enter)
	wantVerdicts(tab, strings.TrimSpace(strings.Repeat("correct ", 4)))
	wantInSight(tab, "#steps > :first-child .verdict")

	ask(tab, "#plan")
	ask(tab, "#hint")
	tab.Click("#line")
	write(tab, "p(a,b) = sqrt(8)")
	wantInSight(tab, "#result .outcome")
	if scale := browsertest.Eval[float64](tab, `((svg) => svg.clientWidth / svg.viewBox.baseVal.width)(document.querySelector(".route svg"))`); scale < 0.99 {
		t.Errorf("the route is shrunk to %.2f of its size", scale)
	}
	tab.Audit("solved")
}
