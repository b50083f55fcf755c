package tutor

import (
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

// A banked is a problem of the bank, as its file and as it is read.
type banked struct {
	name string
	data []byte
	file *spec.File
}

func wholeBank(tb testing.TB) []banked {
	tb.Helper()
	names, _ := fs.Glob(problems.FS, "*.yaml")
	all := make([]banked, len(names))
	for i, name := range names {
		data, _ := problems.FS.ReadFile(name)
		file, err := spec.Parse(name, data, problems.FS)
		if err != nil {
			tb.Fatal(err)
		}
		all[i] = banked{name, data, file}
	}
	return all
}

// FuzzLoad takes a file as far as a student would: to a variant, its statement and a hint.
func FuzzLoad(f *testing.F) {
	for i, b := range wholeBank(f) {
		f.Add(b.data, uint64(i))
	}
	for _, set := range labelledSets(f) {
		if strings.HasPrefix(set.Path, "reports/") {
			f.Add(set.Problem, uint64(0))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		var e *Exercise
		p, err := Compile("fuzz.yaml", data, problems.FS)
		if err == nil {
			e, err = NewExercise(t.Context(), p, seed)
		}
		if err != nil {
			if faults, ok := errors.AsType[spec.Faults](err); !ok || len(faults) == 0 || err.Error() == "" {
				t.Fatalf("refused with %#v", err)
			}
			return
		}
		for _, lang := range message.Languages() {
			e.View().Statement.In(lang)
		}
		play(t, e.Start(), []string{"?", "?", "?"})
	})
}

// FuzzAttempt plays lines on a problem of the bank, which it picks by name.
func FuzzAttempt(f *testing.F) {
	slowtest.Skip(f)
	bank, ctx := wholeBank(f), f.Context()
	exercises := make([]func() (*Exercise, error), len(bank))
	for i, b := range bank {
		exercises[i] = sync.OnceValues(func() (*Exercise, error) {
			p, err := Compile(b.name, b.data, problems.FS)
			if err != nil {
				return nil, err
			}
			return NewExercise(ctx, p, 0)
		})
		for _, test := range b.file.Tests {
			var lines []string
			for _, want := range test.Steps {
				lines = append(lines, want.Step.Text)
			}
			f.Add(b.name, strings.Join(slices.Insert(lines, len(lines)/2, "?"), "\n"))
		}
	}
	f.Add("three-resistors.yaml", "let z = R_1 + R_2 = 3 Ohm\n= 2z/2\n?\n1) So z > 0 or z = ±1 # why")
	f.Add("eigenvalues.yaml", "|A - λE| = 0\nlet B = A^T A^-1\nB^2 - I = 0\nλ_{1,2} = (15 ± 9)/2")
	f.Fuzz(func(t *testing.T, name, lines string) {
		i, _ := slices.BinarySearchFunc(bank, name, func(b banked, name string) int { return strings.Compare(b.name, name) })
		e, err := exercises[i%len(bank)]()
		if err != nil {
			t.Fatal(err)
		}
		play(t, e.Start(), strings.SplitN(lines, "\n", 12))
	})
}

// play takes steps, or a hint for "?", and checks what holds of every attempt.
func play(t *testing.T, a *Attempt, lines []string) {
	t.Helper()
	worded := func(line string, phrase message.Phrase) {
		for _, lang := range message.Languages() {
			if phrase.In(lang) == "" {
				t.Errorf("%q gets no words in %s", line, lang)
			}
		}
	}
	for _, line := range lines {
		before := a.Progress()
		if line == "?" {
			hint, err := a.Hint(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			worded(line, hint.Text)
			continue
		}
		reply, err := a.Step(t.Context(), line)
		if err != nil {
			t.Fatal(err)
		}
		worded(line, reply.Message)
		a.StepResult(line, &reply, message.Russian)
		a.Preview(line)
		if !(before <= reply.Progress && reply.Progress <= 1) {
			t.Errorf("%q takes progress from %v to %v", line, before, reply.Progress)
		}
	}
	worded("the plan", a.Plan().Text)
	a.Score()
}

// FuzzTask reads a task, and plays lines and hints on it.
func FuzzTask(f *testing.F) {
	slowtest.Skip(f)
	for _, set := range labelledTasks(f) {
		line, _ := strconv.Unquote(strings.TrimPrefix(string(set.Problem), "task: "))
		var lines []string
		for _, want := range set.Tests[0].Steps {
			lines = append(lines, want.Step.Text)
		}
		f.Add(line, strings.Join(slices.Insert(lines, len(lines)/2, "?"), "\n"))
	}
	f.Fuzz(func(t *testing.T, line, lines string) {
		var e *Exercise
		p, err := CompileTask(t.Context(), line)
		if err == nil {
			e, err = NewExercise(t.Context(), p, 0)
		}
		if err != nil {
			if err.Error() == "" {
				t.Fatalf("refused with %#v", err)
			}
			return
		}
		play(t, e.Start(), strings.SplitN(lines, "\n", 8))
	})
}
