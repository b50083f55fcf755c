//go:build linux

// Load measures how real servers bear many students, on SQLite and on two replicas over
// PostgreSQL. docs/developer/performance.md gives the method. It exits with 1 if a target is missed.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

type options struct {
	students      int
	every, length time.Duration
	warmUp        time.Duration
	on            string
	find          bool
	profiles      string
	program       string
}

var errMissed = errors.New("a target was missed")

func main() {
	var o options
	flag.IntVar(&o.students, "students", 5_000, "how many students work at once")
	flag.DurationVar(&o.every, "every", 10*time.Second, "how often each sends a step")
	flag.DurationVar(&o.length, "for", 0, "how long a trial lasts (default 2m, or 20s with -find)")
	flag.DurationVar(&o.warmUp, "warm-up", 20*time.Second, "how long the students work first, which is reported and not judged")
	flag.StringVar(&o.on, "on", "", "sqlite or postgres (default: one and then the other)")
	flag.BoolVar(&o.find, "find", false, "find the highest rate that holds, by having the students send more often")
	flag.StringVar(&o.profiles, "profile", "", "a `folder` for each server's CPU and allocation profiles")
	flag.StringVar(&o.program, "program", "", "the `path` of the steptrace to measure (default: one built from this source)")
	flag.Parse()
	debug.SetGCPercent(400) // to leave the processor to the servers
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.run(ctx)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (o options) run(ctx context.Context) error {
	databases, known := map[string][]string{"": {sqlite, postgres}, sqlite: {sqlite}, postgres: {postgres}}[o.on]
	if o.length == 0 {
		o.length = map[bool]time.Duration{false: 2 * time.Minute, true: 20 * time.Second}[o.find]
	}
	if !known || flag.NArg() > 0 || o.students < 1 || o.every <= 0 || o.length < time.Second {
		return errors.New("it takes only flags: -on sqlite or postgres, and positive values for -students, -every and -for")
	}
	folder, err := os.MkdirTemp("", "steptrace-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if o.program == "" {
		o.program = filepath.Join(folder, "steptrace")
		if said, err := exec.CommandContext(ctx, "go", "build", "-o", o.program, "github.com/steptrace/steptrace/cmd/steptrace").CombinedOutput(); err != nil {
			return fmt.Errorf("building the server: %w\n%s", err, said)
		}
	}
	fmt.Printf("%d students; trials of %v; %d cores for everything.\nTargets: no errors, p99 under %v, under %d MB a server.\n",
		o.students, o.length, runtime.NumCPU(), targetP99, targetMemory/megabyte)
	var failures error
	for _, database := range databases {
		if err := o.measure(ctx, folder, database); err != nil && ctx.Err() == nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", database, err))
		}
	}
	return errors.Join(failures, ctx.Err())
}

func (o options) measure(ctx context.Context, folder, database string) error {
	site := &installation{folder: folder}
	defer site.close()
	if err := site.open(ctx, o.program, database, o.students); err != nil {
		return err
	}
	fmt.Printf("\n%s\n\n", site.title)
	printHeading(site)
	rate := float64(o.students) / o.every.Seconds()
	if o.warmUp > 0 {
		cold, err := site.trial(ctx, rate, o.warmUp, "")
		if err != nil {
			return err
		}
		cold.print("warm-up")
	}
	var last result
	holds := func(rate float64) (_ bool, err error) {
		if last, err = site.trial(ctx, rate, o.length, o.profiles); err == nil {
			last.print(map[bool]string{true: "yes", false: "no"}[last.holds()])
		}
		return last.holds(), err
	}
	var met bool
	var err error
	if o.find {
		// Memory is not judged here: its peak stays that of the worst overload so far.
		if rate, err = highest(rate, holds); rate > 0 {
			met = true
			fmt.Printf("\nThe highest rate that held is %.0f steps a second.\n", rate)
		}
	} else {
		met, err = holds(rate)
		met = met && last.fits()
	}
	if err == nil {
		err = site.audit(ctx)
	}
	if err == nil && !met {
		return errMissed
	}
	return err
}

// highest raises or lowers a rate until one holds and another does not, and then closes in
// to within a tenth. It returns the highest that held in a bounded number of trials, or 0.
func highest(rate float64, holds func(rate float64) (bool, error)) (held float64, err error) {
	const trials, stride, closeEnough = 8, 1.5, 1.1
	var failed float64
	for range trials {
		switch ok, err := holds(rate); {
		case err != nil:
			return 0, err
		case ok:
			held = rate
		default:
			failed = rate
		}
		switch {
		case failed == 0:
			rate *= stride
		case held == 0:
			rate /= stride
		case failed <= held*closeEnough:
			return held, nil
		default:
			rate = (held + failed) / 2
		}
	}
	return held, nil
}
