package study

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// A desk is a student at an attempt.
type desk struct {
	testing.TB
	*Service
	user store.UserID
	id   AttemptID
}

func service(tb testing.TB, db *store.Store, folder fs.FS, assignments Assignments) *Service {
	tb.Helper()
	problems, faults := ReadFolder(tb.Context(), folder, "")
	s, err := New(tb.Context(), Config{Store: db, Problems: problems, Assignments: assignments})
	if err := errors.Join(append(faults, err)...); err != nil {
		tb.Fatal(err)
	}
	return s
}

func newGuest(tb testing.TB, db *store.Store) store.UserID {
	tb.Helper()
	who, err := account.New(db).Admit(tb.Context(), account.NewToken(), store.APISession)
	if err != nil {
		tb.Fatal(err)
	}
	return who.User.ID
}

func sit(tb testing.TB, db *store.Store, problem string) desk {
	tb.Helper()
	d := desk{TB: tb, Service: service(tb, db, os.DirFS("testdata"), nil), user: newGuest(tb, db)}
	d.id = d.must(d.Start(tb.Context(), d.user, problem)).ID
	return d
}

// replica returns the same desk at a server that has just started.
func (d desk) replica() desk {
	d.Service = service(d.TB, d.db, os.DirFS("testdata"), d.assignments)
	return d
}

func (d desk) must(a *Attempt, err error) *Attempt {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
	return a
}

func (d desk) read() *Attempt { d.Helper(); return d.must(d.Attempt(d.Context(), d.user, d.id)) }

// try does "STEP", "?", "edit ID STEP" or "withdraw ID".
func (d desk) try(key, action string) (*Attempt, error) {
	var step int
	if _, err := fmt.Sscanf(action, "withdraw %d", &step); err == nil {
		return d.Withdraw(d.Context(), d.user, d.id, key, step)
	}
	if _, err := fmt.Sscanf(action, "edit %d", &step); err == nil {
		return d.Edit(d.Context(), d.user, d.id, key, step, strings.SplitN(action, " ", 3)[2])
	}
	return d.Submit(d.Context(), d.user, d.id, key, action)
}

func (d desk) do(actions ...string) (last *Attempt) {
	d.Helper()
	for _, action := range actions {
		last = d.must(d.try(NewKey(), action))
	}
	return last
}

// outline is "ID:verdict … ?level … progress", and "solved" if it is.
func outline(a *Attempt) string {
	var words []string
	for _, s := range a.Steps {
		words = append(words, fmt.Sprintf("%d:%s", s.ID, s.Verdict))
	}
	for _, h := range a.Hints {
		words = append(words, fmt.Sprintf("?%d", h.Level))
	}
	if words = append(words, fmt.Sprint(a.Progress)); a.Solved {
		words = append(words, "solved")
	}
	return strings.Join(words, " ")
}

func expect(tb testing.TB, a *Attempt, want string) {
	tb.Helper()
	if got := outline(a); got != want {
		tb.Errorf("got %q, want %q", got, want)
	}
}

// Each story is played twice: on one server, and with a restart before every action.
func TestStories(t *testing.T) {
	t.Parallel()
	stories := []struct{ name, problem, actions, want string }{
		{"steps", "trip", "s = v t | L = 3 s | L = ", "1:correct 2:incorrect 3:invalid 0.5"},
		{"an edit mends later steps", "trip", "let k = 3 | L = k s | edit 1 let k = 2", "1:correct 2:correct 0.5"},
		{"a withdrawal spoils them", "trip", "let k = 2 | L = k s | withdraw 1 | s = v t", "2:invalid 4:correct 0.5"},
		{"hints go on deeper after an edit", "trip", "L = s | ? | edit 1 L = 3 s | ? | ??", "1:incorrect ?1 ?2 ?0 0"},
		{"hints outlive their step", "trip", "s = v t | ? | withdraw 1", "?1 0"},
		{"bytes that are not text", "trip", "s = v\x00 t\xff", "1:invalid 0"},
		{"a single answer", "square", "x^2 + 9 | 9 + 6x + x^2", "1:incorrect 2:correct 1 solved"},
		{"a withdrawn answer", "square", "9 + 6x + x^2 | withdraw 1", "0"},
	}
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		for _, story := range stories {
			t.Run(story.name, func(t *testing.T) {
				warm, cold := sit(t, db, story.problem), sit(t, db, story.problem)
				var answered *Attempt
				for action := range strings.SplitSeq(story.actions, " | ") {
					answered = warm.do(action)
					cold.replica().do(action)
				}
				for _, a := range []*Attempt{answered, warm.read(), cold.read()} {
					expect(t, a, story.want)
					if !reflect.DeepEqual(a.Steps, answered.Steps) || !reflect.DeepEqual(a.Hints, answered.Hints) || a.Standing != answered.Standing {
						t.Errorf("stored %+v\nanswered %+v", a, answered)
					}
				}
			})
		}
	})
}

