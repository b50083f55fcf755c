package stated

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// buildRoutes returns, for the solutions of each question, those that it has once algebra is a way
// to find the task's unknowns. Unknown i is then found by formula i past the last of the author's.
func (e *Equations) buildRoutes() map[*graph.Graph]*graph.Graph {
	m := e.model
	formulas := m.Linearised()
	for i := range formulas {
		if e.tracer.IsStated(i) {
			formulas[i].Rows = nil
		}
	}
	for _, slot := range e.unknowns {
		row := graph.Row{{Unknown: int(slot), Slope: 1}}
		for _, input := range e.inputs {
			row = append(row, graph.Entry{Unknown: int(input), Slope: m.RandomPoint()[input] / m.Size[input]}) // a generic slope
		}
		formulas = append(formulas, graph.Formula{Weight: 1, Rows: []graph.Row{row}})
	}
	routes := map[*graph.Graph]*graph.Graph{}
	add := func(solutions *graph.Graph, sought []int32) {
		// The work is bounded, and it cannot fail where the stated equations themselves suffice.
		if routes[solutions], _ = m.Solutions(context.Background(), formulas, sought); routes[solutions] == nil {
			routes[solutions] = solutions
		}
	}
	add(m.Graph, m.Sought)
	for _, part := range m.Parts {
		add(part.Graph, part.Sought)
	}
	return routes
}

// Worth says what the algebra is paid.
type Worth struct {
	Own     float64 // of the progress, the share that counts: less than 1 if hints revealed some
	Carried float64 // more, for lines that rightly follow from a false one
}

// Full is the worth by which progress is measured.
var Full = Worth{Own: 1}

// Credit is [graph.Graph.Credit] for a question's solutions, by formulas, by algebra or by both.
func (w *Work) Credit(solutions *graph.Graph, credit []float64, worth Worth) float64 {
	// Writing a stated equation is no work, whatever the line that shows it.
	credit = slices.Clone(credit)
	for formula := range credit {
		if w.tracer.IsStated(formula) {
			credit[formula] = 0
		}
	}
	byFormulas := solutions.Credit(credit)
	if !w.begun && worth.Carried == 0 {
		return byFormulas
	}
	for _, slot := range w.unknowns {
		credit = append(credit, min(w.progress(slot)*worth.Own+worth.Carried, 1))
	}
	return max(byFormulas, w.routes()[solutions].Credit(credit))
}

// progress returns how far algebra has come towards an unknown.
func (w *Work) progress(slot int32) float64 {
	switch {
	case !w.begun:
		return 0
	case w.hasFound(slot):
		return 1
	}
	return w.derivation.Progress()
}

// Shares returns the share of the algebra that hints revealed, given their lines,
// and the share of the whole task that only follows through.
func (w *Work) Shares(notes *judge.Notebook, revealed []string) (hinted, followed float64) {
	if w.derivation == nil || w.waiting != nil {
		return 0, 0
	}
	var lines []*term.Term
	for _, text := range revealed {
		if line, err := notes.Read(text); err == nil && !line.Continues {
			if plain, err := line.Plain(); err == nil {
				if read, ok := w.reading(plain, notes); ok {
					lines = append(lines, read.Terms...)
				}
			}
		}
	}
	earned := w.derivation.EarnedAfter(lines)
	if w.begun && earned.Working > 0 {
		hinted = earned.Revealed / earned.Working
	}
	return hinted, earned.FollowThrough
}

// Stages returns the solution that the student is on, in working order. A stage that
// algebra finds has no formulas. If it is still to be done, its index is returned, and otherwise -1.
func (w *Work) Stages(shown []int) (stages []graph.Stage, algebra int) {
	m := w.model
	isOpen := func(slot int32) bool { return w.progress(slot) < 1 }
	best := m.Graph.Best(shown)
	if !slices.ContainsFunc(best, w.tracer.IsStated) && (!w.begun || w.onFormulas && slices.ContainsFunc(w.unknowns, isOpen)) {
		return m.Graph.Plan(best), -1
	}
	shown, algebra = slices.Clone(shown), -1
	for i := range w.unknowns {
		shown = append(shown, len(m.Formulas)+i)
	}
	routes := w.routes()[m.Graph]
	stages = routes.Plan(routes.Best(shown))
	for i := range stages {
		stages[i].Formulas = slices.DeleteFunc(slices.Clone(stages[i].Formulas), func(formula int) bool {
			unknown := formula - len(m.Formulas)
			if unknown >= 0 && algebra < 0 && isOpen(w.unknowns[unknown]) {
				algebra = i
			}
			return unknown >= 0
		})
	}
	return stages, algebra
}
