package vary

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
)

func isSquare(n int) bool {
	root := int(math.Sqrt(float64(n)))
	return n > 0 && root*root == n
}

// Each task has a number for every %d, and a test of its variants that owes nothing to the tutor.
func TestVariantsKeepWhatMakesATaskTidy(t *testing.T) {
	for _, c := range []struct {
		format string
		own    []any
		holds  func(n []int) bool
	}{
		{"solve x^2 - %dx + %d = 0", []any{5, 6}, func(n []int) bool { return isSquare(n[0]*n[0] - 4*n[1]) }},
		{"Разложите на множители %dx² + %dx − %d", []any{6, 7, 3}, func(n []int) bool { return n[0] > 1 && isSquare(n[1]*n[1]+4*n[0]*n[2]) }},
		{"solve %dx - %d = %dx + %d", []any{7, 4, 3, 16}, func(n []int) bool { return n[0] != n[2] && (n[1]+n[3])%(n[0]-n[2]) == 0 }},
		{"solve %dx + %dy = %d; x - y = %d", []any{3, 2, 16, 2}, func(n []int) bool { return (n[2]+n[1]*n[3])%(n[0]+n[1]) == 0 }},
		{"solve %d,%dx = %d", []any{0, 4, 2}, func(n []int) bool { return n[1] > 0 && 10*n[2]%(10*n[0]+n[1]) == 0 }},
		{`evaluate \lim_{x \to %d} \frac{x^2 - %d}{x - %d}`, []any{2, 4, 2}, func(n []int) bool { return n[0] == n[2] && n[1] == n[0]*n[0] }},
		{"show (n + %d)^2 - (n - %d)^2 = %dn", []any{3, 3, 12}, func(n []int) bool { return n[0] == n[1] && n[2] == 4*n[0] }},
		{"solve log_3(x - %d) = %d", []any{4, 2}, func(n []int) bool { return n[1] <= 4 }},
		{"evaluate %d/%d * %d/%d", []any{3, 4, 8, 9}, func(n []int) bool { return n[0] < n[1] && n[2] < n[3] && n[1]%n[0] != 0 }},
		{"find the 9th term of the arithmetic sequence with first term %d and common difference %d", []any{7, 4}, func(n []int) bool { return n[1] > 0 }},
		{"find the first 4 terms of a_1 = %d, a_n = %da_{n-1} + %d", []any{2, 3, 5}, func(n []int) bool { return n[1] > 1 }},
		{"what percent of %d is %d?", []any{80, 12}, func(n []int) bool { return 100*n[1]%n[0] == 0 }},
		{"integrate x from %d to %d", []any{1, 4}, func(n []int) bool { return n[0] < n[1] }},
		{"find the inverse of [%d, %d; 1, %d]", []any{2, 5, 3}, func(n []int) bool { return math.Abs(float64(n[0]*n[2]-n[1])) == 1 }},
		{"find the eigenvalues of [%d, %d; %d, %d]", []any{4, 3, 2, 5}, func(n []int) bool { return isSquare((n[0]-n[3])*(n[0]-n[3]) + 4*n[1]*n[2]) }},
	} {
		line := fmt.Sprintf(c.format, c.own...)
		variants, err := Task(t.Context(), line, 4, 1)
		if err != nil || len(variants) != 4 {
			t.Errorf("%s: got %q (%v)", line, variants, err)
		}
		form := regexp.MustCompile("^" + regexp.MustCompile("%d").ReplaceAllLiteralString(regexp.QuoteMeta(c.format), `(\d+)`) + "$")
		for i, variant := range variants {
			var numbers []int
			for _, text := range form.FindStringSubmatch(variant) {
				if n, err := strconv.Atoi(text); err == nil {
					numbers = append(numbers, n)
				}
			}
			if numbers == nil || !c.holds(numbers) || variant == line || slices.Index(variants, variant) < i {
				t.Errorf("%s is no good variant of %s", variant, line)
			}
		}
	}
}

func TestASeedDecides(t *testing.T) {
	draw := func(seed uint64) []string {
		variants, err := Task(t.Context(), "factor x^2 + 4x - 12", Usual, seed)
		if err != nil {
			t.Fatal(err)
		}
		return variants
	}
	if first := draw(1); !slices.Equal(first, draw(1)) || slices.Equal(first, draw(2)) {
		t.Errorf("seed 1 gives %q, then %q; seed 2 gives %q", first, draw(1), draw(2))
	}
}

func TestATaskThatCannotVarySaysWhy(t *testing.T) {
	for line, want := range map[string]string{
		"simplify x^5 * x^3":          "variants.no-numbers",
		"make r the subject: C = 2πr": "variants.no-numbers",
		"solve E = m v^2/2 for m":     "variants.no-numbers",
		"solve sin x = 1/2":           "variants.none-found",
		"integrate 3e^(x^2)":          "variants.no-plan",
	} {
		variants, err := Task(t.Context(), line, Usual, 0)
		if why, _ := errors.AsType[message.Message](err); why.ID != want {
			t.Errorf("%s: got %q (%v), want %s", line, variants, err, want)
		}
	}
}

func TestASearchStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Task(ctx, "solve 2x = 6", Usual, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkQuadratic(b *testing.B) {
	for b.Loop() {
		if _, err := Task(b.Context(), "solve 3x^2 + 10x - 8 = 0", Usual, 0); err != nil {
			b.Fatal(err)
		}
	}
}
