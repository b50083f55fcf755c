package solve_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/solve"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func TestSystems(t *testing.T) {
	t.Parallel()
	for _, c := range load(t, "*.txt") {
		t.Run(c.title, func(t *testing.T) {
			t.Parallel()
			s, err := solve.Solve(t.Context(), c.System)
			if err != nil || c.err != "" {
				if fmt.Sprint(err) != c.err {
					t.Errorf("%s: error %v, want %q, of %v", c.place, err, c.err, c.names)
				}
				return
			}
			c.checkPoint(t, s)
			c.checkReport(t, s)
			c.checkNearby(t, s, 10)
		})
	}
}

func (c *testCase) solve(tb testing.TB) *solve.Solution {
	tb.Helper()
	s, err := solve.Solve(tb.Context(), c.System)
	if err != nil {
		tb.Fatalf("%s: %v", c.place, err)
	}
	return s
}

// matches wants whole numbers exactly, and others to rounding noise.
func matches(point []float64, want []solve.Given) bool {
	return !slices.ContainsFunc(want, func(w solve.Given) bool {
		got := point[w.Slot]
		if w.Value == math.Round(w.Value) && math.Abs(w.Value) < 1e9 {
			return got != w.Value || got == 0 && math.Signbit(got)
		}
		return !expr.Near(got, w.Value, 1e-12) && !(math.IsNaN(got) && math.IsNaN(w.Value))
	})
}

func (c *testCase) checkPoint(t *testing.T, s *solve.Solution) {
	t.Helper()
	if !matches(s.Point, c.want) {
		t.Errorf("%s: %v = %v, want %v", c.place, c.names, s.Point, c.want)
	}
	c.checkEquations(t, s.Point)
}

func (c *testCase) checkEquations(t *testing.T, point []float64) {
	t.Helper()
	for i, e := range c.Equations {
		if r := new(expr.Tape).Residual(e, point); !r.Within(1e-12) {
			t.Fatalf("%s: equation %d is off by %v at %v = %v", c.place, i, r, c.names, point)
		}
	}
}

func (c *testCase) checkReport(t *testing.T, s *solve.Solution) {
	t.Helper()
	if !slices.Equal(s.Open, c.open) || !slices.Equal(s.Floating, c.floating) || s.Sensitive != c.sensitive {
		t.Errorf("%s: open %v, floating %v, sensitive %v, of %v", c.place, s.Open, s.Floating, s.Sensitive, c.names)
	}
	sorted := slices.Compact(slices.Sorted(slices.Values(s.Order)))
	if len(sorted) != len(c.Equations) || len(s.Order) != len(sorted) || c.order != "" && fmt.Sprint(s.Order) != c.order {
		t.Errorf("%s: order %v", c.place, s.Order)
	}
	for _, want := range c.rejected {
		if !slices.ContainsFunc(s.Rejected, func(r solve.Rejected) bool { return matches(r.Point, want) }) {
			t.Errorf("%s: rejected %v, want %v among them", c.place, s.Rejected, want)
		}
	}
	for _, r := range s.Rejected {
		if c.Conditions[r.Condition].Holds(r.Point) {
			t.Errorf("%s: %v passes the condition that rejected it", c.place, r)
		}
	}
}

func (c *testCase) checkNearby(t *testing.T, s *solve.Solution, seeds uint64) {
	t.Helper()
	for seed := range seeds {
		spread := []float64{0.03, 0.3}[seed%2]
		point, ok := s.Nearby(c.givenSlots(), spread, seed)
		if !ok || slices.Equal(point, s.Point) {
			t.Fatalf("%s: no nearby point for seed %d", c.place, seed)
		}
		c.checkEquations(t, point)
		for slot, before := range s.Point {
			if before != 0 && before*point[slot] <= 0 {
				t.Fatalf("%s: seed %d takes %s from %v to %v", c.place, seed, c.names[slot], before, point[slot])
			}
		}
		for _, group := range c.Interchangeable {
			if a, b := point[group[0]], point[group[1]]; a <= b {
				t.Fatalf("%s: seed %d has members out of order: %v", c.place, seed, point)
			}
		}
	}
}

