package worked

import (
	"io/fs"
	"math/big"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/problems"
)

func exerciseOf(t *testing.T, source []byte) *tutor.Exercise {
	t.Helper()
	p, err := tutor.Compile("p", source, problems.FS)
	if err != nil {
		t.Fatal(err)
	}
	e, err := tutor.NewExercise(t.Context(), p, 1)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestTheTutorAcceptsEveryWorkedSolution(t *testing.T) {
	t.Parallel()
	names, _ := fs.Glob(problems.FS, "*.yaml")
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source, _ := fs.ReadFile(problems.FS, name)
			e := exerciseOf(t, source)
			solutions, _, _ := List(e.Variant, 3)
			for _, solution := range solutions {
				a := e.Start()
				write := func(line *notation.Line) {
					if line == nil || e.Question != nil || len(line.Chains[0].Sides) == 1 {
						return
					}
					if reply, _ := a.Step(t.Context(), notation.Text(line)); reply.Verdict < verdict.Unsupported {
						t.Errorf("%s is %s", notation.Text(line), reply.Verdict)
					}
				}
				for _, step := range Solve(e.Variant, solution).Steps {
					for _, f := range step.Formulas {
						write(f.Line)
						write(f.WithNumbers)
					}
					for _, value := range step.Finds {
						write(value.Line())
					}
				}
				if e.Question == nil && e.Other == nil && !a.Solved() {
					t.Errorf("%v does not solve it", e.IDs(solution))
				}
			}
		})
	}
}

func TestListIsBounded(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, synthetic.Ladder(70))
	solutions, more, exact := List(e.Variant, 5)
	count, _ := e.Graph.Count()
	if len(solutions) != 5 || !exact || more.IsInt64() || more.Add(more, big.NewInt(5)).Cmp(count) != 0 {
		t.Errorf("%d solutions of %s, exact %t", len(solutions), count, exact)
	}
}
