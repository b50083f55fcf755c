package cli

import (
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// A memoryLimit has the collector run seldom while the process is small, since a step makes much
// garbage, and harder as it nears a limit. The limit rises twice as fast as the memory in use,
// since under a fixed one a crowded server would do little but collect.
type memoryLimit struct{ bytes int64 }

func (m *memoryLimit) adjust() {
	const least, ordinary, growth = 220 << 20, 130 << 20, 400 // percent
	used := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(used)
	excess := max(0, int64(used[0].Value.Uint64()+used[1].Value.Uint64())-ordinary)
	if limit := least + 2*excess; limit != m.bytes {
		m.bytes = limit
		debug.SetMemoryLimit(limit)
		debug.SetGCPercent(growth)
	}
}

// follow adjusts the limit now, and again after every collection: the next one finds a piece of garbage that says so.
func (m *memoryLimit) follow() {
	m.adjust()
	runtime.AddCleanup(new(*memoryLimit), (*memoryLimit).follow, m)
}

// grantedMemory returns the bytes that GOMEMLIMIT allows, or zero if it sets no limit.
func (a *app) grantedMemory() int64 {
	if limit := debug.SetMemoryLimit(-1); a.getenv("GOMEMLIMIT") != "" && limit != math.MaxInt64 { // -1 only reads it
		return limit
	}
	return 0
}
