package problem

import (
	"fmt"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// Chemists write pH = -log[H+] and [H+][OH-] = 1e-14 of concentrations in mol/L, and not in the mol/m³ of SI.

var molar = sync.OnceValue(func() *unit.Unit { u, _ := unit.Lookup("mol/L"); return &u })

// asPureConcentrations divides the concentrations in a row by 1 mol/L, if its logarithm or its other side needs a pure number.
func (c *compiler) asPureConcentrations() {
	dims := expr.Dimensions{Of: make([]expr.Dim, len(c.Quantities)), Purity: expr.SmallPure}
	for slot, q := range c.Quantities {
		if q.Unit != nil && q.Unit.Dimension == molar().Dimension && q.Unit.Scale != 1 {
			dims.Of[slot] = expr.Dim{Dimension: q.Unit.Dimension, Known: true}
		}
	}
	isConcentration := func(slot int32) bool { return dims.Of[slot].Known }
	isImpure := func(e expr.Expr) bool { d := dims.Dim(e); return d.Known && d.Dimension != unit.Dimension{} }
	pure := func(e expr.Expr) expr.Expr {
		return e.Rewrite(func(i int) expr.Expr {
			if e[i].Op != expr.Var || !isConcentration(e[i].Slot) {
				return nil
			}
			return expr.Binary(expr.Div, e.At(i), expr.Convert(expr.Measure, expr.Number(1), molar()))
		})
	}
	mended := func(e expr.Expr) expr.Expr {
		if !slices.ContainsFunc(e.Slots(), isConcentration) || e.Has(expr.Measure) {
			return e
		}
		if left, right := e.Operands(); isImpure(left) && isPureNumber(right) || isImpure(right) && isPureNumber(left) {
			return pure(e)
		}
		return e.Rewrite(func(i int) expr.Expr {
			if e[i].Op == expr.Call && e[i].Func == notation.Ln && isImpure(e.At(i-1)) {
				return pure(e.At(i))
			}
			return nil
		})
	}
	for i := range c.Rows {
		c.Rows[i].Expr = mended(c.Rows[i].Expr)
	}
	for _, m := range c.Mistakes {
		for i := range m.Rows {
			m.Rows[i] = mended(m.Rows[i])
		}
	}
}

// isPureNumber reports whether e is a number, or a power of one such as 10^-pH.
func isPureNumber(e expr.Expr) bool {
	base, _ := e.Operands()
	return !e.Has(expr.Var) || e.Root().Op == expr.Pow && !base.Has(expr.Var)
}

// molarPowers returns the units of equilibrium constants.
func molarPowers() (units []*unit.Unit) {
	for _, power := range []int{-3, -2, -1, 2, 3, 4, 5} {
		if u, err := unit.Parse(fmt.Sprintf("mol^%d*L^%d", power, -power)); err == nil {
			units = append(units, &u)
		}
	}
	return units
}
