package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
)

// A search looks for the smallest sets of rows whose gradients combine to a claim's,
// apart from the columns of held quantities. It is Gaussian elimination with
// backtracking: each row that it takes clears one column of what is left of the
// claim's gradient, so it only visits rows that can matter.
type search struct {
	worker       *worker
	model        *judge.Model
	at           *linearisation
	claim        *judge.Claim
	holdsNumbers bool // it may hold any quantity that has a number, not only given zeros
	hasNumbers   bool // the claim has a number that could stand for one
	flat         bool // the claim has no slope in some quantity that it mentions

	*trail
	explored, limit int // sets of up to explored rows have failed; those over limit wait
	gaveUp          bool
	deeper          bool // the limit turned some branch back
	found           []derivation
}

// A trail is how a search has come to the present rows. Each search leaves it empty for the next.
type trail struct {
	rows      []int
	pinned    []int32 // columns that this branch has decided to hold
	queue     []int   // rows that each level has tried
	mentioned slotSet // by the claim
}

// maxTies bounds the equally small derivations that are compared.
const maxTies = 16

// The sets of rows grow exponentially in a tangled problem once anything may be held.
// Those of up to sureRows are all tried, and larger ones up to a number that depends on the claim.
const sureRows = 4

// largeSetsFor returns how many large sets to try for a claim. One number cannot carry
// much working, and fitting one is how steps are faked, so it gets few.
func largeSetsFor(c *judge.Claim) int {
	if countCoefficients(c.Expr) <= 1 {
		return 100
	}
	return 20_000
}

// countLargeSet counts a set of rows against those allowed, and reports whether they have run out.
func (s *search) countLargeSet() bool {
	if s.holdsNumbers && s.limit > sureRows {
		// A chain offers no choice, however long it is.
		s.worker.largeSets -= min(len(s.queue)-len(s.rows)+len(s.pinned), 1)
		s.gaveUp = s.worker.largeSets < 0
	}
	return s.gaveUp
}

func (s *search) run(gradient linear.Vector, most int) []derivation {
	s.worker.basis.Undo(linear.Mark{})
	s.trail = &s.worker.trail
	s.mentioned.fresh()
	for _, slot := range s.claim.Mentions {
		s.mentioned.add(slot)
	}
	for s.limit = 1; ; s.explored, s.limit = s.limit, min(s.limit+max(s.limit-4, 1), most) {
		s.deeper = false
		if s.extend(gradient); len(s.found) > 0 || !s.deeper || s.limit >= most || s.worker.budget.Spent() || s.gaveUp {
			return s.found
		}
	}
}

// extend goes on from the present rows, which leave rest of the claim's gradient unexplained.
func (s *search) extend(rest linear.Vector) {
	if column, ok := s.mustClear(rest); ok {
		s.branch(rest, column)
		return
	}
	if len(s.rows) > s.explored && s.accept(rest) || !s.holdsNumbers {
		return
	}
	if len(s.rows) == s.limit {
		s.deeper = true
		return
	}
	if s.somePinned(func(slot int32) bool { return slices.Contains(s.pinned, slot) }) {
		return // more rows would only pin it harder
	}
	// A quantity that the claim has no slope in still needs a row to explain it.
	for _, slot := range s.claim.Mentions {
		if !s.claim.Slope.Has(slot) && s.uses(slot) == 0 {
			s.branch(rest, slot)
			break
		}
	}
	// Holding all the rest failed, so one of it must be eliminated instead. Students
	// eliminate unknowns; a given is eliminated only between two or three formulas.
	before := len(s.pinned)
	for _, e := range rest {
		if (s.worker.isUnknown(e.Column) || len(s.rows) < 3) && !slices.Contains(s.pinned, e.Column) {
			s.branch(rest, e.Column)
			s.pinned = append(s.pinned, e.Column)
		}
	}
	s.pinned = s.pinned[:before]
}

// mustClear picks, of the columns that cannot be held, the one with the fewest rows to try.
func (s *search) mustClear(rest linear.Vector) (column int32, ok bool) {
	fewest, quantities := math.MaxInt, s.model.Quantities
	for _, e := range rest {
		if rows := len(quantities[e.Column].Rows); rows < fewest && !s.canHold(e.Column) {
			column, fewest = e.Column, rows
		}
	}
	return column, fewest < math.MaxInt
}

func (s *search) canHold(slot int32) bool {
	if s.holdsNumbers {
		return !s.mentioned.has(slot) && !s.model.IsSymbolic(slot) && (s.hasNumbers || s.worker.notes.Has(slot))
	}
	return s.at.keepsZeros && s.worker.tracer.isGivenZero(slot) && !s.mentioned.has(slot)
}

// branch tries each row that can clear a column: one that has the column, or that gains
// it from the rows already taken. A row that has been tried is left out of later branches.
func (s *search) branch(rest linear.Vector, column int32) {
	if len(s.rows) >= s.limit {
		s.deeper = true
		return
	}
	tried := len(s.queue)
	s.tryRowsOf(column, rest, column)
	var room [16]int32
	leading := append(room[:0], column)
	for i := s.worker.basis.Len() - 1; i >= 0; i-- {
		if v := s.worker.basis.Vector(i); slices.ContainsFunc(leading, func(c int32) bool { return v.Has(c) }) {
			leading = append(leading, s.worker.basis.Pivot(i))
			s.tryRowsOf(s.worker.basis.Pivot(i), rest, column)
		}
	}
	for _, row := range s.queue[tried:] {
		s.worker.taken[row] = false
	}
	s.queue = s.queue[:tried]
}

