package equiv

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/steptrace/steptrace/internal/slowtest"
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
	slowtest.Skip(t)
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
		if got := answer(CompareTexts(t.Context(), a, b, Assumptions{})); got != law.want {
			t.Errorf("%s :: %s gives %s, want %s", a, b, got, law.want)
		}
	}
}
