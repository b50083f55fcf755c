package stated

import (
	"context"
	"maps"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// algebraShare is the part of a formula's credit that is for solving it, if that takes more than [mentalMoves].
const algebraShare = 1.0 / 3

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
	opening map[*Equations]Step
}

// Start begins the work of an attempt.
func (n *Needs) Start() *Solving { return &Solving{needs: n} }

// open returns the stages of the student's solution that they have begun and not solved, and that make a task.
func (s *Solving) open(notes *judge.Notebook, solutions *graph.Graph) (open []*need) {
	if s == nil || len(notes.Shown) == 0 {
		return nil
	}
	isShown := func(formula int) bool { return isWritten(notes, formula) }
	isOpen := func(slot int) bool { return !notes.HasReached(int32(slot)) }
	for _, n := range s.needs.along(solutions, notes.Shown) {
		if slices.ContainsFunc(n.Finds, isOpen) && slices.ContainsFunc(n.Formulas, isShown) && n.task() != nil {
			open = append(open, n)
		}
	}
	if open == nil || !isUnderWay(notes) {
		return nil
	}
	return open
}

// isUnderWay reports whether some formula that has been shown may still have to be solved.
func isUnderWay(notes *judge.Notebook) bool {
	m := notes.Model
	return slices.ContainsFunc(notes.Shown, func(formula int) bool {
		return slices.ContainsFunc(m.Formulas[formula].Rows, func(row int) bool { return !notes.HasReached(m.Rows[row].Slots...) })
	})
}

// isWritten reports whether a formula is on the page. The value of a function needs no writing.
func isWritten(notes *judge.Notebook, formula int) bool {
	o := notes.Model.OperationOf(formula)
	return o != nil && o.IsPuttingIn() || notes.HasShown(formula)
}

// Judge returns the work with one more line. If the line becomes the derivation's, it amends
// the step and says what it did. It fails only if the context is cancelled.
func (s *Solving) Judge(ctx context.Context, step *Step) (*Solving, *derive.Outcome, error) {
	if s == nil || step.Outcome.Verdict < verdict.Suspicious {
		return s, nil, nil
	}
	opened := s
	for _, n := range s.open(step.After, step.After.Model.Graph) {
		e, written := n.task(), n.isWrittenIn(step.After)
		if written && !n.isWrittenIn(step.Before) {
			opened = &Solving{s.needs, s.derivations, with(opened.opening, e, Step{Before: step.Before, Outcome: step.Outcome})}
		}
		if !written || opened != s { // a line that shows a stage's last formula is no algebra on a later one
			continue
		}
		read, ok := e.reading(step.Outcome.Line, step.Before)
		if !ok {
			continue
		}
		after, said, err := s.extended(ctx, e, read)
		if err != nil || said.Verdict != verdict.Correct {
			return s, nil, err
		}
		next := &Solving{s.needs, with(s.derivations, e, after), s.opening}
		if step.Outcome.Verdict != verdict.Suspicious || slices.ContainsFunc(step.Outcome.Rulings, e.namesGiven) {
			return next, nil, nil
		}
		step.After = step.Before.Clone()
		step.Outcome = step.After.JudgeAs(ctx, step.Text, judge.Finding{Verdict: verdict.Correct, Code: judge.OwnWork})
		return next, &said, nil
	}
	return opened, nil, nil
}

// extended returns a stage's derivation with one more line, and what it says of that.
func (s *Solving) extended(ctx context.Context, e *Equations, read derive.Reading) (_ *derive.Derivation, _ derive.Outcome, err error) {
	d := s.derivations[e]
	if d == nil {
		d = e.opening().Begin()
		if step, ok := s.opening[e]; ok {
			if first, ok := e.reading(step.Outcome.Line, step.Before); ok {
				if d, _, err = d.With(ctx, first, false); err != nil {
					return nil, derive.Outcome{}, err
				}
			}
		}
	}
	read.SkipSlips = true
	return d.With(ctx, read, false)
}

// with returns a copy of a map that has one more entry.
func with[V any](m map[*Equations]V, e *Equations, value V) map[*Equations]V {
	wider := map[*Equations]V{}
	maps.Copy(wider, m)
	wider[e] = value
	return wider
}

// Withhold takes from the credit of each formula the share that waits for algebra. None does once the question is answered.
func (s *Solving) Withhold(credit []float64, notes *judge.Notebook, solutions *graph.Graph, sought []int32) {
	if !slices.ContainsFunc(sought, func(slot int32) bool { k, _ := notes.Knows(slot); return !k.Stated && !k.Reached }) {
		return
	}
	for _, n := range s.open(notes, solutions) {
		progress := 0.0
		if d := s.derivations[n.task()]; d != nil {
			progress = d.Progress()
		}
		for _, formula := range n.Formulas {
			credit[formula] *= 1 - algebraShare*(1-progress)
		}
	}
}
