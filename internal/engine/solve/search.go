package solve

import (
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
)

const maxRejected = 16

// A search walks the tree of roots depth first. It has one point, and undoes its changes to go back.
type search struct {
	machine
	effort  int
	sampled bool // some block was searched from random starts

	unknowns []int   // by equation, how many it has left
	trail    []int32 // the known slots, in the order found
	plan     []step
	queues   [kinds][]single
	taken    [kinds]int // from each queue
	nonzero  []int32    // slots that must not vanish
	probing  bool       // only asking whether a branch has a solution

	found     []outcome
	rejected  []Rejected
	sensitive bool
	failure   error // of the branch that got furthest
	furthest  int
}

// An outcome is an accepted point and the way to it.
type outcome struct {
	point []float64
	plan  []step
}

// run searches a model. The effort multiplies the starts in each block.
func run(ctx context.Context, m *model, effort int) *search {
	s := &search{
		machine: machine{model: m, budget: budget.New(ctx, Operations), x: slices.Repeat([]float64{math.NaN()}, m.Slots)},
		effort:  effort, furthest: -1,
		unknowns: make([]int, len(m.Equations)), plan: make([]step, 0, max(m.Slots-len(m.Givens), 0)),
	}
	for _, given := range m.Givens {
		if s.unknown(given.Slot) {
			s.trail = append(s.trail, given.Slot)
		}
		s.x[given.Slot] = given.Value
	}
	if s.start() {
		s.explore()
	}
	if m.Effort != nil {
		m.Effort.Spend(Operations - s.budget.Left())
	}
	return s
}

// start queues what the givens make ready, and reports whether they pass their own checks.
func (s *search) start() bool {
	var complete []int
	for e, slots := range s.slotsOf {
		for _, slot := range slots {
			if s.unknown(slot) {
				s.unknowns[e]++
			}
		}
		if s.unknowns[e] == 0 {
			complete = append(complete, e)
		}
		s.enqueue(e)
	}
	conditions := make([]int, len(s.Conditions))
	for i := range conditions {
		conditions[i] = i
	}
	return s.check(complete, conditions, false)
}

func (s *search) enqueue(equation int) {
	if s.unknowns[equation] != 1 {
		return
	}
	slots := s.slotsOf[equation]
	at := slices.IndexFunc(slots, s.unknown)
	if at < 0 {
		return // the same step has set that one too
	}
	ready := single{block{[]int{equation}, slots[at : at+1]}, expr.Isolate(s.Equations[equation], slots[at])}
	s.budget.Spend(20 * len(s.Equations[equation]))
	kind := s.kind(ready)
	s.queues[kind] = append(s.queues[kind], ready)
}

// explore finds the accepted points that extend the present one. It recurs only where
// several roots pass the checks at hand.
func (s *search) explore() {
	for !s.budget.Spent() {
		if len(s.trail) >= s.Slots {
			s.budget.Spend(20 * s.Slots)
			s.found = append(s.found, outcome{slices.Clone(s.x), slices.Clone(s.plan)})
			return
		}
		roots, ok := s.nextSingle()
		if !ok {
			roots = s.nextBlock()
		}
		if len(roots) > 1 {
			roots = slices.DeleteFunc(roots, func(root step) bool {
				defer s.undo(s.mark())
				return !s.take(root)
			})
		}
		if len(roots) != 1 {
			s.choose(roots)
			return
		}
		if !s.take(roots[0]) {
			return
		}
	}
}

// nextSingle returns the roots of the best equation with one unknown, if there is such an equation.
func (s *search) nextSingle() (roots []step, ok bool) {
	for kind, queue := range s.queues {
		for _, next := range queue[s.taken[kind]:] {
			if s.taken[kind]++; !s.unknown(next.slots[0]) {
				continue
			}
			if roots, vacuous := s.singleRoots(next); !vacuous {
				return s.some(roots, next.block), true
			}
		}
	}
	return nil, false
}

// nextBlock returns the roots of the smallest block that has isolated ones. Failing
// that, it explores with an unknown left open, and returns nothing.
func (s *search) nextBlock() []step {
	square, ok := s.smallestBlock()
	if !ok {
		return s.leaveAnyOpen()
	}
	if len(square.slots) > maxBlock {
		s.budget.Spend(s.budget.Left())
		return nil
	}
	b := s.widen(square)
	found := s.survey(b)
	if found.roots == nil && found.loose == nil && len(b.equations) > len(square.equations) {
		return s.some(s.survey(square).roots, b) // these will show which equation disagrees
	}
	if found.loose != nil {
		if whole := s.component(b.slots, s.unknown); len(whole.slots) > len(b.slots) && len(whole.slots) <= maxBlock {
			if wider := s.survey(whole); wider.roots != nil || wider.loose != nil {
				b, found = whole, wider
			}
		}
	}
	if found.isFamily() {
		s.leaveOpen(b, found.loose, found.family)
		return nil
	}
	return s.some(found.roots, b)
}

// choose explores each root in turn, up to the first rank that has a solution.
func (s *search) choose(roots []step) {
	// Beside a solution that is already known, one more is enough to tell of an ambiguity.
	thorough := !s.probing && (len(s.found) == 0 || len(s.Interchangeable) > 0)
	solved, rank := false, 0
	for _, root := range roots {
		switch {
		case !solved || thorough && root.rank == rank:
			solved, rank = s.try(root) || solved, root.rank
		case thorough && !root.remote:
			before := len(s.found)
			s.probing = true
			s.sensitive = s.try(root) || s.sensitive
			s.probing, s.found = false, s.found[:before]
		}
	}
}

// try explores one root and comes back. It reports whether it found a solution.
func (s *search) try(root step) bool {
	defer s.undo(s.mark())
	found, rejected := len(s.found), len(s.rejected)
	if s.take(root) {
		s.explore()
	}
	if len(s.found) == found && root.remote {
		s.rejected = s.rejected[:rejected]
	}
	return len(s.found) > found
}

// take makes a root part of the point, and reports whether all that can now be checked holds.
func (s *search) take(root step) bool {
	s.set(root.slots, root.values)
	s.trail, s.plan = append(s.trail, root.slots...), append(s.plan, root)
	var complete, conditions []int
	degenerate := false
	for _, slot := range root.slots {
		for _, e := range s.equationsOf[slot] {
			if s.unknowns[e]--; s.unknowns[e] == 0 && !slices.Contains(root.equations, e) {
				complete = append(complete, e)
			}
			s.enqueue(e)
		}
		conditions = append(conditions, s.conditionsOf[slot]...)
		degenerate = degenerate || s.x[slot] == 0 && slices.Contains(s.nonzero, slot)
	}
	return !degenerate && s.check(complete, conditions, !root.remote)
}

// A mark is a place in the search to come back to.
type mark struct {
	trail, plan   int
	queued, taken [kinds]int
}

func (s *search) mark() mark {
	m := mark{trail: len(s.trail), plan: len(s.plan), taken: s.taken}
	for kind, queue := range s.queues {
		m.queued[kind] = len(queue)
	}
	return m
}

func (s *search) undo(to mark) {
	for _, slot := range s.trail[to.trail:] {
		s.forget(slot)
		for _, e := range s.equationsOf[slot] {
			s.unknowns[e]++
		}
	}
	s.trail, s.plan, s.taken = s.trail[:to.trail], s.plan[:to.plan], to.taken
	for kind := range s.queues {
		s.queues[kind] = s.queues[kind][:to.queued[kind]]
	}
}
