package tutor

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

// forEveryProblem runs a test on the labelled problems and on the bank, with the steps that each comes with.
func forEveryProblem(t *testing.T, run func(t *testing.T, e *Exercise, tests []spec.Test)) {
	for _, set := range labelledSets(t) {
		t.Run(set.Path, func(t *testing.T) {
			t.Parallel()
			run(t, exerciseOf(t, set.ProblemPath(), set.Problem), set.Tests)
		})
	}
	forTheBank(t, 3, run)
}

// compiledBank is shared by the tests that take the whole of it.
var compiledBank = sync.OnceValues(func() (bank []*problem.Problem, err error) {
	names, _ := fs.Glob(problems.FS, "*.yaml")
	for _, name := range names {
		data, _ := fs.ReadFile(problems.FS, name)
		p, err := Compile(name, data, problems.FS)
		if err != nil {
			return nil, err
		}
		bank = append(bank, p)
	}
	return bank, nil
})

// forTheBank runs a test on the first variants of each problem in the bank, but for bare questions.
func forTheBank(t *testing.T, variants uint64, run func(t *testing.T, e *Exercise, tests []spec.Test)) {
	bank, err := compiledBank()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range bank {
		for seed := range variants {
			t.Run(fmt.Sprint(p.File.Path, "/", seed), func(t *testing.T) {
				t.Parallel()
				e, err := NewExercise(t.Context(), p, seed)
				if err != nil {
					t.Fatal(err)
				}
				if p.File.Question == nil {
					run(t, e, p.File.Tests)
				}
			})
		}
	}
}

func step(t *testing.T, a *Attempt, text string) Reply {
	t.Helper()
	reply, err := a.Step(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func hint(t *testing.T, a *Attempt) Hint {
	t.Helper()
	h, err := a.Hint(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// followHints types back every reveal until the hints run out, and returns what was said.
func followHints(t *testing.T, a *Attempt) (transcript []string) {
	t.Helper()
	for range 300 {
		h := hint(t, a)
		said := h.Text.In(message.English)
		if h.Level == 0 || h.Reveal == "" && len(transcript) > 0 && said == transcript[len(transcript)-1] {
			break
		}
		if transcript = append(transcript, said); h.Reveal == "" {
			continue
		}
		if reply := step(t, a, h.Reveal); reply.Verdict != verdict.Correct {
			t.Errorf("the reveal %q is %s (%s), after the hints\n%s", h.Reveal, reply.Verdict, reply.Code, strings.Join(transcript, "\n"))
			break
		}
	}
	return transcript
}

func TestRevealsReachTheEndFromAnyPoint(t *testing.T) {
	slowtest.Skip(t)
	forEveryProblem(t, func(t *testing.T, e *Exercise, tests []spec.Test) {
		starts, random := [][]string{nil}, rand.New(rand.NewPCG(e.Seed, 1))
		for _, test := range tests {
			var lines []string
			for _, s := range test.Steps {
				lines = append(lines, s.Step.Text)
			}
			starts = append(starts, slices.Clone(lines[:random.IntN(min(len(lines), 12))+1]))
			random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
			starts = append(starts, lines[:min(len(lines), 4)])
		}
		for _, lines := range starts {
			a := e.Start()
			for _, line := range lines {
				step(t, a, line)
			}
			said := followHints(t, a)
			if strings.HasSuffix(t.Name(), "course/log-series.cases") && a.Progress() < 1 { // no rule makes a power series
				if last := said[len(said)-1]; !strings.Contains(last, message.New("derive.no-plan").In(message.English)) {
					t.Errorf("after %q the hints end in %q, and do not own that there is no plan", lines, last)
				}
			} else if a.Progress() != 1 || !a.Solved() && e.LettersMoved == nil {
				t.Errorf("after %q: progress %v, solved %v; the last hints were\n%s", lines, a.Progress(), a.Solved(), strings.Join(said[max(len(said)-4, 0):], "\n"))
			}
			if score := a.Score(); lines == nil && score.Value > e.File.Scoring.Answer*e.File.Scoring.BareAnswer+1e-9 {
				t.Errorf("typing back reveals earned %s", score.Explanation.In(message.English))
			}
		}
	})
}

func bankExercise(t *testing.T, name string) *Exercise {
	t.Helper()
	data, err := fs.ReadFile(problems.FS, name+".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return exerciseOf(t, name, data)
}

func TestHintsFollowTheStudentsRoute(t *testing.T) {
	for first, want := range map[string]string{
		"D = b^2 - 4ac":    "root_plus",
		"x_1 + x_2 = -b/a": "product",
		"p = b/(2a)":       "remainder",
	} {
		a := bankExercise(t, "quadratic").Start()
		step(t, a, first)
		if got := hint(t, a); got.Formula != want || got.Level != 1 || got.Reveal != "" {
			t.Errorf("after %s: got %+v, want the gentlest hint on %s", first, got, want)
		}
	}
}

func TestRecalledHintsKeepTheirDepthAndCost(t *testing.T) {
	e := bankExercise(t, "distance")
	first, again := e.Start(), e.Start()
	var h Hint
	for h.Reveal == "" {
		h = hint(t, first)
		if err := again.Recall(h.Receipt); err != nil {
			t.Fatal(err)
		}
	}
	if got := hint(t, again); got.Level != h.Level {
		t.Errorf("level %d, want %d", got.Level, h.Level)
	}
	step(t, again, h.Reveal)
	if again.Progress() == 0 || again.Score().Value != 0 {
		t.Errorf("a revealed formula gave progress %v and score %v", again.Progress(), again.Score().Value)
	}
}
