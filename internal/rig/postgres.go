//go:build linux

package rig

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
)

// ErrNoPostgres means that this machine lacks the server's programs.
var ErrNoPostgres = errors.New("PostgreSQL's initdb is neither on the PATH nor in /usr/lib/postgresql/*/bin")

// A Postgres is a cluster in a temporary folder, with the default settings and only a Unix socket.
type Postgres struct {
	*process
	programs, folder string
	owner            *syscall.Credential
}

// StartPostgres creates a cluster and starts it.
func StartPostgres(ctx context.Context) (_ *Postgres, err error) {
	pg := &Postgres{}
	if pg.programs, err = findPostgres(); err != nil {
		return nil, err
	}
	if pg.folder, err = os.MkdirTemp("", "steptrace-pg"); err != nil {
		return nil, err
	}
	if err = pg.create(ctx); err == nil {
		err = pg.Start(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, pg.Close())
	}
	return pg, nil
}

func findPostgres() (folder string, err error) {
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1]), nil
	}
	initdb, err := exec.LookPath("initdb")
	if err != nil {
		return "", ErrNoPostgres
	}
	return filepath.Dir(initdb), nil
}

func (pg *Postgres) create(ctx context.Context) error {
	if os.Geteuid() == 0 { // as whom PostgreSQL refuses to run
		const nobody = 65534
		pg.owner = &syscall.Credential{Uid: nobody, Gid: nobody}
		if err := os.Chown(pg.folder, nobody, nobody); err != nil {
			return err
		}
	}
	cmd := exec.CommandContext(ctx, filepath.Join(pg.programs, "initdb"),
		"--pgdata=data", "--username=rig", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
	cmd.Dir, cmd.SysProcAttr = pg.folder, &syscall.SysProcAttr{Credential: pg.owner}
	if said, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w: %s", err, said)
	}
	return nil
}

// URL returns the address of the cluster's database.
func (pg *Postgres) URL() string {
	return "postgres://rig@/postgres?port=5432&host=" + url.QueryEscape(pg.folder)
}

// Start starts the server, and waits until it takes connections.
func (pg *Postgres) Start(ctx context.Context) (err error) {
	var log strings.Builder
	cmd := exec.Command(filepath.Join(pg.programs, "postgres"), "-D", "data", "-k", pg.folder, "-p", "5432", "-c", "listen_addresses=")
	cmd.Dir, cmd.Stderr = pg.folder, &log
	if pg.process, err = start(cmd, pg.owner); err != nil {
		return err
	}
	for {
		if conn, err := pgx.Connect(ctx, pg.URL()); err == nil {
			return conn.Close(ctx)
		}
		select {
		case <-pg.ended:
			return fmt.Errorf("postgres: %s: %s", cmd.ProcessState, &log)
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(50 * time.Millisecond):
		}
	}
}

// Stop ends the server as a restart would.
func (pg *Postgres) Stop() { pg.end(syscall.SIGINT) }

// Crash ends the server with no checkpoint, so that it must recover from its log.
func (pg *Postgres) Crash() { pg.end(syscall.SIGQUIT) }

// Close ends the server and deletes the cluster.
func (pg *Postgres) Close() error {
	if pg.process != nil {
		pg.Crash()
	}
	return os.RemoveAll(pg.folder)
}
