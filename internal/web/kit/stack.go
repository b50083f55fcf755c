package kit

import "runtime"

// growStack gives a goroutine at once the stack that a request will need. A new connection's is small,
// and would otherwise double several times, deep in SQLite and the engine, with every frame copied each time.
//
//go:noinline
func growStack() {
	var room [40 << 10]byte
	runtime.KeepAlive(&room)
}
