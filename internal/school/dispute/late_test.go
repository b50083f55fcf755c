package dispute_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// overdue makes the assignment due this moment, with half of any later gain lost.
func (r *room) overdue() {
	due := assignmenttest.Tick()
	r.write(func(ctx context.Context, tx *store.Tx) error {
		a, err := tx.LockAssignment(ctx, r.id)
		a.DueAt, a.LateUntil, a.LatePenalty = due, due.Add(time.Hour), 0.5
		return errors.Join(err, tx.UpdateAssignment(ctx, a))
	})
}

func (d desk) wantShare(what string, want float64) {
	d.t.Helper()
	if m := d.mark(); mark.Differ(m.Share, want) {
		d.t.Errorf("%s: got %+v, want %v", what, m, want)
	}
}

const unreadable = "the area = = what the drawing shows"

func TestADisputedLineIsAsLateAsItsWriting(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		ctx, prompt, tardy := t.Context(), r.newcomer("Ada"), r.newcomer("Bo")
		step := prompt.submit(unreadable)
		r.overdue()
		prompt.submit("1 = 1")
		r.check(prompt.raise(step))
		tardy.dispute(unreadable)
		worth := prompt.mark().Engine.Score
		if worth == 0 {
			t.Fatal("a disputed line earns nothing")
		}
		prompt.wantShare("written on time and disputed late", worth)
		tardy.wantShare("written late", worth/2)

		ids := idsOf(r.queue()[0])
		r.check(r.Award(ctx, r.teacher, ids, 1, false, ""))
		prompt.wantShare("awarded everything", 1)
		tardy.wantShare("awarded everything, late", 0.5)
		r.check(r.Overturn(ctx, r.teacher, ids, false, "No."))
		prompt.wantShare("rejected", 0)
	})
}

func TestWithdrawingADisputedLineLateDoesNotKeepItsCredit(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		d := r.newcomer("Ada")
		step := d.dispute(unreadable)
		r.overdue()
		_, err := r.study.Withdraw(t.Context(), d.student.ID, d.attempt, "", step)
		r.check(err)
		d.wantShare("withdrawn", 0)
	})
}
