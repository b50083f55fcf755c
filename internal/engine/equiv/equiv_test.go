package equiv

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// A row is a line of testdata: a label, then one formula or two.
type row struct{ place, heading, label, a, b string }

func rows(t testing.TB, name string) []row {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var all []row
	var heading string
	for i, line := range strings.Split(string(data), "\n") {
		if comment, ok := strings.CutPrefix(line, "# "); ok {
			heading = comment
		} else if line != "" {
			label, rest, _ := strings.Cut(line, " ")
			a, b, _ := strings.Cut(strings.TrimSpace(rest), " :: ")
			all = append(all, row{fmt.Sprintf("testdata/%s:%d", name, i+1), heading, label, a, b})
		}
	}
	return all
}

func answer(got Comparison, err error) string {
	switch {
	case err != nil:
		return "error"
	case got.Relation == Same:
		return "yes"
	}
	return "no"
}

var pairFiles = []string{"expressions.txt", "statements.txt", "notation.txt"}

func TestPairsInBothOrders(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for _, name := range pairFiles {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, r := range rows(t, name) {
				for _, pair := range [][2]string{{r.a, r.b}, {r.b, r.a}} {
					same, err := CompareTexts(t.Context(), pair[0], pair[1], Assumptions{})
					if got := answer(same, err); !slices.Contains(strings.Split(r.label, "|"), got) {
						t.Errorf("%s: %s :: %s gives %s (%v), want %s", r.place, pair[0], pair[1], got, err, r.label)
						break
					}
				}
			}
		})
	}
}

func TestErrorNamesSideAndColumn(t *testing.T) {
	t.Parallel()
	_, err := CompareTexts(t.Context(), "x", "1 + 1/[1; 2]", Assumptions{})
	fault, ok := errors.AsType[*Error](err)
	if !ok || fault.Side != Second {
		t.Fatalf("got %v, want a fault in the second formula", err)
	}
	for lang, want := range map[message.Language]string{message.English: "Second formula, column 7: ", message.Russian: "Вторая формула, позиция 7: "} {
		if got := fault.In(lang); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want it to start with %q", got, want)
		}
	}
}

func TestCancellation(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := CompareTexts(ctx, "x = y", "2x = 2y", Assumptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func BenchmarkPairs(b *testing.B) {
	for _, name := range pairFiles {
		b.Run(name, func(b *testing.B) {
			all := rows(b, name)
			for i := 0; b.Loop(); i++ {
				r := all[i%len(all)]
				_, _ = CompareTexts(b.Context(), r.a, r.b, Assumptions{}) // some rows are errors
			}
		})
	}
}

func ExampleCompareTexts() {
	got, _ := CompareTexts(context.Background(), "sqrt(x + 11) = x - 1", "x + 11 = (x - 1)^2", Assumptions{})
	fmt.Println(got.Relation, got.Witness)
	// Output: gains map[x:-2]
}

func TestMeasures(t *testing.T) {
	t.Parallel()
	vocabulary, err := notation.NewVocabulary([]*notation.Name{{Text: "x"}}, notation.Options{Units: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range rows(t, "measures.txt") {
		a, errA := notation.Read(r.a, vocabulary)
		b, errB := notation.Read(r.b, vocabulary)
		if err := errors.Join(errA, errB); err != nil {
			t.Errorf("%s: %v", r.place, err)
		} else if got := answer(CompareLines(t.Context(), a, b, Assumptions{})); got != r.label {
			t.Errorf("%s: %s :: %s gives %s, want %s", r.place, r.a, r.b, got, r.label)
		}
	}
}
