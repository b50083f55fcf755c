package graph

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
)

// none stands for a position or a state that leads to no solution.
const none = -1

// A state stands for the sets of formulas, chosen from the levels so far, that
// the same choices at later levels complete to a solution.
type state struct {
	position int32
	// rivals are the positions of the set less one of its formulas. The set is
	// minimal only if they all fail, which proves each formula needed.
	rivals []int32
}

// A fork gives the states of the next layer that follow from one of this layer.
type fork struct{ skip, take int32 }

// A layer holds the distinct positions and states between two levels.
type layer struct {
	positions []position
	states    []state
}

// A table numbers distinct values by their keys.
type table[T any] struct {
	values []T
	index  map[string]int32
}

// intern returns the number for the key, and calls value if the key is new.
func (t *table[T]) intern(key []byte, value func() T) int32 {
	i, ok := t.index[string(key)]
	if !ok {
		if t.index == nil {
			t.index = map[string]int32{}
		}
		i = int32(len(t.values))
		t.index[string(key)], t.values = i, append(t.values, value())
	}
	return i
}

// A searcher decides the formulas level by level, in all ways at once.
//
// The first state of each layer has skipped every formula that it could, so it
// leads to a solution. Whatever else the budget cuts off, that state is kept.
type searcher struct {
	stepper
	reserve int // a quarter of the budget is shared out among the levels, so that one wide level leaves something for the rest
	exact   bool

	level     int
	from      layer
	moves     map[move]int32
	positions table[position]
	states    table[state]

	key    []byte
	rivals []int32
}

type move struct {
	position int32
	take     bool
}

func search(ctx context.Context, l *layout, operations int) (diagram, error) {
	s := &searcher{reserve: operations / 4, exact: true}
	s.budget, s.layout, s.marks = budget.New(ctx, operations), l, make([]int, len(l.unknown))
	var err error
	if s.outlook, err = lookAhead(ctx, l, &s.algebra); err != nil {
		return diagram{}, err
	}
	s.from = layer{[]position{s.start()}, []state{{}}}
	forks := make([][]fork, len(l.levels))
	for s.level = range l.levels {
		s.moves, s.positions, s.states = map[move]int32{}, table[position]{}, table[state]{}
		if forks[s.level], err = s.expand(ctx); err != nil {
			return diagram{}, err
		}
		s.from = layer{s.positions.values, s.states.values}
	}
	return newDiagram(l, forks, s.exact && !s.unsure), nil
}

// expand returns the forks of as many states as the budget allows.
func (s *searcher) expand(ctx context.Context) ([]fork, error) {
	if s.budget.Spent() {
		return s.expandFirst(), ctx.Err()
	}
	kept := s.reserve / len(s.levels) * (len(s.levels) - s.level)
	var forks []fork
	for i, from := range s.from.states {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i > 0 && s.budget.Left() < kept {
			s.exact = false
			break
		}
		forks = append(forks, fork{s.follow(from, false), s.follow(from, true)})
	}
	return forks, nil
}

// expandFirst follows the one path that is minimal with no need for rivals.
func (s *searcher) expandFirst() []fork {
	s.exact = false
	if len(s.from.states) == 0 {
		return nil
	}
	p := s.from.states[0].position
	if next := s.move(p, false); next != none {
		return []fork{{s.state(next, nil), none}}
	}
	return []fork{{none, s.state(s.move(p, true), nil)}}
}

// follow returns the state after taking or skipping the formula of this level.
func (s *searcher) follow(from state, take bool) int32 {
	s.budget.Spend(callCost + 2*len(from.rivals))
	next := s.move(from.position, take)
	if next == none {
		return none
	}
	s.rivals = s.rivals[:0]
	if take && !s.addRival(s.move(from.position, false), next) {
		return none
	}
	for _, r := range from.rivals {
		if !s.addRival(s.move(r, take), next) {
			return none
		}
	}
	slices.Sort(s.rivals)
	return s.state(next, slices.Compact(s.rivals))
}

// addRival reports false if the rival has caught up: some formula is idle.
func (s *searcher) addRival(rival, position int32) bool {
	if rival != none {
		s.rivals = append(s.rivals, rival)
	}
	return rival != position
}

// move returns the number of the position that follows from the given one.
func (s *searcher) move(from int32, take bool) int32 {
	to, ok := s.moves[move{from, take}]
	if ok {
		return to
	}
	to = none
	if p, ok := s.step(s.from.positions[from], s.level, take); ok {
		s.key = p.appendKey(s.key[:0])
		s.budget.Spend(len(s.key) / 8)
		to = s.positions.intern(s.key, func() position { return p })
	}
	s.budget.Spend(4 * callCost)
	s.moves[move{from, take}] = to
	return to
}

func (s *searcher) state(position int32, rivals []int32) int32 {
	if position == none {
		return none
	}
	s.budget.Spend(4*callCost + len(rivals))
	s.key = binary.AppendUvarint(s.key[:0], uint64(position))
	for _, r := range rivals {
		s.key = binary.AppendUvarint(s.key, uint64(r))
	}
	return s.states.intern(s.key, func() state { return state{position, slices.Clone(rivals)} })
}
