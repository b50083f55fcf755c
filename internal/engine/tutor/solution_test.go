package tutor

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/problems"
)

func TestTheTutorAcceptsEveryWorkedSolution(t *testing.T) {
	t.Parallel()
	names, _ := fs.Glob(problems.FS, "*.yaml")
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source, _ := fs.ReadFile(problems.FS, name)
			p, err := Compile(name, source, problems.FS)
			if err != nil {
				t.Fatal(err)
			}
			e, err := NewExercise(t.Context(), p, 1)
			if err != nil {
				t.Fatal(err)
			}
			for i, outline := range e.Solutions(t.Context(), 3).Outlines {
				a := e.Start()
				solution, _ := e.Solution(t.Context(), i)
				for _, line := range slices.Concat(solution.Steps...) {
					if line.Line == nil {
						continue
					}
					text := line.Text.In(message.English)
					if reply, _ := a.Step(t.Context(), text); reply.Verdict < verdict.Unsupported {
						t.Errorf("%s is %s", text, reply.Verdict)
					}
				}
				if e.LettersMoved == nil && !a.Solved() {
					t.Errorf("%s does not solve it", outline)
				}
			}
		})
	}
}

func TestTheListOfSolutionsIsBounded(t *testing.T) {
	t.Parallel()
	l := exerciseOf(t, "ladder", synthetic.Ladder(70)).Solutions(t.Context(), 5)
	if len(l.Outlines) != 5 || !l.Exact || l.Count.IsInt64() {
		t.Errorf("%d solutions of %s, exact %t", len(l.Outlines), l.Count, l.Exact)
	}
}

func TestAWorkedSolutionRoundsAsTheProblemAsks(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ precision, distance, want string }{
		{"decimals: 2", "100 m", "v ≈ 33.33 m/s"},
		{"decimals: 2", "7.5 m", "v = 2.50 m/s"},
		{"decimals: 0", "-20 m", "v ≈ -7 m/s"},
		{"digits: 2", "10000 m", "v ≈ 3.3e3 m/s"},
		{"digits: 7", "1 m", "v ≈ 0.3333333 m/s"},
	} {
		e := exerciseOf(t, "speed", []byte("statement: Find the speed, and the distance after twice the time.\n"+
			"quantities: {s: {unit: m}, t: {unit: s}, d: {unit: m}, v: {unit: m/s, "+c.precision+"}}\n"+
			"given: {s: "+c.distance+", t: 3 s}\nfind: [v, d]\nformulas: {speed: v = s/t, twice: d = 2 v t}\n"))
		solution, _ := e.Solution(t.Context(), 0)
		a := e.Start()
		for _, line := range slices.Concat(solution.Steps...) {
			text := line.Text.In(message.English)
			if reply, _ := a.Step(t.Context(), text); reply.Verdict != verdict.Correct {
				t.Errorf("%s: %s is %s", c.precision, text, reply.Verdict)
			}
		}
		if got := solution.Answers[1].Text.In(message.English); got != c.want || !a.Solved() {
			t.Errorf("%s: the answer is %s, not %s; solved %t", c.precision, got, c.want, a.Solved())
		}
	}
}
