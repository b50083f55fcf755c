//go:build linux

package main

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

// The clock here is synctest's, so nothing depends on the machine's speed.
func TestAStallCountsAgainstEveryStepThatWasDueDuringIt(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		stall := 10 * time.Second
		r := drive(t.Context(), 1, time.Second, 20*time.Second, func(context.Context, int) error {
			time.Sleep(stall)
			stall = 0
			return nil
		})
		if len(r.latencies) != 20 || r.percentile(50) != 0 || r.percentile(90) != 8*time.Second || r.percentile(99) != 10*time.Second || r.holds() {
			t.Errorf("latencies %v", r.latencies)
		}
	})
}

func TestATrialEndsThoughNothingIsAnswered(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := drive(t.Context(), 3, time.Second, 5*time.Second, func(ctx context.Context, _ int) error {
			<-ctx.Done()
			return ctx.Err()
		})
		if len(r.errors) != 15 {
			t.Errorf("errors %v", r.errors)
		}
	})
}

func TestHighestClosesInFromBelow(t *testing.T) {
	t.Parallel()
	for _, limit := range []float64{0, 170, 500, 999, 2_400} {
		got, err := highest(500, func(rate float64) (bool, error) { return rate <= limit, nil })
		if err != nil || got > limit || got < limit/1.1 {
			t.Errorf("found %v, %v where %v holds", got, err, limit)
		}
	}
}
