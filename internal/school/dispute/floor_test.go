package dispute_test

import (
	"context"
	"testing"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

func TestAFloorKeepsADisputedStepOnlyIfItIsAccepted(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		ctx := t.Context()
		rejected, withdrawn, accepted := r.newcomer("Ada"), r.newcomer("Bo"), r.newcomer("Cy")
		var step int
		var earned float64
		for _, d := range []desk{rejected, withdrawn, accepted} {
			d.submit("h = b/2")
			earned = d.mark().Share
			step = d.dispute(wrong)
		}
		disputed := accepted.mark().Share
		r.regradeStingily()
		_, err := r.study.Withdraw(ctx, withdrawn.student.ID, withdrawn.attempt, "", step)
		r.check(err)
		if m := withdrawn.mark(); !m.Held || !m.Provisional {
			t.Errorf("while its dispute waits, the floor gives %+v", m)
		}
		if got := withdrawn.disputed().Pending(); got != (store.Pending{Waiting: true}) {
			t.Errorf("its list has %+v", got)
		}

		ids := idsOf(r.queue()[0])
		r.check(r.Reject(ctx, r.teacher, ids[:2], "No."))
		r.check(r.Accept(ctx, r.teacher, ids[2:], ""))
		for d, want := range map[desk]float64{rejected: earned, withdrawn: earned, accepted: disputed} {
			if m := d.mark(); m.Share != want || !m.Held || m.Provisional {
				t.Errorf("%s has %+v, want %v", d.student.Name, m, want)
			}
		}
	})
}

func TestTheHookHearsOfAMarkThatMovesOnlyWithItsFloor(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		ctx, d := t.Context(), r.newcomer("Ada")
		d.submit("h = b/2")
		earned, step := d.mark().Share, d.dispute(wrong)
		r.regradeStingily()
		_, err := r.study.Withdraw(ctx, d.student.ID, d.attempt, "", step)
		r.check(err)
		held, hooked, ids := d.mark().Share, r.hooked.Load(), idsOf(r.queue()[0])

		r.check(r.Reject(ctx, r.teacher, ids, "No."))
		if got, calls := d.mark().Share, r.hooked.Load()-hooked; got != earned || calls != 1 {
			t.Errorf("rejected: %v after %d calls of the hook, want %v after one", got, calls, earned)
		}
		r.check(r.Overturn(ctx, r.teacher, ids, true, ""))
		if got, calls := d.mark().Share, r.hooked.Load()-hooked; got != held || calls != 2 {
			t.Errorf("accepted after all: %v after %d calls of the hook, want %v after two", got, calls, held)
		}
	})
}

func TestAcceptingAfterAllGivesTheMarkOfAcceptingAtOnce(t *testing.T) {
	for name, working := range map[string][]string{"the regrading lowers both": {"h = b/2"}, "it finds nothing to lower in one": nil} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, func(t *testing.T, r *room) {
				ctx, ada, bo := t.Context(), r.newcomer("Ada"), r.newcomer("Bo")
				for _, d := range []desk{ada, bo} {
					for _, line := range working {
						d.submit(line)
					}
					d.dispute(wrong)
				}
				want, ids := ada.mark().Share, idsOf(r.queue()[0])
				r.check(r.Accept(ctx, r.teacher, ids[:1], ""))
				r.check(r.Reject(ctx, r.teacher, ids[1:], "No."))
				r.regradeStingily()
				r.check(r.Overturn(ctx, r.teacher, ids[1:], true, ""))
				if a, b := ada.mark(), bo.mark(); a.Share != want || b.Share != want || !b.Held {
					t.Errorf("got %+v and %+v, want %v", a, b, want)
				}
			})
		})
	}
}

// amendOverride stands for what an earlier release left in the database.
func (d desk) amendOverride(amend func(store.Override) store.Override) {
	d.t.Helper()
	d.write(func(ctx context.Context, tx *store.Tx) error {
		o, err := tx.Override(ctx, d.id, d.student.ID, "sail")
		if err != nil {
			return err
		}
		return tx.SetFloor(ctx, amend(o))
	})
}

func TestAFloorWithoutHoldsIsKept(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		const floor = 0.95
		ctx, regraded := t.Context(), r.newcomer("Ada")
		inherit := func(d desk) {
			d.submit("h = b/2")
			d.dispute(wrong)
			d.amendOverride(func(o store.Override) store.Override { o.Floor = floor; return o })
		}
		inherit(regraded)
		r.regradeStingily()
		untouched := r.newcomer("Bo")
		inherit(untouched)

		ids := idsOf(r.queue()[0])
		r.check(r.Accept(ctx, r.teacher, ids, ""))
		r.check(r.Overturn(ctx, r.teacher, ids, false, "No."))
		if a, b := regraded.mark().Share, untouched.mark().Share; len(ids) != 2 || a != floor || b != floor {
			t.Errorf("%d decisions left %v and %v, want %v", len(ids), a, b, floor)
		}
	})
}

func TestAStricterEngineLowersNoFloor(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		const generous = 0.95
		ctx, d := t.Context(), r.newcomer("Ada")
		d.dispute("h = b")
		rejected := idsOf(r.queue()[0])
		r.check(r.Reject(ctx, r.teacher, rejected, "No."))
		d.dispute(wrong)
		r.regradeStingily()
		d.amendOverride(func(o store.Override) store.Override {
			o.Holds[0].Score = generous
			return mark.WithHolds(o, o.Holds)
		})
		kept := func(after string, want float64, err error) {
			t.Helper()
			if r.check(err); d.mark().Share != want {
				t.Fatalf("after %s the mark is %v", after, d.mark().Share)
			}
		}
		kept("accepting", generous, r.Accept(ctx, r.teacher, idsOf(r.queue()[0]), ""))
		kept("accepting after all", 1, r.Overturn(ctx, r.teacher, rejected, true, "")) // the step adds what it once earned
		d.dispute("S = 1000")
		kept("rejecting a later step", 1, r.Reject(ctx, r.teacher, idsOf(r.queue()[0]), "No."))
	})
}
