package graph

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/steptrace/steptrace/internal/slowtest"
)

// The oracle works on small whole slopes modulo a prime, so it shares neither
// method nor rounding with the package.
const prime = 1<<31 - 1

// rank returns the rank of the rows of the formulas and the unknowns' unit rows.
func rank(s System, formulas, unknowns []int) int {
	pivots, found := make([][]int64, s.Unknowns), 0
	add := func(row Row) {
		v := make([]int64, s.Unknowns)
		for _, e := range row {
			v[e.Unknown] += int64(e.Slope)
		}
		for c, p := range pivots {
			k := v[c]
			if k == 0 {
				continue
			}
			if p == nil {
				pivots[c] = v
				found++
				return
			}
			for i := range v {
				v[i] = (v[i]*p[c] - p[i]*k) % prime
			}
		}
	}
	for _, f := range formulas {
		for _, row := range s.Formulas[f].Rows {
			add(row)
		}
	}
	for _, u := range unknowns {
		add(Row{{u, 1}})
	}
	return found
}

func determines(s System, formulas, known, sought []int) bool {
	return rank(s, formulas, known) == rank(s, formulas, slices.Concat(known, sought))
}

func members(set uint) []int {
	var list []int
	for ; set != 0; set &= set - 1 {
		list = append(list, bits.TrailingZeros(set))
	}
	return list
}

// bruteForce tries every set of formulas, and returns the solutions sorted.
func bruteForce(s System) [][]int {
	var solutions [][]int
	enough := make([]bool, 1<<len(s.Formulas))
	for set := range uint(len(enough)) {
		formulas := members(set)
		enough[set] = slices.ContainsFunc(formulas, func(f int) bool { return enough[set&^(1<<f)] })
		if !enough[set] && determines(s, formulas, nil, s.Sought) {
			enough[set], solutions = true, append(solutions, formulas)
		}
	}
	slices.SortFunc(solutions, slices.Compare)
	return solutions
}

// randomSystem has whole slopes, with vector formulas and dependent rows.
func randomSystem(r *rand.Rand) System {
	s := System{Unknowns: 1 + r.IntN(8)}
	for range 1 + r.IntN(3)*r.IntN(2) {
		s.Sought = append(s.Sought, r.IntN(s.Unknowns))
	}
	var rows []Row
	for range 1 + r.IntN(11) {
		f := Formula{Weight: float64(1 + r.IntN(2)*r.IntN(4))}
		for range 1 + r.IntN(3)*r.IntN(2)*r.IntN(2) {
			var row Row
			if len(rows) > 0 && r.IntN(4) == 0 {
				row = slices.Concat(rows[r.IntN(len(rows))], rows[r.IntN(len(rows))])
			}
			for range r.IntN(2) + r.IntN(3)*(1-min(len(row), 1)) {
				row = append(row, Entry{r.IntN(s.Unknowns), []float64{-2, -1, 1, 1, 3}[r.IntN(5)]})
			}
			rows, f.Rows = append(rows, row), append(f.Rows, row)
		}
		s.Formulas = append(s.Formulas, f)
	}
	return s
}

// disguised scales rows and columns widely, and blurs the twelfth digit.
func disguised(s System, r *rand.Rand) System {
	scale := func() float64 { return math.Exp(40*r.Float64() - 20) }
	columns := make([]float64, s.Unknowns)
	for u := range columns {
		columns[u] = scale()
	}
	out := System{Unknowns: s.Unknowns, Sought: s.Sought}
	for _, f := range s.Formulas {
		rows := make([]Row, len(f.Rows))
		for i, row := range f.Rows {
			k := scale()
			for _, e := range row {
				blur := 1 + 1e-12*(2*r.Float64()-1)
				rows[i] = append(rows[i], Entry{e.Unknown, e.Slope * k * columns[e.Unknown] * blur})
			}
		}
		out.Formulas = append(out.Formulas, Formula{f.Weight / 10, rows})
	}
	return out
}

