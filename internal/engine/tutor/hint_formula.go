package tutor

import (
	"cmp"
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/message"
)

// stages returns the solution that the student is on, in working order, and
// the index of the first stage that is for algebra to do, or -1.
func (w *working) stages() (stages []graph.Stage, algebra int) {
	if w.algebra != nil {
		return w.algebra.Stages(w.notes.Shown)
	}
	return w.plans.Best(w.exercise.Graph, w.notes.Shown, slices.Clip), -1
}

func (w *working) nextHints(ctx context.Context) ladder {
	stages, algebra := w.stages()
	if algebra >= 0 && w.progress() < 1 {
		if stage, formula, ok := w.nextFormula(stages[:algebra]); ok {
			return w.formulaHints(ctx, stage, formula)
		}
		return w.statedHints(ctx)
	}
	if stage, formula, ok := w.nextFormula(stages); ok && w.progress() < 1 {
		if o := w.exercise.OperationOf(formula); o != nil && w.calculus != nil {
			return w.operationHints(ctx, stages, o)
		}
		return w.formulaHints(ctx, stage, formula)
	}
	return w.algebraHints(ctx, stages)
}

// needs reports whether the student has yet to write a formula. A stated equation is written for them.
func (w *working) needs(formula int) bool {
	return !w.notes.HasShown(formula) && !w.tracer.IsStated(formula) && !w.exercise.isPuttingIn(formula)
}

// nextFormula returns the needed formula whose inputs are nearest to hand: first one
// that waits for no other formula, then one that waits for the fewest values.
func (w *working) nextFormula(stages []graph.Stage) (in graph.Stage, formula int, ok bool) {
	blocked := make([]bool, len(w.exercise.Quantities))
	var nearest [2]int
	var inputs []int32 // reused, since a solution may have a thousand stages
	for _, stage := range stages {
		var distance [2]int
		inputs = w.inputsIn(inputs, stage)
		for _, slot := range inputs {
			if !w.notes.Has(slot) {
				distance[1]++
				if blocked[slot] {
					distance[0]++
				}
			}
		}
		i := slices.IndexFunc(stage.Formulas, w.needs)
		if i >= 0 && (!ok || slices.Compare(distance[:], nearest[:]) < 0) {
			if in, formula, nearest, ok = stage, stage.Formulas[i], distance, true; distance == [2]int{} {
				break
			}
		}
		for _, slot := range stage.Finds {
			blocked[slot] = i >= 0 || distance[0] > 0
		}
	}
	return in, formula, ok
}

// inputs returns the unknowns that a stage uses and does not find.
func (w *working) inputs(stage graph.Stage) []int32 { return w.inputsIn(nil, stage) }

// inputsIn is inputs, in the memory of an earlier list.
func (w *working) inputsIn(room []int32, stage graph.Stage) []int32 {
	return slices.DeleteFunc(w.appendSlots(room[:0], stage.Formulas), func(slot int32) bool {
		return w.exercise.Quantities[slot].Role != problem.Unknown || slices.Contains(stage.Finds, int(slot))
	})
}

func (w *working) slotsOf(formulas ...int) []int32 { return w.appendSlots(nil, formulas) }

