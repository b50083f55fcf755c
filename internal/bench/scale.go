package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/author/lint"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// stepsPerRound is how many steps, spread along a problem, are timed in a round.
const stepsPerRound = 50

// A scaled is a problem of some size, with what it cost.
type scaled struct {
	file []byte
	step func(i int) string
	size int
	hint bool // is asked for after each step

	loads, steps    []time.Duration
	attempts, lints []time.Duration
	kept, allocated uint64
	solutions       string
}

// scale measures problems of two sizes.
func scale(ctx context.Context, w io.Writer, o options) error {
	for _, measure := range []func(context.Context, options) (table, error){chainTable, ladderTable} {
		t, err := measure(ctx, o)
		if err != nil {
			return err
		}
		t.print(w)
	}
	return nil
}

func chainTable(ctx context.Context, o options) (table, error) {
	small := &scaled{file: synthetic.DrawnChain(o.chain), step: synthetic.ChainStep, size: o.chain}
	large := &scaled{file: synthetic.DrawnChain(10 * o.chain), step: synthetic.ChainStep, size: 10 * o.chain}
	for range o.rounds {
		if err := errors.Join(small.timeWhole(ctx), large.timeWhole(ctx)); err != nil {
			return nil, err
		}
	}
	if err := inTurn(ctx, o.rounds, small, large); err != nil {
		return nil, err
	}
	return table{
		{"chain", fmt.Sprint(small.size, " formulas"), fmt.Sprint(large.size, " formulas"), "ratio", "target"},
		timeRow("loading", slices.Min(small.loads), slices.Min(large.loads), "at most 15"),
		timeRow("a one-formula step", median(small.steps), median(large.steps), "at most 2"),
		timeRow("a whole attempt", slices.Min(small.attempts), slices.Min(large.attempts), "at most 20"),
		timeRow("lint", slices.Min(small.lints), slices.Min(large.lints), "at most 20"),
		{"memory allocated in loading", megabytes(small.allocated), megabytes(large.allocated), ratio(large.allocated, small.allocated), "under 100 MB"},
		{"memory kept", megabytes(small.kept), megabytes(large.kept), ratio(large.kept, small.kept), "–"},
	}, nil
}

func ladderTable(ctx context.Context, o options) (table, error) {
	small := &scaled{file: synthetic.Ladder(6), step: synthetic.LadderStep, size: 6, hint: true}
	large := &scaled{file: synthetic.Ladder(60), step: synthetic.LadderStep, size: 60, hint: true}
	if err := inTurn(ctx, o.rounds, small, large); err != nil {
		return nil, err
	}
	return table{
		{"ladder", "6 rungs", "60 rungs", "ratio", "target"},
		{"solutions counted", small.solutions, large.solutions, "–", "exactly 2^60"},
		timeRow("loading", slices.Min(small.loads), slices.Min(large.loads), "–"),
		timeRow("a step with progress and a hint", median(small.steps), median(large.steps), "at most 20"),
	}, nil
}

func timeRow(what string, small, large time.Duration, target string) []string {
	return []string{what, brief(small), brief(large), ratio(large, small), target}
}

// inTurn measures two sizes of a problem. A round loads the smaller as many times as it
// fits into the larger, since one small load alone would escape the garbage collector.
func inTurn(ctx context.Context, rounds int, small, large *scaled) error {
	for _, s := range []*scaled{small, large} {
		if err := s.weigh(ctx); err != nil {
			return err
		}
	}
	for range rounds {
		for _, s := range []*scaled{small, large} {
			if err := s.round(ctx, large.size/s.size); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *scaled) round(ctx context.Context, loads int) (err error) {
	var e *tutor.Exercise
	start := time.Now()
	for range loads {
		if e, err = exercise(ctx, "synthetic.yaml", s.file); err != nil {
			return err
		}
	}
	s.loads = append(s.loads, time.Since(start)/time.Duration(loads))
	for i := range stepsPerRound {
		if err := s.timeStep(ctx, e, s.step(1+i*(s.size-1)/(stepsPerRound-1))); err != nil {
			return err
		}
	}
	return nil
}

// weigh finds the memory that the problem takes, and counts its solutions.
func (s *scaled) weigh(ctx context.Context) error {
	before := heap()
	e, err := exercise(ctx, "synthetic.yaml", s.file)
	if err != nil {
		return err
	}
	after := heap()
	s.allocated, s.kept = after.TotalAlloc-before.TotalAlloc, after.HeapAlloc-min(before.HeapAlloc, after.HeapAlloc)
	count, exact := e.Graph.Count()
	if s.solutions = count.String(); !exact {
		s.solutions = "at least " + s.solutions
	}
	return nil
}

// heap returns the state of memory with the garbage gone. Pools take two collections to empty.
func heap() (stats runtime.MemStats) {
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

func (s *scaled) timeStep(ctx context.Context, e *tutor.Exercise, step string) error {
	a, start := e.Start(), time.Now()
	reply, err := a.Step(ctx, step)
	if err == nil && s.hint {
		_, err = a.Hint(ctx)
	}
	s.steps = append(s.steps, time.Since(start))
	if err == nil && (reply.Verdict != verdict.Correct || len(reply.Formulas) != 1 || reply.Progress == 0) {
		return fmt.Errorf("%s should show one formula, but is %v with %v", step, reply.Verdict, reply.Formulas)
	}
	return err
}

// timeWhole loads a chain and writes all its formulas, with a wrong line after each. Then it lints the file.
func (s *scaled) timeWhole(ctx context.Context) error {
	start := time.Now()
	e, err := exercise(ctx, "synthetic.yaml", s.file)
	if err != nil {
		return err
	}
	a := e.Start()
	for i := 1; i <= s.size; i++ {
		right, err := a.Step(ctx, s.step(i))
		wrong, errAfter := a.Step(ctx, synthetic.ChainSlip(i))
		if err := errors.Join(err, errAfter); err != nil {
			return err
		}
		if right.Verdict != verdict.Correct || wrong.Code != diagnose.Sign {
			return fmt.Errorf("formula %d of the chain is %v, and its slip is %v", i, right.Verdict, wrong.Code)
		}
	}
	s.attempts = append(s.attempts, time.Since(start))

	start = time.Now()
	_, err = lint.File(ctx, "synthetic.yaml", s.file, nil, lint.DefaultSeeds)
	s.lints = append(s.lints, time.Since(start))
	return err
}
