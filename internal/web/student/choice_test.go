package student_test

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func option(part, key string) string { return `[name="options-` + part + `"][value="` + key + `"]` }

func pick(tab *browsertest.Tab, part string, keys ...string) {
	for _, key := range keys {
		tab.Click(option(part, key))
	}
	tab.Click(`[name="pick"][value="` + part + `"]`)
}

func TestMixedPartsAreSolvedOnAPhone(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Phone)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/mixed?lang=ru")
	tab.Click(option("e", "A")) // and it is sent only at the end
	tab.Click("#line")
	write(tab, "v = s/t")
	write(tab, "v = 25 m/s")
	pick(tab, "b", "A")
	tab.WaitText("#part-2-reply", "следует из вашего результата")
	tab.WaitText("#part-2-marks", "0,5")
	tab.WaitText("#steps > :last-child", "Да, потому что")
	tab.Audit("follow-through")

	tab.Click("#line")
	write(tab, "v = 20 m/s")
	tab.Click(option("b", "B"))
	tab.Type(kb.Enter)
	tab.Wait("#part-2-marks .good")
	tab.Click("#line")
	write(tab, "2 m/s")
	write(tab, "60")
	pick(tab, "e", "C")
	wantVerdicts(tab, "correct incorrect incorrect correct correct correct correct correct")
	tab.WaitText("#result .score", "100")
	tab.Audit("solved")
}

func TestOptionsArePickedWithoutScripts(t *testing.T) {
	t.Parallel()
	device := browsertest.Desktop
	device.NoScripts = true
	tab := browser.Open(t, device)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/mixed")
	tab.Fill("#line", "v = s/")
	tab.Expect("422")
	pick(tab, "e")
	tab.WaitText("#trouble", "Pick an option first")
	pick(tab, "e", "A", "B", "C")
	tab.WaitText("#part-5-reply", "That is a distance")
	wantLine(tab, "v = s/")
	tab.Screenshot("wrong")
	pick(tab, "e", "B") // the others are still ticked
	wantVerdicts(tab, "incorrect correct")
	tab.WaitText("#part-5-marks", "0 of 1")
}

func TestWithdrawingAPickDoesNotUndoIt(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(webtest.Start(t, shelf(t)).URL + "/problems/choice")
	pick(tab, "", "A")
	tab.WaitText("#steps", "The speed is squared")
	tab.Audit("wrong")
	tab.Click(`[aria-label="Withdraw step 1"]`)
	wantVerdicts(tab, "")
	pick(tab, "", "B")
	tab.WaitText("#result .score", "33%")
}

func TestNothingThatIsServedTellsWhichOptionIsRight(t *testing.T) {
	t.Parallel()
	chance := regexp.MustCompile(`name="(form_)?key" value="[^"]*"|"version":"[^"]*"|data-problem="[^"]*"|127\.0\.0\.1:\d+`)
	served := func(options string) string {
		server := webtest.Start(t, fstest.MapFS{"q.yaml": {Data: []byte("choice: " + options)}})
		var all strings.Builder
		for _, path := range []string{"/problems/q", "/api/v1/problems/q"} {
			response, err := http.Get(server.URL + path)
			if err != nil {
				t.Fatal(err)
			}
			body, _ := io.ReadAll(response.Body)
			if _ = response.Body.Close(); !strings.Contains(string(body), "green") {
				t.Fatalf("%s has no options: %s", path, body)
			}
			all.Write(chance.ReplaceAll(body, nil))
		}
		return all.String()
	}
	one, other := served("[{text: red, right: true, message: Well done}, green, blue]"), served("[blue, red, {text: green, right: true}]")
	for i := range min(len(one), len(other)) {
		if one[i] != other[i] {
			t.Fatalf("they differ at\n%.200s\n%.200s", one[max(i-80, 0):], other[max(i-80, 0):])
		}
	}
}
