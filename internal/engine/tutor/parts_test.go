package tutor

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func mixed(t *testing.T, name string) *Exercise {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata/parts", name))
	if err != nil {
		t.Fatal(err)
	}
	return exerciseOf(t, name, data)
}

func eachMixed(t *testing.T, test func(*testing.T, *Exercise)) {
	files, err := os.ReadDir("testdata/parts")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		t.Run(file.Name(), func(t *testing.T) { test(t, mixed(t, file.Name())) })
	}
}

func attemptWith(t *testing.T, e *Exercise, lines ...string) *Attempt {
	t.Helper()
	a := e.Start()
	for _, line := range lines {
		if _, err := a.Respond(t.Context(), line, message.English); err != nil {
			t.Fatal(err)
		}
	}
	return a
}

func TestSavedTestsOfAnswersChoicesAndMixedParts(t *testing.T) {
	eachMixed(t, func(t *testing.T, e *Exercise) {
		for _, test := range e.File.Tests {
			a := e.Start()
			for _, want := range test.Steps {
				if test.Each {
					a = e.Start()
				}
				if want.Step.Text == AskHint {
					_, _ = a.Hint(t.Context())
					continue
				}
				reply, err := a.Step(t.Context(), want.Step.Text)
				if err != nil {
					t.Fatal(err)
				}
				if why := reply.Unexpected(want); why != nil {
					t.Errorf("line %d: %s: %s (%s)", want.Step.Pos.Line, want.Step.Text, why.In(message.English), reply.Message.In(message.English))
				}
			}
		}
	})
}

func TestRevealsSolveMixedPartsForNothing(t *testing.T) {
	eachMixed(t, func(t *testing.T, e *Exercise) {
		a := e.Start()
		for range 100 {
			if hint, _ := a.Hint(t.Context()); hint.Reveal != "" {
				_, _ = a.Step(t.Context(), hint.Reveal)
			}
		}
		if score := a.Score(); !a.Solved() || a.Progress() < 1 || score.Value > 0.1 {
			t.Errorf("solved %v, progress %v: %s", a.Solved(), a.Progress(), score.Explanation.In(message.English))
		}
	})
}

func TestWorkedSolutionsOfMixedPartsEarnAll(t *testing.T) {
	eachMixed(t, func(t *testing.T, e *Exercise) {
		solution, ok := e.Solution(t.Context(), 0)
		var lines []string
		for _, line := range append(slices.Concat(solution.Steps...), solution.Answers...) {
			lines = append(lines, line.Text.In(message.English))
		}
		if a := attemptWith(t, e, lines...); !ok || a.Score().Value < 1 {
			t.Errorf("%q: %s", lines, a.Score().Explanation.In(message.English))
		}
	})
}

func TestInAnExamTheLastTryCounts(t *testing.T) {
	for _, c := range []struct {
		file, lines string
		want        float64
	}{
		{"one-of-four.yaml", "A|C|B", 1},
		{"one-of-four.yaml", "A|B|C|D", 0},
		{"small-integer.yaml", "4|5|6", 1},
		{"small-integer.yaml", "5|6|7", 0},
		{"blanks.yaml", "6; 9|?2 = 8", 0.5},
		{"after-working.yaml", "b) 59|60|61", 0},
		{"after-working.yaml", "c) B|A", 0},
		{"after-working.yaml", "c) A|b) 75|a) v = s/t|v = 25", 0.34}, // the parts in any order
		{"after-working.yaml", "v = s/t|v = 25|c) A|a) v = 20", 0.2}, // the pick no longer follows
	} {
		e := mixed(t, c.file)
		got := attemptWith(t, e, strings.Split(c.lines, "|")...).ScoreBy(Marking{Rule: e.File.Scoring, Exam: true})
		if math.Abs(got.Value-c.want) > 1e-6 {
			t.Errorf("%s: %s: want %v. %s", c.file, c.lines, c.want, got.Explanation.In(message.English))
		}
	}
}

func TestErasingATryDoesNotUncountIt(t *testing.T) {
	e := mixed(t, "after-working.yaml")
	a := attemptWith(t, e, "c) B")
	for _, c := range []struct {
		history []Written
		want    float64
	}{
		{[]Written{{Text: "A", Part: "c"}, {Text: "c) B"}}, 0},
		{[]Written{{Text: "c) B"}, {Text: "c) A"}}, 0.2},
		{[]Written{{Text: "c) B"}, {Text: "c) A"}, {Text: "b) 1"}}, 0.2},
	} {
		if got := a.ScoreBy(Marking{Rule: e.File.Scoring, History: c.history}).Value; got != c.want {
			t.Errorf("%v: got %v, want %v", c.history, got, c.want)
		}
	}
}

