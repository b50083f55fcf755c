package study

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestAnOwnTaskIsWorkedAndResumed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		ctx, d := t.Context(), desk{TB: t, Service: service(t, db, os.DirFS("testdata"), nil), user: newGuest(t, db)}
		d.id = d.must(d.StartOwn(ctx, d.user, `solve \frac{4x}{2} = 6`)).ID
		expect(t, d.replica().do("x = 4", "x = 3"), "1:incorrect 2:correct 1 solved")
		if other := d.must(d.StartOwn(ctx, d.user, "solve 2x < 8")); other.ID == d.id {
			t.Error("another task resumed the first")
		}
		if again := d.must(d.StartOwn(ctx, d.user, ` solve  \frac{4x}{2} = 6`)); again.ID != d.id {
			t.Error("the same task began afresh")
		}
		afresh := d.must(d.AnotherVariant(ctx, d.user, d.id))
		if twice := d.must(d.AnotherVariant(ctx, d.user, d.id)); afresh.ID == d.id || twice.ID != afresh.ID || afresh.Problem.Version != d.read().Problem.Version {
			t.Errorf("starting %s again gave %s and then %s", d.id, afresh.ID, twice.ID)
		}
		if _, err := d.Attempt(ctx, newGuest(t, db), d.id); !errors.Is(err, school.NotFound) {
			t.Errorf("to another guest: %v", err)
		}
		if _, err := db.Version(ctx, afresh.Problem.Version); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("the task is stored where erasing its user would leave it: %v", err)
		}
	})
}

func TestAnOwnTaskThatCannotBeReadStoresNothing(t *testing.T) {
	d := sit(t, storetest.Open(t), "trip")
	for text, want := range map[string]school.Reason{
		"": school.Invalid, "2x = 6": school.Invalid, "solve 2x = (6": school.Invalid, "solve \x00\xff": school.Invalid,
		"show x + 1 = x + 2": school.Invalid, "evaluate 1/0": school.Invalid,
		"solve x = " + strings.Repeat("1 + ", MaxOwnTask) + "1": school.TooLarge,
	} {
		_, err := d.StartOwn(t.Context(), d.user, text)
		if refusal, _ := errors.AsType[*school.Refusal](err); !errors.Is(err, want) {
			t.Errorf("%.30q: %v", text, err)
		} else if _, ok := refusal.Why.(TaskFault); !ok {
			t.Errorf("%.30q: %v is not said of the task", text, err)
		}
	}
	if rows, err := d.OwnAttempts(t.Context(), d.user); err != nil || len(rows) > 0 {
		t.Errorf("stored %v, %v", rows, err)
	}
}

func TestOnlyTheLatestOwnTasksAreKept(t *testing.T) {
	ctx, d := t.Context(), sit(t, storetest.Open(t), "trip")
	for i := range MaxOwnTasks + 2 {
		d.must(d.StartOwn(ctx, d.user, fmt.Sprint("solve 2x = ", i)))
	}
	rows, err := d.OwnAttempts(ctx, d.user)
	if err != nil || len(rows) != MaxOwnTasks || rows[len(rows)-1].Task != "solve 2x = 2" {
		t.Errorf("kept %+v, %v", rows, err)
	}
	d.read() // other practice stays
}
