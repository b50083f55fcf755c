// Package outbox carries grades to platforms, whatever fails on the way.
//
// [Queue] notes in a mark's own transaction that a grade is due. The score is read only when it
// is sent, so it is the newest, and an exam's waits until the student may see it.
//
// Any number of replicas may [Outbox.Deliver] at once. A try begins by swapping the delivery's
// timestamp for one at least a second later, which only one replica can do. That leases it for a
// while, and orders the tries: a score that arrives late, from a replica that was thought dead,
// bears an older time and is refused by the platform. So a score may be sent twice, but the
// one that stays is the right one.
package outbox

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/singleflight"

	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

const (
	batch   = 256 // deliveries read at a time
	senders = 8   // at once, in one replica
)

// Queue is a [mark.Hook]: it makes a student's grade due, if a platform takes it.
func Queue(ctx context.Context, tx *store.Tx, id store.AssignmentID, student store.UserID) error {
	return tx.QueueDelivery(ctx, id, student, time.Now())
}

// Timing is the pace of an outbox. A zero field takes its default.
type Timing struct {
	Lease       time.Duration // for which a dead replica holds a delivery, and the most that a try may take: 15 seconds
	FirstWait   time.Duration // after a failure, doubling with each: 1 second
	LongestWait time.Duration // 15 minutes
}

// An Outbox sends the grades that are due in a store.
type Outbox struct {
	Timing
	db      *store.Store
	client  *protocol.Client
	now     func() time.Time
	lookups singleflight.Group
}

// New returns the outbox of a store.
func New(db *store.Store, client *protocol.Client, t Timing) *Outbox {
	return &Outbox{db: db, client: client, now: time.Now, Timing: Timing{
		Lease:     cmp.Or(t.Lease, 15*time.Second),
		FirstWait: cmp.Or(t.FirstWait, time.Second), LongestWait: cmp.Or(t.LongestWait, 15*time.Minute),
	}}
}

// Deliver tries the grades that are due. What a platform refuses is stored with the grade;
// the error is only that of the store or the context.
func (o *Outbox) Deliver(ctx context.Context) error {
	for {
		due, err := o.db.DueDeliveries(ctx, o.now(), batch)
		if err != nil {
			return err
		}
		// Replicas read the same list, and would otherwise contend for it row by row.
		rand.Shuffle(len(due), func(i, j int) { due[i], due[j] = due[j], due[i] })
		r := round{Outbox: o, down: map[store.PlatformID]error{}}
		var group errgroup.Group
		group.SetLimit(senders)
		for _, d := range due {
			group.Go(func() error { return r.deliver(ctx, d) })
		}
		if err := group.Wait(); err != nil || len(due) < batch {
			return err
		}
	}
}

// A round is one batch. A platform that is found to be down is not called again in it,
// so that waiting for one does not hold up the others.
type round struct {
	*Outbox
	mu   sync.Mutex
	down map[store.PlatformID]error
}

func (r *round) deliver(ctx context.Context, d store.Delivery) error {
	g, err := r.gradeOf(ctx, d)
	if err == nil && g.ready {
		d, err = r.try(ctx, d, g, time.Time{})
		if stale, ok := errors.AsType[*protocol.Failure](err); ok && stale.Prospect == protocol.Stale {
			d, err = r.try(ctx, d, g, stale.Clock) // Moodle dates a grade by its own clock, which may be ahead
		}
	}
	failure, failed := errors.AsType[*protocol.Failure](err)
	switch {
	case errors.Is(err, store.ErrConflict), errors.Is(err, store.ErrNotFound): // another replica has it, or it is gone
		return nil
	case ctx.Err() != nil: // the server is stopping, and gives the lease back
	case failed && failure.Prospect == protocol.Final && d.StandIn: // the platform knows them as a teacher
		d.Failures, d.Fault, d.DueAt = 0, nil, time.Time{}
	case failed:
		d.Failures, d.Fault, d.DueAt = d.Failures+1, store.WordsOf(failure), time.Time{}
		if worthRetrying(failure.Prospect, d.Failures) {
			d.DueAt = r.now().Add(r.wait(d.Failures))
		}
	case err != nil:
		return err
	default:
		d.Failures, d.Fault, d.DueAt = 0, nil, g.heldUntil
		if g.ready {
			d.DeliveredAt, d.SubmittedAt = r.now(), cmp.Or(g.score(d).Submitted, d.SubmittedAt)
		}
	}
	const timeout = 5 * time.Second
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	return r.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.SettleDelivery(ctx, d) })
}

func worthRetrying(p protocol.Prospect, failures int) bool {
	const mostDoubts = 12 // about half an hour
	return p != protocol.Final && (p != protocol.Doubtful || failures < mostDoubts)
}

// try leases a delivery under a new stamp, which it returns, and sends its grade. The stamp is
// after the time that the platform has told, unless that is zero or past belief.
func (r *round) try(ctx context.Context, d store.Delivery, g grade, told time.Time) (store.Delivery, error) {
	now := r.now()
	stamp := now.Truncate(time.Millisecond)
	if told.Sub(now) > time.Hour {
		told = time.Time{}
	}
	for _, earlier := range []time.Time{d.StampedAt, told} {
		if earliest := earlier.Add(time.Second); stamp.Before(earliest) {
			stamp = earliest // Moodle compares whole seconds
		}
	}
	err := r.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		return tx.LeaseDelivery(ctx, d, stamp, now.Add(r.Lease))
	})
	if err != nil {
		return d, err
	}
	d.StampedAt = stamp

	r.mu.Lock()
	err = r.down[d.Platform]
	r.mu.Unlock()
	if err != nil {
		return d, err
	}
	ctx, cancel := context.WithTimeout(ctx, r.Lease)
	defer cancel()
	if err = r.send(ctx, d, g); prospectIs(err, protocol.Unreachable) {
		r.mu.Lock()
		r.down[d.Platform] = err
		r.mu.Unlock()
	}
	return d, err
}

func prospectIs(err error, p protocol.Prospect) bool {
	failure, ok := errors.AsType[*protocol.Failure](err)
	return ok && failure.Prospect == p
}

// wait is partly random, so that a platform that comes back is not met by every grade at once.
func (t Timing) wait(failures int) time.Duration {
	const mostDoublings = 20
	full := min(t.FirstWait<<min(failures-1, mostDoublings), t.LongestWait)
	return full - rand.N(full/2+1)
}
