package student_test

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

func listed(page string) (names []string) {
	for _, match := range regexp.MustCompile(`href="/problems/([^"]+)"`).FindAllStringSubmatch(page, -1) {
		names = append(names, match[1])
	}
	return names
}

func TestSearch(t *testing.T) {
	t.Parallel()
	server, student := webtest.Start(t, shelf(t)), newVisitor(t)
	for query, want := range map[string]string{
		"topic=algebra":                     "factor square",
		"q=+BRAKING++car":                   "trip",
		"q=" + url.QueryEscape("ВЁКТОР"):    "distance",
		"q=distance":                        "trip distance",
		"q=distance&topic=mechanics":        "trip",
		"q=" + url.QueryEscape("(x+1)(x-1"): "", // an answer is not searched
		"topic=none":                        "",
	} {
		if _, page := student.ask(server.URL+"/?"+query, "", http.StatusOK); !slices.Equal(listed(page), strings.Fields(want)) {
			t.Errorf("%s lists %v, want %s", query, listed(page), want)
		}
	}
}

func TestAProblemWithNoTitleGoesByItsName(t *testing.T) {
	t.Parallel()
	server, student := webtest.Start(t, fstest.MapFS{"sum.yaml": {Data: []byte("statement: Add 2 and 3.\nanswer: 5\n")}}), newVisitor(t)
	for path, want := range map[string]string{"/": `/problems/sum">sum</a>`, "/problems/sum": "<title>sum ", "/api/v1/problems": `"title":"sum"`} {
		if _, page := student.ask(server.URL+path, "", http.StatusOK); !strings.Contains(page, want) {
			t.Errorf("%s lacks %s", path, want)
		}
	}
}

func TestTheCatalogueShowsProgress(t *testing.T) {
	t.Parallel()
	server := webtest.Start(t, problems.FS)
	for name, device := range map[string]browsertest.Device{"desktop": browsertest.Desktop, "phone": browsertest.Phone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := browser.Open(t, device)
			tab.Visit(server.URL + "/problems/distance")
			tab.Click("#line")
			write(tab, "c = a - b")
			tab.Click(".back")
			tab.WaitText(".course-unit[open] .tile .progress", "25%")
			tab.Audit("course")
			tab.Click("#continue")
			tab.Click("#line")
			write(tab, "p(a,b) = sqrt(c_1^2 + c_2^2) = sqrt(8)")
			tab.Click(".brand")
			tab.WaitText("#tally", "1 of")
			tab.WaitText(".next-up", "Angle between two vectors")
			tab.Audit("all")
			if height := browsertest.Eval[int](tab, "document.documentElement.scrollHeight"); height > 2500 {
				t.Errorf("the front page is %d px tall", height)
			}

			tab.Fill("#search [name=q]", "distance between two vectors")
			tab.Until(`location.search.endsWith("vectors")`)
			tab.WaitText(".tile", "Solved")
			tab.Click("#language-ru")
			tab.WaitText(".tile", "Решена")
			tab.Click("#theme")
			tab.Audit("russian")
			tab.Fill("#search [name=q]", "nothing like it")
			tab.WaitText("#results", "Ничего не нашлось")
			tab.Audit("none")

			tab.Expect("404")
			tab.Visit(server.URL + "/problems/missing")
			tab.WaitText("h1", "Страница не найдена")
			tab.Audit("missing")
		})
	}
}

// checkProblem shows a problem in the page that is open, which is far quicker than loading one, and lists its faults.
const checkProblem = `(async address => {
	const {typeset} = await import(new URL("typeset.js", document.querySelector("script[type=module]").src));
	const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
	document.querySelector("main").replaceWith(page.querySelector("main"));
	typeset(document);
	const faults = [...document.querySelectorAll(".math:not(.typeset)")].map(math => "KaTeX refuses " + math.textContent);
	if (!document.querySelector("#statement")) faults.push("there is no statement");
	if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("it is wider than the screen");
	return faults;
})`

// Authors write LaTeX freely, so only a browser can tell that all of the bank's is typeset, and fits.
func TestEveryProblemOfTheBankFitsAPhone(t *testing.T) {
	t.Parallel()
	server, tab := webtest.Start(t, problems.FS), browser.Open(t, browsertest.Phone)
	tab.Visit(server.URL)
	for i, name := range load.Names() {
		address := "/problems/" + name + "?lang=" + []string{"en", "ru"}[i%2]
		for _, fault := range browsertest.Eval[[]string](tab, checkProblem+`("`+address+`")`) {
			t.Errorf("%s: %s", address, fault)
		}
	}
}
