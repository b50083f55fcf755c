package tutor_test

import (
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/tutor"
)

func TestRedrawingGoesStraightToTheVariant(t *testing.T) {
	t.Parallel()
	const source = `
statement: Find the whole quotient of {{a}} and {{b}}.
quantities: {a: a number, b: another, q: {about: their quotient, integer: true}}
given: {a: {from: 20, to: 90}, b: {from: 3, to: 9}}
find: q
formulas: {divide: a = q b}
`
	// Each call compiles the file anew, so that no winner is remembered.
	redraw := func(seed uint64, draw string) *tutor.Exercise {
		p, err := tutor.Compile("quotient.yaml", []byte(source), nil)
		if err != nil {
			t.Fatal(err)
		}
		e, err := tutor.RedrawExercise(t.Context(), p, seed, draw)
		if err != nil {
			t.Fatal(err)
		}
		return e
	}
	searched := 0
	for seed := range uint64(8) {
		want := redraw(seed, "")
		again := []*tutor.Exercise{redraw(seed, want.Draw()), redraw(seed, "3 zz"), redraw(seed, "-1 00")}
		if want.Draw() != "" {
			searched++
			again = append(again, redraw(seed+1, want.Draw())) // which a search would not find
		}
		for i, got := range again {
			if !slices.Equal(got.Point, want.Point) || !slices.Equal(got.GivensMoved, want.GivensMoved) || got.Draw() != want.Draw() {
				t.Errorf("seed %d, way %d: got %v by %q, want %v by %q", seed, i, got.Point, got.Draw(), want.Point, want.Draw())
			}
		}
	}
	if searched == 0 {
		t.Error("no seed needed a search")
	}
}
