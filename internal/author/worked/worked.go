// Package worked writes out the solutions of a problem as a textbook would.
//
// A variant and one of its solutions go in. Out come the formulas in working order, each
// with the numbers known so far put in, and the values that they give. Everything is a
// syntax tree, to be printed as text or as LaTeX, and every line would be a true step.
package worked

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A Solution is one way from the givens to the answers.
type Solution struct {
	Givens  []Value
	Steps   []Step
	Answers []Value
}

// A Step is the formulas that are solved together, usually one, and what they give.
type Step struct {
	Formulas []Formula
	Finds    []Value
}

// A Formula is a base formula as a step uses it.
type Formula struct {
	*problem.Formula
	WithNumbers *notation.Line // nil if it has no number to put in
}

// List returns the first solutions, up to a limit, and how many others there are.
// That number is only a lower bound unless it is exact.
func List(v *problem.Variant, limit int) (solutions [][]int, more *big.Int, exact bool) {
	if limit > 0 {
		solutions = append(solutions, v.Graph.Best(nil)) // the one that hints lead along
	}
	for solution := range v.Graph.Solutions() {
		if len(solutions) >= limit {
			break
		}
		if !slices.Equal(solution, solutions[0]) {
			solutions = append(solutions, solution)
		}
	}
	count, exact := v.Graph.Count()
	return solutions, new(big.Int).Sub(count, big.NewInt(int64(len(solutions)))), exact
}

// Solve works a solution through. Graph.Best(nil) is the author's own.
func Solve(v *problem.Variant, solution []int) Solution {
	w := worker{Variant: v, known: map[int32]bool{}}
	var givens []int32
	for slot, q := range v.Quantities {
		if q.Role == problem.Given {
			givens = append(givens, int32(slot))
		}
	}
	s := Solution{Givens: w.learn(givens)}
	for _, stage := range v.Graph.Plan(solution) {
		var step Step
		for _, f := range stage.Formulas {
			step.Formulas = append(step.Formulas, Formula{&v.Formulas[f], w.withNumbers(v.Formulas[f].Line)})
		}
		finds := make([]int32, len(stage.Finds))
		for i, slot := range stage.Finds {
			finds[i] = int32(slot)
		}
		step.Finds = w.learn(finds)
		s.Steps = append(s.Steps, step)
	}
	s.Answers = w.learn(v.Sought)
	return s
}

type worker struct {
	*problem.Variant
	known map[int32]bool // the quantities that have numbers so far
}

// withNumbers puts in what is known. Units are left out where they are all SI, as they then take care of themselves.
func (w *worker) withNumbers(line *notation.Line) *notation.Line {
	var used []*problem.Symbol
	put := func(withUnits bool) *notation.Line {
		return replaceNames(line, func(name *notation.Name) *notation.Node {
			s := w.Symbols[name.ID]
			if slices.ContainsFunc(s.Slots(), func(slot int32) bool { return !w.known[slot] }) {
				return nil
			}
			used = append(used, s)
			amount, _ := w.amount(s)
			if withUnits {
				return amount
			}
			return withoutUnits(amount)
		})
	}
	bare := put(false)
	switch {
	case used == nil:
		return nil
	case slices.ContainsFunc(used, w.needsUnit):
		return put(true)
	}
	return bare
}

func (w *worker) needsUnit(s *problem.Symbol) bool {
	return slices.ContainsFunc(s.Slots(), func(slot int32) bool {
		u := w.Quantities[slot].GivenIn
		return u != nil && !u.Angle && (u.Scale != 1 || u.Offset != 0)
	})
}

func withoutUnits(n *notation.Node) *notation.Node {
	return rewrite(n, func(n *notation.Node) *notation.Node {
		if n.Op == notation.Measure && !n.Unit.Angle {
			return n.Args[0]
		}
		return nil
	})
}

func replaceNames(line *notation.Line, with func(*notation.Name) *notation.Node) *notation.Line {
	fresh := &notation.Line{Chains: slices.Clone(line.Chains)}
	for i, chain := range line.Chains {
		all := rewrite(&notation.Node{Op: notation.Tuple, Args: chain.Sides}, func(n *notation.Node) *notation.Node {
			if n.Op != notation.Symbol {
				return nil
			}
			return with(n.Name)
		})
		fresh.Chains[i].Sides = all.Args
	}
	return fresh
}

// rewrite copies a tree, with each node for which there is a replacement replaced.
func rewrite(n *notation.Node, replacement func(*notation.Node) *notation.Node) *notation.Node {
	if other := replacement(n); other != nil {
		return other
	}
	fresh := *n
	fresh.Args = make([]*notation.Node, len(n.Args))
	for i, arg := range n.Args {
		fresh.Args[i] = rewrite(arg, replacement)
	}
	return &fresh
}
