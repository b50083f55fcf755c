package graph

import (
	"encoding/binary"
	"slices"
)

// A position is all that the later levels need to know about a set of chosen
// formulas. It keeps only what they can use, so that many sets share a position.
type position struct {
	known  space // relations that the chosen rows imply
	needed space // what must still be determined, reduced modulo known
}

// A stepper moves positions from one level to the next.
type stepper struct {
	algebra
	*layout
	*outlook
	marks []int // by island: the last visit that found it relevant
	visit int
}

// start returns the position in which nothing is chosen.
func (s *stepper) start() position {
	var p position
	for _, c := range slices.Compact(slices.Sorted(slices.Values(s.sought))) {
		p.needed = append(p.needed, unit(c))
	}
	return p
}

// step takes or skips the formula of a level. It fails if all the later formulas
// together could not make up for what is missing.
func (s *stepper) step(p position, level int, take bool) (next position, ok bool) {
	if take {
		for _, row := range s.levels[level].rows {
			p = s.learn(p, row)
		}
	}
	live := s.levels[level].live
	if len(p.needed.from(live)) < len(p.needed) {
		return position{}, false
	}
	p.known = p.known.from(live)
	for _, m := range s.motions[level] {
		if p, ok = s.release(p, m); !ok {
			return position{}, false
		}
	}
	p.known = s.relevant(p, level)
	return p, true
}

func (s *stepper) learn(p position, row vector) position {
	news := s.reduce(row, p.known)
	if len(news) == 0 {
		return p
	}
	news = s.normalised(news)
	return position{s.extend(p.known, news), s.clear(p.needed, news, unit(news.pivot()))}
}

// release gives up what is not orthogonal to a motion that no later formula can
// stop. It fails if something needed moves and nothing known holds it.
func (s *stepper) release(p position, motion vector) (position, bool) {
	known, spent := s.orthogonal(p.known, motion)
	if spent != nil {
		return position{known, s.clear(p.needed, spent, motion)}, true
	}
	return p, !slices.ContainsFunc(p.needed, func(v vector) bool { return !s.dot(v, motion).isZero() })
}

// clear makes the needed vectors orthogonal to m by means of a known one.
func (s *stepper) clear(needed space, known, m vector) space {
	part, v := s.orthogonal(needed, m)
	if v == nil {
		return needed
	}
	v = s.subtract(nil, v, s.dot(v, m).over(s.dot(known, m)), known)
	return s.extend(part, s.reduce(v, part))
}

// relevant returns the known relations that later rows, or other such relations,
// connect to what is needed. This is what keeps the branches of a tree apart.
func (s *stepper) relevant(p position, level int) space {
	if len(p.known) == 0 || len(p.needed) == 0 {
		return nil
	}
	s.visit++
	for _, v := range p.needed {
		s.mark(v, level)
	}
	apart := slices.Clone(p.known)
	for before := 0; before != len(apart); {
		before = len(apart)
		apart = slices.DeleteFunc(apart, func(v vector) bool {
			if !s.marked(v, level) {
				return false
			}
			s.mark(v, level)
			return true
		})
	}
	if len(apart) == 0 {
		return p.known
	}
	return slices.DeleteFunc(slices.Clone(p.known), func(v vector) bool { return !s.marked(v, level) })
}

func (s *stepper) mark(v vector, level int) {
	s.budget.Spend(len(v))
	for _, t := range v {
		s.marks[s.island(t.column, level)] = s.visit
	}
}

func (s *stepper) marked(v vector, level int) bool {
	s.budget.Spend(len(v))
	return slices.ContainsFunc(v, func(t term) bool { return s.marks[s.island(t.column, level)] == s.visit })
}

// appendKey appends bytes that are the same for positions that differ by noise.
func (p position) appendKey(key []byte) []byte {
	for _, s := range []space{p.known, p.needed} {
		key = binary.AppendUvarint(key, uint64(len(s)))
		for _, v := range s {
			key = binary.AppendUvarint(key, uint64(len(v)))
			for _, t := range v {
				key = binary.AppendUvarint(key, uint64(t.column))
				key = binary.LittleEndian.AppendUint64(key, t.rounded())
			}
		}
	}
	return key
}
