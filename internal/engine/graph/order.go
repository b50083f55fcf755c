package graph

import (
	"cmp"
	"container/heap"
	"slices"
)

// order returns the formulas that are connected to a sought unknown, arranged to
// keep the frontier narrow: the unknowns that earlier formulas share with later.
//
// It works outwards from the sought unknowns, one block (biconnected component)
// at a time. Side branches are finished as soon as they are met, lightest first,
// which suits trees. Within a block it takes the formula that widens the frontier
// least, which suits ladders and meshes.
func order(s System) []int {
	o := newOrderer(s)
	for _, u := range s.Sought {
		if v := len(s.Formulas) + u; o.vertices[v].seen == 0 {
			o.explore(v)
			for _, b := range o.open(v).blocks {
				o.sweep(b)
			}
		}
	}
	return o.placed
}

// An orderer's vertices are the formulas and then the unknowns.
type orderer struct {
	vertices []vertex
	clock    int
	unfiled  []int // explored vertices that have no block yet
	placed   []int
}

type vertex struct {
	links  []int
	seen   int // when the exploration came here
	block  *block
	done   bool // a formula is placed, an unknown has reached the frontier
	left   int  // for an unknown, its formulas that are not placed
	growth int  // for a formula, how much it would widen the frontier
}

type block struct {
	size    int // vertices in the block and all that hangs from it
	reached bool
	waiting queue
}

// A branch is the blocks that one unknown leads to, lightest first.
type branch struct {
	size   int
	blocks []*block
}

func newOrderer(s System) *orderer {
	o := &orderer{vertices: make([]vertex, len(s.Formulas)+s.Unknowns)}
	for f, formula := range s.Formulas {
		for _, row := range formula.Rows {
			for _, e := range row {
				v := len(s.Formulas) + e.Unknown
				if u := &o.vertices[v]; u.left == 0 || u.links[u.left-1] != f {
					u.links = append(u.links, f)
					u.left++
					o.vertices[f].links = append(o.vertices[f].links, v)
					o.vertices[f].growth++
				}
			}
		}
	}
	return o
}

// explore finds the blocks below v by depth-first search. It returns the size of
// v's subtree, and the earliest vertex that the subtree is linked to.
func (o *orderer) explore(v int) (size, earliest int) {
	o.clock++
	o.vertices[v].seen = o.clock
	o.unfiled = append(o.unfiled, v)
	size, earliest = 1, o.clock
	for _, w := range o.vertices[v].links {
		if seen := o.vertices[w].seen; seen != 0 {
			earliest = min(earliest, seen)
			continue
		}
		mark := len(o.unfiled)
		below, reach := o.explore(w)
		size, earliest = size+below, min(earliest, reach)
		if reach >= o.vertices[v].seen {
			b := &block{size: below}
			for _, member := range o.unfiled[mark:] {
				o.vertices[member].block = b
			}
			o.unfiled = o.unfiled[:mark]
		}
	}
	return size, earliest
}

// sweep places the formulas of b and of all that hangs from it.
func (o *orderer) sweep(b *block) {
	for b != nil {
		var trunk *block // outweighs all the rest, so it waits until the end
		for len(b.waiting) > 0 {
			for _, next := range o.place(heap.Pop(&b.waiting).(candidate).formula) {
				// Of two such blocks, the lighter hangs from the heavier.
				if 2*next.size > b.size && (trunk == nil || next.size < trunk.size) {
					trunk, next = next, trunk
				}
				o.sweep(next)
			}
		}
		b = trunk
	}
}

// place puts f next, unless it has a place, and returns the blocks it leads to.
func (o *orderer) place(f int) []*block {
	if o.vertices[f].done {
		return nil
	}
	o.vertices[f].done = true
	o.placed = append(o.placed, f)
	var branches []branch
	for _, v := range o.vertices[f].links {
		u := &o.vertices[v]
		if !u.done {
			branches = append(branches, o.open(v))
		}
		if u.left--; u.left == 1 {
			o.promote(u.links) // the last formula takes u off the frontier
		}
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return a.size - b.size })
	var blocks []*block
	for _, b := range branches {
		blocks = append(blocks, b.blocks...)
	}
	return blocks
}

// open brings the unknown v to the frontier.
func (o *orderer) open(v int) branch {
	u := &o.vertices[v]
	u.done = true
	o.promote(u.links)
	var found branch
	for _, f := range u.links {
		if b := o.vertices[f].block; !b.reached {
			b.reached = true
			found = branch{found.size + b.size, append(found.blocks, b)}
		}
	}
	slices.SortStableFunc(found.blocks, func(a, b *block) int { return a.size - b.size })
	return found
}

// promote notes that the formulas now widen the frontier by one less.
func (o *orderer) promote(formulas []int) {
	o.clock++
	for _, f := range formulas {
		if v := &o.vertices[f]; !v.done {
			v.growth--
			heap.Push(&v.block.waiting, candidate{f, v.growth, o.clock})
		}
	}
}

type candidate struct{ formula, growth, since int }

// A queue is a heap with the least growth on top, then the longest wait.
type queue []candidate

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(c any)   { *q = append(*q, c.(candidate)) }

func (q queue) Less(i, j int) bool {
	return cmp.Or(q[i].growth-q[j].growth, q[i].since-q[j].since, q[i].formula-q[j].formula) < 0
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
