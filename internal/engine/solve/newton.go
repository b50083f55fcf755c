package solve

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

const (
	maxBlock      = 500 // unknowns in a dense system
	maxIterations = 80
	maxStalls     = 6    // iterations that gain next to nothing
	nearSingular  = 1e-6 // what is left of a row of the Jacobian that may be dependent
)

// A newton moves the slots of a block to a root by damped Gauss-Newton steps. Unlike
// the tracer's quick linear.Newton, it starts far from any root, and takes redundant equations.
type newton struct {
	*machine
	block           // with its slots in order
	scale []float64 // the magnitude expected of each slot
	// shortest asks for the least relative change, which rules out equilibrating the columns.
	shortest bool

	jacobian     matrix
	factoring    factoring
	rhs, weights []float64 // by equation
	units        []float64 // by slot, as are the rest
	from, step   []float64
}

func (m *machine) newton(b block, scale []float64) *newton {
	rows, columns := len(b.equations), len(b.slots)
	byRow, byColumn := newMatrix(2, rows), newMatrix(3, columns)
	return &newton{
		machine: m, block: b, scale: scale, jacobian: newMatrix(rows, columns), factoring: newFactoring(rows, columns),
		rhs: byRow[0], weights: byRow[1], units: byColumn[0], from: byColumn[1], step: byColumn[2],
	}
}

// converge iterates from the machine's point, and reports whether it ends at a root.
func (n *newton) converge() bool {
	for i, stalls := 0, 0; i < maxIterations && stalls < maxStalls; i++ {
		before, settled := n.linearize()
		if math.IsNaN(before) {
			return false
		}
		if settled {
			break
		}
		n.factor(converged)
		n.factoring.solve(n.step, n.rhs)
		after := n.descend(before)
		if !(after < before) {
			break
		}
		if after > 0.8*before {
			stalls++
		}
	}
	n.snapZeros()
	return n.isRoot(n.equations) && !n.atInfinity()
}

// linearize fills in the equilibrated Jacobian and right-hand side. It returns the squared
// error, and whether that is only noise.
func (n *newton) linearize() (squared float64, settled bool) {
	for j, slot := range n.slots {
		n.units[j] = max(math.Abs(n.x[slot]), n.scale[j]/8)
	}
	settled = true
	for i, e := range n.equations {
		r, gradient := n.gradient(e)
		if !r.Defined() {
			return math.NaN(), false
		}
		row, largest := n.jacobian[i], 0.0
		clear(row)
		for _, p := range gradient {
			if j, ok := slices.BinarySearch(n.slots, p.Slot); ok && !p.Cancels(10*noise) {
				row[j] = p.Slope * n.units[j]
				largest = max(largest, math.Abs(row[j]))
			}
		}
		if n.weights[i] = 1 / largest; !usable(n.weights[i]) {
			n.weights[i] = 0
		}
		floats.Scale(n.weights[i], row)
		n.rhs[i] = -r.Value * n.weights[i]
		settled = settled && r.Within(noise/10)
	}
	if !n.shortest {
		n.equilibrateColumns()
	}
	return floats.Dot(n.rhs, n.rhs), settled
}

func (n *newton) equilibrateColumns() {
	for j := range n.slots {
		largest := 0.0
		for _, row := range n.jacobian {
			largest = max(largest, math.Abs(row[j]))
		}
		if factor := 1 / largest; usable(factor) {
			n.units[j] *= factor
			for _, row := range n.jacobian {
				row[j] *= factor
			}
		}
	}
}

func (n *newton) factor(least float64) {
	n.factoring.factor(n.jacobian, least)
	n.budget.Spend(50 + len(n.equations)*len(n.slots)*(16+n.factoring.rank)/16)
}

// descend takes as much of the step as lowers the squared error, and returns the new one.
func (n *newton) descend(before float64) float64 {
	for j, slot := range n.slots {
		n.from[j] = n.x[slot]
	}
	for share := 1.0; share > 1e-5; share *= 0.4 {
		for j, slot := range n.slots {
			if n.x[slot] = n.from[j] + share*n.step[j]*n.units[j]; math.Abs(n.x[slot]) < noise*math.Abs(n.from[j]) {
				n.x[slot] = 0
			}
		}
		after := 0.0
		for i, e := range n.equations {
			n.budget.Spend(len(n.Equations[e]))
			r := n.tape.Eval(n.Equations[e], n.x) * n.weights[i]
			after += r * r
		}
		if after < before {
			return after
		}
	}
	n.set(n.slots, n.from)
	return before
}

// snapZeros makes zero what is so but for noise. At a double root that is a lot of noise.
func (n *newton) snapZeros() {
	for _, small := range [...]float64{1e-6, 1e-12} {
		n.adjust(n.block, func(j int, value float64) float64 {
			if math.Abs(value) < small*n.scale[j] {
				return 0
			}
			return value
		})
	}
}

// atInfinity reports whether the iteration ran off along an asymptote.
func (n *newton) atInfinity() bool {
	ranOff := false
	for j, slot := range n.slots {
		if n.from[j] = n.x[slot]; math.Abs(n.x[slot]) > 1e9*n.scale[j] {
			n.x[slot], ranOff = 2*n.x[slot], true
		}
	}
	defer n.set(n.slots, n.from)
	return ranOff && n.hold(n.equations, agreement)
}

// independent returns as many independent equations as there are slots, or nil if there are fewer.
func (n *newton) independent() []int {
	n.linearize()
	if n.factor(nearSingular); n.factoring.rank < len(n.slots) {
		return nil
	}
	equations := make([]int, len(n.slots))
	for k := range equations {
		equations[k] = n.equations[n.factoring.order[k]]
	}
	slices.Sort(equations)
	return equations
}

// orientation returns the sign of the Jacobian's determinant, or 0 if it is singular or has none.
func (n *newton) orientation() float64 {
	size := len(n.slots)
	if len(n.equations) != size {
		return 0
	}
	n.linearize()
	logarithm, sign := mat.LogDet(mat.NewDense(size, size, slices.Concat(n.jacobian...)))
	if !(logarithm > float64(size)*math.Log(nearSingular)) {
		return 0
	}
	return sign
}
