package study

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// pretend makes the attempt one that another engine left so, having given the verdicts to the first steps.
func (d desk) pretend(standing Standing, verdicts ...string) {
	d.Helper()
	err := d.db.Write(d.Context(), func(ctx context.Context, tx *store.Tx) error {
		row, err := tx.Attempt(ctx, d.id)
		if err != nil {
			return err
		}
		row.Revision, row.Engine, row.Standing = row.Revision+1, "another", standing
		log := store.Log{Events: []store.Event{{Attempt: d.id, Revision: row.Revision, Kind: store.Rejudged, Text: string(row.Version), CreatedAt: row.UpdatedAt}}}
		for i, verdict := range verdicts {
			log.Verdicts = append(log.Verdicts, store.Verdict{Attempt: d.id, Revision: row.Revision, Step: i + 1, Verdict: verdict})
		}
		return tx.Append(ctx, row, log)
	})
	if err != nil {
		d.Fatal(err)
	}
}

func TestAGenerousEnginesMarksStand(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		d := sit(t, db, "trip")
		d.do("s = 1000", "L = 2000")
		d.pretend(Standing{Progress: 1, Score: 0.9, Solved: true}, "correct", "correct")
		expect(t, d.do("?"), "1:correct 2:correct ?1 1 solved")
		expect(t, d.do("edit 1 s = 3000"), "1:incorrect 2:correct ?1 1 solved")
		a := d.replica().do("withdraw 1", "withdraw 2")
		if said := a.Explanation.In(message.English); a.Score != 0.9 || !strings.Contains(said, "you keep it") {
			t.Errorf("with no steps left the score is %v: %s", a.Score, said)
		}

		a = d.do("s = v t", "L = 2 s", fmt.Sprint("L = ", 2*5*givensOf(a.Exercise)["v"][0]))
		d.pretend(a.Standing) // a second upgrade keeps what was earned since the first
		if a = d.do("withdraw 8"); a.Score != 1 {
			t.Errorf("after two upgrades the score is %v", a.Score)
		}
	})
}

func TestAStrictEnginesMarksStandUntilTheStudentGoesOn(t *testing.T) {
	d := sit(t, storetest.Open(t), "trip")
	d.do("s = v t")
	d.pretend(Standing{}, "incorrect")
	review := func(allow map[int]bool) *Attempt { return d.must(d.Review(t.Context(), d.id, Review{Allow: allow})) }
	expect(t, review(nil), "1:incorrect 0")
	expect(t, review(map[int]bool{1: true}), "1:correct 0.5")
	expect(t, review(map[int]bool{1: false}), "1:incorrect 0")
	expect(t, d.do("s = 1000"), "1:incorrect 8:incorrect 0.5")
}

func TestAReplayDoesNotGuessWhatAnotherEngineGave(t *testing.T) {
	d := sit(t, storetest.Open(t), "trip")
	d.do("s = 1000")
	d.pretend(Standing{Progress: 0.75}, "correct")
	d.do("L = 2000")
	row, _ := d.db.Attempt(t.Context(), d.id)
	log, _ := d.db.Log(t.Context(), row)
	for events, want := range []float64{0, 0, 0.75, 0.75} {
		m, err := d.Rewind(t.Context(), row, log, events)
		if err != nil {
			t.Fatal(err)
		}
		if m.Progress != want || m.StandingUnknown != (events == 1) {
			t.Errorf("after %d events: progress %v, untold %v", events, m.Progress, m.StandingUnknown)
		}
		if events >= 2 && !strings.Contains(m.Reasons[1].In(message.English), "An earlier version") {
			t.Errorf("after %d events the reason is %q", events, m.Reasons[1].In(message.English))
		}
	}
}

func TestARevealStillCountsOnceTheProblemIsATask(t *testing.T) {
	ctx, db := t.Context(), storetest.Open(t)
	rewritten, err := NewProblem(ctx, "square.yaml", []byte("task: expand (x + 3)^2"), nil)
	if err != nil {
		t.Fatal(err)
	}
	own, hinted := sit(t, db, "square"), sit(t, db, "square")
	hints := hinted.do("?", "?", "?").Hints
	for d, want := range map[desk]float64{own: 1, hinted: 0} {
		d.do(hints[2].Reveal)
		row, _ := db.Attempt(ctx, d.id)
		if got, err := d.ForeseeMove(ctx, row, Move{To: rewritten}); err != nil || !got.Solved || got.Score != want {
			t.Errorf("%q gives %+v, %v; want a score of %v", hints[2].Reveal, got, err, want)
		}
	}
}
