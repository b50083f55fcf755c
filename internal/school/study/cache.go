package study

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// What the caches may hold, by the estimates below. A miss costs under a millisecond,
// and the collector walks all that is kept, so they are small.
const (
	versionsBytes  = 8 << 20
	exercisesBytes = 4 << 20
	replaysBytes   = 4 << 20
	traitsBytes    = 2 << 20
)

func versionSize(v store.Version) int { return 15*len(v.Source) + len(v.Picture) }

func exerciseSize(e *tutor.Exercise) int { return 10<<10 + len(e.Rows)*(1<<10+8*len(e.Quantities)) }

// A replay keeps its exercise alive, and may be the only one that does.
func replaySize(e *tutor.Exercise, steps []Step) int {
	size := 1<<10 + exerciseSize(e)
	for _, step := range steps {
		size += 1<<10 + 60*len(step.Text)
	}
	return size
}

// A cache drops what was used longest ago, to stay within a total size.
type cache[K comparable, V any] struct {
	mu      sync.Mutex
	entries *simplelru.LRU[K, sized[V]]
	room    int
}

type sized[V any] struct {
	value V
	size  int
}

func newCache[K comparable, V any](room int) *cache[K, V] {
	c := &cache[K, V]{room: room}
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, gone sized[V]) { c.room += gone.size }) // fails only for a size below 1
	return c
}

func (c *cache[K, V]) get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry, ok := c.entries.Get(key)
	return entry.value, ok
}

// take is get for a value that only one may use at a time: it leaves the cache.
func (c *cache[K, V]) take(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry, ok := c.entries.Peek(key)
	c.entries.Remove(key)
	return entry.value, ok
}

// put always keeps the newest value, however large.
func (c *cache[K, V]) put(key K, value V, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	for c.room < size && c.entries.Len() > 0 {
		c.entries.RemoveOldest()
	}
	c.entries.Add(key, sized[V]{value, size})
	c.room -= size
}
