package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// mistakesChangeForTemperature reports whether a claim gives a temperature as so many °C
// of change. That reading would make "T = 300 °C" true of 300 K.
func (n *Notebook) mistakesChangeForTemperature(c *Claim) bool {
	left, right := c.Expr.Operands()
	slot, lone := left.Lone()
	if !lone || right.Root().Op != expr.Measure || right.Root().Unit().Offset != 0 {
		return false
	}
	q, written := &n.Model.Quantities[slot], right.Root().Unit()
	return slices.ContainsFunc([]*unit.Unit{q.Unit, q.GivenIn}, func(own *unit.Unit) bool {
		return own != nil && own.Offset != 0 && own.Text == written.Text
	})
}

// mayBeOnOtherScale reports whether an equation could have its temperatures on the other
// scale. A formula may be about °C, and a reading in °C may be converted to kelvins.
func (m *Model) mayBeOnOtherScale(e expr.Expr) bool {
	left, right := e.Operands()
	if slot, lone := left.Lone(); lone && right.Root().Op == expr.Measure {
		scale := m.Quantities[slot].OtherScale
		return scale != nil && scale.Text == right.Root().Unit().Text
	}
	return !slices.ContainsFunc(e.Slots(), func(slot int32) bool {
		scale := m.Quantities[slot].OtherScale
		return scale != nil && scale.Offset < 0
	})
}

// withDegreesSpeltOut reads "t = 39°" and "t = 39 C" as degrees on the temperature's own scale.
func (m *Model) withDegreesSpeltOut(row expr.Expr) expr.Expr {
	left, right := row.Operands()
	slot, lone := left.Lone()
	if !lone || right.Root().Op != expr.Measure {
		return row
	}
	own, written := m.Quantities[slot].Unit, right.Root().Unit()
	if own == nil || own.Text != "°"+written.Text && (own.Text != "°C" || written.Scale != unit.Degree().Scale) {
		return row
	}
	return expr.Binary(expr.Sub, left, expr.Convert(expr.Measure, right[:len(right)-1], own))
}
