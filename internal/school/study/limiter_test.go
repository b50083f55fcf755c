package study

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestTheEngineHasOnlySoLongForARequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, start := newLimiter(time.Second), time.Now()
		endless := func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }
		var guests sync.WaitGroup
		for range 2 * atOnce {
			guests.Go(func() {
				if err := s.judge(t.Context(), store.Practice, endless); !errors.Is(err, school.TooLarge) {
					t.Errorf("endless practice: %v", err)
				}
			})
		}
		synctest.Wait()
		if err := s.judge(t.Context(), "homework", func(context.Context) error { return nil }); err != nil || time.Since(start) > 0 {
			t.Errorf("homework waited %v: %v", time.Since(start), err)
		}
		guests.Wait()
	})
}
