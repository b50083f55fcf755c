package study

import (
	"math"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func TestWrongLinesCostEvenIfTheyAreErased(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	strict := &spec.Scoring{ErrorCost: 0.25} // all for the working, and no line is free
	guesses := []string{"s = v/t", "edit 1 s = v + t", "withdraw 1", "s = v t", "L = 2 s"}
	for _, c := range []struct {
		name    string
		marking Marking
		actions []string
		want    float64
	}{
		{"edited and withdrawn", Marking{Scoring: strict}, guesses, 0.5},
		{"mended by an edit", Marking{Scoring: strict}, []string{"s = v/t", "edit 1 s = v t", "L = 2 s"}, 1},
		{"edited into an idle line", Marking{Scoring: strict}, []string{"s = v/t", "edit 1 1 = 1", "s = v t", "L = 2 s"}, 0.75},
		{"crossed out in an exam", Marking{Scoring: strict, Exam: true}, guesses, 1},
		{"set before the rule", Marking{Scoring: strict, Lenient: true}, guesses, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, db *store.Store) {
				d, h := assign(t, db)
				h.rules.Marking = c.marking
				if got := d.do(c.actions...).Score; math.Abs(got-c.want) > 1e-9 {
					t.Errorf("the score is %g, want %g", got, c.want)
				}
			})
		})
	}
}
