package student_test

import (
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func TestAClassIsJoinedAndProblemsAreSolvedInFirefox(t *testing.T) {
	t.Parallel()
	site := webtest.Site(t, storetest.Open(t), shelf(t))
	setup, err := site.Accounts.Setup(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	origin := webtest.Serve(t, site).URL
	firefox := browsertest.StartFirefox(t)
	// send fills in fields, given as selector and text by turns, and presses a button.
	send := func(button string, fields ...string) {
		for field := range slices.Chunk(fields, 2) {
			firefox.Click(field[0])
			firefox.Type(field[1])
		}
		firefox.Click(button)
	}

	const password = "plum tree ladder"
	firefox.Visit(setup.Link(origin))
	send("#set-up", "#name", "Ada King", "#login", "ada", "#password", password)
	firefox.Until(`document.querySelector("#new-class")`)
	send("#create", "#name", "9B")
	link := firefox.Text("#link")
	firefox.Visit(origin + "/account")
	firefox.Click("#sign-out")
	firefox.Until(`!document.querySelector("#sign-out")`)
	firefox.Visit(link)
	send("#join", "#name", "Li Wu", "#password", password)
	firefox.Until(`document.querySelector("#welcome")`)

	for _, c := range []struct {
		problem, mode, box string
		lines              []string
	}{
		{"inequality", "#use-text", "#line", []string{"2x - 8 <= 5x + 1", "-3x <= 9", "x >= -3"}},
		{"distance", "#use-visual", "math-field", []string{"c=a-b", "(c,c) = c_1^2 + c_2^2", "|c|=sqrt(c,c)", "p(a,b)=|c|", "p(a,b)=sqrt8"}},
	} {
		firefox.Visit(origin + "/problems/" + c.problem)
		firefox.Click(c.mode)
		firefox.Until(`document.activeElement.matches("` + c.box + `")`)
		for _, line := range c.lines {
			firefox.Type(line + "\n")
			firefox.Until(settled + ` && document.querySelector("#line").value === ""`)
		}
		if got := firefox.Text("#result .score"); got != "Score: 100%" {
			t.Errorf("%s: %s", c.problem, got)
		}
		firefox.Until(`document.querySelector("#steps .katex") && !document.querySelector(".math:not(.typeset)")`)
	}
}
