package stated

import (
	"testing"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/trace"
)

// The verdicts on whole attempts are in testdata/stated, at the root of the module.

func tracerOf(t *testing.T, source string) *trace.Tracer {
	t.Helper()
	file, err := spec.Parse("", []byte(source), nil)
	if err != nil {
		t.Fatal(err)
	}
	p, err := problem.Compile(file)
	if err != nil {
		t.Fatal(err)
	}
	v, err := p.Variant(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return trace.New(judge.NewModel(v))
}

func subjectOf(e *Equations) string {
	if e == nil {
		return ""
	}
	return e.task.Subject.String()
}

func TestPose(t *testing.T) {
	for _, c := range []struct{ name, file, want string }{
		{"givens are put in", "{quantities: {a: , b: , x: }, given: {a: 3, b: -6}, find: x, stated: a x + b = 0}", "3x - 6 = 0"},
		{"a letter stays", "{quantities: {a: , x: }, given: {a: any}, find: x, stated: 2x = x + a}", "2x = x + a"},
		{"roots share their stem", "{quantities: {x_1: , x_2: }, find: x, interchangeable: [x_1, x_2], stated: x^2 = 9}", "x^2 = 9"},
		{"a matrix goes by rows", "{quantities: {x: , y: }, find: [x, y], stated: '[1, 2; 3, 1] [x; y] = [5; 5]'}", "1x + 2y = 5 and 3x + 1y = 5"},
		{"numbers keep the statement's units", "{quantities: {d: , x: {unit: cm}}, given: {d: 12 cm}, find: x, stated: 3x = d}", "3x = 12"},
		{"formulas find an input", "{quantities: {a: , k: , x: }, given: {a: 2}, find: x, formulas: {k: k = 3a}, stated: k x = 18}", "6x = 18"},
		{"nothing is stated", "{quantities: {a: , x: }, given: {a: 2}, find: x, formulas: {f: x = 3a}}", ""},
		{"a formula must join in", "{quantities: {x: , y: }, find: x, formulas: {f: x = 3y}, stated: x + y = 8}", ""},
	} {
		if got := subjectOf(Pose(tracerOf(t, c.file))); got != c.want {
			t.Errorf("%s: the task is %q, want %q", c.name, got, c.want)
		}
	}
}

func TestNeeds(t *testing.T) {
	for _, c := range []struct{ formula, want string }{
		{"P = 4t", ""},
		{"P = 4t + 2", ""},
		{"P = 50/(1 + 8*2^(-t))", "10 = 50/(1 + 8*2^(-t))"},
		{"P = t^2 + 3t", "10 = t^2 + 3t"},
	} {
		tracer := tracerOf(t, "{quantities: {P: , t: {where: t > 0}}, given: {P: 10}, find: t, formulas: {f: '"+c.formula+"'}}")
		solutions := tracer.Model.Graph
		if got := subjectOf(NewNeeds(tracer).pose(solutions.Plan(solutions.Best(nil))[0])); got != c.want {
			t.Errorf("%s: the task is %q, want %q", c.formula, got, c.want)
		}
	}
}

func TestReading(t *testing.T) {
	tracer := tracerOf(t, `{quantities: {a: , D: , x_1: , x_2: }, given: {a: 2}, find: x, interchangeable: [x_1, x_2],
		formulas: {d: D = 16a}, stated: a x^2 = 8}`)
	e, notes := Pose(tracer), judge.NewNotebook(tracer.Model, tracer)
	for _, c := range []struct{ line, want string }{
		{"a x^2 - 8 = 0", "2x^2 - 8 = 0"},
		{"x_1 = 2", "x = 2"},
		{"x_1 + x_2 = 0", ""}, // it relates two roots
		{"D = 32", ""},        // it is about a formula's quantity
		{"a = 2", ""},
	} {
		line, err := notes.Read(c.line)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if read, ok := e.reading(line, notes); ok {
			got = read.Terms[0].String()
		}
		if got != c.want {
			t.Errorf("%s is read as %q, want %q", c.line, got, c.want)
		}
	}
}
