package judge_test

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem/problemtest"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// acceptAll is the method that leaves the verdict to the test of truth.
type acceptAll struct{}

func (acceptAll) Trace(*judge.Claim, *judge.Notebook, *budget.Budget) judge.Finding {
	return judge.Finding{Verdict: verdict.Correct, Code: judge.OwnWork}
}

// Here s is 53.333 m, a is 0.9375 m/s^2 and E is 400 eV.
const braking = `
quantities:
  v: {unit: km/h}
  t: {unit: s}
  a: {unit: m/s^2, where: 0 < a < 9}
  s: {unit: m, digits: 3}
  T: {unit: °C}
  e: {unit: C}
  U: {unit: V, aliases: [V]}
  E: {unit: J}
given: {v: 36, t: 32/3, T: 100, e: 1.6e-19, U: 400}
find: s
formulas: {slowing: a = v/t, distance: s = v*t/2, energy: E = e*U}`

func TestTruth(t *testing.T) {
	m := judge.NewModel(problemtest.Variant(t, braking))
	for _, c := range []struct {
		rule, lines string
		want        verdict.Verdict
	}{
		{"within the tolerance", "a = 0.93", verdict.Correct},
		{"beyond it", "a = 0.92", verdict.Incorrect},
		{"digits leave no tolerance", "s = 53.5", verdict.Incorrect},
		{"rightly rounded to them", "s = 53.3 m", verdict.Correct},
		{"one digit is too few", "a ≈ 0.9", verdict.Incorrect},
		{"unless the student has the value", "a = 0.9375 | a ≈ 0.9", verdict.Correct},
		{"two values are not both rounded", "24 = 25", verdict.Incorrect},
		{"the givens' own units", "v = 36", verdict.Correct},
		{"dimensions", "a = v t", verdict.Incorrect},
		{"a unit is not names times 1", "E = 1 eV", verdict.Incorrect},
		{"a temperature is no difference", "T < 0 °C", verdict.Incorrect},
		{"a true probe", "s > 50", verdict.Unsupported},
		{"a false probe", "s > 60", verdict.Unsupported},
		{"a probe in disguise", "s - 60 > 0", verdict.Unsupported},
		{"a probe beside a true line", "a = v/t, s > 60", verdict.Unsupported},
		{"a sign", "s < 0", verdict.Incorrect},
		{"a condition's bound", "a < 9", verdict.Correct},
		{"within the bounds", "a < 5", verdict.Unsupported},
		{"a value that the working fixes", "s = v t/2 | s > 60", verdict.Incorrect},
	} {
		notes := judge.NewNotebook(m, acceptAll{})
		var out *judge.Outcome
		for line := range strings.SplitSeq(c.lines, " | ") {
			out = notes.Judge(line, budget.New(t.Context(), judge.Operations))
		}
		if out.Verdict != c.want {
			t.Errorf("%s: %s is %s, want %s", c.rule, c.lines, out.Verdict, c.want)
		}
	}
}

func TestReplaces(t *testing.T) {
	m := judge.NewModel(problemtest.Variant(t, braking))
	claim := func(line string) *judge.Claim {
		return judge.NewNotebook(m, acceptAll{}).Judge(line, budget.New(t.Context(), judge.Operations)).Rulings[0].Claim
	}
	for _, c := range []struct {
		later, earlier string
		want           bool
	}{
		{"s = v t/2", "s = v t", true},
		{"2s = v t", "s = 12", true},
		{"s = 12", "s = a t^2", true},
		{"s = a t^2/2", "s = v t", false},
		{"a = v/t", "s = a t^2", false},
	} {
		if got := m.Replaces(claim(c.later), claim(c.earlier)); got != c.want {
			t.Errorf("%s after %s: got %t", c.later, c.earlier, got)
		}
	}
}
