package study

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// atOnce bounds the requests of one kind that hold an attempt in memory. In an overload the rest wait their turn with none.
const atOnce = 64

// A limiter keeps practice, which anyone may do as any number of guests, from crowding out assigned work.
type limiter struct {
	assigned, practice *semaphore.Weighted // turns at changing an attempt
	practiceEngines    *semaphore.Weighted
	timeout            time.Duration
}

func newLimiter(timeout time.Duration) limiter {
	return limiter{
		assigned: semaphore.NewWeighted(atOnce), practice: semaphore.NewWeighted(atOnce),
		practiceEngines: semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0) + 1)), timeout: timeout,
	}
}

func (l limiter) turnsAt(id store.AssignmentID) *semaphore.Weighted {
	if id == store.Practice {
		return l.practice
	}
	return l.assigned
}

// judge runs the engine for a student, and refuses what takes it too long. Its own limits are
// on each line, and a request may be about hundreds.
func (l limiter) judge(ctx context.Context, id store.AssignmentID, work func(context.Context) error) error {
	if id == store.Practice {
		if err := l.practiceEngines.Acquire(ctx, 1); err != nil {
			return err
		}
		defer l.practiceEngines.Release(1)
	}
	if l.timeout == 0 {
		return work(ctx)
	}
	bounded, cancel := context.WithTimeout(ctx, l.timeout)
	defer cancel()
	err := work(bounded)
	if bounded.Err() != nil && ctx.Err() == nil {
		return school.TooLarge.Because(message.New("study.too-much-work"))
	}
	return err
}
