package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// A postgresWriter gives each change a transaction of its own, unless all that the change
// does is post statements, as a step does. In a crowd, such changes share a transaction.
//
// Sharing is only ever a short cut. If a statement fails, or would wait for a lock,
// the group is undone, and each of its changes goes alone and meets its own fate.
type postgresWriter struct {
	pool  *pgxpool.Pool
	queue queue[[]statement]
}

// errAlone answers a job of which nothing has been stored, and whose caller is to commit it.
var errAlone = errors.New("not shared")

func startPostgresWriter(pool *pgxpool.Pool) *postgresWriter {
	w := &postgresWriter{pool: pool}
	w.queue.start(func(group []*job[[]statement]) {
		outcome := make(chan error, 1)
		go func() { outcome <- w.commit(group) }()
		select {
		case err := <-outcome:
			answer(group, err)
		case <-time.After(linger): // one that is stuck must not hold up the next
			w.queue.running.Go(func() { answer(group, <-outcome) })
		}
	})
	return w
}

// write runs a change again if the server has ended it to break a deadlock.
func (w *postgresWriter) write(ctx context.Context, change Change) (err error) {
	const tries = 5
	for range tries {
		err = w.try(ctx, change)
		if e, ok := errors.AsType[*pgconn.PgError](err); !ok || e.Code != "40P01" && e.Code != "40001" { // deadlock_detected, serialization_failure
			break
		}
	}
	return err
}

func (w *postgresWriter) try(ctx context.Context, change Change) error {
	p := &pipeline{pool: w.pool}
	defer p.close(ctx)
	if err := change(ctx, newTx(p, `FOR SHARE`)); err != nil {
		return err
	}
	if p.conn == nil && p.err == nil {
		if err := w.queue.do(ctx, p.posted); !errors.Is(err, errAlone) {
			return err
		}
	}
	return classify(p.commit(ctx))
}

// commit runs a group in one transaction, and returns what holds for every job of it.
func (w *postgresWriter) commit(group []*job[[]statement]) error {
	if len(group) == 1 {
		p := &pipeline{pool: w.pool, posted: group[0].work}
		defer p.close(group[0].ctx)
		return classify(p.commit(group[0].ctx))
	}
	const patience = 20 * time.Second // no one caller's context may end it
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	p := &pipeline{pool: w.pool, posted: []statement{{text: `SET LOCAL lock_timeout = '10ms'`}}}
	defer p.close(ctx)
	for _, j := range group {
		p.posted = append(p.posted, j.work...)
	}
	if p.flush(ctx) != nil {
		return errAlone
	}
	return classify(p.commit(ctx)) // if this fails, the group may be stored or not, so it cannot be run again
}

func (*postgresWriter) ready() error { return nil }

func (w *postgresWriter) close() error {
	w.queue.close()
	w.pool.Close()
	return nil
}
