package linear

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// maxEquations is the most equations that [Newton.Solve] takes at once.
const maxEquations = 200

// An Equation asks that an expression have a certain value.
type Equation struct {
	Expr  expr.Expr
	Value float64
}

// Newton solves square systems. It keeps its memory between calls, and the zero Newton is ready to use.
type Newton struct {
	// Persistent is for a start that may be far from the root. It takes more
	// steps, and comes half of the way back from one that leaves the domain.
	Persistent bool

	tape     expr.Tape
	gradient []expr.Partial
	matrix   []float64 // by rows, each ending with its residual
	step     []float64 // the last one, by unknown
}

// Solve changes the unknowns in x, one for each equation, until the equations hold.
// It reports whether they do. Size gives the magnitude of each quantity.
func (n *Newton) Solve(equations []Equation, unknowns []int32, x, size []float64) bool {
	k, iterations := len(equations), 20
	if k > maxEquations {
		return false
	}
	if n.Persistent {
		iterations = 100
	}
	n.matrix, n.step = slices.Grow(n.matrix[:0], k*(k+1))[:k*(k+1)], n.step[:0]
	for range iterations {
		switch solved, defined := n.linearize(equations, unknowns, x, size); {
		case solved:
			return true
		case defined:
			n.eliminate(k)
			n.step = n.step[:0]
			for j, slot := range unknowns {
				n.step = append(n.step, n.matrix[j*(k+1)+k]*size[slot])
				x[slot] -= n.step[j]
			}
		case n.Persistent && len(n.step) > 0:
			for j, slot := range unknowns {
				n.step[j] /= 2
				x[slot] += n.step[j]
			}
		default:
			return false
		}
	}
	return false
}

// linearize fills the matrix with the equations' gradients and residuals at x.
func (n *Newton) linearize(equations []Equation, unknowns []int32, x, size []float64) (solved, defined bool) {
	const precision = 1e-13
	clear(n.matrix)
	k, solved := len(equations), true
	for i, eq := range equations {
		r := n.tape.Residual(eq.Expr, x)
		if r.Value -= eq.Value; !r.Defined() {
			return false, false
		}
		solved = solved && r.Within(precision)
		row, scale := n.matrix[i*(k+1):][:k+1], 1/max(r.Size, math.Abs(r.Value), 1e-300)
		row[k] = r.Value * scale
		n.gradient = n.tape.Gradient(n.gradient[:0], eq.Expr)
		for _, p := range n.gradient {
			if j := slices.Index(unknowns, p.Slot); j >= 0 {
				row[j] = p.Slope * size[p.Slot] * scale
			}
		}
	}
	return solved, true
}

// eliminate leaves the solution of the linear system in its last column. An unknown
// that the system says nothing about, as at a double root, stays where it is.
func (n *Newton) eliminate(k int) {
	row := func(i int) []float64 { return n.matrix[i*(k+1):][:k+1] }
	for j := range k {
		best := j
		for i := j + 1; i < k; i++ {
			if math.Abs(row(i)[j]) > math.Abs(row(best)[j]) {
				best = i
			}
		}
		pivot, other := row(j), row(best)
		for c := j; c <= k; c++ {
			pivot[c], other[c] = other[c], pivot[c]
		}
		for i := j + 1; i < k; i++ {
			if below := row(i); below[j] != 0 {
				factor := below[j] / pivot[j]
				for c := j + 1; c <= k; c++ {
					below[c] -= factor * pivot[c]
				}
			}
		}
	}
	for j := k - 1; j >= 0; j-- {
		r := row(j)
		for c := j + 1; c < k; c++ {
			r[k] -= r[c] * row(c)[k]
		}
		if r[j] == 0 {
			r[k] = 0
		} else {
			r[k] /= r[j]
		}
	}
}
