package baseline

import (
	"os"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func modelOf(t *testing.T, data []byte) *judge.Model {
	t.Helper()
	p := must(problem.Compile(must(spec.Parse("test.yaml", data, nil))(t)))(t)
	return judge.NewModel(must(p.Variant(t.Context(), 0))(t))
}

func load(t *testing.T, name string) *judge.Model {
	t.Helper()
	return modelOf(t, must(os.ReadFile("testdata/"+name))(t))
}

func firstStep(t *testing.T, m *judge.Model, method judge.Method, step string) *judge.Outcome {
	t.Helper()
	out := judge.NewNotebook(m, method).Judge(step, budget.New(t.Context(), judge.Operations))
	if out.Verdict != verdict.Correct && out.Verdict != verdict.Suspicious {
		t.Fatalf("%s is %v (%s)", step, out.Verdict, out.Code)
	}
	return out
}

// answer writes an outcome as testdata/steps.txt does.
func answer(m *judge.Model, out *judge.Outcome) string {
	if out.Verdict == verdict.Suspicious {
		return "?"
	}
	if len(out.Formulas) == 0 {
		return "-"
	}
	var ids []string
	for _, f := range out.Formulas {
		ids = append(ids, m.Formulas[f].ID.Text)
	}
	return strings.Join(ids, " ")
}

func methodsFor(t *testing.T, m *judge.Model) []judge.Method {
	t.Helper()
	return []judge.Method{NewNaive(m), NewAndes(m), must(NewPaper(m))(t)}
}

func TestSteps(t *testing.T) {
	t.Parallel()
	var m *judge.Model
	for i, line := range strings.Split(string(must(os.ReadFile("testdata/steps.txt"))(t)), "\n") {
		if name, ok := strings.CutPrefix(line, "== "); ok {
			m = load(t, name)
			continue
		}
		if line == "" || line[0] == '#' {
			continue
		}
		fields := strings.Split(line, "::")
		for j, method := range methodsFor(t, m) {
			if got, want := answer(m, firstStep(t, m, method, fields[0])), strings.TrimSpace(fields[j+1]); got != want {
				t.Errorf("steps.txt:%d: %T answers %q, want %q", i+1, method, got, want)
			}
		}
	}
}

func TestLargeProblems(t *testing.T) {
	t.Parallel()
	chain, ladder := modelOf(t, synthetic.Chain(1000)), modelOf(t, synthetic.Ladder(60))
	for _, method := range methodsFor(t, chain) {
		if got := answer(chain, firstStep(t, chain, method, synthetic.ChainStep(500))); got != "f500" {
			t.Errorf("%T on a chain answers %q", method, got)
		}
	}
	for _, method := range []judge.Method{NewNaive(ladder), NewAndes(ladder)} {
		if got := answer(ladder, firstStep(t, ladder, method, "x_30 - y_30 = d")); got != "second30" {
			t.Errorf("%T on a ladder answers %q", method, got)
		}
	}
}
