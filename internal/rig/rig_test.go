//go:build linux

package rig_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/cli"
	"github.com/steptrace/steptrace/internal/rig"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// The test binary is the server too, which saves building one.
const asServer = "RIG_AS_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		os.Exit(cli.Main())
	}
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A lesson is some students at work on a site.
type lesson struct {
	ctx      context.Context
	url      string
	db       *store.Store
	students []*rig.Student
}

const classSize = 20

func newLesson(t *testing.T) *lesson {
	// This only turns a hang into a failure that says what was awaited.
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	t.Cleanup(cancel)
	return &lesson{ctx: ctx}
}

func (l *lesson) serve(t *testing.T, variables ...string) *rig.Server {
	t.Helper()
	self, err := os.Executable()
	check(t, err)
	server, err := rig.Program{Path: self, Env: append(variables, asServer+"=1"), Log: t.Output()}.Serve(l.ctx)
	check(t, err)
	t.Cleanup(server.Kill)
	return server
}

// await tries something until it succeeds, and returns its last error if it never does.
func (l *lesson) await(try func() error) error {
	for {
		if err := try(); err == nil || l.ctx.Err() != nil {
			return err
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// work has all the students send some steps at once, each until it is acknowledged. A third
// of the way through it calls meanwhile, as the others go on. It returns the statuses of the refusals, once each.
func (l *lesson) work(t *testing.T, steps int, meanwhile func() error) (statuses []int) {
	t.Helper()
	var acknowledged atomic.Int64
	var mu sync.Mutex
	var class sync.WaitGroup
	send := func(s *rig.Student) error {
		err := s.Send(l.ctx, l.url)
		if refusal, ok := errors.AsType[*rig.Refusal](err); ok {
			mu.Lock()
			defer mu.Unlock()
			statuses = append(statuses, refusal.Status)
			if refusal.Status < http.StatusBadGateway { // the page would give up
				t.Errorf("%v: %s", err, refusal.Body)
				return nil
			}
		}
		return err
	}
	for _, s := range l.students {
		class.Go(func() {
			for range steps {
				err := l.await(func() error { return send(s) })
				if acknowledged.Add(1) == int64(steps*len(l.students)/3) && meanwhile != nil {
					err = errors.Join(err, meanwhile())
				}
				if err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	if class.Wait(); t.Failed() {
		t.FailNow()
	}
	for _, s := range l.students {
		check(t, s.Audit(l.ctx, l.db))
	}
	return slices.Compact(slices.Sorted(slices.Values(statuses)))
}

// notSaved has a student who is not among those at work try a step, and checks what they are told.
func (l *lesson) notSaved(s *rig.Student) error {
	err := s.Send(l.ctx, l.url)
	if r, ok := errors.AsType[*rig.Refusal](err); ok && r.Status == http.StatusServiceUnavailable && strings.Contains(r.Body, "Not saved. Please try again") {
		return nil
	}
	return errors.Join(errors.New("the student was not told that the step was not saved"), err)
}

func wantStatus(url string, want int) error {
	resp, err := http.Get(url)
	if err != nil {
		return err
	}
	if resp.Body.Close(); resp.StatusCode != want {
		return fmt.Errorf("%s gave %s, want %d", url, resp.Status, want)
	}
	return nil
}

func startPostgres(t *testing.T, l *lesson) *rig.Postgres {
	t.Helper()
	pg, err := rig.StartPostgres(l.ctx)
	if errors.Is(err, rig.ErrNoPostgres) {
		storetest.LacksPostgres(t, err.Error())
	}
	check(t, err)
	t.Cleanup(func() { check(t, pg.Close()) })
	return pg
}
