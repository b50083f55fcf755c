package expr_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// table checks every line "input -> output" of a file.
func table(t *testing.T, path string, run func(t *testing.T, input string) string) {
	t.Parallel()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n") {
		if strings.HasPrefix(line, "#") {
			continue
		}
		t.Run(fmt.Sprint(i+1), func(t *testing.T) {
			input, want, _ := strings.Cut(line, " -> ")
			if got := run(t, input); got != want {
				t.Errorf("%s:%d: %s gives %s, want %s", path, i+1, input, got, want)
			}
		})
	}
}

// The first names are the scalars in slots 0, 1 and 2, and the rest are these arrays.
var (
	scalars = []string{"x", "s", "t"}
	arrays  = map[string]string{"u": "[1; x; 3]", "v": "[4; 5; 6]", "w": "[3; 4]", "A": "[1, x; 3, 4]"}
	point   = []float64{2, 0.7, 1.3}
)

func sides(t *testing.T, text string) []*notation.Node {
	t.Helper()
	var names []*notation.Name
	for _, name := range slices.Concat(scalars, []string{"u", "v", "w", "A"}) {
		names = append(names, &notation.Name{ID: len(names), Text: name})
	}
	vocabulary, err := notation.NewVocabulary(names, notation.Options{Units: true})
	if err != nil {
		t.Fatal(err)
	}
	line, err := notation.Read(text, vocabulary)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return line.Chains[0].Sides
}

func scope(t *testing.T) expr.Scope {
	return func(name *notation.Name) expr.Value {
		if text, ok := arrays[name.Text]; ok {
			return value(t, sides(t, text)[0])
		}
		return expr.Scalar(expr.Variable(int32(name.ID)))
	}
}

func value(t *testing.T, n *notation.Node) expr.Value {
	t.Helper()
	v, err := expr.Lower(n, scope(t))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// read returns a scalar expression or equation.
func read(t *testing.T, text string) expr.Expr {
	t.Helper()
	nodes := sides(t, text)
	e := value(t, nodes[0]).Cells[0]
	if len(nodes) == 2 {
		e = expr.Binary(expr.Sub, e, value(t, nodes[1]).Cells[0])
	}
	return e
}

func eval(e expr.Expr, x []float64) float64 { return new(expr.Tape).Eval(e, x) }

func excerpt(text string, span notation.Span) string {
	return string([]rune(text)[span.Start:span.End])
}

func TestEval(t *testing.T) {
	table(t, "testdata/eval.txt", func(t *testing.T, input string) string {
		return fmt.Sprintf("%.10g", eval(read(t, input), point))
	})
}

func TestLower(t *testing.T) {
	table(t, "testdata/lower.txt", func(t *testing.T, input string) string {
		v, err := expr.Lower(sides(t, input)[0], scope(t))
		if fault, ok := errors.AsType[*expr.Error](err); ok {
			return fault.Message.ID + " " + excerpt(input, fault.Span)
		}
		var cells []float64
		for _, cell := range v.Cells {
			cells = append(cells, eval(cell, point))
		}
		return fmt.Sprintf("%d×%d %.10g", v.Rows, v.Columns, cells)
	})
}

func TestEquate(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]int{"x = 2": 1, "w = [3, 4]": 2, "u = 0": 3, "0 = u": 3, "A = A^T": 4, "u = w": 0, "u = 1": 0, "A = [1; 2; 3; 4]": 0} {
		nodes := sides(t, text)
		rows, err := expr.Equate(value(t, nodes[0]), value(t, nodes[1]), notation.Span{})
		if len(rows) != want || (err != nil) != (want == 0) {
			t.Errorf("%s has %d rows, want %d; error %v", text, len(rows), want, err)
		}
	}
}

func TestIsolate(t *testing.T) {
	table(t, "testdata/isolate.txt", func(t *testing.T, input string) string {
		equation, got := read(t, input), ""
		for _, branch := range expr.Isolate(equation, 0) {
			if x := eval(branch.Expr, nil); new(expr.Tape).Residual(equation, []float64{x}).Zero() {
				if got += fmt.Sprintf(" %.10g", x); branch.Secondary {
					got += "*"
				}
			}
		}
		if got == "" {
			return "none"
		}
		return got[1:]
	})
}

func TestIsValue(t *testing.T) {
	table(t, "testdata/value.txt", func(t *testing.T, input string) string { return fmt.Sprint(read(t, input).IsValue()) })
}

func TestWritten(t *testing.T) {
	table(t, "testdata/written.txt", func(t *testing.T, input string) string { return fmt.Sprint(read(t, input).Root().Written()) })
}

func TestRounding(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		value        float64
		digits       int
		below, above float64
	}{{9.8, 2, 0.05, 0.05}, {10, 2, 0.05, 0.5}, {8200, 2, 50, 50}, {1.6e-19, 3, 5e-22, 5e-22}, {0.001, 1, 5e-5, 5e-4}} {
		if below, above := expr.Rounding(c.value, c.digits); !expr.Near(below, c.below, expr.Exact) || !expr.Near(above, c.above, expr.Exact) {
			t.Errorf("%v gives %v and %v", c, below, above)
		}
	}
}

