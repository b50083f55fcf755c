package solve

import (
	"math"
	"slices"
)

// maxCandidates bounds the unknowns that are tried as the open one.
const maxCandidates = 4

// leaveAnyOpen goes on when there are too few equations for any block. An unknown in no
// equation leads nowhere, so it waits until last, and its step is returned to be taken.
func (s *search) leaveAnyOpen() []step {
	idle := int32(-1)
	for slot := range int32(s.Slots) {
		switch {
		case !s.unknown(slot):
		case len(s.equationsOf[slot]) > 0 || len(s.conditionsOf[slot]) > 0:
			b := s.component([]int32{slot}, s.unknown)
			s.leaveOpen(b, b.slots, nil)
			return nil
		case idle < 0:
			idle = slot
		}
	}
	return []step{openStep(idle, generic(idle))}
}

// leaveOpen explores with an arbitrary value for one of the loose slots of a block.
// A root of the block, if one is known, gives a value that is sure to be in range.
func (s *search) leaveOpen(b block, loose []int32, root []float64) {
	defer func(before int) { s.nonzero = s.nonzero[:before] }(len(s.nonzero))
	scale := s.magnitudes(b, one)
	for _, slot := range s.likeliest(loose)[:min(len(loose), maxCandidates)] {
		at := slices.Index(b.slots, slot)
		size := scale[at] * generic(slot)
		values := []float64{size, size / 2, math.Ceil(6 * size), size / 20, -size, 150 * size}
		if root != nil && root[at] != 0 {
			values = append(values, root[at])
		}
		if slices.ContainsFunc(values, func(value float64) bool { return s.try(openStep(slot, value)) }) {
			return
		}
		// Opening another unknown must not succeed just because this one can vanish.
		s.nonzero = append(s.nonzero, slot)
	}
}

func openStep(slot int32, value float64) step {
	return step{block: block{slots: []int32{slot}}, values: []float64{value}, remote: true}
}

// generic returns a number a little above 1 that is unlikely to be related to any other.
func generic(slot int32) float64 {
	return 1.1 + 0.4*math.Abs(math.Sin(float64(slot+1)*math.E))
}

// findFloating moves the open unknowns to see what follows them. If they cannot
// be moved, nothing found after them is vouched for.
func (s *Solution) findFloating() {
	if len(s.Open) == 0 {
		return
	}
	near, ok := s.Nearby(nil, 0.2, 1)
	for _, step := range s.plan[slices.IndexFunc(s.plan, func(s step) bool { return s.isOpen() }):] {
		for _, slot := range step.slots {
			if !step.isOpen() && (!ok || math.Abs(near[slot]-s.Point[slot]) > agreement*s.typical()[slot]) {
				s.Floating = append(s.Floating, slot)
			}
		}
	}
	slices.Sort(s.Floating)
}
