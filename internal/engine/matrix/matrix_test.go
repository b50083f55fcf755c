package matrix

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func field(tb testing.TB) *Field { return NewField(budget.New(tb.Context(), 2_000_000)) }

func parse(tb testing.TB, text string) Matrix {
	tb.Helper()
	m, ok := field(tb).Of(term.MustParse(text))
	if !ok {
		tb.Fatalf("%s has no value", text)
	}
	return m
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"[2, -1; 3, 4]*[1, 5; -2, 0]":                 "[4, 10; -5, 15]",
		"[1, 2; 0, 3]^T - 2[1, 0; 0, 1]":              "[-1, 0; 2, 1]",
		"[4, 7; 2, 5]^-1":                             "[5/6, -7/6; -1/3, 2/3]",
		"[1, 1; 0, 1]^-3":                             "[1, -3; 0, 1]",
		"det([2, -1, 3; 1, 4, 2; 5, 0, -2])":          "-88",
		"det([2 - t, 1; 1, 2 - t])":                   "t^2 - 4t + 3",
		"det([100000, 1; 1, 300000])":                 "29999999999",
		"det([cos(t), sin(t); sin(t), -cos(t)]) + 1":  "0",
		"[1, k; 0, k]^-1":                             "[1, -1; 0, 1/k]",
		"adj([1, 2; 3, 4])":                           "[4, -2; -3, 1]",
		"rank([1, 2; 2, 4]) + tr([1, 2; 3, 4])":       "6",
		"[1; 2]*[3; 4]":                               "11",
		"[1; 2]*[3, 4]":                               "[3, 4; 6, 8]",
		"[1, 2; 3, 4]*[1, 1]":                         "[3; 7]",
		"cross([1; 2; 3], [4; 5; 6])":                 "[-3; 6; -3]",
		"[1; 1]/abs([1; 1])":                          "[sqrt(2)/2; sqrt(2)/2]",
		"[1/(1 + sqrt(2)), sqrt(8)]*[1; 0] - sqrt(2)": "-1",
	} {
		if got := parse(t, text).Term(); !term.Same(got, term.MustParse(want)) && got.String() != term.MustParse(want).String() {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestWhatHasNoValue(t *testing.T) {
	for _, text := range []string{
		"[1, 2; 3, 4] + 1", "[1, 2; 3, 4]*[1; 2; 3]", "[1, 2; 2, 4]^-1", "det([1, 2, 3; 4, 5, 6])", "[1, 2; 3, 4]^17", "1/[1, 2; 3, 4]", "sin([1; 2])",
	} {
		if m, err := field(t).Value(term.MustParse(text)); err == nil {
			t.Errorf("%s is %s", text, m.Term())
		}
	}
}

func TestTheOrderOfMatricesMatters(t *testing.T) {
	if term.Same(term.MustParse("[1, 2; 3, 4]*[0, 1; 1, 0]"), term.MustParse("[0, 1; 1, 0]*[1, 2; 3, 4]")) {
		t.Error("AB is the same as BA")
	}
}

func TestRecognise(t *testing.T) {
	const task = "[1, 2, -1, 2; 2, 5, 1, 15; 3, 4, 2, 17]"
	for _, c := range []struct {
		from, to string
		moves    int
		strange  []int
	}{
		{task, task, 0, nil},
		{task, "[1, 2, -1, 2; 0, 1, 3, 11; 0, -2, 5, 11]", 1, nil},
		{task, "[1, 2, -1, 2; 0, 1, 3, 11; 0, 0, 11, 33]", 2, nil},
		{task, "[1, 2, -1, 2; 0, 1, 3, 11; 0, 0, 1, 3]", 3, nil},
		{task, "[1, 0, 0, 1; 0, 1, 0, 2; 0, 0, 1, 3]", 4, nil},
		{task, "[2, 5, 1, 15; 1, 2, -1, 2; 1, -1, 1, 2]", 1, nil},
		{task, "[1, 2, -1, 2; 0, 1, 1, 5; 3, 4, 2, 17]", 0, []int{1}},
		{"[1, 2, 3; 2, 4, 6; 1, 0, 1]", "[1, 2, 3; 1, 0, 1]", 1, nil},
		{"[1, 2, 3; 2, 4, 7]", "[1, 2, 3; 0, 0, 0]", 0, []int{1}},
		{"[2, -6, a; -3, 9, b]", "[2, -6, a; 0, 0, b + 3a/2]", 1, nil},
		{"[2, -6, a; -3, 9, b]", "[2, -6, a; 0, 0, b - 3a/2]", 0, []int{1}},
		{"[k, 1; 1, k]", "[k, 1; 0, k - 1/k]", 1, nil},
	} {
		got := field(t).Recognise(parse(t, c.from), parse(t, c.to))
		if !slices.Equal(got.Strange, c.strange) || c.strange == nil && got.Moves() != c.moves {
			t.Errorf("%s ~ %s: %+v, want %d moves and strange rows %v", c.from, c.to, got, c.moves, c.strange)
		}
	}
}

func TestRandomMatrices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		k := field(t)
		m := build(2+random.IntN(4), 2+random.IntN(4), func(int, int) Number { return Int(random.IntN(7) - 3) })
		reduced, last := k.Reduce(m), m
		for _, step := range k.Eliminate(m, true) {
			if c := k.Recognise(last, step.Matrix); c.Strange != nil {
				t.Errorf("%s ~ %s is not recognised: %+v", last.Term(), step.Term(), c)
			}
			last = step.Matrix
		}
		if !last.IsReduced() || !k.Same(last, reduced.Matrix) {
			t.Errorf("%s is eliminated to %s, and reduced to %s", m.Term(), last.Term(), reduced.Term())
		}
		null := k.NullSpace(m)
		if len(null)+len(reduced.Pivots) != m.Width() || null != nil && !k.Product(m, OfColumns(null...)).Entries().IsZero() {
			t.Errorf("%s has the null space %v", m.Term(), null)
		}
		if m.IsSquare() && !k.Same(k.Product(m, k.Adjugate(m)), k.Times(k.Det(m), Identity(m.Height()))) {
			t.Errorf("the adjugate or the determinant of %s is wrong", m.Term())
		}
	}
}
