package graph

import (
	"fmt"
	"testing"
)

func BenchmarkNew(b *testing.B) {
	for _, test := range []struct {
		name string
		*shape
	}{
		{"chain/4", chain(4)},
		{"chain/100", chain(100)},
		{"chain/1000", chain(1000)},
		{"ladder/60", detourLadder(60).shuffled()},
		{"tree/1000", randomTree(1000, 0).shuffled()},
		{"dense/30", dense(30, 0)},
		{"over-budget/dense", dense(20, 20)},
		{"over-budget/grid", grid(20)},
		{"over-budget/clique", clique(30)},
	} {
		b.Run(test.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustNew(b, test.System)
			}
		})
	}
}

func BenchmarkProgress(b *testing.B) {
	for _, size := range []int{4, 100, 1000} {
		b.Run(fmt.Sprint("chain/", size), func(b *testing.B) {
			g, shown := mustNew(b, chain(size).System), Shown{1, 2}
			b.ReportAllocs()
			for b.Loop() {
				g.Progress(shown)
			}
		})
	}
}

// BenchmarkHint does all that a step with a hint asks of the graph, halfway
// through a solution.
func BenchmarkHint(b *testing.B) {
	for _, test := range []struct {
		name  string
		build func(int) *shape
		sizes []int
	}{
		{"dependent", dependentLadder, []int{6, 60}},
		{"independent", independentLadder, []int{6, 60}},
		{"detour", detourLadder, []int{6, 60}},
		{"chain", chain, []int{100, 1000}},
	} {
		for _, size := range test.sizes {
			b.Run(fmt.Sprint(test.name, "/", size), func(b *testing.B) {
				s := test.build(size)
				g := mustNew(b, s.System)
				solution := g.Best(Shown{len(s.Formulas) - 1})
				shown := solution[len(solution)/2:]
				b.ReportAllocs()
				for b.Loop() {
					g.Progress(shown)
					g.Plan(g.Best(shown))
				}
			})
		}
	}
}
