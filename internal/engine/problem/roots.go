package problem

import (
	"context"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/solve"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// An Overlooked is a sought quantity for which the stated equations and the conditions allow
// more values than the formulas give.
type Overlooked struct {
	Slot  int32
	Roots message.List // in its own unit
	Pos   spec.Position
}

// OverlookedRoots solves the stated equations without the formulas, and reports whether that gives more roots.
func (v *Variant) OverlookedRoots(ctx context.Context) (Overlooked, bool) {
	if len(v.Stated) == 0 {
		return Overlooked{}, false
	}
	s := solve.System{Slots: len(v.Quantities), Equations: v.Stated, Interchangeable: v.Groups}
	written := slices.Concat(v.Stated...)
	for i := range v.Quantities {
		switch slot := int32(i); {
		case !v.isUnknown(slot) || written.Count(slot) == 0:
			s.Givens = append(s.Givens, solve.Given{Slot: slot, Value: v.Point[slot]})
		case slices.Contains(v.Sought, slot):
			s.Sought = append(s.Sought, slot)
		}
	}
	for _, c := range v.conditions {
		s.Conditions = append(s.Conditions, c.Condition)
	}
	_, err := solve.Solve(ctx, s)
	several, ok := errors.AsType[*solve.Ambiguous](err)
	if !ok {
		return Overlooked{}, false
	}
	found := Overlooked{Slot: several.Slot, Pos: v.statedAt[0].Pos}
	for _, value := range several.Values {
		isNamed := func(slot int32) bool {
			return v.areInterchangeable(slot, several.Slot) && expr.Near(v.Point[slot], value, 1e-6)
		}
		if !slices.ContainsFunc(s.Sought, isNamed) {
			found.Roots = append(found.Roots, message.Verbatim(v.Measure(several.Slot, value, 6).Text()))
		}
	}
	return found, found.Roots != nil && slices.Contains(v.Sought, several.Slot)
}

func (p *Problem) areInterchangeable(a, b int32) bool {
	return a == b || slices.ContainsFunc(p.Groups, func(group []int32) bool { return slices.Contains(group, a) && slices.Contains(group, b) })
}
