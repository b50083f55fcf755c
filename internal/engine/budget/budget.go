// Package budget bounds the work on a stranger's input. It counts operations rather
// than time, so that the same input always gets the same verdict.
package budget

import (
	"context"
	"math"
	"sync"
)

// A Budget is the operations that are left for one job. It serves one goroutine.
type Budget struct {
	ctx         context.Context
	left, check int
}

// New returns a budget of so many operations, which runs out soon after the context is cancelled.
func New(ctx context.Context, operations int) *Budget {
	return &Budget{ctx: ctx, left: operations, check: operations}
}

// Unlimited returns a budget for work that the size of its input already bounds.
func Unlimited() *Budget { return New(context.Background(), math.MaxInt) }

// Spend takes n operations from the budget and reports whether any are left.
func (b *Budget) Spend(n int) bool {
	const interval = 4096
	if b.left -= n; b.left < b.check-interval {
		if b.check = b.left; b.ctx.Err() != nil {
			b.left = 0
		}
	}
	return b.left > 0
}

// Left returns the operations that are left, which are fewer than none if the last part of the job overran.
func (b *Budget) Left() int { return b.left }

// Spent reports whether the budget has run out.
func (b *Budget) Spent() bool { return b.left <= 0 }

// Within runs a part of the job on at most so many of the operations that are left,
// so that a part which is optional cannot starve the rest.
func (b *Budget) Within(operations int, part func(*Budget)) {
	operations = min(operations, b.left)
	share := New(b.ctx, operations)
	part(share)
	b.Spend(operations - max(share.left, 0))
}

// Shared is work that many jobs need. It is done once, on a budget of its own, and each job
// pays for it, so that no verdict depends on which came first. Goroutines may share it.
type Shared[T any] struct{ do func() (T, int) }

// Share returns work of at most so many operations, which is done when a job first needs it.
func Share[T any](operations int, work func(*Budget) T) Shared[T] {
	return Shared[T]{sync.OnceValues(func() (T, int) {
		b := New(context.Background(), operations)
		result := work(b)
		return result, operations - max(b.left, 0)
	})}
}

// For returns the result, and takes its cost from a job's budget.
func (s Shared[T]) For(b *Budget) T {
	result, cost := s.do()
	b.Spend(cost)
	return result
}