func (w *working) appendSlots(slots []int32, formulas []int) []int32 {
	for _, formula := range formulas {
		for _, row := range w.exercise.Formulas[formula].Rows {
			slots = append(slots, w.exercise.Rows[row].Slots...)
		}
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

func finds(stage graph.Stage) []int32 {
	slots := make([]int32, len(stage.Finds))
	for i, slot := range stage.Finds {
		slots[i] = int32(slot)
	}
	return slots
}

// formulaHints says what to find, then gives the author's hints, then the formula itself.
func (w *working) formulaHints(ctx context.Context, stage graph.Stage, formula int) ladder {
	f := &w.exercise.Formulas[formula]
	first := message.New("hint.find")
	if len(stage.Formulas) > 1 {
		first = message.New("hint.find-together")
	}
	l := ladder{topic: "formula " + f.ID.Text, formula: f.ID.Text}
	l.rungs = append(l.rungs, first.WithPhrase("names", w.described(finds(stage))))
	for _, hint := range f.Hints {
		l.rungs = append(l.rungs, w.exercise.Fill(hint))
	}
	if len(f.Hints) == 0 {
		links := message.New("hint.links")
		if f.About.Texts != nil {
			links = message.New("hint.links-named").WithPhrase("about", f.About)
		}
		l.rungs = append(l.rungs, links.WithPhrase("names", w.names(w.slotsOf(formula))))
	}
	l.reveal = func() revelation {
		steps := w.spellings(formula)
		at := slices.IndexFunc(steps, func(step string) bool {
			_, after := w.try(ctx, step)
			return after.notes.HasShown(formula)
		})
		return w.reveal(ctx, message.New("hint.formula"), steps[max(at, 0)])
	}
	return l
}

// spellings returns steps that should show a formula, the author's own first. The rest are for a
// student who has numbered the roots another way.
func (w *working) spellings(formula int) []string {
	var steps []string
	if !slices.ContainsFunc(w.slotsOf(formula), func(slot int32) bool { return w.notes.NameOf(slot) != slot }) {
		steps = append(steps, notation.Text(w.exercise.Formulas[formula].Line))
	}
	for _, r := range w.exercise.Formulas[formula].Rows {
		row := w.exercise.Rows[r]
		steps = append(steps, w.equation(row.WithMiddlesPicked(w.exercise.Point).Operands()))
		for _, slot := range row.Slots {
			if solved := w.exercise.SolvedFor(row.Expr, slot); solved != nil {
				steps = append(steps, w.equation(expr.Variable(slot), solved))
			}
		}
	}
	return steps
}

// symbols returns the student's names for some quantities. A whole vector goes by its own name.
func (w *working) symbols(slots []int32) []*problem.Symbol {
	var symbols []*problem.Symbol
	for _, slot := range slots {
		s := w.exercise.Quantities[w.notes.NameOf(slot)].Symbol
		if s.Of != nil && !slices.ContainsFunc(s.Of.Slots(), func(cell int32) bool { return !slices.Contains(slots, cell) }) {
			s = s.Of
		}
		if !slices.Contains(symbols, s) {
			symbols = append(symbols, s)
		}
	}
	slices.SortFunc(symbols, func(a, b *problem.Symbol) int { return cmp.Compare(a.ID, b.ID) })
	return symbols
}

func (w *working) names(slots []int32) message.Phrase {
	var names message.List
	for _, s := range w.symbols(slots) {
		names = append(names, s.Formula())
	}
	return names
}

// described lists some quantities, each with what it is.
func (w *working) described(slots []int32) message.Phrase {
	var list message.List
	for _, s := range w.symbols(slots) {
		if s.About.Texts == nil {
			list = append(list, s.Formula())
		} else {
			list = append(list, message.New("hint.described").WithPhrase("name", s.Formula()).WithPhrase("about", s.About))
		}
	}
	return list
}

// plan lists the stages that lack a formula, or a value that is asked for.
func (w *working) plan(context.Context) message.Phrase {
	const most = 12
	if w.progress() == 1 && w.solved() {
		return nil
	}
	var steps message.Sentences
	stages, algebra := w.stages()
	for i, stage := range stages {
		left := finds(stage)
		if w.progress() == 1 || i != algebra && !slices.ContainsFunc(stage.Formulas, w.needs) {
			left = slices.DeleteFunc(left, func(slot int32) bool { return !slices.Contains(w.exercise.Sought, slot) || w.isSettled(slot) })
		}
		switch {
		case len(left) == 0:
		case len(steps) == most:
			return append(steps, message.New("hint.plan-more"))
		case len(steps) == 0:
			steps = append(steps, message.New("hint.plan-first").WithPhrase("names", w.described(left)))
		default:
			steps = append(steps, message.New("hint.plan-then").WithPhrase("names", w.described(left)))
		}
	}
	return steps
}