func TestNoPartShowsTheResultOfAnother(t *testing.T) {
	for _, part := range mixed(t, "after-working.yaml").View().Parts {
		if shown := part.Ask.In(message.English) + part.Display; strings.Contains(shown, "20") {
			t.Errorf("part %s gives the speed away: %s", part.Label, shown)
		}
	}
}

func TestOrderOfOptionsSaysNothingOfTheRightOne(t *testing.T) {
	const seeds = 400
	compile := func(options string) func(seed uint64) []OptionView {
		p, err := Compile("", []byte("choice: ["+options+", {text: none, last: true}]"), nil)
		if err != nil {
			t.Fatal(err)
		}
		return func(seed uint64) []OptionView {
			e, err := NewExercise(t.Context(), p, seed)
			if err != nil {
				t.Fatal(err)
			}
			return e.View().Choice.Options
		}
	}
	one, other := compile("{text: red, right: true}, green, blue"), compile("blue, {text: green, right: true}, red")
	places := map[string]int{}
	for seed := range uint64(seeds) {
		theirs := other(seed)
		for i, o := range one(seed) {
			if o.Text.In(message.English) != theirs[i].Text.In(message.English) {
				t.Fatalf("seed %d: the order depends on the author's, or on the key", seed)
			}
			places[fmt.Sprint(o.Text.In(message.English), " ", o.Key)]++
		}
	}
	for place := range 3 {
		if n := places["red "+question.Key(place)]; n < seeds/4 || n > seeds*5/12 || places["none D"] != seeds {
			t.Errorf("places: %v", places)
		}
	}
}

func TestTryingOneAfterAnotherEarnsLittle(t *testing.T) {
	mean := func(tries []string, file func(right int) string) float64 {
		sum := 0.0
		for right := range tries {
			sum += attemptWith(t, exerciseOf(t, "", []byte(file(right))), tries...).Score().Value
		}
		return sum / float64(len(tries))
	}
	for options, want := range map[int]float64{2: 1.0 / 2, 3: 1.0 / 3, 4: 1.0 / 3, 5: 4.0 / 15} {
		keys := strings.Split("ABCDE"[:options], "")
		got := mean(keys, func(right int) string {
			list := slices.Clone(keys)
			list[right] = "{text: this, right: true}"
			return "choice: {shuffle: false, options: [" + strings.Join(list, ", ") + "]}"
		})
		if math.Abs(got-want) > 1e-6 {
			t.Errorf("%d options: %v, want %v", options, got, want)
		}
	}
	digits := strings.Split("0123456789", "")
	if got := mean(digits, func(right int) string { return "answer: " + digits[right] }); math.Abs(got-0.3) > 0.001 {
		t.Errorf("counting up to a digit earns %v", got)
	}
}

// The lines of a file's own tests are shuffled, with some that fit nowhere.
func TestMixedPartsBearLinesInAnyOrder(t *testing.T) {
	slowtest.Skip(t)
	eachMixed(t, func(t *testing.T, e *Exercise) {
		pool := []string{"a)", "b)", "c)", "b) 1/0", "0", "= 3", "a) v = 0/7", "a) v = 1e308*10", "a) x = 1/3", "(", "b) [1; 2]", "# so"}
		for _, test := range e.File.Tests {
			for _, step := range test.Steps {
				pool = append(pool, step.Step.Text)
			}
		}
		random := rand.New(rand.NewPCG(1, 2))
		for range 12 {
			told, replayed, progress := e.Start(), e.Start(), 0.0
			var lines []string
			for range 15 {
				line := pool[random.IntN(len(pool))]
				lines = append(lines, line)
				reply, err := told.Step(t.Context(), line)
				exam := told.ScoreBy(Marking{Rule: e.File.Scoring, Exam: true}).Value
				if err = errors.Join(err, replayed.Replay(t.Context(), line)); err != nil {
					t.Fatal(err)
				}
				if reply.Progress < progress || reply.Score != replayed.Score().Value || !(0 <= min(exam, reply.Score) && max(exam, reply.Score) <= 1) {
					t.Fatalf("%q: progress %v after %v; score %v, replayed %v, in an exam %v", lines, reply.Progress, progress, reply.Score, replayed.Score().Value, exam)
				}
				progress = reply.Progress
			}
		}
	})
}

func TestFinishingOnePartDoesNotAnnounceTheEnd(t *testing.T) {
	e := exerciseOf(t, "speed", []byte(`
statement: A car covers {{s}} m in {{t}} s.
quantities: {s: , t: , v: }
given: {s: 140, t: 7}
formulas: {speed: v = s/t}
parts:
  - {ask: Find its speed., find: v}
  - {ask: Find twice that., answer: 2v}
`))
	reply, err := e.Start().Step(t.Context(), "v = s/t = 20")
	if said := reply.Message.In(message.English); err != nil || reply.Solved || !strings.HasSuffix(said, "This part is done.") {
		t.Errorf("%q, solved %t, error %v", said, reply.Solved, err)
	}
}
