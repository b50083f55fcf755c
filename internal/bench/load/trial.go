//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/steptrace/steptrace/internal/rig"
)

// patience is how long past its end a trial waits for answers. A step with none by then is an error.
const patience = 10 * time.Second

// trial has the students send steps at some rate a second in all, and reports how that went.
func (s *installation) trial(ctx context.Context, rate float64, length time.Duration, profiles string) (result, error) {
	period := time.Duration(float64(len(s.students)) / rate * float64(time.Second))
	for _, class := range s.classes {
		if err := s.school.SetHomework(ctx, class, int(length/period)+1); err != nil {
			return result{}, err
		}
	}
	before, err := s.usage()
	if err != nil {
		return result{}, err
	}
	var profiling errgroup.Group
	for i, server := range s.servers {
		if profiles != "" {
			profiling.Go(func() error {
				return profile(ctx, server, length, filepath.Join(profiles, fmt.Sprint(s.database, i+1)))
			})
		}
	}
	// A second thread would spend more on looking for work than the students have.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	r := drive(ctx, len(s.students), period, length, func(ctx context.Context, i int) error { return s.students[i].Send(ctx, s.url) })
	r.rate, r.servers = rate, len(s.servers)
	r.usage, err = s.usage()
	for i := range r.usage {
		r.usage[i].CPU -= before[i].CPU
	}
	return r, errors.Join(err, profiling.Wait(), ctx.Err())
}

// drive has each student send once a period, from a moment of their own. The loop is open: a
// slow answer puts no later step off the schedule, and latency counts from when a step was due.
func drive(ctx context.Context, students int, period, length time.Duration, send func(ctx context.Context, student int) error) (r result) {
	start, random := time.Now(), rand.New(rand.NewPCG(1, 1))
	ctx, cancel := context.WithDeadline(ctx, start.Add(length+patience))
	defer cancel()
	var mu sync.Mutex
	var class sync.WaitGroup
	for i := range students {
		first := time.Duration(random.Int64N(int64(period)))
		class.Go(func() {
			for due := first; due < length; due += period {
				select {
				case <-time.After(due - time.Since(start)):
				case <-ctx.Done():
				}
				err := send(ctx, i)
				latency := time.Since(start) - due
				mu.Lock()
				if r.latencies = append(r.latencies, latency); err != nil {
					r.errors = append(r.errors, err)
				}
				mu.Unlock()
			}
		})
	}
	class.Wait()
	slices.Sort(r.latencies)
	return r
}

// profile saves a server's use of the processor over the coming time, and then its memory.
func profile(ctx context.Context, server *rig.Server, length time.Duration, prefix string) error {
	return errors.Join(
		os.MkdirAll(filepath.Dir(prefix), 0o777),
		download(ctx, fmt.Sprintf("%s/debug/pprof/profile?seconds=%.0f", server.Private, length.Seconds()), prefix+".cpu"),
		download(ctx, server.Private+"/debug/pprof/allocs", prefix+".allocs"))
}

func download(ctx context.Context, url, path string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil || resp.StatusCode != http.StatusOK {
		return errors.Join(err, fmt.Errorf("%s: %s", url, resp.Status))
	}
	return os.WriteFile(path, body, 0o666)
}