func TestNearbyMovesWhatIsListed(t *testing.T) {
	t.Parallel()
	s := build(t, "given a = 2e-19; b = 3; u = 0; w = 5e7", "eq x = a*b; v = u + w").solve(t)
	var group sync.WaitGroup
	for seed := range uint64(8) {
		group.Go(func() {
			p, ok := s.Nearby([]int32{0, 2}, 0.3, seed)
			again, _ := s.Nearby([]int32{0, 2}, 0.3, seed)
			if !ok || !slices.Equal(p, again) || p[1] != 3 || p[3] != 5e7 {
				t.Errorf("seed %d: %v, then %v", seed, p, again)
				return
			}
			for _, share := range []float64{p[0]/2e-19 - 1, p[2] / 5e7} {
				if math.Abs(share) < 0.15 || math.Abs(share) > 0.3 {
					t.Errorf("seed %d: a share of %v in %v", seed, share, p)
				}
			}
		})
	}
	group.Wait()
}

// planted returns a random system and adds its known root to what is wanted. Each unknown has its
// own magnitude. Conditions on both sides of the root leave out the other roots.
func planted(tb testing.TB, seed uint64) *testCase {
	random := rand.New(rand.NewPCG(seed, 0))
	n := 1 + random.IntN(3)
	var lines, scaled []string
	var root []float64
	for i := range n {
		value, scale := (0.5+2*random.Float64())*float64(1-2*random.IntN(2)), math.Pow10(random.IntN(61)-32)
		root, scaled = append(root, value*scale), append(scaled, fmt.Sprintf("(x_%d/%g)", i, scale))
		lines = append(lines, fmt.Sprintf("want x_%d = %g", i, root[i]),
			fmt.Sprintf("where %s > %g; %[1]s < %[3]g", scaled[i], value-1e-4, value+1e-4))
	}
	c := build(tb, lines...)
	shapes := []string{"%[1]s*%[2]s", "%[1]s^2 - %[2]s", "%[1]s/(3 + %[2]s)", "exp(%[1]s/2) + %[2]s", "sqrt(9 + %[1]s*%[2]s)"}
	for i := range n {
		side := fmt.Sprintf("%.2f*%s + ", 0.3+random.Float64(), scaled[i]) +
			fmt.Sprintf(shapes[random.IntN(len(shapes))], scaled[random.IntN(n)], scaled[(i+1)%n])
		e, _ := c.relation(reader{tb, side}, side+" = 0")
		c.add(reader{tb, side}, fmt.Sprintf("given c_%d = %g", i, new(expr.Tape).Eval(e, root)))
		c.add(reader{tb, side}, fmt.Sprintf("eq %s = c_%d", side, i))
		c.place += "\n" + side
	}
	c.place += fmt.Sprintf("\nseed %d, root %v", seed, root)
	return c
}

func TestPlantedRootsAreFound(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for seed := range uint64(500) {
		c := planted(t, seed)
		s, err := solve.Solve(t.Context(), c.System)
		if err != nil {
			t.Errorf("%s: %v", c.place, err)
			continue
		}
		c.checkEquations(t, s.Point)
		c.checkNearby(t, s, 2)
		for _, w := range c.want {
			if !expr.Near(s.Point[w.Slot], w.Value, expr.Exact) {
				t.Errorf("%s: found %v", c.place, s.Point)
			}
		}
	}
}