func TestARevealedFormulaKeepsItsCostThroughEdits(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t)
	helped, alone := sit(t, db, "trip"), sit(t, db, "trip")
	a := helped.do("s = 0", "?")
	for a.Hints[len(a.Hints)-1].Reveal == "" {
		a = helped.do("?")
	}
	reveal := a.Hints[len(a.Hints)-1].Reveal
	if got, full := helped.do("edit 1 "+reveal), alone.do(reveal); got.Score >= full.Score || got.Progress != full.Progress {
		t.Errorf("written in above its hint it gives %+v, and unaided %+v", got.Standing, full.Standing)
	}
}

func TestHistoryIsKept(t *testing.T) {
	t.Parallel()
	d := sit(t, storetest.Open(t), "trip")
	d.do("let k = 3", "L = k s", "s = v t", "edit 1 let k = 2", "withdraw 3")
	row, _ := d.db.Attempt(t.Context(), d.id)
	log, err := d.db.Log(t.Context(), row)
	var got []string
	for _, v := range log.Verdicts {
		got = append(got, fmt.Sprintf("%d@%d:%s", v.Step, v.Revision, v.Verdict))
	}
	const want = "1@1:correct 2@2:incorrect 3@3:correct 1@4:correct 2@4:correct"
	if err != nil || strings.Join(got, " ") != want || log.Events[0].Text != "let k = 3" {
		t.Errorf("got %v, %v, %+v", got, err, log.Events)
	}
}

func TestRepeatedRequestsAreStoredOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		d := sit(t, db, "trip")
		tabs := []desk{d, d, d.replica(), d.replica()}
		for i, action := range []string{"s = v", "?", "edit 1 s = v t", "L = 2 s", "withdraw 4"} {
			var clicks sync.WaitGroup
			for _, tab := range tabs {
				clicks.Go(func() {
					if a, err := tab.try(fmt.Sprint("key", i), action); err != nil || a.Revision != i+1 || a.Subject != []int{1, 2, 1, 4, 4}[i] {
						t.Errorf("%s: %+v, %v", action, a, err)
					}
				})
			}
			clicks.Wait()
		}
		expect(t, d.must(d.try("key0", "s = v")), "1:correct ?1 0.5")
		expect(t, d.must(d.try("key0", "L = 2 s")), "1:correct 6:correct ?1 1")
	})
}

func TestTabsLoseNoneOfEachOthersSteps(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		d := sit(t, db, "trip")
		var tabs sync.WaitGroup
		for _, tab := range []desk{d, d, d.replica()} {
			tabs.Go(func() {
				for range 5 {
					if _, err := tab.try("", "s = v t"); err != nil {
						t.Error(err)
					}
				}
			})
		}
		tabs.Wait()
		inTurn := sit(t, db, "trip")
		for range 15 {
			inTurn.do("s = v t")
		}
		if got, want := d.read().Steps, inTurn.read().Steps; !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	})
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	d := sit(t, storetest.Open(t), "trip")
	d.do("s = v t", "?", "L = s", "withdraw 3")
	stranger := d
	stranger.user = newGuest(t, d.db)
	for _, c := range []struct {
		who         desk
		key, action string
		want        school.Reason
	}{
		{d, "", " \t", school.Invalid},
		{d, "", "edit 1  ", school.Invalid},
		{d, "\xff", "s = v t", school.Invalid},
		{d, "", strings.Repeat("x", MaxLine+1), school.TooLarge},
		{d, "", "edit 2 s = 1", school.Conflict},
		{d, "", "withdraw 3", school.Conflict},
		{d, "", "withdraw 0", school.Conflict},
		{stranger, "", "s = v t", school.NotFound},
		{stranger, "", "withdraw 1", school.NotFound},
	} {
		if _, err := c.who.try(c.key, c.action); !errors.Is(err, c.want) {
			t.Errorf("%.20q: got %v, want %v", c.action, err, c.want)
		}
	}
	_, reading := d.Attempt(t.Context(), stranger.user, d.id)
	_, varying := d.AnotherVariant(t.Context(), stranger.user, d.id)
	for _, err := range []error{reading, varying, d.SaveDraft(t.Context(), stranger.user, d.id, "x")} {
		if !errors.Is(err, school.NotFound) {
			t.Errorf("a stranger got %v", err)
		}
	}
	expect(t, d.read(), "1:correct ?1 0.5")
}

