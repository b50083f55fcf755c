package baseline

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// Andes is the method of section 3: a step uses the base equations whose gradients, at
// the solution point, combine to make its own. The equations determine that point, so
// every gradient is such a combination, and every imitation is paid.
//
// The equations are numbered: first the rows, then "given = number" by the given's slot.
type Andes struct {
	model *judge.Model
	table echelon // table 1, factorised
	// redundancies are the combinations of equations that make zero, under each equation in them.
	redundancies map[int32][]linear.Vector
}

// NewAndes factorises the gradients of a variant's equations.
func NewAndes(m *judge.Model) *Andes {
	a := &Andes{model: m, table: newEchelon(eliminationOrder(m)), redundancies: map[int32][]linear.Vector{}}
	for slot, q := range m.Quantities {
		if q.Role == problem.Given {
			a.table.add(int32(len(m.Rows)+slot), linear.Vector{{Column: int32(slot), Value: 1}})
		}
	}
	for row, gradient := range m.Slopes {
		zero := a.table.add(int32(row), gradient)
		for _, e := range zero {
			a.redundancies[e.Column] = append(a.redundancies[e.Column], zero)
		}
	}
	return a
}

// eliminationOrder lists the quantities against the order in which they are found. A
// row then starts with the quantity that it finds, and the table needs little elimination.
func eliminationOrder(m *judge.Model) []int32 {
	var order []int32
	listed := make([]bool, len(m.Quantities))
	list := func(slot int32) {
		if !listed[slot] {
			order, listed[slot] = append(order, slot), true
		}
	}
	for slot, q := range m.Quantities {
		if q.Role != problem.Unknown {
			list(int32(slot))
		}
	}
	for _, row := range m.Order {
		for _, slot := range m.Rows[row].Slots {
			list(slot)
		}
	}
	for slot := range m.Quantities {
		list(int32(slot))
	}
	slices.Reverse(order)
	return order
}

// Trace solves system (15) for the claim's gradient, and credits the equations that it takes.
func (a *Andes) Trace(c *judge.Claim, _ *judge.Notebook, budget *budget.Budget) judge.Finding {
	shares, ok := a.table.express(c.Slope)
	if !ok {
		return suspicious()
	}
	var rows []int
	var givens []int32
	for _, share := range a.shorten(shares, budget) {
		if slot := share.Column - int32(len(a.model.Rows)); slot >= 0 {
			givens = append(givens, slot)
		} else {
			rows = append(rows, int(share.Column))
		}
	}
	f := correct(a.model, rows)
	f.Held = givens
	return f
}

// shorten chooses among the solutions of a system with spare equations. Exchanging one
// equation for a spare one leads to another of the paper's square systems. Andes picks by
// heuristics that were never published; here exchanges go on while they leave fewer equations.
func (a *Andes) shorten(shares linear.Vector, budget *budget.Budget) linear.Vector {
	var room [roomy]linear.Entry
	for len(shares) > 1 {
		best := shares
		for _, share := range shares {
			for _, zero := range a.redundancies[share.Column] {
				if !budget.Spend(1 + (len(shares)+len(zero))/roomy) {
					return best
				}
				in, _ := zero.At(share.Column)
				if other := addMultiple(room[:0], shares, zero, negated(quotient(share, in))); len(other) < len(best) {
					best = slices.Clone(other)
				}
			}
		}
		if len(best) == len(shares) {
			break
		}
		shares = best
	}
	return shares
}
