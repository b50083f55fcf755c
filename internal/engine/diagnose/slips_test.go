package diagnose_test

import (
	"flag"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/author/labelled"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

var (
	seed   = flag.Uint64("seed", 1, "of the slips that are injected")
	misses = flag.Bool("misses", false, "list the slips that get another diagnosis")
)

const root = "../../../"

func exerciseOf(tb testing.TB, path string, data []byte, files fs.FS, seed uint64) *tutor.Exercise {
	tb.Helper()
	p, err := tutor.Compile(path, data, files)
	if err != nil {
		tb.Fatal(err)
	}
	e, err := tutor.NewExercise(tb.Context(), p, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// A sample is a step, with the lines of its attempt that come before it.
type sample struct {
	exercise *tutor.Exercise
	before   []string
	step     string
}

// ready returns the attempt as it stands before the step.
func (s sample) ready(tb testing.TB) *tutor.Attempt {
	tb.Helper()
	a := s.exercise.Start()
	for _, line := range s.before {
		if err := a.Replay(tb.Context(), line); err != nil {
			tb.Fatal(err)
		}
	}
	return a
}

// replies yields each sample with the reply to it. The samples of an attempt are in order, so it is played once.
func replies(tb testing.TB, samples []sample) iter.Seq2[sample, tutor.Reply] {
	return func(yield func(sample, tutor.Reply) bool) {
		var a *tutor.Attempt
		for _, s := range samples {
			if len(s.before) == 0 {
				a = s.exercise.Start()
			}
			if !yield(s, play(tb, a, s.step)) {
				return
			}
		}
	}
}

func play(tb testing.TB, a *tutor.Attempt, step string) tutor.Reply {
	tb.Helper()
	reply, err := a.Step(tb.Context(), step)
	if err != nil {
		tb.Fatal(err)
	}
	return reply
}

// isOurs reports whether this package explains a problem's slips. Package slip names those of tasks and of calculus.
func isOurs(e *tutor.Exercise) bool { return e.Traced() && e.Model.Calculus.Variable == "" }

// isOnPaper reports whether a sample is among those that are written with words and the student's own letters.
func (s sample) isOnPaper() bool {
	return slices.Contains([]string{"paper", "pencil", "science"}, path.Dir(s.exercise.File.Path))
}

// samples returns the labelled steps, and the formulas and saved steps of the bank.
func samples(tb testing.TB) (all []sample, problems int) {
	tb.Helper()
	add := func(e *tutor.Exercise, test spec.Test) {
		var before []string
		for _, want := range test.Steps {
			if all = append(all, sample{e, before, want.Step.Text}); !test.Each {
				before = append(slices.Clip(before), want.Step.Text)
			}
		}
	}
	sets, err := labelled.Read(os.DirFS(root + "testdata"))
	if err != nil {
		tb.Fatal(err)
	}
	for _, set := range sets {
		e := exerciseOf(tb, set.ProblemPath(), set.Problem, nil, 0)
		if !isOurs(e) {
			continue
		}
		problems++
		for _, test := range set.Tests {
			add(e, test)
		}
	}
	bank := os.DirFS(root + "problems")
	err = fs.WalkDir(bank, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".yaml") {
			return err
		}
		data, err := fs.ReadFile(bank, path)
		if err != nil {
			return err
		}
		e := exerciseOf(tb, path, data, bank, 0)
		if !isOurs(e) {
			return nil
		}
		problems++
		for _, f := range e.File.Formulas {
			all = append(all, sample{e, nil, f.Equation.Text})
		}
		for _, test := range e.File.Tests {
			add(exerciseOf(tb, path, data, bank, test.Seed), test)
		}
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
	return all, problems
}

// A trial is a step with a slip of a known kind.
type trial struct {
	sample
	kind  verdict.Code
	site  notation.Span
	reply tutor.Reply
}

// trials makes one slip of each possible kind in every correct step. It keeps those that make the step incorrect.
func trials(tb testing.TB, samples []sample) []trial {
	tb.Helper()
	random := rand.New(rand.NewPCG(*seed, 0))
	var all []trial
	for s, reply := range replies(tb, samples) {
		if reply.Verdict != verdict.Correct || reply.Line == nil || reply.Line.Let != nil || reply.Code == judge.Inequality {
			continue
		}
		slips := inject(s.exercise, s.step, reply.Line, random)
		for _, kind := range slices.Sorted(maps.Keys(slips)) {
			slip := slips[kind][random.IntN(len(slips[kind]))]
			t := trial{sample{s.exercise, s.before, slip.text}, kind, slip.site, play(tb, s.ready(tb), slip.text)}
			// An author's own message is the right answer to a slip that they foresaw, but it tests nothing here.
			if t.reply.Verdict == verdict.Incorrect && t.reply.Code != diagnose.Mistake {
				all = append(all, t)
			}
		}
	}
	return all
}

type tally struct{ slips, named, placed int }

func (t tally) String() string {
	return fmt.Sprintf("%5d slips %5.1f%% named %5.1f%% named and placed", t.slips, 100*float64(t.named)/float64(t.slips), 100*float64(t.placed)/float64(t.slips))
}

func (t tally) with(named, placed bool) tally {
	if t.slips++; named {
		t.named++
	}
	if named && placed {
		t.placed++
	}
	return t
}

// plain are the codes that do not claim to know what the student was thinking.
var plain = []verdict.Code{verdict.False, judge.Dimensions, diagnose.Arithmetic, diagnose.Undefined}

// TestInjectedSlips prints its table with -v.
func TestInjectedSlips(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	steps, problems := samples(t)
	var total, onPaper tally
	var garbled, guessed int
	byKind := map[verdict.Code]tally{}
	for _, trial := range trials(t, steps) {
		span := trial.reply.Span
		if trial.kind == verdict.False {
			if garbled++; !slices.Contains(plain, trial.reply.Code) {
				guessed++
				if *misses {
					t.Logf("nothing as %s: %s: %s", trial.reply.Code, trial.exercise.File.Path, trial.step)
				}
			}
			continue
		}
		named, placed := trial.reply.Code == trial.kind, span.Start < trial.site.End && trial.site.Start < span.End
		if trial.isOnPaper() {
			onPaper = onPaper.with(named, placed)
		} else {
			total, byKind[trial.kind] = total.with(named, placed), byKind[trial.kind].with(named, placed)
		}
		if span.Start > span.End || span.End > len([]rune(trial.step)) {
			t.Fatalf("%s: the span %v is outside the step", trial.step, span)
		}
		if *misses && (!named || !placed) {
			t.Logf("%s as %s: %s: %s [%s] %.30s", trial.kind, trial.reply.Code, trial.exercise.File.Path, trial.step,
				string([]rune(trial.step)[span.Start:span.End]), trial.reply.Message.In(message.English))
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		t.Logf("%-16s %v", kind, byKind[kind])
	}
	t.Logf("%-16s %v in %d problems", "all", total, problems)
	t.Logf("%-16s %v", "as on paper", onPaper)
	t.Logf("%d of %d numbers changed at random were taken for slips", guessed, garbled)
	if guessed*10 > garbled {
		t.Errorf("more than a tenth of the numbers changed at random were taken for slips")
	}
	if total.slips < 1000 || total.named*100 < total.slips*90 || total.placed*100 < total.slips*88 {
		t.Errorf("want 1000 slips or more, at least 90%% named and 88%% placed too, got %v", total)
	}
	if onPaper.slips < 1000 || onPaper.named*100 < onPaper.slips*88 || onPaper.placed*100 < onPaper.slips*85 {
		t.Errorf("on paper, want 1000 slips or more, at least 88%% named and 85%% placed too, got %v", onPaper)
	}
}

// BenchmarkSlip measures a whole first step with a slip in it, from its text to its diagnosis.
func BenchmarkSlip(b *testing.B) {
	steps, _ := samples(b)
	slips := trials(b, slices.DeleteFunc(steps, func(s sample) bool { return len(s.before) > 0 }))
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		slip := slips[i%len(slips)]
		play(b, slip.exercise.Start(), slip.step)
	}
}
