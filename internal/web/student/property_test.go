package student_test

import (
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func TestHintsFinishTasksInStagesOnAPhone(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ task, language string }{
		"percent":     {"what percent of 80 is 12?", "ru"},
		"temperature": {"convert 77 °F to °C", "en"},
		"variation":   {"y varies inversely as x, and y = 4 when x = 3. Find y when x = 2", "ru"},
		"extrema":     {"find the minimum of x^2 + 6x + 1", "en"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := browser.Open(t, browsertest.Phone)
			server := webtest.Start(t, fstest.MapFS{"task.yaml": {Data: []byte("task: " + strconv.Quote(c.task))}})
			tab.Visit(server.URL + "/problems/task?lang=" + c.language)
			tab.Wait("#statement .katex")
			for lines := 0; tab.Count("#solution") == 0; lines++ {
				if lines == 8 {
					t.Fatal("the hints do not finish the task")
				}
				for range 3 { // the aim, the move and the line
					browsertest.Eval[string](tab, `window.hinted = document.querySelector("#hints")?.textContent ?? ""`)
					tab.Click("#hint")
					tab.Until(`document.querySelector("#hints")?.textContent.length > 0 && document.querySelector("#hints").textContent !== window.hinted`)
				}
				tab.Click("#hints > :first-child [data-line]")
				write(tab, "")
				wantVerdicts(tab, strings.TrimSpace(strings.Repeat("correct ", lines+1)))
			}
			tab.Click("#solution summary")
			tab.Wait("#solution .katex")
			tab.Audit("solved")
		})
	}
}
