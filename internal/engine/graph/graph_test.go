package graph

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/steptrace/steptrace/internal/slowtest"
)

func mustNew(tb testing.TB, s System) *Graph {
	tb.Helper()
	g, err := New(tb.Context(), s)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func TestShapesAreCountedExactly(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	shapes := map[string]*shape{
		"chain":              chain(1000),
		"dependent ladder":   dependentLadder(60),
		"independent ladder": independentLadder(60),
		"detour ladder":      detourLadder(60),
		"shared ladder":      sharedLadder(60),
		"long ladder":        independentLadder(500),
		"agreeing ring":      ring(500, 1000).counting(2),
		"disagreeing ring":   ring(500, 999).counting(3),
		"deep tree":          tree(8, 2, 1),
		"bushy tree":         tree(4, 2, 2),
		"ternary tree":       tree(3, 3, 2),
		"wide tree":          tree(1, 2, 250),
		"dense":              dense(30, 0),
		"dense with spares":  dense(30, 2),
		"dense and large":    dense(60, 2),
		"dense and small":    dense(7, 8),
		"grid":               grid(5).counting(8512),
		"clique":             clique(8).counting(1957),
	}
	for seed := range uint64(5) {
		shapes[fmt.Sprint("random tree ", seed)] = randomTree(1000, seed)
	}
	for name, s := range shapes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, s := range []*shape{s, s.shuffled()} {
				g := mustNew(t, s.System)
				if n, exact := g.Count(); !exact || n.Cmp(s.count) != 0 {
					t.Errorf("Count = %v, %v, want %v", n, exact, s.count)
				}
				checkWalk(t, g)
			}
		})
	}
}

// checkWalk follows the plan of a solution, and expects progress to rise to 1.
func checkWalk(t *testing.T, g *Graph) {
	t.Helper()
	var shown Shown
	var progress float64
	solution := g.Best(nil)
	for _, stage := range g.Plan(solution) {
		shown = append(shown, stage.Formulas...)
		before := progress
		if progress = g.Progress(shown); progress <= before {
			t.Fatalf("progress went from %v to %v", before, progress)
		}
	}
	if best := g.Best(shown); progress != 1 || !slices.Equal(best, solution) {
		t.Errorf("after %v: progress %v, best %v", solution, progress, best)
	}
}

func TestPastTheBudget(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	g := mustNew(t, dense(20, 20).System)
	if n, exact := g.Count(); exact || n.Sign() <= 0 {
		t.Errorf("Count = %v, %v, want some, not exact", n, exact)
	}
	checkWalk(t, g)
}

func system(unknowns int, sought []int, formulas ...[]Row) System {
	s := System{Unknowns: unknowns, Sought: sought}
	for _, rows := range formulas {
		s.Formulas = append(s.Formulas, Formula{1, rows})
	}
	return s
}

func TestPlansOfAllSolutions(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name   string
		system System
		want   []string
	}{
		{"nothing sought", System{}, []string{"[]"}},
		{
			"two roots and their sum",
			system(2, []int{0, 1}, []Row{{{0, 1}}}, []Row{{{1, 1}}}, []Row{{{0, 2}, {1, 3}}}),
			[]string{"[{[0] [0]} {[1] [1]}]", "[{[0] [0]} {[2] [1]}]", "[{[1] [1]} {[2] [0]}]"},
		},
		{
			// The unknowns are the angle, |a|, |b|, (a,b), n and |n|.
			"lengths that cancel",
			system(6, []int{0},
				[]Row{{{0, -0.7}, {1, 1}, {2, 1}, {3, -1}}},
				[]Row{{{0, 1.3}, {1, 1}, {2, 1}, {5, -1}}},
				[]Row{{{3, 1}}}, []Row{{{4, 1}}}, []Row{{{4, 1}, {5, -1}}}),
			[]string{"[{[2] [3]} {[3] [4]} {[4] [5]} {[0 1] [0]}]"},
		},
		{
			"an idle row that mentions a later find",
			system(3, []int{0}, []Row{{{0, 1}, {1, 1}}}, []Row{{{1, 1}}, {{0, 1}, {2, 1}}}),
			[]string{"[{[1] [1]} {[0] [0]}]"},
		},
		{
			"a small slope is not a zero",
			system(2, []int{0}, []Row{{{0, 1}, {1, 1e-300}}}, []Row{{{1, 1e300}}}),
			[]string{"[{[1] [1]} {[0] [0]}]"},
		},
	}
	for _, test := range tests {
		g := mustNew(t, test.system)
		var got []string
		for _, solution := range slices.SortedFunc(g.Solutions(), slices.Compare) {
			got = append(got, fmt.Sprint(g.Plan(solution)))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	for name, s := range map[string]System{
		"negative size":  {Unknowns: -1},
		"sought range":   system(1, []int{1}),
		"entry range":    system(1, nil, []Row{{{-1, 1}}}),
		"infinite slope": system(1, nil, []Row{{{0, math.Inf(1)}}}),
		"NaN weight":     {Formulas: []Formula{{Weight: math.NaN()}}},
	} {
		if _, err := New(t.Context(), s); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	strays := Shown{-1, 7}
	for _, s := range []System{{}, chain(2).System} {
		if g := mustNew(t, s); g.Progress(strays) != 0 || g.Credit([]float64{0: -1, 7: 1}) != 0 || len(g.Plan(strays)) > 0 {
			t.Errorf("stray formulas count in %v", s)
		}
	}
}

func TestCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(ctx, chain(3).System); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestConcurrentQueries(t *testing.T) {
	t.Parallel()
	g := mustNew(t, detourLadder(20).System)
	var group sync.WaitGroup
	for f := range 8 {
		shown := Shown{f, 3 * f}
		progress, best := g.Progress(shown), g.Best(shown)
		group.Go(func() {
			for range 100 {
				if g.Progress(shown) != progress || !slices.Equal(g.Best(shown), best) {
					t.Errorf("the answer for %v changed", shown)
				}
			}
		})
	}
	group.Wait()
}
