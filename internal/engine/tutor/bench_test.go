package tutor

import (
	"context"
	"fmt"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/synthetic"
)

// BenchmarkLabelledSteps judges every labelled step once an operation.
func BenchmarkLabelledSteps(b *testing.B) {
	sets := labelledSets(b)
	var exercises []*Exercise
	for _, set := range sets {
		exercises = append(exercises, exerciseOf(b, set.ProblemPath(), set.Problem))
	}
	for _, method := range Methods() {
		b.Run(method, func(b *testing.B) {
			b.ReportAllocs()
			steps := 0
			for b.Loop() {
				for i, set := range sets {
					for _, test := range set.Tests {
						var a *Attempt
						for _, want := range test.Steps {
							if a == nil || test.Each {
								a = startFor(b, exercises[i], method)
							}
							timedStep(b, a, want.Step.Text)
							steps++
						}
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(steps), "ns/step")
		})
	}
}

func BenchmarkChain(b *testing.B) {
	for _, n := range []int{100, 1000} {
		file, step := synthetic.Chain(n), synthetic.ChainStep(n/2)
		b.Run(fmt.Sprint("load/", n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				exerciseOf(b, "chain.yaml", file)
			}
		})
		b.Run(fmt.Sprint("step/", n), func(b *testing.B) {
			b.ReportAllocs()
			e := exerciseOf(b, "chain.yaml", file)
			for b.Loop() {
				timedStep(b, e.Start(), step)
			}
		})
	}
}

// BenchmarkLadder takes a step, which reckons progress, and asks for a hint.
func BenchmarkLadder(b *testing.B) {
	for _, n := range []int{6, 60} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			e, step := exerciseOf(b, "ladder.yaml", synthetic.Ladder(n)), synthetic.LadderStep(n/2)
			for b.Loop() {
				a := e.Start()
				timedStep(b, a, step)
				if _, err := a.Hint(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func startFor(b *testing.B, e *Exercise, method string) *Attempt {
	a, err := e.StartBy(method)
	if err != nil {
		b.Fatal(err)
	}
	return a
}

// timedStep takes a step that cannot be cancelled, and so needs no copy of the attempt to go back to.
func timedStep(b *testing.B, a *Attempt, text string) {
	if _, err := a.Step(context.WithoutCancel(b.Context()), text); err != nil {
		b.Fatal(err)
	}
}
