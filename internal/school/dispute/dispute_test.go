package dispute_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Lines about the sail.
const (
	missed = "S = a b sin(gamma)/2" // a law that its author left out
	wrong  = "S = a h"
)

func TestADisputedStepCountsUntilItIsRejected(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		d := r.newcomer("Ada")
		step := d.dispute(wrong)
		r.check(d.raise(step)) // sent twice
		if m := d.mark(); m.Share == 0 || !m.Provisional || m.Answered || r.hooked.Load() != 2 || d.disputed().Left() != dispute.MaxOpen-1 {
			t.Fatalf("once disputed: %+v, after %d calls of the hook", m, r.hooked.Load())
		}
		ids := idsOf(r.queue()[0])
		r.refused(r.Reject(t.Context(), r.teacher, ids, " \n"), school.Invalid)
		r.check(r.Reject(t.Context(), r.teacher, ids, "That is a parallelogram."))
		r.refused(r.Accept(t.Context(), r.teacher, ids, ""), school.Conflict)
		if m := d.mark(); m.Share != 0 || m.Provisional || !m.Answered || r.hooked.Load() != 3 || len(r.queue()) != 0 {
			t.Fatalf("once rejected: %+v, after %d calls of the hook", m, r.hooked.Load())
		}
		if entry, _ := d.disputed().At(step); entry.Comment != "That is a parallelogram." || d.disputed().Offers(d.work().Steps[0]) {
			t.Errorf("the student sees %+v", entry)
		}
		if r.check(r.Seen(t.Context(), d.disputed())); d.mark().Answered {
			t.Error("it is still news once it has been seen")
		}

		r.refused(d.raise(step), school.Conflict)
		for _, again := range []string{wrong, "h = S/a # really", d.withNumbers("S = %v*%v", "a", "h")} {
			r.refused(d.raise(d.submit(again)), school.Conflict)
		}

		trail, err := r.db.AuditOf(t.Context(), d.student.ID)
		r.check(err)
		if len(trail) != 2 || trail[0].Kind != mark.DisputeRaised || trail[1].Kind != mark.DisputeRejected ||
			trail[1].Actor != r.teacher.ID || *trail[1].Before.Score != *trail[0].After.Score || *trail[1].After.Score != 0 {
			t.Errorf("the audit trail is %+v", trail)
		}
	})
}

func TestAnAcceptedStepCountsForGood(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		d := r.newcomer("Ada")
		r.refused(d.raise(d.submit("h = b/2")), school.Conflict)
		r.refused(d.raise(99), school.Conflict)
		r.refused(d.raise(d.submit("the area is half of base times height")), school.Conflict) // a remark is not marked
		d.dispute("S = a h/")
		disputed := d.mark().Share
		r.check(r.Accept(t.Context(), r.teacher, idsOf(r.queue()[0]), ""))
		if m := d.mark(); m.Share != disputed || m.Engine.Progress != 1 || m.Provisional || d.disputed().Left() != dispute.MaxOpen {
			t.Errorf("got %+v", m)
		}
	})
}

func TestOverturningADecision(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		ctx, ada, bo := t.Context(), r.newcomer("Ada"), r.newcomer("Bo")
		ada.dispute(wrong)
		bo.dispute(wrong)
		disputed, ids := ada.mark().Share, idsOf(r.queue()[0])
		r.refused(r.Overturn(ctx, r.teacher, ids, true, ""), school.Conflict)
		r.regradeStingily()
		r.check(r.Reject(ctx, r.teacher, ids, "No."))
		r.check(r.Seen(ctx, ada.disputed()))
		if h, err := r.Detail(ctx, r.teacher, ids[1], false); err != nil || !slices.Equal(idsOf(h.Group), ids) {
			t.Fatalf("those decided together are not heard together: %v", err)
		}

		hooked := r.hooked.Load()
		r.refused(r.Overturn(ctx, ada.student, ids, true, ""), school.NotFound)
		r.check(r.Overturn(ctx, r.teacher, ids, true, "My mistake."))
		r.refused(r.Overturn(ctx, r.teacher, ids, true, ""), school.Conflict)
		if m := ada.mark(); m.Share != disputed || m.Engine.Score == 0 || m.Provisional || !m.Answered || r.hooked.Load() != hooked+2 {
			t.Errorf("accepted after all: %+v, after %d calls of the hook", m, r.hooked.Load()-hooked)
		}

		r.refused(r.Overturn(ctx, r.teacher, ids[1:], false, ""), school.Invalid)
		r.check(r.Overturn(ctx, r.teacher, ids[1:], false, "Not in your work."))
		if ada.mark().Share != disputed || bo.mark().Share != 0 {
			t.Errorf("rejected for one: %v and %v", ada.mark().Share, bo.mark().Share)
		}
	})
}

