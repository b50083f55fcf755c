package mark

import (
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

func TestAMarkWithLateWork(t *testing.T) {
	due := time.Date(2027, time.March, 15, 18, 0, 0, 0, time.UTC)
	from := func(score float64) store.Lateness { return store.Lateness{{At: due.Add(time.Minute), Score: score}} }
	holding := func(h store.Hold) store.Override { return AddHold(store.Override{}, h) }
	for name, c := range map[string]struct {
		score          float64
		late           store.Lateness
		override       store.Override
		share, penalty float64
		held           bool
	}{
		"on time":               {score: 0.8, share: 0.8},
		"at the very moment":    {score: 1, late: store.Lateness{{At: due}}, share: 1},
		"all late":              {score: 1, late: from(0), share: 0.75, penalty: 0.25},
		"partly late":           {score: 1, late: from(0.6), share: 0.9, penalty: 0.1},
		"worse than before":     {score: 0.5, late: from(0.6), share: 0.6},
		"by hand":               {score: 1, late: from(0), override: store.Override{Manual: true, ManualScore: 0.9}, share: 0.9},
		"a floor from on time":  {score: 1, late: from(0), override: holding(store.Hold{Score: 0.8}), share: 0.8, penalty: 0.2, held: true},
		"a floor that was late": {score: 0.4, late: from(0), override: holding(store.Hold{Score: 0.8, Late: from(0)}), share: 0.6, penalty: 0.2, held: true},
		// The score that was on time has since been taken away, with the dispute that gave it.
		"a late award":         {late: from(0), override: holding(Award(store.Dispute{}, 0.1, store.Attempt{Late: from(0.7)})), share: 0.1, held: true},
		"a floor with no hold": {score: 0.4, override: store.Override{Floor: 0.7}, share: 0.7, held: true},
	} {
		m := New(store.Standing{Score: c.score}, c.late, Terms{Override: c.override, Late: store.LateRule{After: due, Penalty: 0.25}}, store.Pending{})
		if Differ(m.Share, c.share) || Differ(m.Penalty, c.penalty) || m.Held != c.held {
			t.Errorf("%s: got %v less %v, held %v", name, m.Share+m.Penalty, m.Penalty, m.Held)
		}
	}
}
