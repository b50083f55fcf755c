package regrade

import (
	"testing"
	"time"
)

func TestARegradingKeepsWhatWasOnTimeApart(t *testing.T) {
	for name, c := range map[string]struct {
		neverLower bool
		bob        float64
	}{"freely": {false, 0.175 + 0.525/2}, "never lower": {true, 0.35 + 0.35/2}} {
		t.Run(name, func(t *testing.T) {
			each(t, func(t *testing.T, l lesson) {
				ann, bob := l.student("Ann", "s = v t"), l.student("Bob", "L = 2 s")
				l.Overdue(l.id, 0.5)
				l.Solve(ann, l.id, "trip", "L = 2 s")
				l.Solve(bob, l.id, "trip", "s = v t")
				order := l.revise(reweighted, c.neverLower) // which leaves the engine's 70% as it is

				preview, err := l.Preview(t.Context(), l.Teacher, l.id)
				l.Must(err)
				if f := preview.Forecasts[0]; f.Count(Gains) != 1 || f.Count(Loses) != 1 {
					t.Errorf("foresaw %+v", f.Shifts)
				}
				l.apply(order, Outcome{Moved: 2})
				l.wantMark(ann, 0.525+0.175/2)
				if l.wantMark(bob, c.bob); len(l.trail()) != 2 {
					t.Errorf("the trail has %q", l.trail())
				}
				l.Must(l.Assignments.Extend(t.Context(), l.Teacher, l.id, bob.ID, time.Now().Add(time.Hour)))
				l.wantMark(bob, 0.7)
			})
		})
	}
}
