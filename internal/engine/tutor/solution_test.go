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
