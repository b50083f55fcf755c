package problem

import "sync"

// Shared returns a table that all the variants of a problem share, and builds it when the first asks.
// A problem has one table of each type, which must depend on no variant's numbers and never change.
func Shared[T any](p *Problem, build func() T) T {
	key := (*T)(nil)
	table, ok := p.tables.Load(key)
	if !ok {
		table, _ = p.tables.LoadOrStore(key, sync.OnceValue(build))
	}
	return table.(func() T)()
}
