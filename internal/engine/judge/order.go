package judge

import (
	"maps"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// An order says which of the author's interchangeable quantities each of the
// student's names means. A name that is not in it means itself.
type order map[int32]int32

func (o order) apply(e expr.Expr) expr.Expr {
	if len(o) == 0 {
		return e
	}
	return e.Rename(o.meaning)
}

func (o order) meaning(slot int32) int32 {
	if other, ok := o[slot]; ok {
		return other
	}
	return slot
}

func (o order) nameOf(slot int32) int32 {
	for name, meaning := range o {
		if meaning == slot {
			return name
		}
	}
	return slot
}

// ordersOf returns every order, the author's own first.
func ordersOf(groups [][]int32) []order {
	orders := []order{{}}
	for _, group := range groups {
		for i, slot := range group {
			for _, o := range orders { // those made before this name joined
				for _, earlier := range group[:i] {
					swapped := order{}
					maps.Copy(swapped, o)
					swapped[slot], swapped[earlier] = o.meaning(earlier), o.meaning(slot)
					orders = append(orders, swapped)
				}
			}
		}
	}
	return orders
}
