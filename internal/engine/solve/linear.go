package solve

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A matrix is a list of rows.
type matrix [][]float64

func newMatrix(rows, columns int) matrix {
	cells, m := make([]float64, rows*columns), make(matrix, rows)
	for i := range m {
		m[i] = cells[i*columns : (i+1)*columns]
	}
	return m
}

// A factoring solves linear systems of any shape and rank. It is Gram-Schmidt with pivoting,
// and keeps its storage because it is called thousands of times on tiny matrices.
type factoring struct {
	rank  int
	order []int  // of the rows; the first rank of them are independent
	basis matrix // the rows, made orthonormal
	parts matrix // parts[k][i] is how much row i has of the k-th vector of the basis
	upper matrix
	y     []float64
}

func newFactoring(rows, columns int) factoring {
	most := min(rows, columns)
	return factoring{order: make([]int, rows), parts: newMatrix(most, rows), upper: newMatrix(most, most), y: make([]float64, most)}
}

// factor overwrites a, whose rows are about 1 long. A row with less than least left of it is dependent.
func (f *factoring) factor(a matrix, least float64) {
	f.basis = a
	for i := range f.order {
		f.order[i] = i
	}
	for f.rank = 0; f.rank < len(f.parts); f.rank++ {
		k, best, longest := f.rank, 0, 0.0
		for at := k; at < len(a); at++ {
			// An earlier row is kept unless a later one is much better.
			if length := floats.Dot(a[f.order[at]], a[f.order[at]]); length > 4*longest {
				best, longest = at, length
			}
		}
		if longest <= least*least {
			return
		}
		f.order[k], f.order[best] = f.order[best], f.order[k]
		clear(f.parts[k])
		q := a[f.order[k]]
		f.parts[k][f.order[k]] = normalize(q)
		for _, i := range f.order[k+1:] {
			f.parts[k][i] = remove(a[i], q)
		}
	}
}

// solve finds the shortest x that brings a·x closest to b. It overwrites b, and serves once for each factor.
func (f *factoring) solve(x, b []float64) {
	y := f.y[:f.rank]
	if f.rank == len(b) {
		for k := range y {
			y[k] = b[f.order[k]] / f.parts[k][f.order[k]]
			floats.AddScaled(b, -y[k], f.parts[k])
		}
	} else {
		f.leastSquares(y, b)
	}
	clear(x)
	for k := range y {
		floats.AddScaled(x, y[k], f.basis[f.order[k]])
	}
}

func (f *factoring) leastSquares(y, b []float64) {
	for k := range y {
		f.upper[k][k] = normalize(f.parts[k])
		for j := k + 1; j < len(y); j++ {
			f.upper[k][j] = remove(f.parts[j], f.parts[k])
		}
		y[k] = remove(b, f.parts[k])
	}
	for k := range slices.Backward(y) {
		y[k] = (y[k] - floats.Dot(f.upper[k][k+1:len(y)], y[k+1:])) / f.upper[k][k]
	}
}

func normalize(v []float64) (length float64) {
	length = math.Sqrt(floats.Dot(v, v))
	floats.Scale(1/length, v)
	return length
}

// remove takes out of v its part along the unit vector q.
func remove(v, q []float64) (part float64) {
	if part = floats.Dot(v, q); part != 0 {
		floats.AddScaled(v, -part, q)
	}
	return part
}
