package expr

import (
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

func TestSimplify(t *testing.T) {
	for text, want := range map[string]string{
		"sqrt(2*(m*g*h)/m)":                 "sqrt(2*g*h)",
		"(m*g*2*R + m*sqrt(R*g)^2/2)/(m*g)": "5*R/2",
		"(m*a - m*b)/m":                     "a - b",
		"2*pi*r/sqrt(G*M/r)":                "2*pi*sqrt(r^3/(G*M))",
		"a - a":                             "0",
		"1/(1/a + 1/b)":                     "1/(1/a + 1/b)",
		"-(sin(a + a)*3)/6":                 "-sin(2*a)/2",
	} {
		line, err := notation.Read(text, notation.OpenVocabulary())
		if err != nil {
			t.Fatal(err)
		}
		names := map[int32]*notation.Name{}
		value, err := Lower(line.Chains[0].Sides[0], func(name *notation.Name) Value {
			names[int32(name.Text[0])] = name
			return Scalar(Variable(int32(name.Text[0])))
		})
		if err != nil {
			t.Fatal(err)
		}
		got := Simplify(value.Cells[0]).Tree(func(slot int32) *notation.Node { return &notation.Node{Op: notation.Symbol, Name: names[slot]} })
		if got.Text() != want {
			t.Errorf("%s gives %s, want %s", text, got.Text(), want)
		}
	}
}
