package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
)

// A path is the points near the solution point at which some equations hold.
type path struct {
	equations []linear.Equation
	bound     []int32 // one quantity for each equation, which follows the others
	free      []int32 // quantities that move as they like; those of the claim are added
	claim     *judge.Claim
	slack     float64 // of the equations
	mustMove  bool    // every quantity that the claim mentions has to move
}

// staysTrue moves along a path and reports whether the claim stays true.
func (w *worker) staysTrue(p path) bool {
	const trials = 8
	for _, slot := range p.claim.Mentions {
		if !slices.Contains(p.bound, slot) {
			p.free = appendNew(p.free, slot)
		}
	}
	defer w.goBack(p.free, p.bound)

	// An exact claim betrays itself after the smallest move. One with rounded numbers
	// must go far enough for a curve to part from its tangent.
	slack, needed := max(p.slack, p.claim.Slack), 1
	if slack > 0 {
		needed = 2
	}
	spread, confirmed := min(max(40*slack, 0.02), 0.3), 0
	for trial := 0; trial < trials && confirmed < needed; trial++ {
		if !w.budget.Spend(4 * (1 + len(p.equations)*(4+len(p.equations)*len(p.equations)/64))) {
			return false
		}
		w.goBack(p.bound)
		for _, slot := range p.free {
			w.x[slot] = w.model.Point[slot] + w.model.Size[slot]*spread*direction(slot, trial)
		}
		solved := w.newton.Solve(p.equations, p.bound, w.x, w.model.Size)
		r := w.tape.Residual(p.claim.Expr, w.x)
		if _, far := w.distances(p.bound); !solved || !r.Defined() || far > 0.6 {
			spread /= 3 // it left the domain, or may have reached another root
			continue
		}
		least, most := w.distances(p.claim.Mentions)
		if !p.mustMove {
			_, driven := w.distances(p.free) // a rounded premise drifts with whatever moves in it
			most = max(most, driven)
		}
		r.Value -= p.claim.Residual.Value
		if p.mustMove && least < expr.Same || !r.Within(slack*most+expr.Same) {
			return false
		}
		confirmed++
	}
	return confirmed > 0
}

// distances returns how far the nearest and the farthest of some quantities have moved, for their size.
func (w *worker) distances(slots []int32) (least, most float64) {
	least = math.Inf(1)
	for _, slot := range slots {
		d := math.Abs(w.x[slot]-w.model.Point[slot]) / w.model.Size[slot]
		least, most = min(least, d), max(most, d)
	}
	return least, most
}

func (w *worker) goBack(groups ...[]int32) {
	for _, slots := range groups {
		for _, slot := range slots {
			w.x[slot] = w.model.Point[slot]
		}
	}
}

// direction returns a number between 0.5 and 1 in size that looks random, but is always the same.
func direction(slot int32, trial int) float64 {
	h := (uint64(slot)<<8 + uint64(trial) + 1) * 0x9e3779b97f4a7c15
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	size := 0.5 + float64(h>>12)/(1<<53)
	if h&(1<<11) != 0 {
		return -size
	}
	return size
}
