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
