package slip

import (
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func inRows(t *testing.T, from, to string) (Diagnosis, bool) {
	k := matrix.NewField(budget.New(t.Context(), plenty))
	source, _ := k.Of(term.MustParse(from))
	w := literalsIn(k, term.MustParse(to))[0]
	return InRows(k, []matrix.Matrix{source}, w, k.RowEquivalent(source, w.Matrix))
}

func TestEachMatrixExampleIsNamedByItsRule(t *testing.T) {
	for _, r := range ofMatrices() {
		var d Diagnosis
		switch from, to := term.MustParse(r.from), term.MustParse(r.to); {
		case r == otherOperation:
			k := matrix.NewField(budget.New(t.Context(), plenty))
			source, _ := k.Of(from)
			d = InOperation(k, source, k.Pivoted(source, 0, 0), literalsIn(k, to)[0], 1)
		case slices.Contains(rowRules, r):
			d, _ = inRows(t, r.from, r.to)
		default:
			_, d = named(t, to, from)
		}
		if d.Rule != r {
			t.Errorf("%s, then %s: got %v, want %s", r.from, r.to, d.Rule, r.ID)
		}
	}
}

func TestTheFaultyEntryIsMarked(t *testing.T) {
	for _, c := range []struct{ from, to, marked string }{
		{"[1, 2, -1 | 2; 2, 5, 1 | 15; 3, 4, 2 | 17]", "[1, 2, -1 | 2; 0, 1, 3 | 11; 0, -2, 5 | 12]", "12"},
		{"[1, 2, -1 | 2; 2, 5, 1 | 15; 3, 4, 2 | 17]", "[1, 2, -1 | 2; 0, 1, -1 | 11; 0, -2, 5 | 11]", "-1"},
		{"[2, 4, 6 | 8; 1, 1, 0 | 7]", "[1, 2, 3 | 8; 1, 1, 0 | 7]", "8"},
		{"[3, 2 | 4; 5, 4 | 7]", "[3, 2 | 4; 0, 2 | 41]", "41"},
		{"[1, 2, 3; 2, 5, 7; 1, 3, 5]", "[1, 2, 3; 0, 1, 4; 0, 1, 2]", "4"},
		{"[2, -6 | a; -3, 9 | b]", "[2, -6 | a; 0, 0 | b - 3a/2]", "b - 3a/2"},
		{"det([1, 3, -2; 3, 2, 5; -2, 5, -8])", "det([1, 3, -2; 0, -7, 11; 0, 11, -4])", "-4"},
		{"[4, 7; 2, 5]^-1", "(1/6)[5, -7; -2, 9]", "9"},
		{"[1, 2; 3, 4]*[5; 6]", "[17; 38]", "38"},
	} {
		d, found := inRows(t, c.from, c.to)
		if from := term.MustParse(c.from); !matrix.IsLiteral(from) {
			d, found = Find(budget.New(t.Context(), plenty), []*term.Term{from}, term.MustParse(c.to), nil)
		}
		if got := c.to[d.Span.Start:d.Span.End]; !found || got != c.marked {
			t.Errorf("%s, then %s: %q is marked, want %q", c.from, c.to, got, c.marked)
		}
	}
}
