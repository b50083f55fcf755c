package equiv

import (
	"math"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A unitSystem gives a size to each base unit. Two formulas agree in their
// dimensions exactly when they stay equivalent under a change of those sizes.
type unitSystem [len(unit.Dimension{})]float64

func si() unitSystem       { return unitSystem{1, 1, 1, 1, 1, 1, 1} }
func rescaled() unitSystem { return unitSystem{2, 3, 5, 7, 11, 13, 17} }

// twelfths is what a unit.Dimension counts its powers in.
const twelfths = 12

// convert returns e with plain arithmetic in place of each unit.
func (s unitSystem) convert(e expr.Expr) expr.Expr {
	if !e.Has(expr.Measure) {
		return e
	}
	in := e.Root()
	a, b := e.Operands()
	if a = s.convert(a); in.Op != expr.Measure {
		return in.Over(a, s.convert(b))
	}
	u := in.Unit()
	a = expr.Binary(expr.Mul, a, exactly(u.Scale))
	if u.Offset != 0 {
		a = expr.Binary(expr.Add, a, exactly(u.Offset))
	}
	for i, power := range u.Dimension {
		if power != 0 && s[i] != 1 {
			exponent := expr.Binary(expr.Div, expr.Number(float64(power)), expr.Number(twelfths))
			a = expr.Binary(expr.Mul, a, expr.Binary(expr.Pow, expr.Number(s[i]), exponent))
		}
	}
	return a
}

// exactly recovers the number that a unit's factor was rounded from: 5/18 for km/h, π/180 for a degree.
func exactly(x float64) expr.Expr {
	for _, factor := range []expr.Expr{expr.Number(1), expr.Pi()} {
		for _, decade := range []float64{1, 1e3, 1e6, 1e9} {
			share := x * decade / factor.Root().Value
			if r := simplest(share, 1e-15*math.Abs(share)); r != nil && bitLen(r) < 36 { // a longer one fits by chance
				top := expr.Binary(expr.Mul, expr.Number(float64(r.Num().Int64())), factor)
				return expr.Binary(expr.Div, top, expr.Number(float64(r.Denom().Int64())*decade))
			}
		}
	}
	decimal, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64) // it was just printed
	return expr.Number(decimal)
}
