package report

import (
	"testing"

	"github.com/steptrace/steptrace/internal/school/store"
)

func TestWhatLooksLikeGuessing(t *testing.T) {
	for _, c := range []struct {
		verdict, code string
		count, sound  int
		want          bool
	}{
		{"incorrect", "false", 9, 3, true},
		{"unsupported", "inequality", 9, 3, true},
		{"unsupported", "fitted", 9, 3, true},
		{"incorrect", "false", 3, 1, false},
		{"incorrect", "false", 9, 12, false},
		{"incorrect", "follow-through", 9, 3, false},
		{"invalid", "unreadable", 9, 3, false},
	} {
		var log store.Log
		for i := 1; i <= c.count+c.sound; i++ {
			v := store.Verdict{Revision: i, Step: i, Verdict: "correct"}
			if i <= c.count {
				v.Verdict, v.Code = c.verdict, c.code
			}
			log.Events, log.Verdicts = append(log.Events, store.Event{Revision: i, Step: i, Kind: store.Submitted}), append(log.Verdicts, v)
		}
		if got := triesOf(log).LookLikeGuessing(); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}
