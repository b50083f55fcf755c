package study

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

// A pupil has an attempt with no store behind it, and the lines of its solution, of which one in five first goes in wrong.
type pupil struct {
	*state
	lines []string
}

// crowd returns a class at every so many of the bank's problems that take working.
func crowd(tb testing.TB, every, class int) (pupils []pupil) {
	ctx, random := tb.Context(), rand.New(rand.NewPCG(1, 1))
	bank, _ := ReadFolder(ctx, problems.FS, "")
	var all twins
	for some := range slices.Chunk(bank, every) {
		for range class {
			v, err := some[0].Variant(ctx, uint64(random.Uint32()))
			if err != nil {
				tb.Fatal(err)
			}
			e, err := all.exerciseOf(ctx, some[0].Version, v)
			if err != nil {
				tb.Fatal(err)
			}
			p := pupil{state: &state{row: store.Attempt{ID: store.NewID[AttemptID]()}, problem: some[0], exercise: e}}
			solution, _ := e.Solution(ctx, 0)
			for _, line := range slices.Concat(solution.Steps...) {
				if line.Line != nil && random.IntN(5) == 0 {
					p.lines = append(p.lines, "2*"+notation.Text(line.Line))
				}
				if line.Line != nil {
					p.lines = append(p.lines, notation.Text(line.Line))
				}
			}
			if e.View().Working && p.lines != nil {
				pupils = append(pupils, p)
			}
		}
	}
	return pupils
}

func (p pupil) step(tb testing.TB) *Attempt {
	if err := p.perform(tb.Context(), request{kind: store.Submitted, key: NewKey(), text: p.lines[len(p.steps)]}); err != nil {
		tb.Fatal(err)
	}
	p.mark(p.replay.engine)
	p.verdicts, p.change = append(p.verdicts, p.added.Verdicts...), change{}
	return p.forStudent()
}

// The pupils take turns, so that whatever the engine lends to a line has last served another problem.
func TestAShedEngineComesBackAsItWas(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	kept, shed, cache := crowd(t, 2, 1), crowd(t, 2, 1), newStates(0)
	for turn := range 8 {
		for i, p := range kept {
			if turn >= len(p.lines) {
				continue
			}
			cache.shed(shed[i].state)
			if got, want := transcript(shed[i].step(t)), transcript(p.step(t)); got != want {
				t.Fatalf("%s, replayed:\n%sKept:\n%s", p.problem.Name, got, want)
			}
		}
	}
}

// BenchmarkWeights reports the heap that an attempt holds partway through, and what the cache takes that to be.
func BenchmarkWeights(b *testing.B) {
	held := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the pools
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	for b.Loop() {
		pupils, random := crowd(b, 1, 25), rand.New(rand.NewPCG(2, 2))
		report := func(bytes float64, name string) { b.ReportMetric(bytes/float64(len(pupils))/1000, name) }
		var cores, engines int
		for _, p := range pupils {
			for range max(random.IntN(len(p.lines)), 1) {
				p.step(b)
			}
			core, engine := p.weights()
			p.row, cores, engines = store.Attempt{}, cores+core.size, engines+engine.size
		}
		whole := held()
		for _, p := range pupils {
			p.replay = replay{}
		}
		bare := held()
		for _, p := range pupils {
			*p.state = state{problem: p.problem}
		}
		report(bare-held(), "core-KB")
		report(whole-bare, "engine-KB")
		report(float64(cores), "core-guess-KB")
		report(float64(engines), "engine-guess-KB")
	}
	b.ReportMetric(0, "ns/op")
}
