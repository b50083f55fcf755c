package vary

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// This file draws some numbers of a task and solves its ties for the rest. It works in floats,
// since it only proposes: the exact solution of the proposal decides.

const tolerance = 1e-7

// propose returns values for the task's numbers, or nil if the draw leads to no whole ones.
func (s *ties) propose(random *rand.Rand) []int {
	solved, at := s.dependent(random), s.own()
	for i, n := range s.numbers {
		if !slices.Contains(solved, i) && random.IntN(5) > 0 {
			at[i] = float64(n.draw(random))
		}
	}
	if !s.solve(at, solved) {
		return nil
	}
	values := make([]int, len(at))
	for i, x := range at {
		if values[i] = int(math.Round(x)); !(math.Abs(x-math.Round(x)) < 1e-4 && math.Abs(x) < maxValue) {
			return nil
		}
	}
	return values[:s.ofTask]
}

// dependent chooses the numbers to solve for, as many as the ties determine. They are most likely
// to come out whole if they are the task's large ones that stand alone, as products and sums do.
func (s *ties) dependent(random *rand.Rand) (chosen []int) {
	order, weights := make([]int, len(s.numbers)), make([]float64, len(s.numbers))
	for i, n := range s.numbers {
		order[i], weights[i] = i, math.Log(float64(n.value))+2*random.Float64()
		if n.alone && i < s.ofTask {
			weights[i]++
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	var basis [][]float64
	for _, i := range order {
		rest := slices.Clone(s.slopes[i])
		length := floats.Norm(rest, 2)
		for _, unit := range basis {
			floats.AddScaled(rest, -floats.Dot(rest, unit), unit)
		}
		if left := floats.Norm(rest, 2); left > 1e-5*length+tolerance {
			floats.Scale(1/left, rest)
			basis, chosen = append(basis, rest), append(chosen, i)
		}
	}
	return chosen
}

// solve moves some of the numbers until the gaps close, by the Gauss–Newton method.
func (s *ties) solve(at []float64, unknowns []int) bool {
	const steps = 12
	for range steps {
		gaps := s.values(at)
		if size := floats.Norm(gaps, 2); size < tolerance || math.IsNaN(size) || len(unknowns) == 0 {
			return size < tolerance
		}
		slopes := mat.NewDense(len(gaps), len(unknowns), nil)
		for column, i := range unknowns {
			slopes.SetCol(column, s.slope(at, i))
		}
		var step mat.VecDense
		if total := mat.Sum(slopes); math.IsNaN(total-total) || step.SolveVec(slopes, mat.NewVecDense(len(gaps), gaps)) != nil {
			return false
		}
		for column, i := range unknowns {
			at[i] -= step.AtVec(column)
		}
	}
	return false
}

// own returns the values that the numbers have in the task.
func (s *ties) own() []float64 {
	at := make([]float64, len(s.numbers))
	for i, n := range s.numbers {
		at[i] = float64(n.value)
	}
	return at
}

func (s *ties) value(g gap, at []float64) float64 {
	return g.Float(func(letter string) float64 {
		if value, ok := g.letters[letter]; ok {
			return value
		} else if i, err := strconv.Atoi(letter); err == nil {
			return at[i] * s.numbers[i].scale()
		}
		return math.NaN()
	})
}

func (s *ties) values(at []float64) []float64 {
	values := make([]float64, len(s.gaps))
	for i, g := range s.gaps {
		values[i] = s.value(g, at)
	}
	return values
}

// slope returns how the gaps change with one number.
func (s *ties) slope(at []float64, i int) []float64 {
	const h = 1e-5
	near := slices.Clone(at)
	near[i] = at[i] + h
	slope := s.values(near)
	near[i] = at[i] - h
	floats.Sub(slope, s.values(near))
	floats.Scale(1/(2*h), slope)
	return slope
}
