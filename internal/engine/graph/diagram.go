package graph

import "slices"

// A diagram is a zero-suppressed decision diagram. The formulas taken on a path
// from the root to accept, together with the core, are a solution.
type diagram struct {
	nodes []node // each after those that it leads to
	root  int32
	core  []int  // the formulas that are in every solution, which have no nodes
	roles []role // by formula
	exact bool
}

// A node asks whether a formula is in the solution. Taking it never rejects.
type node struct {
	formula int32
	fork
}

// The first two nodes are the ends of all paths.
const (
	reject = iota
	accept
	firstChoice
)

type role uint8

const (
	unused role = iota
	optional
	essential
)

// newDiagram drops the dead ends of a search, and merges what is left.
func newDiagram(l *layout, forks [][]fork, exact bool) diagram {
	d := diagram{nodes: make([]node, firstChoice), roles: make([]role, len(l.levelOf)), exact: exact}
	// After the last level nothing is known or needed, so there is one state.
	below := []int32{accept}
	for i, level := range slices.Backward(l.levels) {
		below = d.addLevel(level.formula, forks[i], below)
	}
	if d.root = below[0]; d.root == reject {
		// Slopes at the very edge of noise were judged both ways. All that is
		// still certain is that the formulas together are enough.
		d = diagram{nodes: d.nodes[:firstChoice], root: accept, roles: d.roles}
		for _, level := range l.levels {
			d.roles[level.formula] = essential
		}
	}
	for f, r := range d.roles {
		if r == essential {
			d.core = append(d.core, f)
		}
	}
	return d
}

// addLevel returns the nodes for the states of a layer, given those of the next.
func (d *diagram) addLevel(formula int, forks []fork, below []int32) []int32 {
	nodeOf := func(state int32) int32 {
		if state == none || int(state) >= len(below) { // cut off by the budget
			return reject
		}
		return below[state]
	}
	var skipped, taken bool
	for i, f := range forks {
		forks[i] = fork{nodeOf(f.skip), nodeOf(f.take)}
		skipped = skipped || forks[i].skip != reject
		taken = taken || forks[i].take != reject
	}
	switch {
	case taken && skipped:
		d.roles[formula] = optional
	case taken:
		d.roles[formula] = essential
	}
	nodes, made := make([]int32, len(forks)), map[fork]int32{}
	for i, f := range forks {
		switch {
		case f.take == reject:
			nodes[i] = f.skip
		case !skipped:
			nodes[i] = f.take
		default:
			if made[f] == reject {
				made[f] = int32(len(d.nodes))
				d.nodes = append(d.nodes, node{int32(formula), f})
			}
			nodes[i] = made[f]
		}
	}
	return nodes
}
