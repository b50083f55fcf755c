package drawing

import (
	"cmp"
	"math"
	"slices"
)

// A place is where a node is drawn.
type place struct {
	width, height  float64
	x, y           float64 // of its centre
	ceiling, floor float64 // of its layer
	layer, index   int     // from the top, and from the left
	above, below   []*node
}

// A path is an edge from its upper end down through its bends.
type path struct {
	nodes    []*node
	downward bool // its arrow is at the lower end, since it closes a cycle
}

// A layout is a layered drawing in the manner of Sugiyama: cycles are broken, nodes are put
// in layers, layers are ordered to cut crossings, and nodes are drawn to their neighbours.
type layout struct {
	layers        [][]*node
	paths         []path
	width, height float64
}

// The least distances between nodes.
const (
	sideGap  = 22
	bendGap  = 12
	layerGap = 34
)

func arrange(nodes []*node, edges []edge) *layout {
	l := &layout{}
	l.stack(nodes, edges)
	l.untangle()
	l.align()
	return l
}

// stack gives each node its layer, and each edge a bend in every layer that it passes.
func (l *layout) stack(nodes []*node, edges []edge) {
	inputs := map[*node][]int{}
	for i, e := range edges {
		inputs[e.to] = append(inputs[e.to], i)
	}
	// A search from what is sought lists each node after its inputs. An edge that goes against the list closes a cycle.
	var sorted []*node
	position, seen := map[*node]int{}, map[*node]bool{}
	var visit func(n *node)
	visit = func(n *node) {
		if seen[n] {
			return
		}
		seen[n] = true
		for _, i := range inputs[n] {
			visit(edges[i].from)
		}
		position[n], sorted = len(sorted), append(sorted, n)
	}
	for _, n := range slices.Concat(slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.kind != sought }), nodes) {
		visit(n)
	}
	lower, upper := map[*node][]*node{}, map[*node][]*node{}
	for _, e := range edges {
		p := path{nodes: []*node{e.to, e.from}, downward: position[e.from] > position[e.to]}
		if p.downward {
			slices.Reverse(p.nodes)
		}
		top, bottom := p.nodes[0], p.nodes[1]
		lower[top], upper[bottom], l.paths = append(lower[top], bottom), append(upper[bottom], top), append(l.paths, p)
	}
	for _, n := range slices.Backward(sorted) {
		if n.kind == move {
			n.layer = max(n.layer, 1)
		}
		for _, m := range lower[n] {
			m.layer = max(m.layer, n.layer+1)
		}
	}
	// What leads to nothing sinks to where it is made.
	for _, n := range sorted {
		if upper[n] == nil && lower[n] != nil {
			n.layer = slices.MinFunc(lower[n], func(a, b *node) int { return a.layer - b.layer }).layer - 1
		}
	}
	for _, n := range sorted {
		l.put(n)
	}
	for i := range l.paths {
		l.thread(&l.paths[i])
	}
}

func (l *layout) put(n *node) {
	for len(l.layers) <= n.layer {
		l.layers = append(l.layers, nil)
	}
	n.index, l.layers[n.layer] = len(l.layers[n.layer]), append(l.layers[n.layer], n)
}

func (l *layout) thread(p *path) {
	top, bottom := p.nodes[0], p.nodes[1]
	p.nodes = p.nodes[:1]
	for layer := top.layer + 1; layer < bottom.layer; layer++ {
		b := &node{kind: bend, place: place{layer: layer}}
		l.put(b)
		p.nodes = append(p.nodes, b)
	}
	p.nodes = append(p.nodes, bottom)
	for i, n := range p.nodes[1:] {
		n.above, p.nodes[i].below = append(n.above, p.nodes[i]), append(p.nodes[i].below, n)
	}
}

// untangle sweeps down and up, sorts each layer by its neighbours in the one before, and keeps the best order.
func (l *layout) untangle() {
	const sweeps = 24
	best, fewest := l.order(), l.crossings()
	for sweep := 0; sweep < sweeps && fewest > 0; sweep++ {
		layers, neighbours := slices.All(l.layers), func(n *node) []*node { return n.above }
		if sweep%2 == 1 {
			layers, neighbours = slices.Backward(l.layers), func(n *node) []*node { return n.below }
		}
		for _, layer := range layers {
			sortByNeighbours(layer, neighbours)
		}
		for _, layer := range l.layers {
			swapNeighbours(layer, sweep%4 >= 2)
		}
		if n := l.crossings(); n < fewest {
			best, fewest = l.order(), n
		}
	}
	l.layers = best
	for _, layer := range l.layers {
		renumber(layer)
	}
}

func (l *layout) order() [][]*node {
	layers := make([][]*node, len(l.layers))
	for i, layer := range l.layers {
		layers[i] = slices.Clone(layer)
	}
	return layers
}

