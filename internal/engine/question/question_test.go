package question_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

func open(ctx context.Context, source string) (*tutor.Exercise, error) {
	p, err := tutor.Compile("q", []byte(source), nil)
	if err != nil {
		return nil, err
	}
	return tutor.NewExercise(ctx, p, 0)
}

func mustOpen(t *testing.T, source string) *tutor.Exercise {
	t.Helper()
	e, err := open(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// eachCase runs the paragraphs of a file. Each is a problem, and then indented lines about it.
func eachCase(t *testing.T, path string, run func(t *testing.T, source string, lines []string)) {
	t.Parallel()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		parts := strings.Split(paragraph, "\n\t")
		t.Run(parts[0], func(t *testing.T) {
			t.Parallel()
			run(t, parts[0], parts[1:])
		})
	}
}

// Each line starts a fresh attempt, unless it begins with "then".
func TestAnswers(t *testing.T) {
	eachCase(t, "testdata/answers.txt", func(t *testing.T, source string, lines []string) {
		e := mustOpen(t, source)
		var a *tutor.Attempt
		for _, line := range lines {
			text, goesOn := strings.CutPrefix(line, "then ")
			if !goesOn {
				a = e.Start()
			}
			want, err := spec.ParseExpectation(text)
			if err != nil {
				t.Fatal(err)
			}
			a.Preview(want.Step.Text)
			reply, err := a.Step(t.Context(), want.Step.Text)
			if err != nil {
				t.Fatal(err)
			}
			if why := reply.Unexpected(want); why != nil {
				t.Errorf("%s: %s (%s)", line, why.In(message.English), reply.Message.In(message.English))
			}
		}
	})
}

func TestHintsSolveTheProblemAndEarnNothing(t *testing.T) {
	eachCase(t, "testdata/answers.txt", func(t *testing.T, source string, _ []string) {
		a := mustOpen(t, source).Start()
		for range 20 {
			hint, _ := a.Hint(t.Context())
			if hint.Reveal == "" {
				continue
			}
			if reply, _ := a.Step(t.Context(), hint.Reveal); reply.Verdict != verdict.Correct {
				t.Fatalf("%s is %s", hint.Reveal, reply.Verdict)
			}
		}
		if !a.Solved() || a.Score().Value != 0 {
			t.Errorf("solved is %t, and the score %g", a.Solved(), a.Score().Value)
		}
	})
}

func TestFaults(t *testing.T) {
	eachCase(t, "testdata/faults.txt", func(t *testing.T, source string, want []string) {
		if _, err := open(t.Context(), source); err == nil || !strings.HasPrefix(err.Error(), "q:"+want[0]) {
			t.Errorf("got %v, want %s", err, want[0])
		}
	})
}

const square = "fill: {template: '(x+3)^2 = x^2 + ?1 x + ?2', blanks: [6, 9]}"

func TestSheetShowsItsBlanks(t *testing.T) {
	t.Parallel()
	a := mustOpen(t, square).Start()
	if got := a.Preview("; 8").LaTeX; !strings.HasSuffix(got, `\boxed{?_{1}} x + \boxed{8}`) {
		t.Errorf("the preview is %s", got)
	}
	if _, err := a.Step(t.Context(), "6; 8"); err != nil {
		t.Fatal(err)
	}
	if got := a.Preview("?2 = 7").LaTeX; !strings.HasSuffix(got, `\boxed{6} x + \boxed{7}`) {
		t.Errorf("the template is %s", got)
	}
	if a.Progress() != 0.5 || a.Score().Value != 0.5 {
		t.Errorf("progress is %g, and the score %g", a.Progress(), a.Score().Value)
	}
	if reply, _ := a.Allow(t.Context(), "?2 = 8"); !reply.Solved {
		t.Error("an allowed answer does not count")
	}
}

func TestCancellingLeavesTheSheetAlone(t *testing.T) {
	t.Parallel()
	a := mustOpen(t, square).Start()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := a.Step(ctx, "6; 9"); err == nil || a.Progress() != 0 {
		t.Errorf("the error is %v, and progress %g", err, a.Progress())
	}
}

func FuzzAnswer(f *testing.F) {
	for _, seed := range []string{"6; 9", "?2 = x = 3", "= 1, 2", "{", "x = ±[1;2]", "?99999999999999999999=1", "# no", "=", "let k = 1", "1<2;3", "1, 2; (3, 4)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, source := range []string{square, "answer: x = 2 or x = 3", "answer: {formula: 2 m/s, digits: 1}"} {
			a := mustOpen(t, source).Start()
			a.Preview(line)
			if reply, err := a.Step(t.Context(), line); err != nil || reply.Message.In(message.English) == "" {
				t.Errorf("no reply: %v", err)
			}
			a.Preview(line)
		}
	})
}
