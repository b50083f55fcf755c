package tutor

import (
	"slices"
	"testing"
	"time"
)

// BenchmarkTaskLines times every labelled line of a task, from its text to its worded reply and score.
func BenchmarkTaskLines(b *testing.B) {
	sets := labelledTasks(b)
	exercises := make([]*Exercise, len(sets))
	for i, set := range sets {
		exercises[i] = exerciseOf(b, set.ProblemPath(), set.Problem)
	}
	var times []time.Duration
	for b.Loop() {
		for i, set := range sets {
			for _, test := range set.Tests {
				var a *Attempt
				for k, step := range test.Steps {
					began := time.Now()
					if k == 0 || test.Each {
						a = exercises[i].Start()
					}
					if _, err := a.Respond(b.Context(), step.Step.Text, "en"); err != nil {
						b.Fatal(err)
					}
					times = append(times, time.Since(began))
				}
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(len(times)), "mean-µs/line")
	b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs/line")
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs/line")
}
