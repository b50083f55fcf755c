package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/author/labelled"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A corpus is the labelled steps of a folder.
type corpus struct {
	problems []labelledProblem
	labels   []spec.Expectation // of every step, in order
}

type labelledProblem struct {
	*tutor.Exercise
	attempts [][]int // the steps of each, as indexes of labels
}

// A trial is what one method made of each step.
type trial struct {
	method  string
	answers []answer
}

type answer struct {
	verdict    verdict.Verdict
	undecided  bool
	asLabelled bool          // in its formulas, progress and code too
	took       time.Duration // 0 if the method never saw the step
}

// undecided is the answer of a method that gave up.
var undecided = answer{verdict: verdict.Suspicious, undecided: true}

func load(ctx context.Context, folder string) (*corpus, error) {
	sets, err := labelled.Read(os.DirFS(folder))
	if err != nil {
		return nil, fmt.Errorf("reading %s (choose the folder with -cases): %w", folder, err)
	}
	c := &corpus{}
	for _, set := range sets {
		e, err := exercise(ctx, set.ProblemPath(), set.Problem)
		if err != nil {
			return nil, err
		}
		p := labelledProblem{Exercise: e}
		for _, test := range set.Tests {
			for i, label := range test.Steps {
				if i == 0 || test.Each {
					p.attempts = append(p.attempts, nil)
				}
				last := &p.attempts[len(p.attempts)-1]
				*last, c.labels = append(*last, len(c.labels)), append(c.labels, label)
			}
		}
		c.problems = append(c.problems, p)
	}
	if len(c.labels) == 0 {
		return nil, fmt.Errorf("%s has no labelled steps: they belong in NAME.cases beside NAME.yaml", folder)
	}
	return c, nil
}

func exercise(ctx context.Context, path string, data []byte) (*tutor.Exercise, error) {
	p, err := tutor.Compile(path, data, nil)
	if err != nil {
		return nil, err
	}
	return tutor.NewExercise(ctx, p, 0)
}

// measure has every method judge every step once a round, and keeps each step's median time.
// The methods take turns, so that a busy spell on the machine falls on all alike.
func (c *corpus) measure(ctx context.Context, rounds int) ([]trial, error) {
	var trials []trial
	times := map[string][][]time.Duration{}
	for _, method := range tutor.Methods() {
		trials = append(trials, trial{method, slices.Repeat([]answer{undecided}, len(c.labels))})
		times[method] = make([][]time.Duration, len(c.labels))
	}
	for range rounds {
		for _, t := range trials {
			for _, p := range c.problems {
				err := c.replay(ctx, p, t.method, func(step int, reply *tutor.Reply, took time.Duration) {
					times[t.method][step] = append(times[t.method][step], took)
					t.answers[step] = answer{
						verdict:    reply.Verdict,
						undecided:  reply.Code == verdict.Undecided,
						asLabelled: reply.Unexpected(c.labels[step]) == nil,
						took:       median(times[t.method][step]),
					}
				})
				if err != nil {
					return nil, err
				}
			}
		}
	}
	return trials, nil
}

// replay makes each of a problem's attempts afresh. It makes none if the method refuses the problem.
func (c *corpus) replay(ctx context.Context, p labelledProblem, method string, note func(step int, reply *tutor.Reply, took time.Duration)) error {
	for _, steps := range p.attempts {
		a, _ := p.StartBy(method)
		if a == nil {
			break
		}
		for _, step := range steps {
			start := time.Now()
			reply, err := a.Step(ctx, c.labels[step].Step.Text)
			took := time.Since(start)
			if err != nil {
				return err
			}
			note(step, &reply, took)
		}
	}
	return nil
}