func renumber(layer []*node) {
	for i, n := range layer {
		n.index = i
	}
}

// sortByNeighbours leaves a node that has none in its place.
func sortByNeighbours(layer []*node, neighbours func(*node) []*node) {
	moving := slices.DeleteFunc(slices.Clone(layer), func(n *node) bool { return neighbours(n) == nil })
	centre := func(n *node) float64 { return mean(neighbours(n), func(m *node) float64 { return float64(m.index) }) }
	slices.SortStableFunc(moving, func(a, b *node) int { return cmp.Compare(centre(a), centre(b)) })
	for i, n := range layer {
		if neighbours(n) != nil {
			layer[i], moving = moving[0], moving[1:]
		}
	}
	renumber(layer)
}

func mean(nodes []*node, value func(*node) float64) float64 {
	sum := 0.0
	for _, n := range nodes {
		sum += value(n)
	}
	return sum / float64(len(nodes))
}

// swapNeighbours swaps two nodes wherever that saves crossings. Swapping ties too shakes a stuck order loose.
func swapNeighbours(layer []*node, ties bool) {
	for i := 1; i < len(layer); i++ {
		a, b := layer[i-1], layer[i]
		now, swapped := crossed(a.above, b.above)+crossed(a.below, b.below), crossed(b.above, a.above)+crossed(b.below, a.below)
		if swapped < now || ties && swapped == now && now > 0 {
			layer[i-1], layer[i], a.index, b.index = b, a, i, i-1
		}
	}
}

// crossed counts the crossings between the edges of a node and those of one to its right.
func crossed(left, right []*node) int {
	n := 0
	for _, a := range left {
		for _, b := range right {
			if a.index > b.index {
				n++
			}
		}
	}
	return n
}

func (l *layout) crossings() int {
	n := 0
	for _, layer := range l.layers {
		var left []*node
		for _, m := range layer {
			n += crossed(left, m.below)
			left = append(left, m.below...)
		}
	}
	return n
}

// align draws each node towards its neighbours, and then sets the layers one under another.
func (l *layout) align() {
	const rounds = 40
	for round := range rounds {
		layers := slices.All(l.layers)
		if round%2 == 0 {
			layers = slices.Backward(l.layers)
		}
		for _, layer := range layers {
			spread(layer)
		}
	}
	left, right := math.Inf(1), math.Inf(-1)
	for _, layer := range l.layers {
		tallest := 0.0
		for _, n := range layer {
			left, right, tallest = min(left, n.x-n.width/2), max(right, n.x+n.width/2), max(tallest, n.height)
		}
		for _, n := range layer {
			n.ceiling, n.y, n.floor = l.height, l.height+tallest/2, l.height+tallest
		}
		if layer != nil {
			l.height += tallest + layerGap + min(longestReach(layer)/10, layerGap)
		}
	}
	for _, n := range slices.Concat(l.layers...) {
		n.x -= left
	}
	l.width, l.height = right-left, l.height-layerGap
}

// longestReach is how far sideways the edges under a layer go. They need room in proportion.
func longestReach(layer []*node) float64 {
	reach := 0.0
	for _, n := range layer {
		for _, m := range n.below {
			reach = max(reach, math.Abs(n.x-m.x)-(n.width+m.width)/3)
		}
	}
	return reach
}

// spread puts a layer's nodes as near the middle of their neighbours as their order and widths allow.
// Nodes that would overlap move as one block, to the mean of their wishes.
func spread(layer []*node) {
	type block struct {
		first       int
		sum, weight float64
	}
	var blocks []block
	offsets := make([]float64, len(layer))
	for i, n := range layer {
		if i > 0 {
			gap := float64(sideGap)
			if n.kind == bend || layer[i-1].kind == bend {
				gap = bendGap
			}
			offsets[i] = offsets[i-1] + (layer[i-1].width+n.width)/2 + gap
		}
		wish, weight := n.x, 1.0
		if neighbours := slices.Concat(n.above, n.below); neighbours != nil {
			wish, weight = mean(neighbours, func(m *node) float64 { return m.x }), float64(len(neighbours))
		}
		b := block{i, weight * (wish - offsets[i]), weight}
		for ; len(blocks) > 0; blocks = blocks[:len(blocks)-1] {
			last := blocks[len(blocks)-1]
			if last.sum/last.weight <= b.sum/b.weight {
				break
			}
			b = block{last.first, last.sum + b.sum, last.weight + b.weight}
		}
		blocks = append(blocks, b)
	}
	end := len(layer)
	for _, b := range slices.Backward(blocks) {
		for i := b.first; i < end; i++ {
			layer[i].x = b.sum/b.weight + offsets[i]
		}
		end = b.first
	}
}
