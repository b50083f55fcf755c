package equiv

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// randomFormula returns an expression in x and y that is defined everywhere and never vast.
func randomFormula(r *rand.Rand, depth int) string {
	if depth == 0 {
		leaves := []string{"x", "y", "x", "2", "0.7", "pi", "5"}
		return leaves[r.IntN(len(leaves))]
	}
	shapes := []string{
		"(%[1]s + %[2]s)", "(%[1]s - %[2]s)", "(%[1]s * %[2]s)", "(%[1]s / (1 + (%[2]s)^2))", "(%[1]s)^2",
		"abs(%[1]s)", "sin(%[1]s)", "atan(%[1]s)", "sqrt(1 + (%[1]s)^2)", "ln(2 + abs(%[1]s))", "max(%[1]s, %[2]s)",
	}
	return fmt.Sprintf(shapes[r.IntN(len(shapes))], randomFormula(r, depth-1), randomFormula(r, r.IntN(depth)))
}

func TestLawsHoldAndNearMissesFail(t *testing.T) {
	t.Parallel()
	laws := []struct{ want, a, b string }{
		{"yes", "(%[1]s + %[2]s)^2", "(%[1]s)^2 + 2*%[1]s*%[2]s + (%[2]s)^2"},
		{"yes", "cos(%[1]s - %[2]s)", "cos(%[1]s)*cos(%[2]s) + sin(%[1]s)*sin(%[2]s)"},
		{"yes", "sqrt((%[1]s - %[2]s)^2)", "abs(%[2]s - %[1]s)"},
		{"no", "%[1]s + %[2]s", "%[2]s + %[1]s + 10^-40"},
		{"yes", "%[1]s = %[2]s", "3*%[2]s - 3*%[1]s = 0"},
		{"yes", "%[1]s = %[2]s", "(%[1]s - %[2]s)^2 = 0"},
		{"yes", "%[1]s < %[2]s", "-%[1]s > -%[2]s"},
		{"no", "z = %[1]s + %[2]s", "z = %[1]s + %[2]s + 10^-20"},
	}
	r := rand.New(rand.NewPCG(5, 6))
	for i := range 20 * len(laws) {
		law, f, g := laws[i%len(laws)], randomFormula(r, 2), randomFormula(r, 2)
		a, b := fmt.Sprintf(law.a, f, g), fmt.Sprintf(law.b, f, g)
		if got := answer(Equivalent(t.Context(), a, b)); got != law.want {
			t.Errorf("%s :: %s gives %s, want %s", a, b, got, law.want)
		}
	}
}

func TestFunctionsMatchFloatsAndKeepTheirErrorBounds(t *testing.T) {
	t.Parallel()
	work := &budget{ctx: t.Context(), left: math.MaxInt}
	coarse, fine := &calculator{bits: baseBits, budget: work}, &calculator{bits: 4 * baseBits, budget: work}
	for f := notation.Exp; f <= notation.Acsch; f++ {
		if f == notation.Log {
			continue // it is lowered to a quotient
		}
		e := expr.Apply(f, expr.Variable(0))
		for _, x := range []float64{-40.3, -2.5, -0.3, 0.001, 0.7, 1.1, 3, 99.9} {
			at := exactPoint([]float64{x})
			got, want := coarse.evaluate(e, at), new(expr.Tape).Eval(e, []float64{x})
			switch {
			case math.IsInf(want, 0):
			case (got.flaw == undefined) != math.IsNaN(want):
				t.Errorf("function %d at %v has flaw %d, want %v", f, x, got.flaw, want)
			case got.flaw == sound && math.Abs(got.float()-want) > 1e-10*math.Abs(want):
				t.Errorf("function %d at %v is %v, want %v", f, x, got.float(), want)
			case got.flaw == sound && fine.sub(got, fine.evaluate(e, at)).sign() != 0:
				t.Errorf("function %d at %v lies outside its own ball", f, x)
			}
		}
	}
}