func TestTheLimitHoldsAcrossProblemsAndRequests(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		sail := r.newcomer("Ada")
		car := r.seat(sail.student, "braking")
		var requests []func() error
		for n := range 4 {
			for d, line := range map[desk]string{sail: "S = %d", car: "s = %d"} {
				step := d.submit(fmt.Sprintf(line, 1000+n))
				request := func() error {
					if err := d.raise(step); !errors.Is(err, school.Conflict) {
						return err
					}
					return nil
				}
				requests = append(requests, request, request)
			}
		}
		var all errgroup.Group
		for _, request := range requests {
			all.Go(request)
		}
		r.check(all.Wait())
		allowed := 0
		for _, step := range slices.Concat(sail.work().Steps, car.work().Steps) {
			if step.Allowed {
				allowed++
			}
		}
		if groups := r.queue(); len(groups) != dispute.MaxOpen || allowed != dispute.MaxOpen {
			t.Errorf("%d disputes wait, and %d steps count", len(groups), allowed)
		}
	})
}

func TestChangingALineEndsItsCreditAndFreesNoPlace(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		d, ctx := r.newcomer("Ada"), t.Context()
		_, err := r.study.Withdraw(ctx, d.student.ID, d.attempt, "", d.dispute("h = b"))
		r.check(err)
		step := d.dispute(wrong)
		_, err = r.study.Edit(ctx, d.student.ID, d.attempt, "", step, missed)
		r.check(err)
		if m := d.mark(); m.Share != 0 || m.Provisional {
			t.Fatalf("lines that are gone give %+v", m)
		}
		r.check(d.raise(step))
		last := d.submit("h = 3b")
		r.refused(d.raise(last), school.Conflict)

		// The step's first wording is rejected, and its second must keep its credit.
		for _, g := range r.queue() {
			if !g.Cases[0].Stands {
				r.check(r.Reject(ctx, r.teacher, idsOf(g), "No."))
			}
		}
		if m := d.mark(); m.Share == 0 || !m.Provisional {
			t.Errorf("the standing dispute gives %+v", m)
		}
		r.check(d.raise(last))
	})
}

func TestAnExamTellsNothingUntilItsResultsAreShown(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		r.reschedule(time.Now().Add(time.Hour), true)
		d := r.newcomer("Ada")
		steps := []int{d.submit("h = b/2"), d.submit(wrong), d.submit("S = ((")}
		for i, step := range steps {
			err := d.raise(step)
			if r.refused(err, school.Forbidden); err.Error() != d.raise(steps[0]).Error() || d.disputed().Offers(d.work().Steps[i]) {
				t.Errorf("step %d stands out: %v", i+1, err)
			}
		}
		r.reschedule(time.Now().Add(-time.Hour), true)
		if r.check(d.raise(steps[1])); !d.mark().Provisional {
			t.Error("the dispute does not count")
		}
	})
}

func TestOnlyTheirOwn(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		d, classmate, ctx := r.newcomer("Ada"), r.newcomer("Bo"), t.Context()
		step := d.dispute(wrong)
		_, err := r.Raise(ctx, classmate.student.ID, d.attempt, step, "")
		r.refused(err, school.NotFound)
		_, err = r.Raise(ctx, d.student.ID, d.attempt, d.submit("h = b"), strings.Repeat("я", dispute.MaxNote+1))
		r.refused(err, school.Invalid)

		ids := idsOf(r.queue()[0])
		for _, outsider := range []store.User{d.student, {ID: "stranger", Role: store.Teacher}} {
			_, queue := r.Queue(ctx, outsider, r.class)
			_, hear := r.Detail(ctx, outsider, ids[0], false)
			for _, err := range []error{queue, hear, r.Accept(ctx, outsider, ids, ""), r.AddFormula(ctx, outsider, ids, library.Formula{Equation: missed})} {
				r.refused(err, school.NotFound)
			}
		}

		r.write(func(ctx context.Context, tx *store.Tx) error {
			return tx.RemoveMember(ctx, r.class, classmate.student.ID)
		})
		r.refused(classmate.raise(1), school.Forbidden)
	})
}

func TestAddingAFormula(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		ada, bo, cy, quiet, ctx := r.newcomer("Ada"), r.newcomer("Bo"), r.newcomer("Cy"), r.newcomer("Di"), t.Context()
		cy.dispute(wrong)
		ada.dispute(ada.withNumbers("2S = %v*%v*sin(gamma)", "a", "b"))
		bo.dispute(`\sin\gamma = \frac{2S}{ba}`)
		quiet.submit(missed)

		groups := r.queue()
		g, ids := groups[0], idsOf(groups[0])
		if len(groups) != 2 || len(ids) != 2 || g.Formula != "2*S = a*b*sin(gamma)" || g.Trial.Held != g.Trial.Tried || groups[1].Trial.Held != 0 {
			t.Fatalf("the queue has %d groups, and the first has %d disputes of %q: %+v", len(groups), len(ids), g.Formula, g.Trial)
		}
		for alone, want := range map[bool]int{false: 2, true: 1} {
			if h, err := r.Detail(ctx, r.teacher, ids[1], alone); err != nil || len(h.Attempts) != want {
				t.Fatalf("alone=%v: %v", alone, err)
			}
		}

		r.refused(r.AddFormula(ctx, r.teacher, ids, library.Formula{Equation: "2S = 7*b*sin(gamma)", Vouched: true}), school.Invalid)
		r.refused(r.AddFormula(ctx, r.teacher, ids, library.Formula{Equation: g.Formula}), school.Invalid)
		r.check(r.AddFormula(ctx, r.teacher, ids, library.Formula{Equation: g.Formula, Vouched: true}))
		if m := ada.mark(); m.Provisional || m.Share == 0 || quiet.mark().Share != 0 || len(r.queue()) != 1 {
			t.Fatalf("before regrading: %+v", m)
		}
		r.regrade()
		for _, d := range []desk{ada, bo, quiet} {
			if m := d.mark(); m.Engine.Progress != 1 {
				t.Errorf("%s has %+v", d.student.Name, m.Engine)
			}
		}
	})
}

