package student

import (
	"strings"
	"testing"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
)

func TestANumberIsNoNameForAFormula(t *testing.T) {
	t.Parallel()
	file := &spec.File{Formulas: make([]spec.Formula, 2)}
	file.Formulas[0].ID.Text, file.Formulas[1].ID.Text = "f1", "flight"
	names := formulaNames(&study.Attempt{Problem: &study.Problem{Problem: &problem.Problem{File: file}}}, []string{"f1", "flight"})
	if got := message.List(names).In(message.English); got != "flight" {
		t.Errorf("the formulas are called %q", got)
	}
}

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
