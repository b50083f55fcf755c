package solve

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
)

// maxRoots bounds the roots taken from an equation that has no end of them.
const maxRoots = 32

// A step is a block with one of its roots.
type step struct {
	block
	values []float64
	branch expr.Expr // gives the one value, if it was isolated
	// Of the roots of a block, only those of the lowest rank that leads to a solution count.
	// Ranks tell apart the branches of an angle, and the values tried for an open unknown.
	rank int
	// remote is set for a branch too far-fetched to be worth reporting.
	remote bool
	// orientation is the sign of the Jacobian, which tells a root from its neighbours, or 0.
	orientation float64
}

func (s *step) isOpen() bool { return len(s.equations) == 0 }

// A single is an equation with one unknown left.
type single struct {
	block
	branches []expr.Branch
}

// The kinds of single, in the order in which they are taken up.
const (
	oneRoot = iota
	fewRoots
	nonlinear
	periodic
	kinds
)

func (m *machine) kind(s single) int {
	switch {
	case len(s.branches) == 1:
		return oneRoot
	case m.isAngle(s.equations, s.slots[0]):
		return periodic
	case len(s.branches) > 1:
		return fewRoots
	case m.linear(s.block):
		return oneRoot
	}
	return nonlinear
}

// singleRoots returns the roots of an equation, or reports that it says nothing of its unknown.
func (m *machine) singleRoots(s single) (roots []step, vacuous bool) {
	defer m.forget(s.slots...)
	for _, branch := range s.branches {
		roots = m.addRoot(roots, s.block, m.tape.Eval(branch.Expr, m.x), branch.Expr)
	}
	if len(roots) == 0 {
		values, vacuous := m.candidates(s)
		if vacuous {
			return nil, true
		}
		slices.SortFunc(values, func(a, b float64) int { return cmp.Compare(math.Abs(a), math.Abs(b)) })
		for _, value := range values {
			if m.x[s.slots[0]] = value; len(roots) < maxRoots && m.isRoot(s.equations) {
				roots = m.addRoot(roots, s.block, value, nil)
			}
		}
	}
	if len(roots) > 1 && m.isAngle(s.equations, s.slots[0]) {
		if roots[0].branch == nil {
			sortByAngles(roots, []int32{0})
		} else {
			principalFirst(roots, s.branches)
		}
		rankByAngles(roots, []int32{0})
	}
	return roots, false
}

// candidates returns values among which are the roots of an equation that isolation did not solve.
func (m *machine) candidates(s single) (values []float64, vacuous bool) {
	if f, ok := m.fraction(m.Equations[s.equations[0]], s.slots[0]); ok {
		return f.top.roots(), len(f.top) == 0
	}
	scale := m.magnitudes(s.block, one)[0]
	holdsAt := func(x float64) bool {
		m.x[s.slots[0]] = x
		r := m.residual(s.equations[0])
		return r.Within(noise) && (r.Size > 0 || m.Equations[s.equations[0]].Count(s.slots[0]) == 1)
	}
	if holdsAt(0.37*scale) && holdsAt(0.83*scale) || holdsAt(-0.37*scale) && holdsAt(-0.83*scale) {
		return nil, true
	}
	if len(s.branches) > 0 {
		return nil, false
	}
	return m.scan(s.block, scale), false
}

// addRoot adds a value to the roots if it is one, and new.
func (m *machine) addRoot(roots []step, b block, value float64, branch expr.Expr) []step {
	m.x[b.slots[0]] = value + 0 // never -0
	if math.IsInf(value, 0) || !m.hold(b.equations, agreement) {
		return roots
	}
	m.snapWhole(b)
	values := m.get(b.slots)
	for _, root := range roots {
		if m.coincide(b, root.values, values) {
			root.values[0] += (values[0] - root.values[0]) / 2
			return roots
		}
	}
	return append(roots, step{block: b, values: values, branch: branch})
}

func principalFirst(roots []step, branches []expr.Branch) {
	secondary := func(s step) int {
		if slices.ContainsFunc(branches, func(b expr.Branch) bool { return b.Secondary && b.Expr.Root() == s.branch.Root() }) {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(roots, func(a, b step) int { return secondary(a) - secondary(b) })
}

// sortByAngles puts the smallest angles first, and negative ones last. The angles are indices of values.
func sortByAngles(roots []step, angles []int32) {
	key := func(s step) (negative int, total float64) {
		for _, i := range angles {
			if total += math.Abs(s.values[i]); s.values[i] < 0 {
				negative++
			}
		}
		return negative, total
	}
	slices.SortStableFunc(roots, func(a, b step) int {
		negativeA, totalA := key(a)
		negativeB, totalB := key(b)
		return cmp.Or(negativeA-negativeB, cmp.Compare(totalA, totalB))
	})
}

// rankByAngles ranks roots in their order. All are remote but the first and the next in (0, π).
func rankByAngles(roots []step, angles []int32) {
	spare := true
	for i := 1; i < len(roots); i++ {
		root, previous := &roots[i], &roots[i-1]
		values := pick(root.values, angles)
		if alike(values, pick(previous.values, angles), distinct) {
			root.rank, root.remote = previous.rank, previous.remote
			continue
		}
		root.rank = previous.rank + 1
		root.remote = !spare || slices.Min(values) <= 0 || slices.Max(values) >= math.Pi-distinct
		spare = spare && root.remote
	}
}
