package tutor

import (
	"regexp"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

var (
	typesetFormula = regexp.MustCompile(`\$[^$]+\$`)
	rawFormula     = regexp.MustCompile(`[=^_*√\\]`)
)

// It also holds the warning of a reveal to what the next hint then does.
func TestHintsHaveNoRawFormulaOnAPage(t *testing.T) {
	slowtest.Skip(t)
	forTheBank(t, 1, func(t *testing.T, e *Exercise, _ []spec.Test) {
		check := func(h Hint) {
			for _, lang := range message.Languages() {
				if text := message.Typeset(h.Text, lang); rawFormula.MatchString(typesetFormula.ReplaceAllString(text, "")) {
					t.Errorf("a formula is not typeset in %q", text)
				}
			}
		}
		a := e.Start()
		check(a.Plan())
		for range 40 {
			warned := a.RevealsNext()
			h := hint(t, a)
			if check(h); warned != (h.Reveal != "") {
				t.Errorf("warned: %v, before %q", warned, h.Text.In(message.English))
			}
			if h.Level == 0 {
				return
			}
			if h.Reveal != "" {
				step(t, a, h.Reveal)
			}
		}
	})
}
