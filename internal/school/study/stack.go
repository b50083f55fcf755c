package study

import "runtime"

// growStack gives a goroutine at once the stack that the engine may need. A new connection's is small, and
// would otherwise double deep in a search, with every frame copied each time. Call it only once a request
// has its turn, or an overload would fill the memory with the stacks of those that wait.
//
// It is enough that the function might use the room, which it would have to clear.
//
//go:noinline
func growStack(use bool) {
	if use {
		var room [40 << 10]byte
		runtime.KeepAlive(&room)
	}
}
