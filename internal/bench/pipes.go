package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/author/labelled"
)

// A cost is the time that a process took, by the clock and by the processor.
type cost struct{ clock, processor time.Duration }

func (c cost) plus(d cost) cost  { return cost{c.clock + d.clock, c.processor + d.processor} }
func (c cost) least(d cost) cost { return cost{min(c.clock, d.clock), min(c.processor, d.processor)} }

// A feeding is a way to send a program the steps of a problem.
type feeding struct {
	name     string
	copies   int  // of the steps, of which all but the first are timed; or else the whole run is
	oneByOne bool // each waits for the reply to the one before
}

var feedings = []feeding{
	{"a step, of many sent together", 61, false},
	{"a step that waits for the reply before it", 21, true},
	{"a whole run on one problem", 1, false},
}

// throughPipes times "check --each --json" in some builds of the program, on the generated steps.
// Each is compared with the first.
func throughPipes(ctx context.Context, w io.Writer, o options) error {
	if len(o.programs) == 0 {
		fmt.Fprintln(w, "\nNo program was named, so none is timed through pipes.")
		return nil
	}
	folder := filepath.Join(o.cases, "generated")
	sets, err := labelled.Read(os.DirFS(folder))
	if err != nil {
		return fmt.Errorf("reading %s (choose its parent with -cases): %w", folder, err)
	}
	t := table{{"through pipes", "program", "by the clock", "ratio", "processor", "ratio"}}
	for _, f := range feedings {
		totals, count := make([]cost, len(o.programs)), 0
		for _, set := range sets {
			steps := stepsOf(set)
			for i, program := range o.programs { // in turn, so that a busy spell falls on all alike
				c, err := f.measure(ctx, o.rounds, steps, program, "check", filepath.Join(folder, set.ProblemPath()), "--each", "--json")
				if err != nil {
					return err
				}
				totals[i] = totals[i].plus(c)
			}
			count += max(len(steps)*(f.copies-1), 1)
		}
		for i, total := range totals {
			share := func(a, b time.Duration) string { return fmt.Sprintf("%.2f", float64(a)/float64(b)) }
			t = append(t, []string{
				f.name, filepath.Base(o.programs[i]),
				brief(total.clock / time.Duration(count)), share(total.clock, totals[0].clock),
				brief(total.processor / time.Duration(count)), share(total.processor, totals[0].processor),
			})
		}
	}
	t.print(w)
	return nil
}

func stepsOf(set labelled.Set) (lines []string) {
	for _, test := range set.Tests {
		for _, label := range test.Steps {
			lines = append(lines, label.Step.Text+"\n")
		}
	}
	return lines
}

// measure returns the least cost of a feeding, less that of starting up if it has several copies.
func (f feeding) measure(ctx context.Context, rounds int, steps []string, command ...string) (cost, error) {
	fastest := func(copies int) (best cost, err error) {
		for round := range rounds {
			c, err := f.feed(exec.CommandContext(ctx, command[0], command[1:]...), steps, copies)
			if err != nil {
				return cost{}, fmt.Errorf("%s: %w", strings.Join(command, " "), err)
			}
			if round == 0 {
				best = c
			}
			best = best.least(c)
		}
		return best, nil
	}
	once, err := fastest(1)
	if err != nil || f.copies == 1 {
		return once, err
	}
	all, err := fastest(f.copies)
	return cost{all.clock - once.clock, all.processor - once.processor}, err
}

// feed runs a program on so many copies of some steps, and checks that it answers them all.
func (f feeding) feed(cmd *exec.Cmd, steps []string, copies int) (cost, error) {
	in, err := cmd.StdinPipe()
	if err != nil {
		return cost{}, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return cost{}, err
	}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return cost{}, err
	}
	// A write that fails shows as a missing reply.
	if !f.oneByOne {
		go io.WriteString(in, strings.Repeat(strings.Join(steps, ""), copies)) //nolint:errcheck
	}
	replies, answered := bufio.NewReaderSize(out, 64<<10), 0
	for ; answered < copies*len(steps); answered++ {
		if f.oneByOne {
			_, _ = io.WriteString(in, steps[answered%len(steps)])
		}
		if reply, _ := replies.ReadSlice('\n'); !bytes.Contains(reply, []byte(`"verdict"`)) {
			break
		}
	}
	_ = in.Close()
	_, _ = io.Copy(io.Discard, replies)
	if err := cmd.Wait(); err != nil {
		return cost{}, err
	}
	if answered < copies*len(steps) {
		return cost{}, fmt.Errorf("only %d steps got a verdict", answered)
	}
	return cost{time.Since(start), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()}, nil
}
