package form

import (
	"os"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func TestForms(t *testing.T) {
	data, err := os.ReadFile("testdata/forms.txt")
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(string(data), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		label, rest, _ := strings.Cut(line, " ")
		text, other, _ := strings.Cut(rest, " :: ")
		name, lacks := strings.CutPrefix(label, "!")
		has := map[string]func(*budget.Budget, *term.Term) bool{
			"expanded": Expanded, "factored": Factored, "lowest": LowestTerms,
			"writing": func(_ *budget.Budget, t *term.Term) bool { return SameWriting(t, term.MustParse(other)) },
		}[name]
		if has(budget.New(t.Context(), 1_000_000), term.MustParse(text)) == lacks {
			t.Errorf("testdata/forms.txt:%d: not so: %s", i+1, line)
		}
	}
}
