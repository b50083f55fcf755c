package readback

import (
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem/problemtest"
)

func TestPlainReadings(t *testing.T) {
	v := problemtest.Variant(t, `
quantities: {a: , b: , h: , S: }
given: {a: 7, b: 3, h: 3}
find: S
formulas: {area: S = a*h}`)
	reader := NewIndex(judge.NewModel(v)).NewReader()
	for _, c := range []struct {
		line, likeliest string
		general         bool
	}{
		{"S = 7*3", "a*b", true}, // the 3 may be h too, and then it is general
		{"S = 7*b", "a*b", false},
		{"S = 7*h", "a*h", true},
		{"S = 7 + 14", "a + 14", false},
		{"S = 21", "21", false},
	} {
		line, err := notation.Read(c.line, v.Vocabulary)
		if err != nil {
			t.Fatal(err)
		}
		rows, err := expr.LowerEquation(line.Chains[0].Sides[0], line.Chains[0].Sides[1], v.Meaning)
		if err != nil {
			t.Fatal(err)
		}
		_, right := reader.Formulas(rows[0], 8)[0].Operands()
		general := reader.IsGeneral(rows[0], budget.New(t.Context(), judge.Operations))
		if got := right.Tree(v.Tree).Text(); got != c.likeliest || general != c.general {
			t.Errorf("%s: it reads as %s and general is %t, want %s and %t", c.line, got, general, c.likeliest, c.general)
		}
	}
}
