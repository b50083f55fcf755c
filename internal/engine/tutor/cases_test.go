package tutor

import (
	"errors"
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/author/labelled"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

var casesDir = flag.String("cases", "../../../testdata", "folder of labelled steps")

func labelledSets(tb testing.TB) []labelled.Set { return setsIn(tb, *casesDir) }

func labelledTasks(tb testing.TB) []labelled.Set { return setsIn(tb, "testdata/tasks") }

func setsIn(tb testing.TB, folder string) []labelled.Set {
	tb.Helper()
	sets, err := labelled.Read(os.DirFS(folder))
	if err != nil || len(sets) == 0 {
		tb.Fatalf("%d sets in %s: %v", len(sets), folder, err)
	}
	return sets
}

func exerciseOf(tb testing.TB, path string, data []byte) *Exercise {
	tb.Helper()
	p, err := Compile(path, data, nil)
	if err != nil {
		tb.Fatal(err)
	}
	e, err := NewExercise(tb.Context(), p, 0)
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

func TestLabelledSteps(t *testing.T) {
	for _, set := range slices.Concat(labelledSets(t), labelledTasks(t)) {
		t.Run(set.Path, func(t *testing.T) {
			t.Parallel()
			e := exerciseOf(t, set.ProblemPath(), set.Problem)
			for _, test := range set.Tests {
				a := e.Start()
				for _, want := range test.Steps {
					if test.Each {
						a = e.Start()
					}
					reply, err := a.Step(t.Context(), want.Step.Text)
					if err != nil {
						t.Fatal(err)
					}
					if why := reply.Unexpected(want); why != nil {
						t.Errorf("%s:%d: %s: %s (%s)", set.Path, want.Step.Pos.Line, want.Step.Text, why.In(message.English), reply.Code)
					}
				}
			}
		})
	}
}

func TestReplayingLeavesAnAttemptAsSteppingDoes(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for _, set := range slices.Concat(labelledSets(t), labelledTasks(t)) {
		e := exerciseOf(t, set.ProblemPath(), set.Problem)
		for _, test := range set.Tests {
			stepped, replayed := e.Start(), e.Start()
			for _, want := range test.Steps {
				_, err := stepped.Step(t.Context(), want.Step.Text)
				if err := errors.Join(err, replayed.Replay(t.Context(), want.Step.Text)); err != nil {
					t.Fatal(err)
				}
				if stepped.Score().Value != replayed.Score().Value || !slices.Equal(stepped.Shown(), replayed.Shown()) {
					t.Fatalf("%s: they differ after %s", set.Path, want.Step.Text)
				}
			}
		}
	}
}
