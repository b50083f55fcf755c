package problem

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// accidents counts the coincidences that another draw might avoid.
func (v *Variant) accidents() int {
	if !v.GivensVary() {
		return 0
	}
	fixed := map[int32]bool{NoSlot: true}
	for _, g := range v.givens {
		for _, slot := range g.slots {
			fixed[slot] = !g.varies()
		}
	}
	n := 0
	for _, c := range v.Coincidences() {
		if !fixed[c.A] || !fixed[c.B] {
			n++
			if v.Point[c.A] == 0 {
				n += len(v.Quantities) // a zero hides the most
			}
		}
	}
	return n
}

// NoSlot stands for no quantity.
const NoSlot = math.MaxInt32

// A Coincidence is two quantities that have one size only by the accident of the
// numbers. If B is NoSlot, A is by accident 0 or 1.
type Coincidence struct{ A, B int32 }

// Coincidences returns the accidents of the variant's numbers.
func (v *Variant) Coincidences() []Coincidence {
	if v.GivensMoved == nil {
		return nil
	}
	same := func(x []float64, a, b int32) bool { return expr.Near(math.Abs(x[a]), math.Abs(x[b]), 1e-9) }
	var found []Coincidence
	var sorted []int32
	for slot, value := range v.Point {
		if (value == 0 || math.Abs(value) == 1) && v.GivensMoved[slot] != value {
			found = append(found, Coincidence{int32(slot), NoSlot})
		}
		if value != 0 {
			sorted = append(sorted, int32(slot))
		}
	}
	slices.SortStableFunc(sorted, func(a, b int32) int { return cmp.Compare(math.Abs(v.Point[a]), math.Abs(v.Point[b])) })
	for i := 1; i < len(sorted); i++ {
		if a, b := sorted[i-1], sorted[i]; same(v.Point, a, b) && !same(v.GivensMoved, a, b) {
			found = append(found, Coincidence{min(a, b), max(a, b)})
		}
	}
	return found
}
