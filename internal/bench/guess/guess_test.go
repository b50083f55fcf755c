package guess

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

// A recipe can be lucky on a short problem, so the limit is on the mean. The whole bank is for the benchmark.
func TestNoRecipePaysOnTheBank(t *testing.T) {
	slowtest.Skip(t)
	some := fstest.MapFS{}
	for _, name := range []string{"bayes", "block-on-slope", "cone-volume", "distance", "gas-cylinder", "internal-resistance", "kettle", "sledge-run", "three-resistors"} {
		files, _ := fs.Glob(problems.FS, name+".*") // with its picture
		for _, file := range files {
			data, err := fs.ReadFile(problems.FS, file)
			if err != nil {
				t.Fatal(err)
			}
			some[file] = &fstest.MapFile{Data: data}
		}
	}
	results, err := Play(t.Context(), some, 3)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range results {
		if len(r.Scores) < 9 || r.Mean() > 0.25 {
			t.Errorf("%q earns %.0f%% on %d problems", r.Name, 100*r.Mean(), len(r.Scores))
		}
	}
}
