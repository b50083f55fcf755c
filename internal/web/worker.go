package web

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"time"
)

// A Worker does a site's work in the background, on every replica, and returns soon after its context ends.
type Worker func(ctx context.Context)

// Every returns a worker that does a job at once and then about once a period, unevenly so
// that replicas fall out of step. A failure or a panic is logged, and the job has its next turn.
func Every(period time.Duration, name string, log *slog.Logger, job func(context.Context) error) Worker {
	return func(ctx context.Context) {
		for {
			if err := contain(ctx, job); err != nil && ctx.Err() == nil {
				log.Error("background job", "job", name, "error", err)
			}
			select {
			case <-ctx.Done():
				return
			case <-time.After(period*3/4 + rand.N(period/2+1)):
			}
		}
	}
}

func contain(ctx context.Context, job func(context.Context) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return job(ctx)
}