func (s *search) tryRowsOf(slot int32, rest linear.Vector, column int32) {
	for _, row := range s.model.Quantities[slot].Rows {
		if s.worker.taken[row] || len(s.rows) >= s.limit || !s.worker.budget.Spend(1+len(s.rows)/8) {
			continue
		}
		mark := s.worker.basis.Mark()
		if reduced := s.worker.basis.Reduce(s.at.slopes[row]); reduced.Has(column) {
			if s.countLargeSet() {
				s.worker.basis.Undo(mark)
				return
			}
			s.worker.taken[row], s.queue, s.rows = true, append(s.queue, row), append(s.rows, row)
			s.worker.basis.Push(reduced, column)
			s.extend(s.worker.basis.ReduceFrom(rest, len(s.rows)-1))
			s.rows = s.rows[:len(s.rows)-1]
		}
		s.worker.basis.Undo(mark)
	}
}

// uses counts the present rows that a quantity is written in.
func (s *search) uses(slot int32) int {
	n := 0
	for _, row := range s.rows {
		if slices.Contains(s.model.Rows[row].Slots, slot) {
			n++
		}
	}
	return n
}

// somePinned reports whether the rows and the held quantities nail down a quantity that
// the claim mentions. Its name in the claim is then decoration.
func (s *search) somePinned(held func(int32) bool) bool {
	defer s.worker.basis.Undo(s.worker.basis.Mark())
	for i := s.worker.basis.Len() - 1; i >= 0; i-- {
		pivot := s.worker.basis.Pivot(i)
		moves := func(e linear.Entry) bool { return e.Column != pivot && !held(e.Column) }
		if s.mentioned.has(pivot) && !slices.ContainsFunc(s.worker.basis.ReduceFrom(s.worker.basis.Vector(i), i+1), moves) {
			return true
		}
	}
	return false
}

// leavesFree reports whether any quantity of the rows is neither solved for nor held.
// Most sets leave none, and this tells so sooner than [search.somePinned].
func (s *search) leavesFree(rest linear.Vector) bool {
	basis, bound := &s.worker.basis, s.worker.stamps.fresh()
	for _, e := range rest {
		bound.add(e.Column)
	}
	for i := range basis.Len() {
		bound.add(basis.Pivot(i))
	}
	for i := basis.Len() - 1; i >= 0; i-- {
		for _, e := range basis.Vector(i) {
			if !bound.has(e.Column) {
				return true
			}
		}
	}
	return false
}

// A slotSet is a set of quantities that is emptied at no cost.
type slotSet struct {
	added []int // by slot: the use of the set in which it last was
	use   int
}

func (s *slotSet) fresh() *slotSet     { s.use++; return s }
func (s *slotSet) add(slot int32)      { s.added[slot] = s.use }
func (s *slotSet) has(slot int32) bool { return s.added[slot] == s.use }

// accept tests the present rows with the rest held, and keeps them if they derive the claim.
func (s *search) accept(rest linear.Vector) bool {
	isHeld := func(slot int32) bool {
		if rest.Has(slot) {
			return true
		}
		// Where a slope vanishes by accident, a quantity that nothing could cancel is held all the same.
		return s.canHold(slot) && !s.worker.basis.IsPivot(slot) && (s.worker.tracer.isGivenZero(slot) || s.uses(slot) == 1)
	}
	if !s.leavesFree(rest) || s.somePinned(rest.Has) || s.somePinned(isHeld) {
		return false
	}
	var room [16]int32
	d, free := derivation{rows: slices.Clone(s.rows)}, room[:0]
	for _, row := range s.rows {
		for _, slot := range s.model.Rows[row].Slots {
			switch {
			case isHeld(slot):
				d.held = appendNew(d.held, slot)
			case s.needsConfirming() && !s.worker.basis.IsPivot(slot):
				free = appendNew(free, slot)
			}
		}
	}
	if !s.worker.hasNumbersFor(s.claim, &d) || s.needsConfirming() && !s.confirm(free) {
		return false
	}
	if len(s.rows) < s.limit {
		s.limit, s.found = len(s.rows), s.found[:0]
	}
	if len(s.found) < maxTies {
		s.found = append(s.found, d)
	}
	return true
}

// needsConfirming reports whether matching gradients could be an accident. They are
// none at a generic point, if the claim's quantities did move to get there.
func (s *search) needsConfirming() bool {
	return s.holdsNumbers || s.flat || slices.ContainsFunc(s.claim.Mentions, func(slot int32) bool { return s.at.point[slot] == s.model.Point[slot] })
}

func (s *search) confirm(free []int32) bool {
	path := path{equations: make([]linear.Equation, 0, 8), bound: make([]int32, 0, 8), free: free, claim: s.claim, mustMove: true}
	for i, row := range s.rows {
		path.equations, path.bound = append(path.equations, linear.Equation{Expr: s.model.Rows[row].Expr}), append(path.bound, s.worker.basis.Pivot(i))
	}
	return s.worker.staysTrue(path)
}

func appendNew[T comparable](set []T, x T) []T {
	if slices.Contains(set, x) {
		return set
	}
	return append(set, x)
}
