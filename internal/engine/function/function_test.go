package function

import (
	"math"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func parse(t *testing.T, text string) *term.Term {
	t.Helper()
	line, err := notation.Read(text, notation.LettersVocabulary().WithFunctions("f", "g", "p", "s"))
	if err != nil {
		t.Fatal(err)
	}
	terms, err := term.FromLine(line)
	if err != nil {
		t.Fatal(err)
	}
	return terms[0]
}

func tableOf(t *testing.T) Table {
	t.Helper()
	return Table{
		"f": {"x", parse(t, "x^3 - 2x")},
		"g": {"x", parse(t, "df/dx + 1")},
		"p": {"x", term.New(term.Piecewise, parse(t, "-x"), parse(t, "x < 1"), parse(t, "sqrt(x - 1)"), parse(t, "x <= 10"))},
		"s": {"x", parse(t, "int(|2u - 4|, u, 0, x)")},
	}
}

func writtenOut(t *testing.T, text string) *term.Term {
	t.Helper()
	return tableOf(t).WrittenOut(calculus.Worker{Budget: budget.New(t.Context(), 1e6), Where: term.True}, parse(t, text))
}

func TestApplied(t *testing.T) {
	for text, want := range map[string]string{"f": "f(x)", "f'": "f'(x)", "df/dx": "f'(x)", "d^2f/dx^2": "f''(x)", "2f + g(1)": "2f(x) + g(1)"} {
		if got := tableOf(t).Applied(parse(t, text)); !term.Same(got, parse(t, want)) {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

// Both evaluators must give the value, with the letter a unknown while the term is written out.
func TestWrittenOut(t *testing.T) {
	for _, c := range []struct {
		text    string
		a, want float64
	}{
		{"f(a)", 2, 4},
		{"f'(a)", 2, 10},
		{"g'(a)", 2, 12},
		{"f(f(a))", 2, 56},
		{"int(f, x, 0, a)", 4, 48},
		{"p(a)", -3, 3}, // where the other piece has no value
		{"p(a)", 1, 0},
		{"p(a)", 10, 3},
		{"p(a)", 11, math.NaN()},
		{"p'(a)", 5, 0.25},
		{"s(a)", 1, 3},
		{"s(a)", 7, 29},
		{"s(a)", -1, -5},
		{"s'(a)", 1, 2},
		{"int(p, x, -1, a)", 0, 0.5},
		{"int(p, x, -1, a)", 5, 16.0 / 3},
		{"int(|x^2 - a|, x, 0, 3)", 4, 23.0 / 3},
		{"int(|x^2 - a|, x, 0, 3)", -1, 12},
		{"a + int(exp(-x^2), x, 0, 1)", 0, math.Sqrt(math.Pi) / 2 * math.Erf(1)},
	} {
		plain := writtenOut(t, c.text)
		if plain == nil {
			t.Errorf("%s is not written out", c.text)
			continue
		}
		program := Lower(plain, func(string) expr.Expr { return expr.Variable(0) })
		for _, got := range []float64{plain.Float(func(string) float64 { return c.a }), new(expr.Tape).Eval(program, []float64{c.a})} {
			if math.Abs(got-c.want) > 1e-9 || math.IsNaN(got) != math.IsNaN(c.want) {
				t.Errorf("%s at a = %v is %v, want %v", c.text, c.a, got, c.want)
			}
		}
	}
}

func TestWhatCannotBeWrittenOut(t *testing.T) {
	for _, text := range []string{"int(exp(-x^2), x, 0, a)", "int(|sin x|, x, 0, a)", "h'(2)", "f(f(f(f(f(f(f(f(f(f(f(f(f(f(a))))))))))))))"} {
		if plain := writtenOut(t, text); plain != nil {
			t.Errorf("%s is written out, in %d parts", text, plain.Size())
		}
	}
}
