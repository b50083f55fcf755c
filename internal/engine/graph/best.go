package graph

import "cmp"

// Best returns a solution with the greatest progress, in the author's order.
// Of two such, it prefers the one with the most recently shown formula that the
// other lacks, then the one with less weight left to show, then the one with the
// author's earliest formula that the other lacks.
func (g *Graph) Best(shown Shown) []int { return g.withCore(g.choices(shown)) }

// choices returns the formulas of the best solution that are not in the core.
func (g *Graph) choices(shown Shown) []int {
	if g.root == accept {
		return nil
	}
	t := g.tallies.Get().(*tally)
	defer t.release()
	t.show(shown)
	rate := t.largest()
	for i := firstChoice; i < len(g.nodes); i++ {
		n := g.nodes[i]
		best := path{t.taking(n), true, max(t.recency[n.formula], t.paths[n.take].latest)}
		if n.skip != reject && !t.prefers(best, n, rate) {
			best = t.paths[n.skip]
			best.takes = false
		}
		t.paths[i] = best
	}
	var taken []int
	for at := t.nextTaken(g.root); at != accept; at = t.nextTaken(g.nodes[at].take) {
		taken = append(taken, int(g.nodes[at].formula))
	}
	return taken
}

// prefers reports whether the path that takes the formula of n is better than
// the one that skips it.
func (t *tally) prefers(take path, n node, rate share) bool {
	skip := t.paths[n.skip]
	order := cmp.Or(take.compareAt(rate, skip.share), take.latest-skip.latest)
	if order == 0 && take.latest > 0 {
		order = t.compareBy(n, func(f int32) int { return t.recency[f] })
	}
	if order == 0 {
		order = cmp.Compare(skip.total-skip.earned, take.total-take.earned)
	}
	if order == 0 {
		order = t.compareBy(n, func(f int32) int { return len(t.weights) - int(f) })
	}
	return order > 0
}

// compareBy compares the paths that take and skip the formula of n by the highest
// rank among the formulas that only one of them has. It walks them until they meet.
func (t *tally) compareBy(n node, rank func(formula int32) int) int {
	takeRank, skipRank := rank(n.formula), 0
	for take, skip := t.nextTaken(n.take), t.nextTaken(n.skip); take != skip; {
		a, b := t.nodes[take], t.nodes[skip]
		switch {
		case min(take, skip) != accept && a.formula == b.formula:
			take, skip = t.nextTaken(a.take), t.nextTaken(b.take)
		case take > skip:
			take, takeRank = t.nextTaken(a.take), max(takeRank, rank(a.formula))
		default:
			skip, skipRank = t.nextTaken(b.take), max(skipRank, rank(b.formula))
		}
	}
	return takeRank - skipRank
}

// nextTaken follows the best path from a node to the first that it takes, or to
// accept.
func (t *tally) nextTaken(at int32) int32 {
	for at != accept && !t.paths[at].takes {
		at = t.nodes[at].skip
	}
	return at
}
