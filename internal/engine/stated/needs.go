package stated

import (
	"fmt"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/trace"
)

const (
	// mentalMoves is how many moves of algebra go with writing a formula.
	mentalMoves = 2
	// maxTogether is the most unknowns of a stage whose algebra is followed.
	maxTogether = 3
)

// Needs are the tasks that the stages of a variant's solutions make. A solution is planned, and a
// task is posed, when the first student comes to it. Goroutines may share them.
type Needs struct {
	tracer  *trace.Tracer
	ofPlans graph.Memo[[]*need]
	ofStage map[string]*need // guarded by ofPlans
}

// A need is a stage that may take algebra.
type need struct {
	graph.Stage
	task func() *Equations // nil if it makes none, or one that is done in the head
}

// NewNeeds prepares to follow the algebra on a variant's formulas.
func NewNeeds(t *trace.Tracer) *Needs { return &Needs{tracer: t, ofStage: map[string]*need{}} }

// along returns the needs of the solution that some formulas are most of, in working order.
func (n *Needs) along(solutions *graph.Graph, shown graph.Shown) []*need {
	return n.ofPlans.Best(solutions, shown, func(stages []graph.Stage) (needs []*need) {
		for _, stage := range stages {
			if !isExplicit(n.tracer.Model, stage) {
				needs = append(needs, n.of(stage))
			}
		}
		return needs
	})
}

// of returns the same need for a stage in any solution, so that its algebra stands when the student changes course.
func (n *Needs) of(stage graph.Stage) *need {
	key := fmt.Sprint(stage.Formulas, stage.Finds)
	if n.ofStage[key] == nil {
		n.ofStage[key] = &need{stage, sync.OnceValue(func() *Equations { return n.pose(stage) })}
	}
	return n.ofStage[key]
}

func (n *need) isWrittenIn(notes *judge.Notebook) bool {
	return !slices.ContainsFunc(n.Formulas, func(formula int) bool { return !isWritten(notes, formula) })
}

// isExplicit reports whether a stage only gives values to quantities that stand alone on the left.
func isExplicit(m *judge.Model, stage graph.Stage) bool {
	isFound := func(slot int32) bool { return slices.Contains(stage.Finds, int(slot)) }
	for _, row := range m.RowsOf(stage) {
		left, right := row.Operands()
		if _, lone := left.Lone(); !lone || slices.ContainsFunc(right.Slots(), isFound) {
			return false
		}
	}
	return true
}

func (n *Needs) pose(stage graph.Stage) *Equations {
	m := n.tracer.Model
	e := &Equations{model: m, tracer: n.tracer}
	for _, slot := range stage.Finds {
		e.unknowns = append(e.unknowns, int32(slot))
	}
	for _, formula := range stage.Formulas {
		e.lines = append(e.lines, m.Formulas[formula].Line)
	}
	e.writeOperationsOut()
	for _, row := range m.RowsOf(stage) {
		e.inputs = append(e.inputs, slices.DeleteFunc(row.Slots(), func(slot int32) bool { return !e.isUnknown(slot) || e.finds(slot) })...)
	}
	if len(e.unknowns) == 0 || len(e.unknowns) > maxTogether || e.posed() == nil {
		return nil
	}
	if moves, ok := e.opening().Moves(); !ok || moves <= mentalMoves {
		return nil
	}
	return e
}

// writeOperationsOut puts what each function's value is in its place, so that f(a) = g(a) is one equation in a.
func (e *Equations) writeOperationsOut() {
	m := e.model
	for _, o := range m.Calculus.Operations {
		own := m.Formulas[o.Formula].Line
		if !e.finds(o.Slot) || !slices.Contains(e.lines, own) {
			continue
		}
		e.unknowns = slices.DeleteFunc(e.unknowns, func(slot int32) bool { return slot == o.Slot })
		e.lines = slices.DeleteFunc(e.lines, func(line *notation.Line) bool { return line == own })
		for i, line := range e.lines {
			e.lines[i] = line.Rewrite(func(n *notation.Node) *notation.Node {
				if n.Op == notation.Symbol && n.Name.Text == m.Name(o.Slot) {
					return own.Chains[0].Sides[1]
				}
				return nil
			})
		}
	}
}
