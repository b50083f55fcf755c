package graph

import (
	"encoding/binary"
	"sync"
)

// A Memo keeps what has been made of the plans of solutions, so that no step of a long
// solution has to plan it all again. The zero Memo is empty, and goroutines may share it.
type Memo[T any] struct {
	mu   sync.Mutex
	made map[solutionKey]T
}

// A solutionKey names a solution by its choices, which are few however long it is.
type solutionKey struct {
	graph   *Graph
	choices string
}

// maxMemo is the most solutions that a Memo keeps. A graph may have more than can be listed.
const maxMemo = 256

// Best returns what a function makes of the plan of [Graph.Best]. The function
// must be the same in every call, and is not called by two goroutines at once.
func (m *Memo[T]) Best(g *Graph, shown Shown, from func([]Stage) T) T {
	choices := g.choices(shown)
	var spelt []byte
	for _, formula := range choices {
		spelt = binary.AppendUvarint(spelt, uint64(formula))
	}
	key := solutionKey{g, string(spelt)}
	m.mu.Lock()
	defer m.mu.Unlock()
	made, ok := m.made[key]
	if !ok {
		if m.made == nil || len(m.made) == maxMemo {
			m.made = map[solutionKey]T{}
		}
		made = from(g.Plan(g.withCore(choices)))
		m.made[key] = made
	}
	return made
}
