package student_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

func TestChemistryAndStatisticsAreTypeset(t *testing.T) {
	t.Parallel()
	for problem, c := range map[string]struct {
		language string
		lines    []string
	}{
		"balance-redox":    {"ru", []string{"MnO4- + 8H+ + 5e- -> Mn2+ + 4H2O", "MnO4- + 5Fe2+ + 8H+ = Mn2+ + 5Fe3+ + 4H2O"}},
		"sample-deviation": {"en", []string{"xbar = sum(x)/n", "s^2 = (sum(x^2) - (sum(x))^2/n)/(n - 1)"}},
		"normal-tail":      {"ru", []string{"P(X > a) = P(Z > (a - mu)/sigma) = 1 - Phi(z)"}},
	} {
		t.Run(problem, func(t *testing.T) {
			t.Parallel()
			data, err := problems.FS.ReadFile(problem + ".yaml")
			if err != nil {
				t.Fatal(err)
			}
			server := webtest.Start(t, fstest.MapFS{problem + ".yaml": {Data: data}})
			tab := browser.Open(t, browsertest.Phone)
			tab.Visit(server.URL + "/problems/" + problem + "?lang=" + c.language)
			tab.Wait("#statement .katex")
			tab.Click("#line")
			for i, line := range c.lines {
				write(tab, line)
				wantVerdicts(tab, strings.TrimSpace(strings.Repeat("correct ", i+1)))
			}
			tab.Wait("#steps > :last-child .katex")
			if tab.Count(".katex-error") > 0 {
				t.Error("a formula is not typeset")
			}
			tab.Audit(problem)
		})
	}
}
