package study

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

// workThrough spells out an exercise, and all that is said to its solution with a wrong line before each right one.
func workThrough(t *testing.T, e *tutor.Exercise) string {
	view, attempt := e.View(), e.Start()
	var text strings.Builder
	fmt.Fprintln(&text, e.Seed, e.Draw(), view.Statement.In(message.English))
	solution, _ := e.Solution(t.Context(), 0)
	for _, line := range slices.Concat(solution.Steps...) {
		if line.Line == nil {
			continue
		}
		for _, typed := range []string{"2*" + notation.Text(line.Line), notation.Text(line.Line)} {
			result, err := attempt.Respond(t.Context(), typed, message.English)
			if err != nil {
				t.Fatal(err)
			}
			said, _ := json.Marshal(result)
			fmt.Fprintln(&text, typed, string(said), attempt.Next())
		}
	}
	return text.String()
}

func TestASharedExerciseSaysWhatItsOwnWould(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	bank, _ := ReadFolder(t.Context(), problems.FS, "")
	shared := 0
	for i, p := range bank {
		if testing.Short() && i%8 != 0 {
			continue
		}
		var all twins
		var held []*tutor.Exercise
		for seed := range uint64(5) {
			own, err := tutor.NewExercise(t.Context(), p.Problem, seed)
			if err != nil {
				t.Fatal(err)
			}
			e, err := all.exerciseOf(t.Context(), p.Version, own.Variant)
			if err != nil {
				t.Fatal(err)
			}
			twin := slices.IndexFunc(held, func(other *tutor.Exercise) bool { return other.Model == e.Model })
			if held = append(held, e); twin < 0 {
				continue
			}
			workThrough(t, held[twin])
			if got, want := workThrough(t, e), workThrough(t, own); got != want {
				t.Errorf("%s, seed %d, shared with seed %d:\n%s\nOn its own:\n%s", p.Name, seed, twin, got, want)
			}
			shared++
			break
		}
	}
	if shared == 0 {
		t.Error("no two seeds shared an exercise")
	}
}
