package synthetic_test

import (
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

func TestProblems(t *testing.T) {
	for _, test := range []struct {
		name, step, shows, solutions string
		file                         []byte
	}{
		{"odd link", synthetic.ChainStep(11), "f11", "1", synthetic.Chain(30)},
		{"even link", synthetic.ChainStep(500), "f500", "1", synthetic.Chain(1000)},
		{"short ladder", synthetic.LadderStep(3), "first3", "64", synthetic.Ladder(6)},
		{"tall ladder", synthetic.LadderStep(30), "first30", "1152921504606846976", synthetic.Ladder(60)},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			p, err := tutor.Compile("synthetic.yaml", test.file, nil)
			if err != nil {
				t.Fatal(err)
			}
			e, err := tutor.NewExercise(t.Context(), p, 0)
			if err != nil {
				t.Fatal(err)
			}
			if n, exact := e.Graph.Count(); n.String() != test.solutions || !exact {
				t.Errorf("%v solutions (exact: %v), want exactly %s", n, exact, test.solutions)
			}
			reply, err := e.Start().Step(t.Context(), test.step)
			if err != nil || !slices.Equal(reply.Formulas, []string{test.shows}) {
				t.Errorf("%s shows %v (%v), want %s", test.step, reply.Formulas, err, test.shows)
			}
		})
	}
}

// A world is made from the rows nearest to a line, and must be the same there as one of the whole chain.
func TestFollowThroughFarAlongAChain(t *testing.T) {
	t.Parallel()
	p, err := tutor.Compile("synthetic.yaml", synthetic.Chain(400), nil)
	if err != nil {
		t.Fatal(err)
	}
	e, err := tutor.NewExercise(t.Context(), p, 0)
	if err != nil {
		t.Fatal(err)
	}
	a := e.Start()
	for _, line := range []struct {
		step string
		code verdict.Code
	}{
		{synthetic.ChainSlip(301), diagnose.Sign},
		{"x_302 = sqrt((x_300 - d)^2 + d)", verdict.FollowThrough},
		{"x_302 = sqrt((x_300 - d)^2 + 900d)", verdict.False},
	} {
		if reply, err := a.Step(t.Context(), line.step); err != nil || reply.Code != line.code {
			t.Errorf("%s is %s (%v), want %s", line.step, reply.Code, err, line.code)
		}
	}
}
