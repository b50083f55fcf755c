package cli

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
)

// restrainMemory has the collector work harder where Go would let the process grow to twice
// what it uses, most of which may be idle connections. The limit follows that use upwards,
// since under a fixed one a crowded server would do little but collect.
func restrainMemory(context.Context) error {
	const allowance = 230 << 20
	used := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(used)
	debug.SetMemoryLimit(max(allowance, int64(used[0].Value.Uint64()+used[1].Value.Uint64())*3/2))
	return nil
}
