package calculus

import (
	"math"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/term"
)

func at(x float64) term.Point {
	return func(letter string) float64 {
		if letter == "x" {
			return x
		}
		return 1.7
	}
}

func TestDerivativesMatchDifferenceQuotients(t *testing.T) {
	texts := []string{"x^3 cos(x)", "(3x - 1)/(x^2 + 2)", "x^(2x)", "a^x", "root(x, 3)", "log(x, 2)", "log(2, x)", "ln(abs(x - 1))", "abs(1 - x^2)", "x^a"}
	functions := make([]*term.Term, len(texts))
	for i, text := range texts {
		functions[i] = term.MustParse(text)
	}
	for f := range slopes() {
		functions = append(functions, term.Apply(f, term.MustParse("x^3/2")))
	}
	for _, f := range functions {
		const h = 1e-6
		d, tried := Derivative(f, "x"), 0
		for _, x := range []float64{-1.9, -0.6, 0.7, 1.8} {
			want := (f.Float(at(x+h)) - f.Float(at(x-h))) / (2 * h)
			if math.IsNaN(want) {
				continue
			}
			if tried++; !(math.Abs(d.Float(at(x))-want) <= 1e-6*max(1, math.Abs(want))) {
				t.Errorf("(%s)' = %s is %v at %v, want %v", f, d, d.Float(at(x)), x, want)
			}
		}
		if tried == 0 {
			t.Errorf("%s was not tried", f)
		}
	}
}