func TestAColleagueAddsToTheProblemWhileItsOwnerTeachesTheClass(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		ctx, colleague, quiet := t.Context(), r.enrol("Max", store.Teacher), r.newcomer("Di")
		r.newcomer("Ada").dispute(missed)
		quiet.submit(missed)
		ids := idsOf(r.queue()[0])
		if h, err := r.Detail(ctx, colleague, ids[0], false); err != nil || h.Fixed != nil {
			t.Fatalf("a colleague may not add to the problem: %v", err)
		}
		r.check(r.AddFormula(ctx, colleague, ids, library.Formula{Equation: missed, Vouched: true}))
		if r.regrade(); quiet.mark().Engine.Progress != 1 {
			t.Errorf("a classmate has %+v", quiet.mark().Engine)
		}
		editions, err := r.db.Editions(ctx, quiet.mark().Task.Library)
		if r.check(err); !strings.Contains(editions[0].Note.In(message.English), "Max") {
			t.Errorf("the owner is told %v", editions[0].Note)
		}

		r.newcomer("Bo").dispute(wrong)
		g := r.queue()[0]
		r.write(func(ctx context.Context, tx *store.Tx) error { return tx.RemoveMember(ctx, r.class, r.teacher.ID) })
		if h, err := r.Detail(ctx, colleague, g.Cases[0].ID, false); err != nil || h.Fixed == nil {
			t.Errorf("a stranger's problem may be added to: %v", err)
		}
		r.refused(r.AddMistake(ctx, colleague, idsOf(g), library.Mistake{InsteadOf: g.Nearest, Equation: g.Formula, Message: "No."}), school.Forbidden)
	})
}

func TestAddingAnOwnerBackDoesNotOpenTheirLibrary(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		ctx, colleague := t.Context(), r.enrol("Max", store.Teacher)
		r.newcomer("Ada").dispute(missed)
		ids, formula := idsOf(r.queue()[0]), library.Formula{Equation: missed, Vouched: true}
		r.teacher.Login = "vera" // only one who can sign in can be added
		r.write(func(ctx context.Context, tx *store.Tx) error { return tx.UpdateUser(ctx, r.teacher) })
		r.check(r.classes.RemoveTeacher(ctx, r.teacher, r.class, r.teacher.ID))
		r.check(r.classes.AddTeacher(ctx, colleague, r.class, r.teacher.ID))
		r.refused(r.AddFormula(ctx, colleague, ids, formula), school.Forbidden)
		r.check(r.AddFormula(ctx, r.teacher, ids, formula))
	})
}

func TestAddingAFormulaForAQuantityThatHadNone(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		d, quiet := r.newcomer("Ada"), r.newcomer("Di")
		d.dispute("m = a/2")
		quiet.submit("2m = a")
		g := r.queue()[0]
		r.check(r.AddFormula(t.Context(), r.teacher, idsOf(g), library.Formula{Equation: g.Formula}))
		if r.regrade(); g.Trial.Loose != "m" || quiet.work().Steps[0].Verdict != "correct" {
			t.Errorf("got %+v and %+v", g.Trial, quiet.work().Steps[0])
		}
	})
}

func TestAddingAMistake(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		d, quiet := r.newcomer("Ada"), r.newcomer("Di")
		step := d.dispute(wrong)
		quiet.submit("S/h = a")
		g := r.queue()[0]
		r.check(r.AddMistake(t.Context(), r.teacher, idsOf(g), library.Mistake{InsteadOf: g.Nearest, Equation: g.Formula, Message: "Halve it."}))
		if entry, _ := d.disputed().At(step); g.Nearest != "area" || entry.State != store.DisputeMistake || entry.Comment != "Halve it." || d.mark().Share != 0 {
			t.Errorf("in place of %q: %+v", g.Nearest, entry)
		}
		r.regrade()
		if told := quiet.work().Steps[0].Message.In(message.English); !strings.Contains(told, "Halve it.") {
			t.Errorf("a classmate is told %q", told)
		}
	})
}
