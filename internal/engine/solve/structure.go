package solve

import "slices"

// A matching gives unknowns an equation each.
type matching struct {
	*search
	equationOf []int // by slot, or -1
	visited    []int // by slot, the last visit
	visit      int
}

// smallestBlock returns the fewest unknowns that as many equations are about, if there are any.
func (s *search) smallestBlock() (block, bool) {
	m := s.match()
	for limit := 2; limit < 2*(s.Slots-len(s.trail)); limit *= 2 {
		var best []int32
		for slot := range int32(s.Slots) {
			if closed := m.closure(slot, limit); closed != nil && (best == nil || len(closed) < len(best)) {
				if best = closed; len(best) <= limit/2+1 {
					break // a smaller one would have been found under the last limit
				}
			}
		}
		if best != nil {
			slices.Sort(best)
			return block{slices.Sorted(slices.Values(pick(m.equationOf, best))), best}, true
		}
	}
	return block{}, false
}

// match takes the equations with the fewest unknowns first, since they make the smallest blocks.
func (s *search) match() *matching {
	m := &matching{search: s, equationOf: slices.Repeat([]int{-1}, s.Slots), visited: make([]int, s.Slots)}
	var pending []int
	for e, unknowns := range s.unknowns {
		if unknowns > 1 {
			pending = append(pending, e)
		}
	}
	slices.SortStableFunc(pending, func(a, b int) int { return s.unknowns[a] - s.unknowns[b] })
	for _, e := range pending {
		m.visit++
		m.augment(e)
	}
	return m
}

func (m *matching) augment(equation int) bool {
	slots := m.slotsOf[equation]
	m.budget.Spend(4 * len(slots))
	at := slices.IndexFunc(slots, func(slot int32) bool { return m.unknown(slot) && m.equationOf[slot] < 0 })
	if at < 0 {
		at = slices.IndexFunc(slots, func(slot int32) bool { return m.enter(slot) && m.augment(m.equationOf[slot]) })
	}
	if at >= 0 {
		m.equationOf[slots[at]] = equation
	}
	return at >= 0
}

// enter reports whether a slot is unknown and new to this visit.
func (m *matching) enter(slot int32) bool {
	if !m.unknown(slot) || m.visited[slot] == m.visit {
		return false
	}
	m.visited[slot] = m.visit
	return true
}

// closure returns the unknowns that one depends on, or nil if they are too many or one has no
// equation. The smallest closure is a strongly connected component.
func (m *matching) closure(slot int32, limit int) []int32 {
	if m.visit++; !m.enter(slot) {
		return nil
	}
	closed := []int32{slot}
	for i := 0; i < len(closed); i++ {
		equation := m.equationOf[closed[i]]
		if equation < 0 || len(closed) > limit {
			return nil
		}
		m.budget.Spend(len(m.slotsOf[equation]))
		for _, next := range m.slotsOf[equation] {
			if m.enter(next) {
				closed = append(closed, next)
			}
		}
	}
	return closed
}

// widen adds to a block every other equation over the same unknowns.
func (s *search) widen(b block) block {
	outside := func(slot int32) bool { return s.unknown(slot) && !slices.Contains(b.slots, slot) }
	var equations []int
	for _, slot := range b.slots {
		equations = append(equations, s.equationsOf[slot]...)
	}
	slices.Sort(equations)
	b.equations = slices.DeleteFunc(slices.Compact(equations), func(e int) bool { return slices.ContainsFunc(s.slotsOf[e], outside) })
	return b
}

// likeliest orders unknowns by how likely each is to be a parameter that cancels: one that
// is not sought, that no equation defines, and that many use.
func (m *model) likeliest(slots []int32) []int32 {
	type candidate struct {
		slot  int32
		doubt int
	}
	candidates := make([]candidate, len(slots))
	for i, slot := range slots {
		doubt := -len(m.equationsOf[slot])
		if slices.ContainsFunc(m.equationsOf[slot], func(e int) bool { return m.defines(e, slot) }) {
			doubt += len(m.Equations)
		}
		if slices.Contains(m.Sought, slot) {
			doubt += 2 * len(m.Equations)
		}
		candidates[i] = candidate{slot, doubt}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.doubt - b.doubt })
	ordered := make([]int32, len(slots))
	for i, c := range candidates {
		ordered[i] = c.slot
	}
	return ordered
}

func (m *model) defines(equation int, slot int32) bool {
	left, _ := m.Equations[equation].Operands()
	lone, ok := left.Lone()
	return ok && lone == slot
}
