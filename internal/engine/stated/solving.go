package stated

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/trace"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

const (
	// mentalMoves is how many moves of algebra go with writing a formula.
	mentalMoves = 2
	// algebraShare is the part of a formula's credit that is for solving it, if that takes more.
	algebraShare = 1.0 / 3
)

// Needs are the tasks that the stages of a variant's solutions make, posed as students come to them.
// Goroutines may share them.
type Needs struct {
	tracer *trace.Tracer
	posed  sync.Map // of *Equations, by stage
}

// NewNeeds prepares to follow the algebra on a variant's formulas.
func NewNeeds(t *trace.Tracer) *Needs { return &Needs{tracer: t} }

// of returns the task of a stage, or nil if it makes none or one that is done in the head.
func (n *Needs) of(stage graph.Stage) *Equations {
	key := fmt.Sprint(stage.Formulas, stage.Finds)
	known, ok := n.posed.Load(key)
	if !ok {
		known, _ = n.posed.LoadOrStore(key, n.pose(stage))
	}
	e, _ := known.(*Equations)
	return e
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
	solver := rule.NewSolver(e.task, equiv.NewComparer(equiv.Assumptions{Where: e.task.Where, Unknowns: e.task.Unknowns}))
	if steps, ok := solver.Plan(budget.New(context.Background(), derive.Operations), e.task.Subject, nil); !ok || rule.Cost(steps) <= mentalMoves {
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

// maxTogether is the most unknowns of a stage whose algebra is followed.
const maxTogether = 3

// Solving is one student's algebra on the formulas that they have written. A formula that
// takes a derivation to solve is not done with once it is on the page:
//
//	1000 = 1200/(1 + 7e^(-0.4t))   shows the formula, and earns two thirds of its credit
//	7e^(-0.4t) = 0.2               earns some of the rest, by the moves that remain
//	t = ln(35)/0.4                 reaches t, and so earns it all
//
// The notebook keeps its verdicts, unless it doubts a line that the derivation explains.
// A line makes new work, and leaves the old as it was. The nil Solving follows nothing.
type Solving struct {
	needs       *Needs
	derivations map[*Equations]*derive.Derivation
	// opening is the line that showed a stage's last formula. Most students go from there to the
	// value, so it is given to the derivation only if another line of algebra follows.
	opening map[*Equations]derive.Reading
}

// Start begins the work of an attempt.
func (n *Needs) Start() *Solving { return &Solving{needs: n} }

// IsUnderWay reports whether some formula that has been shown may still have to be solved.
func (s *Solving) IsUnderWay(notes *judge.Notebook) bool {
	if s == nil {
		return false
	}
	m := notes.Model
	return slices.ContainsFunc(notes.Shown, func(formula int) bool {
		return slices.ContainsFunc(m.Formulas[formula].Rows, func(row int) bool { return !notes.HasReached(m.Rows[row].Slots...) })
	})
}

// open returns the stages of the student's solution that they have begun and not solved, by their tasks.
func (s *Solving) open(notes *judge.Notebook, solutions *graph.Graph) (tasks []*Equations, stages []graph.Stage) {
	if !s.IsUnderWay(notes) {
		return nil, nil
	}
	isShown := func(formula int) bool { return isWritten(notes, formula) }
	isOpen := func(slot int) bool { return !notes.HasReached(int32(slot)) }
	for _, stage := range solutions.Plan(solutions.Best(notes.Shown)) {
		if !slices.ContainsFunc(stage.Formulas, isShown) || !slices.ContainsFunc(stage.Finds, isOpen) || isExplicit(notes.Model, stage) {
			continue
		}
		if e := s.needs.of(stage); e != nil {
			tasks, stages = append(tasks, e), append(stages, stage)
		}
	}
	return tasks, stages
}

// isWritten reports whether a formula is on the page. The value of a function needs no writing.
func isWritten(notes *judge.Notebook, formula int) bool {
	o := notes.Model.OperationOf(formula)
	return o != nil && o.IsPuttingIn() || slices.Contains(notes.Shown, formula)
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

// Judge returns the work with one more line. If the line becomes the derivation's, it amends
// the step and says what it did. It fails only if the context is cancelled.
func (s *Solving) Judge(ctx context.Context, step *Step) (*Solving, *derive.Outcome, error) {
	if s == nil || step.Outcome.Verdict < verdict.Suspicious {
		return s, nil, nil
	}
	tasks, stages := s.open(step.After, step.After.Model.Graph)
	for i, e := range tasks {
		read, ok := e.reading(step.Outcome.Line, step.Before)
		if !ok || slices.ContainsFunc(stages[i].Formulas, func(f int) bool { return !isWritten(step.After, f) }) {
			continue
		}
		next := &Solving{s.needs, s.derivations, s.opening}
		// The notebook is copied only once a formula is under way.
		if step.Before == step.After || slices.ContainsFunc(stages[i].Formulas, func(f int) bool { return !isWritten(step.Before, f) }) {
			next.opening = with(s.opening, e, read)
			return next, nil, nil
		}
		after, said, err := s.extended(ctx, e, read)
		if err != nil || said.Verdict != verdict.Correct {
			return s, nil, err
		}
		next.derivations = with(s.derivations, e, after)
		if step.Outcome.Verdict != verdict.Suspicious || slices.ContainsFunc(step.Outcome.Rulings, e.namesGiven) {
			return next, nil, nil
		}
		step.After = step.Before.Clone()
		step.Outcome = step.After.JudgeAs(ctx, step.Text, judge.Finding{Verdict: verdict.Correct, Code: judge.OwnWork})
		return next, &said, nil
	}
	return s, nil, nil
}

// extended returns a stage's derivation with one more line, and what it says of that.
func (s *Solving) extended(ctx context.Context, e *Equations, read derive.Reading) (_ *derive.Derivation, _ derive.Outcome, err error) {
	d := s.derivations[e]
	if d == nil {
		d = derive.New(e.task)
		if opening, ok := s.opening[e]; ok {
			if d, _, err = d.With(ctx, opening, false); err != nil {
				return nil, derive.Outcome{}, err
			}
		}
	}
	return d.With(ctx, read, false)
}

// with returns a copy of a map that has one more entry.
func with[V any](m map[*Equations]V, e *Equations, value V) map[*Equations]V {
	wider := map[*Equations]V{}
	maps.Copy(wider, m)
	wider[e] = value
	return wider
}

// Shares returns the share of its credit that each formula has earned, for those
// that wait for algebra. None does once the question is answered.
func (s *Solving) Shares(notes *judge.Notebook, solutions *graph.Graph, sought []int32) map[int]float64 {
	if !slices.ContainsFunc(sought, func(slot int32) bool { k, _ := notes.Knows(slot); return !k.Stated && !k.Reached }) {
		return nil
	}
	shares := map[int]float64{}
	tasks, stages := s.open(notes, solutions)
	for i, e := range tasks {
		progress := 0.0
		if d := s.derivations[e]; d != nil {
			progress = d.Progress()
		}
		for _, formula := range stages[i].Formulas {
			shares[formula] = 1 - algebraShare*(1-progress)
		}
	}
	return shares
}
