package baseline

import (
	"iter"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// Paper is the method of section 4: each known solution generates an expression for the
// step's left side from the quantities on its right, and one must be equivalent to the step.
// It sees through an imitation with names in it, but not through one made of numbers alone.
type Paper struct {
	model     *judge.Model
	solutions []solution
}

// NewPaper builds a variant's trees and lists its solutions. If they are too many, as
// section 6 warns that they may be, it refuses with a [message.Message].
func NewPaper(m *judge.Model) (*Paper, error) {
	listed, ok := solutions(m, plant(m))
	if !ok {
		return nil, message.New("method.too-many-solutions").With("limit", strconv.Itoa(maxSolutions))
	}
	return &Paper{model: m, solutions: listed}, nil
}

// Trace is step 2: it compares the claim with each expression that is generated for it.
func (p *Paper) Trace(c *judge.Claim, _ *judge.Notebook, budget *budget.Budget) judge.Finding {
	if restatesGiven(p.model, c) {
		return correct(p.model, nil)
	}
	id := newIdentity(p.model, c)
	var tape expr.Tape
	for g := range p.Generate(c, budget) {
		if id.holds(g.Goal, func(free int) float64 { return tape.Eval(g.Expr, p.model.RandomPoints[free]) }) {
			return correct(p.model, g.Rows)
		}
	}
	if budget.Spent() {
		return judge.Finding{Verdict: verdict.Suspicious, Code: verdict.Undecided}
	}
	return suspicious()
}

// Generated is an expression for one quantity of a step in terms of the others.
type Generated struct {
	Goal int32
	Expr expr.Expr
	Rows []int // that went into it
}

// Generate is step 1: it yields an expression from each solution that computes the
// claim's goal, until the budget is spent.
func (p *Paper) Generate(c *judge.Claim, budget *budget.Budget) iter.Seq[Generated] {
	return func(yield func(Generated) bool) {
		s := substitution{point: p.model.Point, kept: c.Expr.Slots(), done: map[int32]expr.Expr{}, budget: budget}
		for _, goal := range p.goals(c) {
			for _, s.solution = range p.solutions {
				if !budget.Spend(1) {
					return
				}
				if g, ok := s.generate(goal); ok && !yield(g) {
					return
				}
			}
		}
	}
}

// goals returns the claim's unknowns, first the one that stands alone on its left. The
// paper leaves it to heuristics to bring a step to that form; here each unknown has a turn.
func (p *Paper) goals(c *judge.Claim) []int32 {
	goals := slices.DeleteFunc(slices.Clone(c.Mentions), func(slot int32) bool { return p.model.Quantities[slot].Role != problem.Unknown })
	if slot, _, ok := c.Assignment(); ok {
		if i := slices.Index(goals, slot); i > 0 {
			goals[0], goals[i] = goals[i], goals[0]
		}
	}
	return goals
}

// A substitution writes a solution's definitions into one another.
type substitution struct {
	solution solution
	point    []float64
	kept     []int32             // the step's quantities, at which it stops
	done     map[int32]expr.Expr // what stands for each quantity that has been replaced
	budget   *budget.Budget
}

func (s *substitution) generate(goal int32) (Generated, bool) {
	d := s.solution.definition(goal)
	if d == nil {
		return Generated{}, false
	}
	clear(s.done)
	g := Generated{Goal: goal, Expr: s.expand(d)}
	for slot := range s.done {
		g.Rows = append(g.Rows, s.solution.definition(slot).row)
	}
	slices.Sort(g.Rows)
	return g, !s.budget.Spent()
}

// expand returns a definition with no quantities but those kept, or its value if it has none.
// One that outgrows an expression spends the whole budget.
func (s *substitution) expand(d *definition) expr.Expr {
	number := expr.Number(s.point[d.slot])
	s.done[d.slot] = number // in case a loose solution leads back here
	parts, size := make([]expr.Expr, len(d.value)), len(d.value)
	for i, in := range d.value {
		if in.Op == expr.Var {
			parts[i] = s.replacement(in.Slot)
			size += len(parts[i])
		}
	}
	if size > expr.MaxSize {
		size = judge.Operations
	}
	if !s.budget.Spend(size) {
		return number
	}
	if e := d.value.Rewrite(func(i int) expr.Expr { return parts[i] }); e.Has(expr.Var) {
		s.done[d.slot] = e
	}
	return s.done[d.slot]
}

// replacement returns what stands for a quantity, or nil if it is kept.
func (s *substitution) replacement(slot int32) expr.Expr {
	if e, ok := s.done[slot]; ok || slices.Contains(s.kept, slot) {
		return e
	}
	if d := s.solution.definition(slot); d != nil {
		return s.expand(d)
	}
	return expr.Number(s.point[slot])
}
