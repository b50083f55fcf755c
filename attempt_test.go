package steptrace_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace"
)

const trip = `title: A trip
statement: How far does a cart go at {{v}} in {{t}}?
quantities:
  v: {about: the speed, unit: m/s}
  t: {about: the time, unit: s}
  s: {about: the distance, unit: m}
given: {v: 7, t: 3}
find: s
formulas: {path: s = v*t}
`

func TestAnAttemptDescribesItsProblem(t *testing.T) {
	t.Parallel()
	p, err := steptrace.LoadFS(fstest.MapFS{"set/trip.yaml": {Data: []byte(trip)}}, "set/trip.yaml")
	if err != nil {
		t.Fatal(err)
	}
	a, err := p.Start(t.Context(), steptrace.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if a.Title() != "A trip" || !strings.Contains(a.Statement(), "at $7") {
		t.Errorf("the problem reads %q: %q", a.Title(), a.Statement())
	}
	if names := a.Names(); len(names) != 3 || names[0].Sought || !names[2].Sought || names[2].Text != "s" || names[2].Unit != "m" {
		t.Errorf("the names are %+v", names)
	}
	if plan := a.Plan(); !strings.Contains(plan, "the distance") || strings.Contains(plan, "21") {
		t.Errorf("the plan is %q", plan)
	}
}

func TestTheStatementShowsAllThatIsAsked(t *testing.T) {
	t.Parallel()
	const quantities = "quantities: {s: , v: }\ngiven: {v: 2}\nformulas: {path: s = 3v}\n"
	for _, c := range []struct{ file, want string }{
		{"task: solve 2x = 6", "Solve $2x = 6$."},
		{"statement: Mind the sign.\ntask: solve 2x = 6", "Mind the sign.\nSolve $2x = 6$."},
		{"statement: Factorise $x^2 - 9$.\nanswer: {formula: (x + 3)(x - 3), form: factored}", "Factorise $x^2 - 9$.\n\nFactorise as far as you can."},
		{"fill: {template: x^2 + 5x + 6 = (x + ?1)(x + ?2), blanks: [2, 3]}", `$x^{2} + 5x + 6 = \left(x + \boxed{?_{1}}\right) \left(x + \boxed{?_{2}}\right)$`},
		{"statement: Which is prime?\nchoice: {options: [9, {text: 13, right: true}], shuffle: false}", "Which is prime?\n\nA. 9\n\nB. 13"},
		{"parts:\n- task: expand 2(x + 1)\n- {ask: Use part a., task: solve 2(x + 1) = 8}\n- fill: {template: 2 + ?1 = 5, blanks: [3]}", "(a) Expand $2\\left(x + 1\\right)$.\n\n(b) Use part a.\nSolve $2\\left(x + 1\\right) = 8$.\n\n(c) $2 + \\boxed{?_{1}} = 5$"},
		{quantities + "statement: A cart.\nparts: [{find: s}, {ask: Double it., answer: 2s}]", "A cart.\n\n(a) Find s.\n\n(b) Double it."},
	} {
		p, err := steptrace.Parse("asked.yaml", []byte(c.file))
		if err != nil {
			t.Fatal(err)
		}
		a, err := p.Start(t.Context(), steptrace.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := a.Statement(); got != c.want {
			t.Errorf("%s\nreads %q", c.file, got)
		}
	}
}
