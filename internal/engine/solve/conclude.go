package solve

import (
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// conclude picks the solution from what the search found.
func (s *search) conclude() (*Solution, error) {
	exhausted := s.budget.Spent()
	if len(s.found) == 0 {
		if exhausted || s.failure == nil {
			return nil, &TooHard{}
		}
		return nil, s.failure
	}
	found := keepBest(s.found, s.distinctMembers)
	found = keepBest(found, func(o outcome) int { return -o.detours() })
	best := slices.MaxFunc(found, func(a, b outcome) int { return slices.Compare(s.members(a), s.members(b)) })
	solution := s.solution(best)
	for _, slot := range s.Sought {
		if slices.Contains(solution.Open, slot) || slices.Contains(solution.Floating, slot) {
			return nil, &Undetermined{slot}
		}
	}
	if ambiguous := s.ambiguity(solution, found); ambiguous != nil {
		return nil, ambiguous
	}
	if exhausted {
		return nil, &TooHard{}
	}
	solution.Rejected = solution.carry(s.rejected)
	return solution, nil
}

func keepBest(found []outcome, merit func(outcome) int) []outcome {
	best := merit(slices.MaxFunc(found, func(a, b outcome) int { return merit(a) - merit(b) }))
	return slices.DeleteFunc(found, func(o outcome) bool { return merit(o) < best })
}

// detours counts the angles that were not taken on their principal branch.
func (o outcome) detours() (count int) {
	for i := range o.plan {
		count += min(o.plan[i].rank, 1)
	}
	return count
}

// members returns the values of all the interchangeable slots.
func (m *model) members(o outcome) []float64 {
	return pick(o.point, slices.Concat(m.Interchangeable...))
}

func (m *model) distinctMembers(o outcome) (count int) {
	for _, group := range m.Interchangeable {
		var values []float64
		for _, slot := range group {
			values = insert(values, o.point[slot])
		}
		count += len(values)
	}
	return count
}

// permutes reports whether q is p with the members of groups in another order.
func (m *model) permutes(p, q []float64) (permuted bool) {
	for _, group := range m.Interchangeable {
		a, b := pick(p, group), pick(q, group)
		permuted = permuted || !alike(a, b, distinct)
		slices.Sort(a)
		slices.Sort(b)
		if !alike(a, b, distinct) {
			return false
		}
	}
	return permuted
}

// ambiguity returns the first unknown on which the outcomes differ, or nil. What is
// arbitrary anyway may differ.
func (m *model) ambiguity(s *Solution, found []outcome) *Ambiguous {
	found = slices.DeleteFunc(found, func(o outcome) bool { return m.permutes(s.Point, o.point) })
	for _, step := range s.plan {
		for _, slot := range step.slots {
			differs := func(o outcome) bool { return !expr.Near(o.point[slot], s.Point[slot], distinct) }
			if step.isOpen() || !slices.ContainsFunc(found, differs) || slices.Contains(s.Floating, slot) {
				continue
			}
			ambiguous := &Ambiguous{Slot: slot}
			for _, o := range found {
				ambiguous.Values = insert(ambiguous.Values, o.point[slot])
			}
			return ambiguous
		}
	}
	return nil
}

func (s *search) solution(o outcome) *Solution {
	solution := &Solution{Point: o.point, Sensitive: s.sensitive, model: s.model, plan: o.plan, slack: 100 * noise}
	solution.typical = sync.OnceValue(solution.typicalSizes)
	copy(s.x, o.point)
	used := make([]bool, len(s.Equations))
	for i := range o.plan {
		step := &o.plan[i]
		if step.isOpen() {
			solution.Open = append(solution.Open, step.slots...)
		} else if step.branch == nil && !s.linear(step.block) {
			step.orientation = s.orientation(step.block, solution.typical())
		}
		for _, e := range step.equations {
			solution.Order, used[e] = append(solution.Order, e), true
		}
	}
	for e := range s.Equations {
		if !used[e] {
			solution.Order = append(solution.Order, e)
		}
		if r := s.residual(e); !r.Within(solution.slack) {
			solution.slack = 2 * agreement // the author's numbers agree no better
		}
	}
	slices.Sort(solution.Open)
	solution.findFloating()
	return solution
}

// orientation tells which root of a block the point is. Interchangeable names that share
// a double root are sent opposite ways, so that they part when it does.
func (m *machine) orientation(b block, typical []float64) float64 {
	sign := m.newton(b, pick(typical, b.slots)).orientation()
	for _, group := range m.Interchangeable {
		if at := slices.Index(group, b.slots[0]); sign == 0 && len(b.slots) == 1 && at >= 0 {
			return float64(1 - at%2*2)
		}
	}
	return sign
}

// carry takes rejected roots on through the rest of the plan.
func (s *Solution) carry(rejected []Rejected) []Rejected {
	for _, r := range rejected {
		w := s.walker(r.Point, 0)
		for i := range s.plan {
			switch step := &s.plan[i]; {
			case !slices.ContainsFunc(step.slots, w.unknown):
			case step.isOpen():
				w.set(step.slots, step.values)
			default:
				known := w.get(step.slots)
				if w.follow(step) {
					w.snapWhole(step.block)
				} else {
					w.set(step.slots, known)
				}
			}
		}
	}
	return rejected
}