func parseUnit(t *testing.T, text string) *unit.Unit {
	t.Helper()
	u, err := unit.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return &u
}

func TestDimensions(t *testing.T) {
	table(t, "testdata/dimensions.txt", func(t *testing.T, input string) string {
		d := expr.Dimensions{Purity: expr.HalvesPure, Of: []expr.Dim{
			{}, {Dimension: parseUnit(t, "m").Dimension, Known: true}, {Dimension: parseUnit(t, "s").Dimension, Known: true},
		}}
		equation := read(t, input)
		if clash := d.Check(equation); clash != nil {
			return "clash at " + excerpt(input, clash.Span)
		}
		if len(d.Infer(equation)) == 0 {
			return "sound"
		}
		return d.Of[0].String()
	})
}

// everyOperation has each instruction but Call, over two quantities.
var everyOperation = []string{
	"-s + t", "|s - t|", "s*t*s", "s/t", "s^t", "(-s)^3", "t^-2", "2^s", "min(s, t)", "max(s, t)",
	"binomial(3*t, s)", "log_t(s)", "pi*s - e^t", "s - (t - 2.50)", "(s*t)^2/(s/t)", "sqrt(s)*(72 km/h)",
}

func checkGradient(t *testing.T, name string, e expr.Expr, x []float64) {
	t.Helper()
	var tape expr.Tape
	tape.Residual(e, x)
	gradient := tape.Gradient(nil, e)
	if len(gradient) != len(e.Slots()) {
		t.Fatalf("%s: gradient %v", name, gradient)
	}
	for i, p := range gradient {
		const h = 1e-6
		above, below := slices.Clone(x), slices.Clone(x)
		above[p.Slot] += h
		below[p.Slot] -= h
		if want := (eval(e, above) - eval(e, below)) / (2 * h); !expr.Near(p.Slope, want, 1e-6) || p.Slot != e.Slots()[i] {
			t.Errorf("%s at %v: %+v, want the slope %v", name, x, p, want)
		}
	}
}

func TestGradientOfOperations(t *testing.T) {
	t.Parallel()
	for _, text := range everyOperation {
		checkGradient(t, text, read(t, text), point)
	}
	for _, op := range []expr.Op{expr.Measure, expr.InUnit} {
		for _, text := range []string{"km/h", "°F"} {
			checkGradient(t, text, expr.Convert(op, expr.Variable(0), parseUnit(t, text)), point)
		}
	}
}

func TestGradientOfFunctions(t *testing.T) {
	t.Parallel()
	for f := notation.Sqrt; f <= notation.Factorial; f++ {
		if f == notation.Root || f == notation.Log {
			continue // lowered to other instructions
		}
		e, defined := expr.Apply(f, expr.Variable(0)), 0
		for _, x := range []float64{-2.3, -0.4, 0.6, 1.9} {
			if !math.IsNaN(eval(e, []float64{x})) {
				defined++
				checkGradient(t, fmt.Sprint("function ", f), e, []float64{x})
			}
		}
		if defined == 0 {
			t.Errorf("function %d is defined nowhere", f)
		}
	}
}

func TestResidual(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]bool{
		"1.6e-19*x = 3.2e-19": true, "1.6e-19*x = 3.3e-19": false, "1.6e-19 = 0": false, "x - 2 = 0": true,
		"sqrt(x - 2) = 0": true, "1/(x - 2) = 0": false, "exp(354.7*x) = 1": false,
	} {
		if r := new(expr.Tape).Residual(read(t, text), point); r.Zero() != want {
			t.Errorf("%s: %+v, want Zero to be %v", text, r, want)
		}
	}
}

func TestTreeReadsBack(t *testing.T) {
	t.Parallel()
	symbol := func(slot int32) *notation.Node {
		return &notation.Node{Op: notation.Symbol, Name: &notation.Name{Text: scalars[slot]}}
	}
	for _, text := range everyOperation {
		e := read(t, text)
		printed := e.Tree(symbol).Text()
		if got, want := eval(read(t, printed), point), eval(e, point); got != want || strings.Contains(text, "2.50") != strings.Contains(printed, "2.50") {
			t.Errorf("%s prints as %s, which is %v and not %v", text, printed, got, want)
		}
	}
}

func TestNumeral(t *testing.T) {
	t.Parallel()
	for value, want := range map[float64]string{0: "0", 2.0408: "2.04", -8249: "-8250", 1.602e-19: "1.6e-19", 6.022e23: "6.02e23", 1e-5: "1e-5"} {
		if got := expr.Numeral(value, 3, nil).Text(); got != want {
			t.Errorf("%v is written %s, want %s", value, got, want)
		}
	}
}

func TestReplaceIsRewriteOfOnePart(t *testing.T) {
	t.Parallel()
	e := value(t, sides(t, "-sqrt(x^2 + 3(s - 1))/t")[0]).Cells[0]
	for _, with := range []expr.Expr{expr.Number(7), e} {
		for i := range e {
			want := e.Rewrite(func(j int) expr.Expr { return map[int]expr.Expr{i: with}[j] })
			if got := e.Replace(i, with); !slices.Equal(got, want) {
				t.Errorf("with %d instructions for part %d, got %v, want %v", len(with), i, got, want)
			}
		}
	}
}
