package report

import (
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
)

func TestFormulasOfAnOlderVersionAreFoundByName(t *testing.T) {
	t.Parallel()
	formula := func(id, equation string) problem.Formula {
		return problem.Formula{Formula: spec.Formula{ID: spec.Scalar{Text: id}, Equation: spec.Scalar{Text: equation}}}
	}
	from := []problem.Formula{formula("gone", "a = b"), formula("kept", "c = d"), formula("", "x = 1"), formula("", "y = 2")}
	to := []problem.Formula{formula("new", "a = b"), formula("", "y = 2"), formula("", "x = 1"), formula("kept", "d = c")}
	if got := translate([]int{2, 0, 1, 9}, from, to); !slices.Equal(got, []int{2, 3}) {
		t.Errorf("got %v", got)
	}
}
