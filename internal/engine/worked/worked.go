// Package worked writes out the solutions of a problem as a textbook would.
//
// A variant and one of its solutions go in. Out come the formulas in working order, each
// with the numbers known so far put in, and the values that they give. Everything is a
// syntax tree, to be printed as text or as LaTeX, and every line would be a true step.
package worked

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/graph"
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

// List returns the first solutions, up to a limit.
func List(v *problem.Variant, limit int) (solutions [][]int) {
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
	return solutions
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
	w.learn(v.Told())
	for _, stage := range v.Graph.Plan(solution) {
		var step Step
		w.done = append(w.done, stage)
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
	done  []graph.Stage
}

// withNumbers puts in what is known. Units are left out where they are all SI, as they then take care of themselves.
func (w *worker) withNumbers(line *notation.Line) *notation.Line {
	var used []*problem.Symbol
	short := notation.Text(line)
	line = line.Rewrite((*notation.Node).WrittenOut)
	put := func(withUnits bool) *notation.Line {
		return line.Rewrite(func(n *notation.Node) *notation.Node {
			if n.Op != notation.Symbol {
				return nil
			}
			s := w.Symbols[n.Name.ID]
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
	case used == nil && notation.Text(line) == short, equatesNames(line):
		return nil
	case slices.ContainsFunc(used, w.needsUnit):
		return put(true)
	}
	return bare
}

// equatesNames reports whether a line is like Q_1 = Q_2, which with a number in it would only repeat the result.
func equatesNames(line *notation.Line) bool {
	return len(line.Chains) == 1 && !slices.ContainsFunc(line.Chains[0].Sides, func(n *notation.Node) bool { return n.Op != notation.Symbol })
}

func (w *worker) needsUnit(s *problem.Symbol) bool {
	return slices.ContainsFunc(s.Slots(), func(slot int32) bool {
		u := w.Quantities[slot].GivenIn
		return u != nil && !u.Angle && (u.Scale != 1 || u.Offset != 0)
	})
}

func withoutUnits(n *notation.Node) *notation.Node {
	return n.Rewrite(func(n *notation.Node) *notation.Node {
		if n.Op == notation.Measure && !n.Unit.Angle {
			return n.Args[0]
		}
		return nil
	})
}
