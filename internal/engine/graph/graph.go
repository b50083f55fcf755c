// Package graph holds all the solutions of a problem without listing them.
//
// In goes a [System]: the gradients of the formulas over the unknowns. A
// solution is a minimal set of formulas whose rows determine every sought
// unknown, by numerical rank: the unknown's unit vector lies in their span.
// Out comes a [Graph], a decision diagram with one path for each solution, which
// answers for progress, the best solution, the count and the order of work. To find s from a and b:
//
//	1: c = a - b
//	2: s = c²
//	3: s = a² - 2ab + b²
//
// The solutions are {3} and {1, 2}. The set {1, 2, 3} is none, as it is not minimal. Progress is
// the largest share of any solution that has been shown, so formula 1 alone gives a half.
//
// A Graph always holds at least one solution, and which ones it holds depends on
// the System alone, so showing another formula never lowers progress. It holds
// them all unless [Graph.Count] says otherwise.
package graph

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
)

// A System is a problem reduced to numbers. Unknowns and formulas are known by
// their indexes, and the order of Formulas is the author's.
type System struct {
	Unknowns int
	Sought   []int
	Formulas []Formula
}

// A Formula has a row for each of its scalar equations. A Weight that is not
// positive counts for next to nothing.
type Formula struct {
	Weight float64
	Rows   []Row
}

// A Row is the gradient of one equation at a generic point of the solution set.
// It need not be sorted or normalised, and may be empty.
type Row []Entry

// An Entry is a row's slope along one unknown, good to about twelve digits.
type Entry struct {
	Unknown int
	Slope   float64
}

// Shown lists formulas in the order of showing. A formula may be repeated, and
// is then as recent as its last mention.
type Shown = []int

// An OpenError says that all the formulas together do not determine a sought
// unknown.
type OpenError struct{ Unknown int }

func (e *OpenError) Error() string {
	return fmt.Sprintf("graph: the formulas do not determine unknown %d", e.Unknown)
}

// A Graph is the set of solutions of a System. It is immutable, and safe for
// concurrent use. Its methods ignore formula indexes that are out of range.
type Graph struct {
	*layout
	diagram
	weights    []float64 // whole numbers, so that sums are exact
	coreWeight float64   // of the formulas that are in every solution
	tallies    sync.Pool // of *tally
}

// workBudget is the number of operations on terms that each of the two ways of
// finding solutions may spend. What they store is counted too.
const workBudget = 45_000_000

// New finds the solutions of s. It fails with an [*OpenError] if there are none,
// and with the context's error if that is cancelled. A system that seeks nothing
// has one solution, the empty one.
func New(ctx context.Context, s System) (*Graph, error) {
	return newWithin(ctx, s, workBudget, workBudget)
}

func newWithin(ctx context.Context, s System, searchBudget, listBudget int) (*Graph, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	g := &Graph{layout: newLayout(s), weights: wholeWeights(s.Formulas)}
	var err error
	if g.diagram, err = search(ctx, g.layout, searchBudget); err != nil {
		return nil, err
	}
	if !g.exact {
		if all, ok := list(g.layout, budget.New(ctx, listBudget)); ok {
			g.diagram = all
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, f := range g.core {
		g.coreWeight += g.weights[f]
	}
	g.tallies.New = func() any { return newTally(g) }
	return g, nil
}

func (s System) validate() error {
	if s.Unknowns < 0 {
		return fmt.Errorf("graph: %d unknowns", s.Unknowns)
	}
	for _, u := range s.Sought {
		if u < 0 || u >= s.Unknowns {
			return fmt.Errorf("graph: sought unknown %d is out of range", u)
		}
	}
	for i, f := range s.Formulas {
		if !finite(f.Weight) {
			return fmt.Errorf("graph: formula %d has weight %v", i, f.Weight)
		}
		for _, row := range f.Rows {
			for _, e := range row {
				if e.Unknown < 0 || e.Unknown >= s.Unknowns || !finite(e.Slope) {
					return fmt.Errorf("graph: formula %d has slope %v along unknown %d of %d", i, e.Slope, e.Unknown, s.Unknowns)
				}
			}
		}
	}
	return nil
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// Used reports whether the formula is in any solution that the graph holds.
func (g *Graph) Used(formula int) bool {
	return formula >= 0 && formula < len(g.roles) && g.roles[formula] != unused
}

// Count returns the number of solutions that the graph holds, and whether they
// are sure to be all. They are not if the budget or the slopes' digits ran out.
func (g *Graph) Count() (n *big.Int, exact bool) {
	paths := make([]big.Int, len(g.nodes))
	paths[accept].SetInt64(1)
	for i := firstChoice; i < len(g.nodes); i++ {
		paths[i].Add(&paths[g.nodes[i].skip], &paths[g.nodes[i].take])
	}
	return new(big.Int).Set(&paths[g.root]), g.exact
}

// Solutions yields each solution once, as a new slice in the author's order.
func (g *Graph) Solutions() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var walk func(at int32, taken []int) bool
		walk = func(at int32, taken []int) bool {
			for ; at >= firstChoice; at = g.nodes[at].skip {
				if n := g.nodes[at]; !walk(n.take, append(taken, int(n.formula))) {
					return false
				}
			}
			return at == reject || yield(g.withCore(taken))
		}
		walk(g.root, nil)
	}
}

// withCore turns the formulas taken along a path into a whole solution.
func (g *Graph) withCore(taken []int) []int {
	solution := slices.Concat(g.core, taken)
	slices.Sort(solution)
	return solution
}