func TestDraftLastsUntilItIsSubmitted(t *testing.T) {
	t.Parallel()
	d := sit(t, storetest.Open(t), "trip")
	if err := d.SaveDraft(t.Context(), d.user, d.id, "s = v "); err != nil {
		t.Fatal(err)
	}
	d.must(d.Hint(t.Context(), d.user, d.id, ""))
	if got := d.replica().read().Draft; got != "s = v " {
		t.Errorf("after a hint and a restart it is %q", got)
	}
	if answered := d.do("s = v t"); answered.Draft != "" || d.read().Draft != "" {
		t.Error("it outlived its step")
	}
}

func TestPreviewKnowsTheStudentsNamesAndChangesNothing(t *testing.T) {
	t.Parallel()
	d := sit(t, storetest.Open(t), "trip")
	blank := d.must(d.Current(t.Context(), "", "trip"))
	named := d.do("let jq = 2")
	for a, oneName := range map[*Attempt]bool{blank: false, named: true} {
		if p, err := d.Preview(t.Context(), a, "L = jq s"); err != nil || strings.Contains(p.LaTeX, "{jq}") != oneName {
			t.Errorf("after %d steps: %+v, %v", len(a.Steps), p, err)
		}
		if p, err := d.Preview(t.Context(), a, "L = jq s +"); err != nil || p.Fault == nil || p.LaTeX != "" {
			t.Errorf("unfinished, after %d steps: %+v, %v", len(a.Steps), p, err)
		}
	}
	expect(t, d.do("s = v t"), "1:correct 2:correct 0.5")
}

func TestAnotherVariant(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		ctx, d := t.Context(), sit(t, db, "trip")
		best := d.do("s = v t")
		for last := best; last.Seed < 8; {
			next := d.must(d.AnotherVariant(ctx, d.user, last.ID))
			if again := d.must(d.AnotherVariant(ctx, d.user, last.ID)); again.ID != next.ID || d.must(d.Start(ctx, d.user, "trip")).ID != next.ID {
				t.Fatal("a second click made a second attempt")
			}
			if said := next.Exercise.View().Statement.In(message.English); said == last.Exercise.View().Statement.In(message.English) || next.Seed <= last.Seed {
				t.Fatalf("seed %d after %d is again %q", next.Seed, last.Seed, said)
			}
			last = next
		}
		listings, err := d.Catalogue(ctx, d.user)
		if err != nil || len(listings) != 2 || listings[0].Started || !listings[1].Started || listings[1].Standing != best.Standing {
			t.Errorf("the catalogue is %+v, %v", listings, err)
		}
	})
}

// edited returns the test problems with one replacement made in trip.yaml.
func edited(tb testing.TB, old, replacement string) fstest.MapFS {
	tb.Helper()
	source, err := os.ReadFile("testdata/trip.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return fstest.MapFS{
		"trip.yaml": {Data: []byte(strings.Replace(string(source), old, replacement, 1))},
		"trip.svg":  {Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`)},
	}
}

func TestAnAttemptKeepsItsVersion(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		d := sit(t, db, "trip")
		before := d.do("s = v t")
		d.Service = service(t, db, edited(t, "L = 2 s", "L = 3 s"), nil)
		after := d.do("L = 2 s")
		expect(t, after, "1:correct 2:correct 1")
		if !reflect.DeepEqual(after.Problem.File.Picture, before.Problem.File.Picture) {
			t.Errorf("the picture is now %s", after.Problem.File.Picture.Data)
		}
		d.id = d.must(d.AnotherVariant(t.Context(), d.user, d.id)).ID
		expect(t, d.do("L = 2 s"), "1:incorrect 0")
	})
}

func TestReadFolder(t *testing.T) {
	t.Parallel()
	good := &fstest.MapFile{Data: []byte("title: T\nstatement: S\nanswer: 2")}
	junk := &fstest.MapFile{Data: []byte("\x00\x05")}
	problems, faults := ReadFolder(t.Context(), fstest.MapFS{
		"a.yaml": good, "B b.YML": good, "unit/a.yaml": good, "unit/и\u0306.yaml": good, "broken.yaml": {Data: []byte("title: [")},
		"._a.yaml": junk, ".git/x.json": junk, "__MACOSX/c.yaml": junk, "notes.txt": junk, "problem.schema.json": junk,
	}, "mine")
	var names []string
	for _, p := range problems {
		names = append(names, p.Name)
	}
	if want := []string{"B b", "a", "й"}; !reflect.DeepEqual(names, want) {
		t.Errorf("offered %q, want %q", names, want)
	}
	if len(faults) != 2 || !strings.HasPrefix(faults[0].Error(), "mine/broken.yaml:1:") || !strings.HasPrefix(faults[1].Error(), "mine/unit/a.yaml: mine/a.yaml") {
		t.Errorf("faults: %v", faults)
	}
}
