package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// A groupWriter runs SQLite's transactions on its one writing connection. Changes that
// arrive while the disk is busy are committed together, each inside a savepoint, so
// the rate of writes is not bound by the rate of syncs.
type groupWriter struct {
	db      *sql.DB
	file    openFile
	tx      *Tx
	jobs    chan *job // unbuffered: whoever has sent one will be answered
	stop    chan struct{}
	once    sync.Once
	running sync.WaitGroup
}

type job struct {
	ctx    context.Context
	change Change
	err    error
	done   chan struct{}
}

// These bound how long the first of a group waits for the last. Each commit
// costs a sync, and empties the page cache of every connection that reads.
const (
	maxGroup = 64
	linger   = 10 * time.Millisecond
)

// startGroupWriter takes over a pool of one connection that never expires.
func startGroupWriter(db *sql.DB, file openFile) *groupWriter {
	w := &groupWriter{db: db, file: file, tx: &Tx{Reader: Reader{newPrepared(db)}}, jobs: make(chan *job), stop: make(chan struct{})}
	w.running.Go(w.run)
	return w
}

func (w *groupWriter) write(ctx context.Context, change Change) error {
	// Interrupting a statement would roll back the whole group.
	j := &job{ctx: context.WithoutCancel(ctx), change: change, done: make(chan struct{})}
	select {
	case w.jobs <- j:
		<-j.done
		return j.err
	case <-ctx.Done():
		return classify(ctx.Err())
	case <-w.stop:
		return classify(sql.ErrConnDone)
	}
}

func (w *groupWriter) ready() error { return w.file.inPlace() }

func (w *groupWriter) close() error {
	w.once.Do(func() { close(w.stop) })
	w.running.Wait()
	return w.db.Close()
}

func (w *groupWriter) run() {
	for group := w.gather(time.Time{}, false); group != nil; {
		began := time.Now()
		err := w.commit(group)
		for _, j := range group {
			j.err = cmp.Or(err, j.err)
			close(j.done)
		}
		group = w.gather(began.Add(linger), len(group) > 1)
	}
}

// gather returns the next group, or nil once the writer is closed. A lone job goes at once. In a
// crowd, which shows by the last group or by a job that had to wait, it lingers for company until some time.
func (w *groupWriter) gather(until time.Time, crowded bool) []*job {
	var group []*job
	select {
	case j := <-w.jobs:
		group, crowded = append(group, j), true
	default:
		select {
		case j := <-w.jobs:
			group = append(group, j)
		case <-w.stop:
			return nil
		}
	}
	if !crowded {
		return group
	}
	for late := time.After(time.Until(until)); len(group) < maxGroup; {
		select {
		case j := <-w.jobs:
			group = append(group, j)
			continue
		default: // those that wait already come first, however late it is
		}
		select {
		case j := <-w.jobs:
			group = append(group, j)
		case <-late:
			return group
		}
	}
	return group
}

// commit runs a group in one transaction. If it fails, nothing of the group is stored.
func (w *groupWriter) commit(group []*job) (err error) {
	run := func(statement string) {
		if err == nil {
			err = w.tx.exec(context.Background(), statement)
		}
	}
	err = w.file.inPlace()
	run(`BEGIN IMMEDIATE`)
	for _, j := range group {
		if run(`SAVEPOINT change`); err != nil {
			break
		}
		if j.err = j.apply(w.tx); j.err != nil {
			run(`ROLLBACK TO change`)
		}
		run(`RELEASE change`)
	}
	if run(`COMMIT`); err != nil {
		_ = w.tx.exec(context.Background(), `ROLLBACK`) // after a full disk SQLite has done it already
	}
	return err
}

// apply keeps one caller's panic from ending the writer, and with it the process.
func (j *job) apply(tx *Tx) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.change(j.ctx, tx)
}
