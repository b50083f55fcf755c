package kit

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
)

// A Rate allows a burst of requests, and then so many a second. The zero Rate allows all.
type Rate struct {
	PerSecond float64
	Burst     int
}

// Limits are what one process takes from one source. The zero Limits allow all.
type Limits struct {
	Address, Session Rate
	Turns            bool          // a source's requests wait for one another
	Judging          time.Duration // the most that the engine may spend on one request of a student's
}

// DefaultLimits suit a school behind one address, where each student's typing is previewed.
func DefaultLimits() Limits {
	return Limits{Address: Rate{PerSecond: 2_000, Burst: 10_000}, Session: Rate{PerSecond: 50, Burst: 1_000}, Turns: true, Judging: 3 * time.Second}
}

// A limiter remembers the sources that it heard from last.
type limiter struct {
	rate    Rate
	buckets *lru.Cache[string, *rate.Limiter]
}

func newLimiter(r Rate) *limiter {
	const sources = 1 << 15
	buckets, _ := lru.New[string, *rate.Limiter](sources) // fails only for a size below 1
	return &limiter{rate: r, buckets: buckets}
}

func (l *limiter) admit(source string) error {
	if l.rate == (Rate{}) || source == "" {
		return nil
	}
	bucket, ok := l.buckets.Get(source)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(l.rate.PerSecond), l.rate.Burst)
		if first, raced, _ := l.buckets.PeekOrAdd(source, bucket); raced {
			bucket = first
		}
	}
	if !bucket.Allow() {
		return tooFrequent()
	}
	return nil
}

func tooFrequent() error { return school.TooFrequent.Because(message.New("server.too-frequent")) }
