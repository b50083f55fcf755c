package tutor

import (
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/spec"
)

func TestASeedAlwaysGivesTheSameVariant(t *testing.T) {
	forEveryProblem(t, func(t *testing.T, first *Exercise, _ []spec.Test) {
		again, err := NewExercise(t.Context(), first.Problem, first.Seed)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(first.Point, again.Point) || !slices.Equal(first.GivensMoved, again.GivensMoved) {
			t.Errorf("first %v, then %v", first.Point, again.Point)
		}
	})
}
