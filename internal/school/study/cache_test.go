package study

import (
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func wantKeys(t *testing.T, c *cache[string, int], room int, want ...string) {
	t.Helper()
	if keys := slices.Sorted(maps.Keys(c.entries)); !slices.Equal(keys, want) || c.room != room {
		t.Errorf("it holds %v with room for %d, want %v and %d", keys, c.room, want, room)
	}
}

func TestCacheDropsEqualsInTheOrderOfTheirUse(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		c := newCache[string, int](10)
		for _, key := range []string{"a", "b", "b", "a", "c"} {
			if _, ok := c.get(key); !ok {
				c.put(key, 0, 4)
			}
			time.Sleep(time.Second)
		}
		c.take("c")
		wantKeys(t, c, 6, "a")
	})
}

func TestCacheKeepsWhatSavesMostUntilItLiesUnused(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		c := newCache[string, int](8)
		for _, v := range []struct {
			key   string
			saves time.Duration
		}{{"dear", 40}, {"fair", 10}, {"cheap", 1}} {
			c.offer(v.key, 0, weight{4, v.saves}, weight{})
			time.Sleep(time.Second)
		}
		wantKeys(t, c, 0, "dear", "fair")
		time.Sleep(4 * halfLife)
		c.offer("cheap", 0, weight{4, 1}, weight{})
		wantKeys(t, c, 0, "cheap", "dear")
	})
}

func TestCacheShedsWhatIsWorthLessThanItsCore(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		c := newCache[string, int](12)
		var shed []int
		c.shed = func(value int) { shed = append(shed, value) }
		c.offer("cheap spare", 1, weight{2, 40}, weight{4, 4})
		c.offer("dear spare", 2, weight{2, 1}, weight{4, 60})
		c.offer("plain", 3, weight{4, 20}, weight{})
		wantKeys(t, c, 0, "cheap spare", "dear spare", "plain")
		c.offer("dearest", 4, weight{10, 900}, weight{})
		wantKeys(t, c, 0, "cheap spare", "dearest")
		if !slices.Equal(shed, []int{1}) {
			t.Errorf("it shed parts of %v", shed)
		}
	})
}
