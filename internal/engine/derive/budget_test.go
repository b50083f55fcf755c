package derive

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A cancelled context ends the budget at any point of the work, and so may a hard line.
func TestATrueLineIsNeverWrongWhereverTheBudgetEnds(t *testing.T) {
	for _, c := range []struct{ task, line string }{
		{"solve x^2 - 5x + 6 = 0", "x_1 + x_2 = 5, x_1 x_2 = 6"},
		{"differentiate x^2 + y^2 = 25", "dy/dx = -2x/(2y) = -x/y"},
		{"integrate x cos(x)", "x sin(x) - int(sin(x), x)"},
		{"evaluate limit(|x|/x, x, 0)", "does not exist"},
		{"reduce [1, 2, 3; 3, k, 2]", "~ [1, 2, 3; 0, k - 6, -7]"},
		{"reduce [1, 1, 1; sqrt(2), 2, 4]", "~ [1, 1, 1; 0, 2 - sqrt(2), 4 - sqrt(2)]"},
		{"find the eigenvalues of [4, 1; 2, 3]", "det(A - λI) = λ^2 - 7λ + 10"},
	} {
		for operations, spent := 1, true; spent; operations += 1 + operations/16 {
			d := New(task.MustParse(c.task))
			j := d.draft(t.Context())
			j.budget = budget.New(t.Context(), operations)
			out, err := d.take(t.Context(), j, c.line)
			if spent = j.budget.Spent(); err != nil || out.Verdict < verdict.Suspicious {
				t.Fatalf("%s: %s with %d operations: %v, %s, %v", c.task, c.line, operations, out.Verdict, out.Code, err)
			}
		}
	}
}

func TestADerivativeThatGrowsTooLargeIsUndecided(t *testing.T) {
	d := New(task.MustParse("differentiate e^(x^2)*sin(x)/(x + ln(x))"))
	if out := mustJudge(t, d, "y"+strings.Repeat("'", 12)+" = 1"); out.Code != verdict.Undecided {
		t.Errorf("got %v, %s", out.Verdict, out.Code)
	}
}
