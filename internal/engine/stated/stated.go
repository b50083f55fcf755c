// Package stated judges the algebra in a problem with formulas.
//
// The equations that the statement gives, with the numbers put in, are a task: solve them.
// Its derivation is kept beside the student's notebook, which reads every line, tests it at the
// solution point and traces it to formulas. A line in the task's unknowns then goes to the derivation too.
// The notebook's verdict stands if formulas account for the line, and otherwise the derivation's. On 3x² - 15x - 42 = 0, with the
// discriminant and the root formulas listed:
//
//	D = 225 + 504        not in x: the notebook's, and it shows the discriminant
//	x = (15 ± 27)/6      in x, but formulas account for it: the notebook's
//	x² - 5x - 14 = 0     the derivation's, and one move from the task
//	x³ - 39x - 70 = 0    the derivation's, and no move gives it
//
// The notebook writes down the true lines of either, so formulas can use what algebra has found.
// For progress, finding an unknown by algebra is one more formula, which can be earned in part.
//
// Where nothing is stated, the formulas themselves may be hard to solve. That algebra is followed
// in the same way, for the sake of the score: see [Solving].
package stated

import (
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/trace"
)

// Equations are some equations of a variant, as a task. Goroutines may share them.
type Equations struct {
	model  *judge.Model
	tracer *trace.Tracer
	lines  []*notation.Line
	task   *task.Task

	unknowns []int32         // that the task finds
	inputs   []int32         // other unknowns in the equations, which formulas must find first
	stems    map[int32]int32 // the stem that the equations are written in, for each of its roots
	ownUnits bool            // its numbers are in the units of the statement, and not in SI
	values   map[string]*term.Term
	opening  func() *derive.Opening // of the task, once a line needs it
	routes   func() map[*graph.Graph]*graph.Graph
}

// Pose makes a task of the stated equations. It returns nil if there are none, if they
// leave nothing to solve, if they fix their unknowns only together with formulas, or if they are past the limits of a task.
func Pose(t *trace.Tracer) *Equations {
	e := &Equations{model: t.Model, tracer: t, lines: t.Model.StatedLines}
	if len(t.Model.Stated) == 0 || !e.findUnknowns() || e.onlyDefine() {
		return nil
	}
	e.routes = sync.OnceValue(e.buildRoutes)
	return e.posed()
}

// posed returns the equations with their task, or nil if they make none.
func (e *Equations) posed() *Equations {
	e.findStems()
	for _, e.ownUnits = range []bool{true, false} {
		if e.task = e.pose(); e.task != nil {
			e.opening = sync.OnceValue(func() *derive.Opening { return derive.Open(e.task) })
			return e
		}
	}
	return nil
}

// findUnknowns leaves to the formulas as many of the equations' unknowns as it must, and reports whether they can take them.
func (e *Equations) findUnknowns() bool {
	m := e.model
	for _, row := range m.Stated {
		e.unknowns = append(e.unknowns, slices.DeleteFunc(row.Slots(), func(slot int32) bool { return !e.isUnknown(slot) })...)
	}
	slices.Sort(e.unknowns)
	e.unknowns = slices.Compact(e.unknowns)
	found := map[int32]bool{}
	for more := true; more && len(e.unknowns) > len(m.Stated); {
		more = false
		for _, row := range m.Rows {
			open := slices.DeleteFunc(slices.Clone(row.Slots), func(slot int32) bool { return found[slot] || !e.isUnknown(slot) })
			if len(open) != 1 || e.tracer.IsStated(row.Formula) {
				continue
			}
			found[open[0]], more = true, true
			if i := slices.Index(e.unknowns, open[0]); i >= 0 && len(e.unknowns) > len(m.Stated) {
				e.unknowns, e.inputs = slices.Delete(e.unknowns, i, i+1), append(e.inputs, open[0])
			}
		}
	}
	return len(e.unknowns) > 0 && len(e.unknowns) <= min(len(m.Stated), task.MaxUnknowns)
}

// onlyDefine reports whether each equation just says what something that is not sought is, in the letters of the statement.
func (e *Equations) onlyDefine() bool {
	return !slices.ContainsFunc(e.model.Stated, func(row expr.Expr) bool {
		slot, ok := e.model.Value(&judge.Claim{Expr: row})
		return !ok || slices.Contains(e.model.Sought, slot)
	})
}

func (e *Equations) isUnknown(slot int32) bool {
	return e.model.Quantities[slot].Role == problem.Unknown
}

func (e *Equations) findStems() {
	e.stems = map[int32]int32{}
	for _, line := range e.lines {
		for _, name := range line.Names() {
			if stem := e.model.Symbols[name.ID].Slots()[0]; stem < 0 {
				for _, root := range e.model.Groups[-1-stem] {
					e.stems[root] = stem
				}
			}
		}
	}
}

// name returns the name that the task has for a quantity or a stem.
func (e *Equations) name(slot int32) *notation.Name {
	if stem, ok := e.stems[slot]; ok {
		slot = stem
	}
	return e.model.Tree(slot).Name
}

// pose returns the task, or nil if its numbers are not exact or do not fit the solution point.
func (e *Equations) pose() *task.Task {
	m := e.model
	t := &task.Task{Verb: task.Solve, Decimals: -1}
	for _, slot := range e.unknowns {
		if letter := e.name(slot).Text; !slices.Contains(t.Unknowns, letter) {
			t.Unknowns = append(t.Unknowns, letter)
		}
	}
	e.task, e.values = t, map[string]*term.Term{}
	point := map[string]float64{}
	for i, q := range m.Quantities {
		slot := int32(i)
		point[e.name(slot).Text] = m.Number(slot, e.ownUnits)
		if q.Role == problem.Given || slices.Contains(e.inputs, slot) && !m.IsSymbolic(slot) {
			e.values[e.name(slot).Text] = m.ExactNumber(slot, e.ownUnits)
		}
	}
	holds := func(statement *term.Term) bool {
		return statement.Holds(func(letter string) float64 { return point[letter] })
	}
	var equations, conditions []*term.Term
	for _, line := range e.lines {
		terms := e.terms(line, m.Meaning)
		if len(terms) != 1 || !holds(terms[0]) {
			return nil
		}
		equations = append(equations, terms[0].Conditions()...)
	}
	t.Subject = term.All(equations...)
	for _, line := range m.WhereLines {
		if terms := e.terms(line, m.Meaning); len(terms) == 1 && terms[0].Mentions(term.Letters(t.Subject)...) && holds(terms[0]) {
			conditions = append(conditions, terms[0])
		}
	}
	t.Where = term.All(conditions...)
	return t
}
