package study

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

// transcript spells out all that an attempt holds of its work.
func transcript(a *Attempt) string {
	var text strings.Builder
	fmt.Fprintln(&text, a.Revision, a.Amended, a.Subject, a.Standing, a.Summary, a.Withdrawn, a.Hints)
	for i, step := range a.Steps {
		read, said := a.Reading(i), step.Message.In(message.Russian)
		step.Message = nil
		fmt.Fprintln(&text, step, said, read.LaTeX, read.Span, a.OwnLetters(i))
	}
	return text.String()
}

// linesOf returns those of a worked solution, each right and wrong, and some of other kinds.
func linesOf(ctx context.Context, a *Attempt) []string {
	lines := []string{"?", "?", "??", "let k = 2", "k = 2", "x = ((", "so far so good"}
	solution, _ := a.Exercise.Solution(ctx, 0)
	for _, line := range slices.Concat(solution.Steps...) {
		if line.Line != nil {
			lines = append(lines, notation.Text(line.Line), notation.Text(line.Line), "2*"+notation.Text(line.Line))
		}
	}
	return lines
}

// One student's requests go to any of three replicas, which keep their states. Another makes the
// same requests of a server that forgets everything. They must always be told the same.
func TestAShelvedBookEqualsOneThatIsReadAfresh(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	names, bank := []string{"distance", "internal-resistance", "radical-equation", "row-reduce"}, fstest.MapFS{}
	for _, name := range names {
		files, _ := fs.Glob(problems.FS, name+".[ys]*")
		for _, file := range files {
			data, _ := fs.ReadFile(problems.FS, file)
			bank[file] = &fstest.MapFile{Data: data}
		}
	}
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		ctx, h, random := t.Context(), &homework{}, rand.New(rand.NewPCG(1, 2))
		replicas, forgetful := []*Service{service(t, db, bank, h), service(t, db, bank, h), service(t, db, bank, h)}, service(t, db, bank, h)
		for _, name := range names {
			task := Task{Assignment: "homework", Problem: name, Version: forgetful.catalogue.byName[name].Version, Seed: 7}
			kept, fresh := desk{TB: t, Service: replicas[0], user: newGuest(t, db)}, desk{TB: t, Service: forgetful, user: newGuest(t, db)}
			last := kept.must(kept.StartTask(ctx, kept.user, task))
			kept.id, fresh.id = last.ID, fresh.must(fresh.StartTask(ctx, fresh.user, task)).ID
			lines, told := linesOf(ctx, last), map[*Attempt]string{}
			for turn := range 60 {
				h.rules.Withhold = turn/10%3 == 1
				kept.Service, forgetful.states = replicas[random.IntN(len(replicas))], newStates(1)
				request := randomRequest(random, last, lines)
				got, gotErr := request(kept)
				want, wantErr := request(fresh)
				if gotErr != nil || wantErr != nil {
					if fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
						t.Fatalf("%s, turn %d: got %v, want %v", name, turn, gotErr, wantErr)
					}
					continue
				}
				if last, told[got] = got, transcript(got); told[got] != transcript(want) {
					t.Fatalf("%s, turn %d: got\n%swant\n%s", name, turn, told[got], transcript(want))
				}
			}
			for a, then := range told {
				if transcript(a) != then {
					t.Errorf("%s: a later request changed revision %d", name, a.Revision)
				}
			}
		}
	})
}

// randomRequest mostly adds a line. Its key is one of a few, so that some requests are repeats.
func randomRequest(random *rand.Rand, last *Attempt, lines []string) func(desk) (*Attempt, error) {
	anyOf := func(steps []Step) int {
		if len(steps) == 0 {
			return 1
		}
		return steps[random.IntN(len(steps))].ID
	}
	kind, key, line := random.IntN(20), fmt.Sprint(random.IntN(3)), lines[random.IntN(len(lines))]
	step, withdrawn := anyOf(last.Steps), anyOf(last.Withdrawn)
	return func(d desk) (*Attempt, error) {
		switch ctx := d.Context(); kind {
		case 0:
			return d.Edit(ctx, d.user, d.id, key, step, line)
		case 1:
			return d.Withdraw(ctx, d.user, d.id, key, step)
		case 2:
			return d.Restore(ctx, d.user, d.id, key, withdrawn)
		case 3:
			return d.Review(ctx, d.id, Review{Allow: map[int]bool{step: key != "0"}})
		case 4, 5:
			a := d.read()
			_, err := d.Preview(ctx, a, line)
			return a, err
		}
		return d.Submit(d.Context(), d.user, d.id, key, line)
	}
}

func TestEachReplicaPlaysAStepOnce(t *testing.T) {
	t.Parallel()
	one := sit(t, storetest.Open(t), "trip")
	other := one.replica()
	one.do("L = 1")
	b, _ := one.states.get(one.id)
	engine := b.replay.engine
	for range 3 {
		other.do("L = 2", "?")
		one.do("L = 3")
	}
	if b, _ = one.states.get(one.id); b.replay.engine != engine || b.replay.steps != 7 || b.replay.hints != 3 {
		t.Errorf("it began again, or has had %d steps and %d hints", b.replay.steps, b.replay.hints)
	}
}

func TestABookIsDroppedIfTheDatabaseWentAnotherWay(t *testing.T) {
	t.Parallel()
	for want, since := range map[string][]string{
		"0":                         nil,
		"1:incorrect 0":             {"L = 1"},
		"1:incorrect 2:incorrect 0": {"L = 1", "L = 2"},
	} {
		d := sit(t, storetest.Open(t), "trip")
		backup, err := d.db.Attempt(t.Context(), d.id)
		d.do("s = v t")
		err = cmp.Or(err, d.db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
			return cmp.Or(tx.DeleteAttempt(ctx, d.id), tx.AddAttempt(ctx, backup))
		}))
		if err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Millisecond) // as any restoring takes
		d.replica().do(since...)
		expect(t, d.read(), want)
	}
}

func TestAPreviewReplaysNoTask(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t)
	s := service(t, db, fstest.MapFS{"linear.yaml": {Data: []byte("task: solve 2x + 1 = 7\n")}}, nil)
	d := desk{TB: t, Service: s, user: newGuest(t, db)}
	d.id = d.must(d.Start(t.Context(), d.user, "linear")).ID
	d.do("2x = 6")
	played, _ := s.states.take(d.id)
	got, err := d.Preview(t.Context(), d.read(), "x = 6/2")
	if want := played.replay.engine.Preview("x = 6/2").LaTeX; err != nil || got.LaTeX != want {
		t.Errorf("got %q, %v; want %q", got.LaTeX, err, want)
	}
	if st, _ := s.states.take(d.id); st.replay.engine != nil {
		t.Error("the attempt was replayed")
	}
}
