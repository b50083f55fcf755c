package study

import (
	"context"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// homework is an assignment whose rules a test sets.
type homework struct {
	rules   Rules
	marks   []float64 // as the transaction saw them
	failure error
}

func (h *homework) Rules(context.Context, *store.OwnAttempt) (Rules, error) { return h.rules, nil }

func (h *homework) Admit(context.Context, *store.Tx, store.Attempt) error { return nil }

func (h *homework) Marked(ctx context.Context, tx *store.Tx, a store.Attempt) error {
	stored, err := tx.Attempt(ctx, a.ID)
	h.marks = append(h.marks, stored.Score)
	return errors.Join(err, h.failure)
}

func (h *homework) Running(context.Context) ([]store.RunningProblem, error) { return nil, nil }

func assign(t *testing.T, db *store.Store) (desk, *homework) {
	t.Helper()
	h := &homework{}
	d := desk{TB: t, Service: service(t, db, os.DirFS("testdata"), h), user: newGuest(t, db)}
	d.id = d.must(d.StartTask(t.Context(), d.user, Task{Assignment: "homework", Problem: "trip", Version: d.catalogue.byName["trip"].Version, Seed: 1 << 63})).ID
	return d, h
}

func TestRulesForbid(t *testing.T) {
	t.Parallel()
	d, h := assign(t, storetest.Open(t))
	d.must(d.try("in time", "s = v t"))
	past, future := time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	for _, c := range []struct {
		rules  Rules
		action string
	}{
		{Rules{Opens: future}, "L = 2 s"},
		{Rules{Due: past}, "L = 2 s"},
		{Rules{Due: past}, "withdraw 1"},
		{Rules{NoHints: true}, "?"},
		{Rules{Withhold: true}, "??"},
	} {
		h.rules = c.rules
		if _, err := d.try("", c.action); !errors.Is(err, school.Forbidden) {
			t.Errorf("%s under %+v: %v", c.action, c.rules, err)
		}
	}
	h.rules = Rules{Opens: future}
	_, early := d.Attempt(t.Context(), d.user, d.id)
	_, repeated := d.try("in time", "s = v t")
	_, swapped := d.AnotherVariant(t.Context(), d.user, d.id)
	for _, err := range []error{early, repeated, swapped} {
		if !errors.Is(err, school.Forbidden) {
			t.Errorf("before it opens: %v", err)
		}
	}
	h.rules = Rules{Due: past}
	expect(t, d.must(d.try("in time", "s = v t")), "1:correct 0.5")
}

func TestExamWithholdsUntilItEnds(t *testing.T) {
	t.Parallel()
	d, h := assign(t, storetest.Open(t))
	h.rules.Withhold = true
	a := d.do("s = v t", "L = 3 s", "L =")
	expect(t, a, "1:withheld 2:withheld 3:invalid 0")
	right, wrong := a.Steps[0], a.Steps[1]
	wrong.ID, wrong.Text, wrong.LaTeX = right.ID, right.Text, right.LaTeX
	if !reflect.DeepEqual(right, wrong) || a.Score != 0 || !reflect.DeepEqual(a.Summary, Summary{}) {
		t.Errorf("something tells: %+v", a)
	}
	expect(t, d.must(d.Inspect(t.Context(), d.id)), "1:correct 2:incorrect 3:invalid 0.5")
	h.rules.Withhold = false
	expect(t, d.read(), "1:correct 2:incorrect 3:invalid 0.5")
}

func TestHowALineIsReadInAnExamTellsNothingOfEarlierOnes(t *testing.T) {
	t.Parallel()
	db, exam := storetest.Open(t), &homework{rules: Rules{Withhold: true}}
	s := service(t, db, fstest.MapFS{
		"area.yaml":   {Data: []byte("quantities: {a: side, S: area}\ngiven: {a: 3}\nfind: S\nformulas: {area: S = a^2}\n")},
		"blanks.yaml": {Data: []byte("fill: {template: '(x + 3)^2 = x^2 + ?1 x + ?2', blanks: [6, 9]}\n")},
	}, exam)
	for _, c := range []struct{ problem, right, wrong, probe string }{
		{"area", "S^2 = 81", "S^2 = 80", "S_1 = 1"},
		{"area", "let k = S^2 = 81", "let k = S^2 = 80", "S_1 = k"},
		{"blanks", "?1 = 6", "?1 = 7", "?2 = 1"},
	} {
		told := func(first string) string {
			d := desk{TB: t, Service: s, user: newGuest(t, db)}
			d.id = d.must(d.StartTask(t.Context(), d.user, Task{Assignment: "exam", Problem: c.problem, Version: s.catalogue.byName[c.problem].Version, Seed: 0})).ID
			preview, err := d.Preview(t.Context(), d.do(first), c.probe)
			if err != nil {
				t.Fatal(err)
			}
			return preview.LaTeX + " is " + d.do(c.probe).Steps[1].Verdict
		}
		if right, wrong := told(c.right), told(c.wrong); right != wrong || !strings.HasSuffix(right, Withheld) {
			t.Errorf("after %s, %s; and after %s, %s", c.right, right, c.wrong, wrong)
		}
	}
}

func TestAPreviewInAnExamChangesNoMark(t *testing.T) {
	t.Parallel()
	d, h := assign(t, storetest.Open(t))
	d.do("L = 3 s")
	d.must(d.Review(t.Context(), d.id, Review{Allow: map[int]bool{1: true}}))
	h.rules.Withhold = true // again, as when an extension is given after the results
	d = d.replica()
	if _, err := d.Preview(t.Context(), d.read(), "s = v"); err != nil {
		t.Fatal(err)
	}
	d.do("s = v t")
	h.rules.Withhold = false
	expect(t, d.read(), "1:correct 4:correct 1")
}

func TestAMarkAndItsConsequenceAreStoredTogether(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		d, h := assign(t, db)
		h.rules.Marking.Scoring = &spec.Scoring{} // all for the working
		d.do("s = v t", "L = 3 s")
		h.failure = store.ErrConflict
		if _, err := d.try("", "L = 2 s"); !errors.Is(err, h.failure) {
			t.Fatalf("got %v", err)
		}
		h.failure = nil
		expect(t, d.do("L = 4 s"), "1:correct 2:incorrect 3:incorrect 0.5")
		if want := []float64{0.5, 1}; !reflect.DeepEqual(h.marks, want) {
			t.Errorf("marked %v, want %v", h.marks, want)
		}
	})
}

