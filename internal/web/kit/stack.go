package kit

import "runtime"

// growStack gives a goroutine at once the stack that a request will need. A new connection's is small,
// and would otherwise double several times, deep in SQLite and the engine, with every frame copied each time.
// It is enough that the function might use the room, which it would have to clear.
//
//go:noinline
func growStack(use bool) {
	if use {
		var room [40 << 10]byte
		runtime.KeepAlive(&room)
	}
}
