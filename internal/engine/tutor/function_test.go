package tutor

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
)

func TestTheManualOfFunctions(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../../docs/author/functions.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(manual, -1)
	if len(examples) == 0 {
		t.Fatal("it has no examples")
	}
	for _, example := range examples {
		e := exerciseOf(t, "functions.md", example[1])
		a := e.Start()
		for _, want := range e.File.Tests[0].Steps {
			reply := step(t, a, want.Step.Text)
			if why := reply.Unexpected(want); why != nil {
				t.Errorf("%s: %s", want.Step.Text, why.In(message.English))
			}
		}
	}
}

func TestFaultsOfFunctions(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"{quantities: {f: {is: x^2}}, find: f(2)}":                                                 `"of"`,
		"{quantities: {v: {of: t}}, find: v(2)}":                                                   "Nothing says what the function v is",
		"{quantities: {f: {of: x, is: g + 1}, g: {of: x, is: f - 1}}, find: f(2)}":                 "by way of itself",
		"{quantities: {f: {of: x, is: x}, g: {of: f, is: f}}, find: g(2)}":                         "cannot be a function of this",
		"{quantities: {f: {of: x, is: x}}, given: {f(2): 2}, find: f(3)}":                          "cannot be given",
		"{quantities: {f: {of: x, is: x}}, find: A, formulas: {a: A = ∫ f dx}}":                    "needs limits",
		"{quantities: {x: , v: , t: }, given: {x: 2, t: 3}, find: v, formulas: {a: v = dx/dt}}":    "Make the quantity a function",
		"{quantities: {b: , A: }, given: {b: any}, find: A, formulas: {a: A = ∫_0^b e^(-x^2) dx}}": "cannot be worked out",
		"{quantities: {f: {of: x, is: x, form: expanded}}, find: f(2)}":                            "A form is for",
		"{quantities: {f: {of: x, is: x}, y: {form: tidy}}, find: y, formulas: {a: y = 2f}}":       "is no form",
	} {
		_, err := Compile("", []byte(file), nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}
