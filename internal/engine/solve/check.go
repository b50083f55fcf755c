package solve

import (
	"errors"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// How far a branch got at its last point. The failure reported is that of the branch
// that knew the most slots, and then got the furthest.
const (
	failedBoth = iota
	failedEquation
	failedCondition
	failedNextBlock
	stages
)

// check tests redundant equations, and those of the conditions whose slots are all known.
// A point that fails a condition is kept among the rejected if it is notable.
func (s *search) check(equations, conditions []int, notable bool) bool {
	equation := slices.IndexFunc(equations, func(e int) bool { return !s.residual(e).Within(agreement) })
	condition := slices.IndexFunc(conditions, func(i int) bool {
		c := s.Conditions[i]
		return !slices.ContainsFunc(c.Slots, s.unknown) && !c.Holds(s.x)
	})
	if condition >= 0 && notable && len(s.rejected) < maxRejected {
		s.rejected = append(s.rejected, Rejected{slices.Clone(s.x), conditions[condition]})
	}
	switch {
	case equation >= 0:
		stage := failedEquation
		if condition >= 0 {
			stage = failedBoth
		}
		if s.isFurthest(stage) {
			s.failure = s.contradiction(equations[equation])
		}
	case condition >= 0:
		s.exclude(conditions[condition], notable)
	}
	return equation < 0 && condition < 0
}

// isFurthest reports whether a failure at this stage is the one to report so far.
func (s *search) isFurthest(stage int) bool {
	progress := stages*len(s.trail) + stage
	if len(s.found) > 0 || progress <= s.furthest {
		return false
	}
	s.furthest = progress
	return true
}

// some passes on the roots of a block, and notes the failure if there are none.
func (s *search) some(roots []step, b block) []step {
	if len(roots) == 0 && s.isFurthest(failedNextBlock) {
		s.failure = &NoRoot{b.equations, slices.Clone(b.slots)}
	}
	return roots
}

func (s *search) contradiction(equation int) *Contradiction {
	left, right := s.Equations[equation].Operands()
	c := &Contradiction{Equation: equation, Left: s.tape.Eval(left, s.x), Right: s.tape.Eval(right, s.x)}
	s.budget.Spend(len(s.plan))
	for _, step := range s.plan {
		if slices.ContainsFunc(step.slots, func(slot int32) bool { return slices.Contains(s.slotsOf[equation], slot) }) {
			c.With = append(c.With, step.equations...)
		}
	}
	c.With = slices.DeleteFunc(c.With, func(e int) bool { return e == equation })
	return c
}

// exclude notes a failed condition, and gathers the values that have failed it.
func (s *search) exclude(condition int, notable bool) {
	if s.isFurthest(failedCondition) {
		s.failure = &Excluded{Condition: condition}
	}
	excluded, ok := errors.AsType[*Excluded](s.failure)
	slots := s.Conditions[condition].Slots
	if !ok || excluded.Condition != condition || len(slots) == 0 {
		return
	}
	subject := slices.IndexFunc(slots, func(slot int32) bool {
		return !slices.ContainsFunc(s.Givens, func(g Given) bool { return g.Slot == slot })
	})
	if len(excluded.Values) == 0 || notable && len(excluded.Values) < maxRejected {
		excluded.Values = insert(excluded.Values, s.x[slots[max(subject, 0)]])
	}
}

// insert adds a value to a sorted list, unless it is there.
func insert(values []float64, value float64) []float64 {
	if math.IsNaN(value) || slices.ContainsFunc(values, func(v float64) bool { return expr.Near(v, value, distinct) }) {
		return values
	}
	at, _ := slices.BinarySearch(values, value)
	return slices.Insert(values, at, value)
}
