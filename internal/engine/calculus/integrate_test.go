package calculus

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var techniques = map[Technique]string{
	Table: "table", TermByTerm: "terms", Substitution: "substitution", Parts: "parts", Recurrence: "recurrence", MultiplyOut: "multiply",
	LongDivision: "division", PartialFractions: "fractions", SplitNumerator: "numerator", CompleteSquare: "square", Identity: "identity",
}

func TestAntiderivatives(t *testing.T) {
	data, err := os.ReadFile("testdata/integrands.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		text, want, isCase := strings.Cut(strings.TrimSpace(line), " => ")
		if !isCase {
			continue
		}
		f, b := term.MustParse(text), budget.New(t.Context(), 100_000)
		step, ok := new(Integrator).First(b, f, "x")
		if got := map[bool]string{true: techniques[step.Technique], false: "none"}[ok]; got != want {
			t.Errorf("%s: got %s, want %s", f, got, want)
		}
		if !ok {
			continue
		}
		found := Antiderivative(budget.Unlimited(), f, "x")
		if k := Ratio(Derivative(found, "x"), f, "x"); k == nil || !k.Is(1) {
			t.Errorf("%s is not an antiderivative of %s", found, f)
		}
	}
}

func TestDefiniteIntegrals(t *testing.T) {
	inf := math.Inf(1)
	for _, c := range []struct {
		f, from, to string
		want        float64
		exactly     bool
	}{
		{"x^2 sqrt(x^3 + 1)", "0", "2", 52.0 / 9, true},
		{"abs(x^2 - 1)", "0", "2", 2, true},
		{"abs(sin(x))", "2pi", "0", -4, true},
		{"ln(x)", "0", "1", -1, true},
		{"1/sqrt(4 - x)", "0", "4", 4, true},
		{"x^(-2/3)", "-1", "8", 9, true},
		{"x e^(-x)", "0", "inf", 1, true},
		{"1/(1 + x^2)", "-inf", "inf", math.Pi, true},
		{"1/(x ln(x)^2)", "e", "inf", 1, true},
		{"1/x", "1", "inf", inf, true},
		{"1/x^2", "-1", "1", inf, true},
		{"tan(x)", "0", "pi/2", inf, true},
		{"sec(x)^2", "0", "pi", inf, true},
		{"1/x", "-1", "1", math.NaN(), true},
		{"cos(x)", "0", "inf", math.NaN(), true},
		{"1/(2 + cos(x))", "0", "2pi", 2 * math.Pi / math.Sqrt(3), false},
		{"e^(-x^2)", "0", "inf", math.Sqrt(math.Pi) / 2, false},
		{"x sin(x)/(1 + cos(x)^2)", "0", "pi", math.Pi * math.Pi / 4, false},
	} {
		bound := func(text string) *term.Term {
			return term.MustParse(strings.Replace(text, "inf", "w", 1)).Substitute("w", term.New(term.Infinity))
		}
		w := Worker{Budget: budget.New(t.Context(), 1_000_000), Where: term.True}
		value := w.WorkOut(term.IntegralOf(term.MustParse(c.f), "x", bound(c.from), bound(c.to)))
		got := value.Float(nil)
		if HasOperator(value) {
			got = w.Estimate(value, nil).Value
		}
		if HasOperator(value) == c.exactly || !term.Near(got, c.want) && !(math.IsNaN(c.want) && term.Same(value, limit.None)) {
			t.Errorf("%s from %s to %s: got %v, want %v", c.f, c.from, c.to, got, c.want)
		}
	}
}
