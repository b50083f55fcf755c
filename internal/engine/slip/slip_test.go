package slip

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

const plenty = 1_000_000

// named returns the id of the rule that explains a false line, or "none".
func named(tb testing.TB, wrong *term.Term, sources ...*term.Term) string {
	if d, ok := Find(budget.New(tb.Context(), plenty), sources, wrong, nil); ok {
		return d.Rule.ID
	}
	return "none"
}

func TestEachExampleIsNamedByItsRule(t *testing.T) {
	for _, r := range All() {
		if got := named(t, term.MustParse(r.to), term.MustParse(r.from)); got != r.ID {
			t.Errorf("%s, then %s: got %s, want %s", r.from, r.to, got, r.ID)
		}
	}
}

func TestEachRuleIsWordedInEachLanguage(t *testing.T) {
	for _, r := range All() {
		for _, lang := range message.Languages() {
			for _, phrase := range []message.Phrase{r.Name(), message.New("slip." + r.ID)} {
				if text := phrase.In(lang); strings.HasPrefix(text, "slip.") {
					t.Errorf("%s is not in the catalogue for %s", text, lang)
				}
			}
		}
	}
}
