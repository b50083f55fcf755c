package store

import (
	"context"
	"database/sql"
	"fmt"
	"runtime/debug"
)

// A sqliteWriter runs transactions on SQLite's one writing connection.
// A group of changes is committed together, each inside a savepoint.
type sqliteWriter struct {
	db    *sql.DB
	file  openFile
	tx    *Tx
	queue queue[Change]
}

// startSQLiteWriter takes over a pool of one connection that never expires.
func startSQLiteWriter(db *sql.DB, file openFile) *sqliteWriter {
	w := &sqliteWriter{db: db, file: file, tx: newTx(&prepared{db: db}, "")}
	w.queue.start(func(group []*job[Change]) { answer(group, w.commit(group)) })
	return w
}

func (w *sqliteWriter) write(ctx context.Context, change Change) error {
	return w.queue.do(ctx, change)
}

func (w *sqliteWriter) ready() error { return w.file.inPlace() }

func (w *sqliteWriter) close() error {
	w.queue.close()
	return w.db.Close()
}

// commit runs a group in one transaction. If it fails, nothing of the group is stored.
func (w *sqliteWriter) commit(group []*job[Change]) (err error) {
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
		if j.err = w.apply(j); j.err != nil {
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
func (w *sqliteWriter) apply(j *job[Change]) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.work(context.WithoutCancel(j.ctx), w.tx) // interrupting a statement would roll back the whole group
}
