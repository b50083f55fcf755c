package judge

import (
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// equateTurns is equate for a link that may count revolutions where the problem counts
// radians, or the reverse. The 300 rpm of "omega = 300 rpm" is in omega's terms. Inside
// a formula it is either a frequency or an angular velocity, whichever makes the link true.
func (n *Notebook) equateTurns(left, right *notation.Node) ([]expr.Expr, error) {
	if len(n.Model.turning) == 0 {
		return n.equate(left, right)
	}
	if left.Op == notation.Symbol && left.Name.ID >= 0 && right.Op == notation.Measure && right.Args[0].Op == notation.Number {
		if slot := n.Meaning(left.Name).Cells[0].Root().Slot; slot >= 0 {
			return n.equate(left, right.WithUnits(func(u *unit.Unit) *unit.Unit { return u.For(n.Model.Quantities[slot].Unit) }))
		}
	}
	for _, own := range n.Model.turning {
		convert := func(u *unit.Unit) *unit.Unit { return u.For(own) }
		a, b := left.WithUnits(convert), right.WithUnits(convert)
		if a == left && b == right {
			continue
		}
		if rows, err := n.equate(a, b); err == nil && n.tape.Residual(n.Model.ForEachRoot(rows[0])[0], n.Model.Point).Within(n.Model.File.Tolerance) {
			return rows, nil
		}
	}
	return n.equate(left, right)
}

// turningUnits returns the different units in which the quantities count revolutions or radians.
func (m *Model) turningUnits() []*unit.Unit {
	var units []*unit.Unit
	seen := map[string]bool{}
	for _, q := range m.Quantities {
		if u := q.Unit; u != nil && u.Turns() && !seen[u.Text] {
			seen[u.Text], units = true, append(units, u)
		}
	}
	return units
}
