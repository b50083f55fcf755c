package student

import (
	"strings"
	"testing"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
)

func TestStepsServeOtherPages(t *testing.T) {
	t.Parallel()
	attempt := &study.Attempt{Steps: []study.Step{
		{ID: 4, Text: "x = 1", LaTeX: "x = 1", Verdict: study.Withheld},
		{ID: 9, Text: "α = 😀<", Verdict: "invalid", Message: message.Verbatim("Why"), Span: notation.Span{Start: 4, End: 40}},
	}}
	below := func(step study.Step, _ int) templ.Component { return templ.Raw("[below " + step.Verdict + "]") }
	var html strings.Builder
	if err := Steps(attempt, StepSlots{Below: below}).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Saved", "[below withheld]", "α = <mark>😀&lt;</mark>", "[below invalid]"} {
		if !strings.Contains(html.String(), want) {
			t.Errorf("no %q in %s", want, &html)
		}
	}
	if strings.Contains(html.String(), "<button") {
		t.Error("a list with no tools has buttons")
	}
}
