package problem_test

import (
	"testing"

	"github.com/steptrace/steptrace/internal/engine/problem/problemtest"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func TestADrawWithNoMethodIsDrawnAgain(t *testing.T) {
	p := problemtest.Variant(t, `
given: {a: {one_of: [1, 2]}, b: {one_of: [1, 2]}}
task: find the slope of the line through (a, 3) and (b, 8)
`).Problem
	for seed := range uint64(12) {
		v, err := p.Variant(t.Context(), seed)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if _, numbers := v.Tasks[0].Operated(); term.Same(numbers[0], numbers[2]) {
			t.Errorf("seed %d gives a vertical line: %s", seed, v.Tasks[0])
		}
	}
}