func TestAgainstBruteForce(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	for seed := range uint64(6000) {
		r := rand.New(rand.NewPCG(seed, 0))
		s := randomSystem(r)
		want := bruteForce(s)
		blurred := disguised(s, r)
		g, err := newWithin(t.Context(), blurred, workBudget, 0)
		if open, ok := errors.AsType[*OpenError](err); ok {
			if determines(s, members(1<<len(s.Formulas)-1), nil, []int{open.Unknown}) || len(want) > 0 {
				t.Fatalf("seed %d: %v, but it is determined", seed, err)
			}
			continue
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		checkSolutions(t, s, g, want)
		listed, err := newWithin(t.Context(), blurred, 0, workBudget)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if _, exact := listed.Count(); exact || rowCount(s) <= maxSpares {
			checkSolutions(t, s, listed, want)
			checkProgress(t, s, listed, want, r)
		}
		for range 4 {
			checkProgress(t, s, g, want, r)
		}
		for _, solution := range want {
			checkPlan(t, s, solution, g.Plan(solution))
		}
		if t.Failed() {
			t.Fatalf("seed %d: %v", seed, s)
		}
	}
}

func rowCount(s System) (n int) {
	for _, f := range s.Formulas {
		n += len(f.Rows)
	}
	return n
}

func checkSolutions(t *testing.T, s System, g *Graph, want [][]int) {
	t.Helper()
	if got := slices.SortedFunc(g.Solutions(), slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("Solutions = %v, want %v", got, want)
	}
	if n, exact := g.Count(); !exact || n.Int64() != int64(len(want)) {
		t.Errorf("Count = %v, %v, want %d", n, exact, len(want))
	}
	for f := range s.Formulas {
		if used := slices.Contains(slices.Concat(want...), f); g.Used(f) != used {
			t.Errorf("Used(%d) = %v", f, !used)
		}
	}
}

func checkProgress(t *testing.T, s System, g *Graph, solutions [][]int, r *rand.Rand) {
	t.Helper()
	var shown Shown
	whole, partial := make([]float64, len(g.weights)), make([]float64, len(g.weights))
	for range r.IntN(len(s.Formulas) + 1) {
		f := r.IntN(len(s.Formulas))
		shown, whole[f], partial[f] = append(shown, f), 1, float64(r.IntN(5))/4
	}
	weigh := func(solution []int, credit []float64) (progress, left float64) {
		var earned, total float64
		for _, f := range solution {
			earned, total = earned+credit[f]*s.Formulas[f].Weight, total+s.Formulas[f].Weight
		}
		return earned / total, total - earned
	}
	recency := func(solution []int) (sum int) {
		for i, f := range shown {
			if slices.Contains(solution, f) {
				sum += 1 << i
			}
		}
		return sum
	}
	best := slices.MaxFunc(solutions, func(a, b []int) int {
		progressA, leftA := weigh(a, whole)
		progressB, leftB := weigh(b, whole)
		return cmp.Or(cmp.Compare(progressA, progressB), recency(a)-recency(b), cmp.Compare(leftB, leftA), slices.Compare(b, a))
	})
	if got := g.Best(shown); !slices.Equal(got, best) {
		t.Errorf("Best(%v) = %v, want %v", shown, got, best)
	}
	if want, _ := weigh(best, whole); g.Progress(shown) != want {
		t.Errorf("Progress(%v) = %v, want %v", shown, g.Progress(shown), want)
	}
	var want float64
	for _, solution := range solutions {
		credit, _ := weigh(solution, partial)
		want = max(want, credit)
	}
	if got := g.Credit(partial); got != want {
		t.Errorf("Credit(%v) = %v, want %v", partial, got, want)
	}
}

func checkPlan(t *testing.T, s System, solution []int, plan []Stage) {
	t.Helper()
	var formulas, known []int
	for _, stage := range plan {
		if len(stage.Finds) == 0 || !determines(s, stage.Formulas, known, stage.Finds) {
			t.Errorf("plan %v: stage %v does not work", plan, stage)
		}
		formulas, known = append(formulas, stage.Formulas...), append(known, stage.Finds...)
	}
	if slices.Sort(formulas); !slices.Equal(formulas, solution) || !determines(s, nil, known, s.Sought) {
		t.Errorf("plan %v does not carry out %v", plan, solution)
	}
}

func TestSmallBudgetKeepsSomeSolutions(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	cut := 0
	for seed := range uint64(2000) {
		r := rand.New(rand.NewPCG(seed, 1))
		s := randomSystem(r)
		all := bruteForce(s)
		if len(all) == 0 {
			continue
		}
		g, err := newWithin(t.Context(), s, r.IntN(5000), r.IntN(300))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		kept := slices.Collect(g.Solutions())
		for _, solution := range kept {
			if _, ok := slices.BinarySearchFunc(all, solution, slices.Compare); !ok {
				t.Fatalf("seed %d: %v is not among %v", seed, solution, all)
			}
		}
		if _, exact := g.Count(); len(kept) == 0 || exact && len(kept) < len(all) {
			t.Fatalf("seed %d: kept %d of %d, exact = %v", seed, len(kept), len(all), exact)
		}
		if len(kept) < len(all) {
			cut++
		}
		checkProgress(t, s, g, kept, r)
	}
	if cut < 100 {
		t.Errorf("the budget cut only %d systems short", cut)
	}
}
