package tutor_test

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/tutor"
)

func TestASeedPicksAmongWrittenVariants(t *testing.T) {
	p, err := tutor.Compile("", []byte("task: solve 2x = 6\nvariants:\n  - solve 3x = 12\n  - solve 4x = 20\n"), nil)
	if err != nil || !p.Varies() {
		t.Fatalf("it does not vary: %v", err)
	}
	for seed, want := range []string{"solve 2x = 6", "solve 3x = 12", "solve 4x = 20", "solve 2x = 6"} {
		e, err := tutor.NewExercise(t.Context(), p, uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		if got := "solve " + e.Tasks[0].Subject.String(); got != want {
			t.Errorf("seed %d: got %s, want %s", seed, got, want)
		}
	}
}

func TestAFaultInAVariantHasItsOwnLine(t *testing.T) {
	_, err := tutor.Compile("f.yaml", []byte("task: solve 2x = 6\nvariants:\n  - solve 3x = 12\n  - solve 4x = (20\n"), nil)
	if err == nil || !strings.HasPrefix(err.Error(), "f.yaml:4:") {
		t.Errorf("got %v", err)
	}
}