func TestReviewAndMove(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	d, h := assign(t, storetest.Open(t))
	d.do("L = 3 s")
	allow := func(yes bool) *Attempt { return d.must(d.Review(ctx, d.id, Review{Allow: map[int]bool{1: yes}})) }
	expect(t, allow(true), "1:correct 0.5")
	expect(t, d.replica().do("s = v t"), "1:correct 4:correct 1")
	expect(t, allow(false), "1:incorrect 4:correct 0.5")
	allow(true)
	expect(t, d.do("edit 1 L = s + s + s"), "1:incorrect 4:correct 0.5")

	var gain float64
	regrade := Move{
		To: service(t, d.db, edited(t, "L = 2 s", "L = 3 s"), nil).catalogue.byName["trip"],
		Also: func(_ context.Context, _ *store.Tx, before, after store.Attempt) error {
			gain += after.Progress - before.Progress
			return nil
		},
	}
	row, unread := d.db.Attempt(ctx, d.id)
	foreseen, unforeseen := d.ForeseeMove(ctx, row, regrade)
	expect(t, d.read(), "1:incorrect 4:correct 0.5")
	err := errors.Join(unread, unforeseen, d.Move(ctx, row, regrade))
	a := d.replica().read()
	expect(t, a, "1:correct 4:correct 1")
	if err != nil || a.Standing != foreseen.Standing || gain != 0.5 || a.Problem.Version != regrade.To.Version || h.marks[len(h.marks)-1] != a.Score {
		t.Errorf("foresaw %+v, %v; got %+v with a gain of %v and marks %v", foreseen, err, a.Standing, gain, h.marks)
	}
}
