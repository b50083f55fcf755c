package store

import (
	"cmp"
	"context"
	"database/sql"
	"sync"
	"sync/atomic"
	"time"
)

// A queue hands writes of type W to its committer in groups. A commit costs more than the writes of a step:
// it syncs the disk, and also takes round trips to PostgreSQL, or empties the page caches of SQLite's readers.
type queue[W any] struct {
	jobs    chan *job[W]  // unbuffered: whoever has sent one will be answered
	waiting atomic.Int32  // how many are about to send
	full    chan struct{} // signals that enough are
	stop    chan struct{}
	once    sync.Once
	running sync.WaitGroup
}

type job[W any] struct {
	ctx  context.Context
	work W
	err  error
	done chan struct{}
}

const (
	linger   = 20 * time.Millisecond // in a crowd, the time from one commit to the next
	enough   = 16                    // jobs, which linger no longer
	maxGroup = 64
)

// answer ends each job of a group: with the group's error if it has one, or else with its own.
func answer[W any](group []*job[W], err error) {
	for _, j := range group {
		j.err = cmp.Or(err, j.err)
		close(j.done)
	}
}

// start has a committer called with one group after another, each of which it must answer.
func (q *queue[W]) start(commit func(group []*job[W])) {
	q.jobs, q.full, q.stop = make(chan *job[W]), make(chan struct{}, 1), make(chan struct{})
	q.running.Go(func() {
		for group := q.gather(time.Time{}, false); group != nil; {
			began := time.Now()
			commit(group)
			group = q.gather(began.Add(linger), len(group) > 1)
		}
	})
}

// do returns the outcome of some work. It gives up only if that has not yet joined a group.
func (q *queue[W]) do(ctx context.Context, work W) error {
	j := &job[W]{ctx: ctx, work: work, done: make(chan struct{})}
	if q.waiting.Add(1) == enough {
		select {
		case q.full <- struct{}{}:
		default:
		}
	}
	select {
	case q.jobs <- j:
		<-j.done
		return j.err
	case <-ctx.Done():
		q.waiting.Add(-1)
		return classify(ctx.Err())
	case <-q.stop:
		return classify(sql.ErrConnDone)
	}
}

// gather returns the next group, or nil once the queue is closed. A lone job goes at once. In a crowd,
// which shows by the last group or by a job that had to wait, it lingers for company until some time.
// It sleeps meanwhile, since to be woken for each job would cost about as much as the job.
func (q *queue[W]) gather(until time.Time, crowded bool) (group []*job[W]) {
	defer func() { q.waiting.Add(-int32(len(group))) }()
	crowded = crowded || q.waiting.Load() > 0
	select {
	case j := <-q.jobs:
		group = append(group, j)
	case <-q.stop:
		return nil
	}
	for late := time.After(time.Until(until)); crowded && q.waiting.Load() < enough; {
		select {
		case <-q.full: // which may be left from an earlier group
		case <-late:
			crowded = false
		}
	}
	for len(group) < maxGroup {
		select {
		case j := <-q.jobs:
			group = append(group, j)
		default:
			return group
		}
	}
	return group
}

// close waits for the groups that have been gathered.
func (q *queue[W]) close() {
	q.once.Do(func() { close(q.stop) })
	q.running.Wait()
}
