package baseline

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/linear"
)

func TestTable1(t *testing.T) {
	t.Parallel()
	m := load(t, "distance.yaml")
	andes := NewAndes(m)
	columns := strings.Fields("p(a,b) (c,c) |c| c_1 a_1 b_1 c_2 a_2 b_2")
	for _, row := range []struct {
		formula  string
		gradient [9]float64
		shares   int // of base equations in the solution of system (15), each of which is 1
	}{
		{"p(a,b) = |c|", [9]float64{1, 0, -1}, 1},
		{"c_1 = a_1 - b_1", [9]float64{3: 1, -1, 1}, 1},
		{"c_2 = a_2 - b_2", [9]float64{6: 1, -1, 1}, 1},
		{"|c| = sqrt((c,c))", [9]float64{0, -0.18, 1}, 1},
		{"(c,c) = c_1^2 + c_2^2", [9]float64{0, 1, 0, 4, 0, 0, 4}, 1},
		{"a_1 = 1", [9]float64{4: 1}, 1},
		{"a_2 = 2", [9]float64{7: 1}, 1},
		{"b_1 = 3", [9]float64{5: 1}, 1},
		{"b_2 = 4", [9]float64{8: 1}, 1},
		{"p(a,b) = sqrt((c,c))", [9]float64{1, -0.18}, 2},
	} {
		slope := firstStep(t, m, andes, row.formula).Rulings[0].Slope
		var got [9]float64
		for _, e := range slope {
			got[slices.Index(columns, m.Name(e.Column))] = math.Round(100*e.Value) / 100
		}
		if got != row.gradient {
			t.Errorf("%s has the gradient %v, want %v", row.formula, got, row.gradient)
		}
		shares, _ := andes.table.express(slope)
		if len(shares) != row.shares || slices.ContainsFunc(shares, func(e linear.Entry) bool { return math.Abs(e.Value-1) > 1e-9 }) {
			t.Errorf("%s takes %v, want 1 of each of %d equations", row.formula, shares, row.shares)
		}
	}
}

func TestExamplesOfSection3(t *testing.T) {
	t.Parallel()
	m := load(t, "distance.yaml")
	rowNumbers := []int{1, 2, 3, 12, 13}
	givenNumbers := map[string]int{"a_1": 8, "a_2": 9, "b_1": 10, "b_2": 11}
	for _, example := range []struct {
		name, step string
		formulas   []int
	}{
		{"formula (14)", "p(a,b) = sqrt((c,c))", []int{1, 2}},
		{"3.1", "(c,c) = (a_1 - b_1)^2 + 4", []int{3, 9, 11, 12, 13}},
		{"3.2", "(c,c) = 16/2", []int{3, 8, 9, 10, 11, 12, 13}},
		// The paper says (3) alone, but the slope of (3) along c_1 is 4 and the step's is -1.
		{"3.3", "(c,c) = c_1 + c_2 + 12", []int{3, 8, 9, 10, 11, 12, 13}},
	} {
		f := firstStep(t, m, NewAndes(m), example.step).Rulings[0].Finding
		var got []int
		for _, row := range f.Rows {
			got = append(got, rowNumbers[row])
		}
		for _, slot := range f.Held {
			got = append(got, givenNumbers[m.Name(slot)])
		}
		if slices.Sort(got); !slices.Equal(got, example.formulas) {
			t.Errorf("%s uses formulas %v, want %v", example.name, got, example.formulas)
		}
	}
}
