package linear

import (
	"math"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// From 100, the first step towards ln x = 1 is to a negative number.
func TestOnlyPersistenceComesBackIntoTheDomain(t *testing.T) {
	equations := []Equation{{Expr: expr.Apply(notation.Ln, expr.Variable(0)), Value: 1}}
	for _, persistent := range []bool{false, true} {
		x, newton := []float64{100}, Newton{Persistent: persistent}
		if solved := newton.Solve(equations, []int32{0}, x, []float64{1}); solved != persistent || solved && !expr.Near(x[0], math.E, 1e-12) {
			t.Errorf("persistent %v: solved %v at %v", persistent, solved, x[0])
		}
	}
}
