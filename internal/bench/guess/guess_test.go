package guess

import (
	"testing"

	"github.com/steptrace/steptrace/problems"
)

// A recipe can be lucky on a short problem, so the limit is on the mean.
func TestNoRecipePaysOnTheBank(t *testing.T) {
	results, err := Play(t.Context(), problems.FS, 3)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range results {
		t.Logf("%s: %.1f%% on average, and over 30%% on %d of %d", r.Name, 100*r.Mean(), r.Above(0.3), len(r.Scores))
		for file, score := range r.Scores {
			if score > 0.3 {
				t.Logf("\t%s: %.0f%%", file, 100*score)
			}
		}
		if len(r.Scores) < 30 || r.Mean() > 0.2 {
			t.Errorf("%q earns %.0f%% on %d problems", r.Name, 100*r.Mean(), len(r.Scores))
		}
	}
}