func linear(tb testing.TB, n int) *testCase {
	random := rand.New(rand.NewPCG(7, 0))
	var lines []string
	for i := range n {
		terms, total := make([]string, n), 0
		for j := range terms {
			coefficient := random.IntN(19) - 9
			terms[j], total = fmt.Sprintf("(%d)*x_%d", coefficient, j), total+coefficient*(j-3)
		}
		lines = append(lines, fmt.Sprintf("given c_%d = %d", i, total), fmt.Sprintf("eq %s = c_%d", strings.Join(terms, " + "), i))
	}
	return build(tb, append(lines, fmt.Sprintf("want x_0 = -3; x_3 = 0; x_%d = %d", n-1, n-4))...)
}

// repeat returns a system from x_0 = 1 with n links, in which %[1]d is the number of a link and %[2]d the one before.
func repeat(tb testing.TB, n int, last float64, link ...string) *testCase {
	lines := []string{"given x_0 = 1"}
	for i := n; i > 0; i-- {
		for _, line := range link {
			lines = append(lines, fmt.Sprintf(line, i, i-1))
		}
	}
	return build(tb, append(lines, fmt.Sprintf("want x_%d = %g", n, last))...)
}

func large(tb testing.TB) map[string]*testCase {
	return map[string]*testCase{
		"linear 30":       linear(tb, 30),
		"linear 100":      linear(tb, 100),
		"chain 1000":      repeat(tb, 1000, 1001, "eq x_%[1]d = x_%[2]d + 1"),
		"square roots":    repeat(tb, 1000, math.Sqrt(1001), "eq x_%[1]d^2 = x_%[2]d^2 + 1", "where x_%[1]d > 0"),
		"chain of blocks": repeat(tb, 200, 201, "eq x_%[1]d + y_%[1]d = 2*x_%[2]d + 1; x_%[1]d - y_%[1]d = 1"),
		"tied ladder":     repeat(tb, 60, 61, "given a_%[1]d = 1; b_%[1]d = 2", "eq x_%[1]d = x_%[2]d + a_%[1]d; x_%[1]d = x_%[2]d + b_%[1]d^2/4"),
	}
}

func TestLargeSystems(t *testing.T) {
	t.Parallel()
	for name, c := range large(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := c.solve(t)
			c.checkPoint(t, s)
			c.checkNearby(t, s, 2)
		})
	}
}

func TestManyAmbiguitiesNameTheFirst(t *testing.T) {
	t.Parallel()
	c := repeat(t, 200, 0, "eq x_%[1]d^2 = x_%[2]d^2 + 3")
	_, err := solve.Solve(t.Context(), c.System)
	if a, ok := errors.AsType[*solve.Ambiguous](err); !ok || c.names[a.Slot] != "x_1" || !slices.Equal(a.Values, []float64{-2, 2}) {
		t.Errorf("error %v", err)
	}
}

func TestSearchEnds(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	c := repeat(t, 60, 0, "eq x_%[1]d^2 = x_%[2]d^2 + 1")
	c.add(reader{t, c.place}, "where x_60 > 100") // fails at the end of each of 2^60 branches
	if _, err := solve.Solve(t.Context(), c.System); !errors.As(err, new(*solve.TooHard)) {
		t.Errorf("error %v, want the budget to run out", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	c.Conditions[0].Holds = func([]float64) bool { cancel(); return false }
	if _, err := solve.Solve(ctx, c.System); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want it cancelled", err)
	}
}

func benchmarks(b *testing.B, run func(*testing.B, *testCase)) {
	for _, c := range load(b, "school.txt") {
		b.Run(c.title, func(b *testing.B) { run(b, c) })
	}
	for name, c := range large(b) {
		b.Run(name, func(b *testing.B) { run(b, c) })
	}
}

func BenchmarkSolve(b *testing.B) {
	benchmarks(b, func(b *testing.B, c *testCase) {
		for b.Loop() {
			c.solve(b)
		}
	})
}

func BenchmarkNearby(b *testing.B) {
	benchmarks(b, func(b *testing.B, c *testCase) {
		s, move := c.solve(b), c.givenSlots()
		for seed := uint64(0); b.Loop(); seed++ {
			s.Nearby(move, 0.03, seed)
		}
	})
}
