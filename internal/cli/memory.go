package cli

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
)

// A memoryLimit has the collector work harder where Go would let the process grow to twice
// what it uses, most of which may be idle connections. The limit follows that use upwards,
// since under a fixed one a crowded server would do little but collect.
type memoryLimit struct{ bytes int64 }

func (m *memoryLimit) adjust(context.Context) error {
	const least = 230 << 20
	used := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(used)
	if limit := max(least, int64(used[0].Value.Uint64()+used[1].Value.Uint64())*3/2); limit != m.bytes {
		m.bytes = limit
		debug.SetMemoryLimit(limit)
	}
	return nil
}
