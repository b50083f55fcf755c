package study

import (
	"container/heap"
	"math"
	"sync"
	"time"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// What the caches may hold, by the estimates of their sizes. The collector walks all that is kept, so they are small.
const (
	versionsBytes  = 8 << 20
	exercisesBytes = 4 << 20
	traitsBytes    = 2 << 20
)

func versionSize(v store.Version) int { return 15*len(v.Source) + len(v.Picture) }

func exerciseSize(e *tutor.Exercise) int { return 8<<10 + len(e.Rows)*(1<<10+8*len(e.Quantities)) }

// A cache stays within a total size by dropping what is worth least for its room. A value's
// worth halves with every [halfLife] that it lies unused, so equals go in the order of their use.
//
// That order alone would not do. Students take turns, so if there are more of them than
// fit, the value that was used longest ago is just the one that is needed next.
type cache[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]*entry[K, V]
	queue   queue[K, V]
	room    int
	began   time.Time
	shed    func(V) // lets go of a value's spare part; see [cache.offer]
}

const halfLife = 30 * time.Second

// A weight is the room that something takes, and the time that keeping it saves.
type weight struct {
	size  int
	saves time.Duration
}

// worth is that of a byte, as a power of two.
func (w weight) worth() float64 { return math.Log2(float64(w.saves) / float64(w.size)) }

type entry[K comparable, V any] struct {
	key         K
	value       V
	core, spare weight
	used        float64 // the half-lives that had passed at the last use
	rank        float64 // that, plus the worth of the part that goes first
	place       int     // in the queue
}

func (e *entry[K, V]) setRank() {
	first := e.core
	if e.spare.size > 0 {
		first = e.spare
	}
	e.rank = e.used + first.worth()
}

func newCache[K comparable, V any](room int) *cache[K, V] {
	return &cache[K, V]{entries: map[K]*entry[K, V]{}, room: room, began: time.Now()}
}

func (c *cache[K, V]) now() float64 { return float64(time.Since(c.began)) / float64(halfLife) }

func (c *cache[K, V]) get(key K) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries[key]
	if !ok {
		return value, false
	}
	e.used = c.now()
	e.setRank()
	heap.Fix(&c.queue, e.place)
	return e.value, true
}

// take is get for a value that only one may use at a time: it leaves the cache.
func (c *cache[K, V]) take(key K) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries[key]
	if !ok {
		return value, false
	}
	c.drop(e)
	return e.value, true
}

// put is offer for values that all take about as long to make for their size.
func (c *cache[K, V]) put(key K, value V, size int) {
	c.offer(key, value, weight{size, time.Duration(size)}, weight{})
}

// offer keeps a value unless the room is all taken by worthier ones. The value may have a
// spare part, which is no use without its core. If that is worth less, it is shed first.
func (c *cache[K, V]) offer(key K, value V, core, spare weight) {
	if spare.size > 0 && spare.worth() >= core.worth() {
		core, spare = weight{core.size + spare.size, core.saves + spare.saves}, weight{}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if old, ok := c.entries[key]; ok {
		c.drop(old)
	}
	e := &entry[K, V]{key: key, value: value, core: core, spare: spare, used: c.now()}
	e.setRank()
	c.entries[key], c.room = e, c.room-core.size-spare.size
	heap.Push(&c.queue, e)
	for c.room < 0 && len(c.queue) > 1 { // a lone value stays, however large
		c.lighten(c.queue[0])
	}
}

// lighten takes an entry's spare part, or else all of it.
func (c *cache[K, V]) lighten(e *entry[K, V]) {
	if e.spare.size == 0 {
		c.drop(e)
		return
	}
	c.shed(e.value)
	c.room, e.spare = c.room+e.spare.size, weight{}
	e.setRank()
	heap.Fix(&c.queue, e.place)
}

func (c *cache[K, V]) drop(e *entry[K, V]) {
	heap.Remove(&c.queue, e.place)
	delete(c.entries, e.key)
	c.room += e.core.size + e.spare.size
}

// A queue is a heap of entries, with the lowest rank on top.
type queue[K comparable, V any] []*entry[K, V]

func (q *queue[K, V]) Len() int           { return len(*q) }
func (q *queue[K, V]) Less(i, j int) bool { return (*q)[i].rank < (*q)[j].rank }

func (q *queue[K, V]) Swap(i, j int) {
	a, b := (*q)[j], (*q)[i]
	(*q)[i], (*q)[j], a.place, b.place = a, b, i, j
}

func (q *queue[K, V]) Push(x any) {
	e := x.(*entry[K, V])
	e.place, *q = len(*q), append(*q, e)
}

func (q *queue[K, V]) Pop() any {
	last := len(*q) - 1
	e := (*q)[last]
	(*q)[last], *q = nil, (*q)[:last]
	return e
}
