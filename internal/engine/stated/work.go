package stated

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// Work is one student's algebra on the stated equations. A line makes new work, and leaves the old as it was.
type Work struct {
	*Equations
	derivation *derive.Derivation // nil until a line needs it
	waiting    []Step             // the lines that it has yet to be given: see [Work.canWait]
	erred      bool               // some line was false
	found      []int32            // the unknowns whose values explained lines have stated
	// begun is set once the derivation has had a useful line of its own. Until then
	// it only follows the formulas' lines, which earn the formulas' shares.
	begun bool
	// onFormulas is set while formulas are the latest way to have been taken to the task's unknowns.
	onFormulas bool
}

// Start begins the work of an attempt.
func (e *Equations) Start() *Work { return &Work{Equations: e} }

// A Step is one line, as the notebook has judged it.
type Step struct {
	Text    string
	Before  *judge.Notebook // which is left as it is
	After   *judge.Notebook
	Outcome *judge.Outcome
}

// Judge returns the work with one more line. If the line is the derivation's, it amends the step and says
// what it did. So it does of a false line of algebra, though the notebook may have a better diagnosis.
// It fails only if the context is cancelled.
func (w *Work) Judge(ctx context.Context, s *Step) (*Work, *derive.Outcome, error) {
	out, next := s.Outcome, *w
	if out.Verdict == verdict.Invalid || out.IsUntested() {
		return w, nil, nil
	}
	if w.showsFormula(out) && !slices.ContainsFunc(w.model.Graph.Best(s.After.Shown), w.tracer.IsStated) { // or else they only use what algebra finds
		next.onFormulas = true
	}
	if next.erred = w.erred || out.Verdict == verdict.Incorrect; w.canWait(out) {
		next.waiting = append(slices.Clip(w.waiting), Step{Text: s.Text, Before: s.Before, Outcome: out})
		return &next, nil, nil
	}
	read, ok := w.reading(out.Line, s.Before)
	if !ok {
		return &next, nil, nil
	}
	current, err := next.caughtUp(ctx)
	if err != nil {
		return nil, nil, err
	}
	current.onFormulas = w.onFormulas
	return current.follow(ctx, s, read, next.onFormulas)
}

// maxWaiting is the most lines that wait, and so bounds the work of the step that ends their wait.
const maxWaiting = 8

// canWait reports whether nothing that the derivation says of a line could change the reply or the score.
// Exact algebra costs many times what the notebook does, and a student who keeps to the formulas never needs it.
func (w *Work) canWait(out *judge.Outcome) bool {
	switch {
	case w.begun || w.erred || len(w.waiting) == maxWaiting:
		return false
	case out.Verdict == verdict.Incorrect: // nothing follows through from an error until there is another link
		isOneLink := len(out.Line.Chains) == 1 && len(out.Line.Chains[0].Sides) == 2
		return isOneLink && !w.isAlgebra(out) && slices.ContainsFunc(out.Rulings, w.isNotebooksFault)
	}
	return w.isNotebooks(out)
}

// caughtUp returns a copy of the work whose derivation has had all the lines.
func (w *Work) caughtUp(ctx context.Context) (next *Work, err error) {
	next = new(*w)
	if next.waiting = nil; w.derivation == nil {
		next.derivation = w.opening().Begin()
	}
	for _, s := range w.waiting {
		if read, ok := w.reading(s.Outcome.Line, s.Before); ok {
			next.onFormulas = true // so that the notebook's verdict stands, as it did
			if next, _, err = next.follow(ctx, &s, read, true); err != nil {
				return nil, err
			}
		}
	}
	next.onFormulas = w.onFormulas
	return next, nil
}

// follow gives the derivation a line, and weighs what it says against the notebook. If that
// has the last word, the work is then on the formulas or not, as the caller has found.
func (w *Work) follow(ctx context.Context, s *Step, read derive.Reading, onFormulas bool) (*Work, *derive.Outcome, error) {
	out, next := s.Outcome, *w
	next.onFormulas = onFormulas
	read.SkipSlips = out.Verdict > verdict.Incorrect && !w.mayHaveExtraRoot(out)
	derivation, said, err := w.derivation.With(ctx, read, false)
	if err != nil {
		return nil, nil, err
	}
	accepted := s.Before.Clone()
	asAccepted := accepted.JudgeAs(ctx, s.Text, judge.Finding{Verdict: verdict.Correct, Code: judge.OwnWork})
	values := w.valuesIn(asAccepted)
	if said.Verdict < verdict.Unsupported && values != nil && !slices.ContainsFunc(values, w.model.IsSymbolic) {
		// The problem has its own rules for units and rounding, and by those the values are right.
		if derivation, said, err = w.derivation.With(ctx, w.answer(values), false); err != nil {
			return nil, nil, err
		}
	}
	stands := w.stands(out, said)
	next.erred = w.erred || said.Verdict == verdict.Incorrect && stands
	if stands || (said.Verdict > verdict.Incorrect) == (out.Verdict > verdict.Incorrect) {
		next.derivation = derivation
		if said.Verdict == verdict.Correct {
			next.found = slices.Concat(w.found, slices.DeleteFunc(values, w.hasFound))
		}
	}
	switch {
	case !stands && out.Verdict == verdict.Incorrect && said.Verdict == verdict.Incorrect && (w.isAlgebra(out) || said.Code == verdict.FollowThrough):
	case !stands:
		return &next, nil, nil
	case said.Verdict == verdict.Correct:
		s.After, s.Outcome = accepted, asAccepted
		next.onFormulas = w.onFormulas && said.Code != derive.Move && said.Code != derive.GainsRoots
		next.begun = w.begun || derivation.Progress() > w.derivation.Progress() || len(next.found) > len(w.found)
	default:
		s.After, next.onFormulas = s.Before.Clone(), w.onFormulas
		s.Outcome = s.After.JudgeAs(ctx, s.Text, judge.Finding{Verdict: said.Verdict, Code: judge.BareValue})
	}
	return &next, &said, nil
}

// stands reports whether the derivation's verdict on a line takes the place of the notebook's.
func (w *Work) stands(out *judge.Outcome, said derive.Outcome) bool {
	switch {
	case w.isNotebooks(out):
		return false
	case out.Verdict == verdict.Incorrect:
		// One case of several need not hold at the solution point.
		return said.Verdict >= verdict.Unsupported && !slices.ContainsFunc(out.Rulings, w.isNotebooksFault)
	case said.Verdict == verdict.Correct:
		return out.Verdict < verdict.Correct || said.Code == derive.Move || said.Code == derive.GainsRoots || len(out.Formulas) > 0
	case out.Verdict == verdict.Correct && out.Code != judge.OwnWork && len(out.Formulas) == 0:
		return false // a copy, an identity or a definition
	case said.Verdict == verdict.Unsupported:
		return out.Verdict == verdict.Correct || w.isAlgebra(out)
	}
	return said.Code == derive.ExtraRoot && w.mayHaveExtraRoot(out)
}

// mayHaveExtraRoot reports whether a line that is true at the solution point is exact algebra, and so may yet be false.
func (w *Work) mayHaveExtraRoot(out *judge.Outcome) bool {
	isRounded := func(r judge.Ruling) bool { return r.Slack > 0 }
	return w.isAlgebra(out) && !w.model.Measured && !slices.ContainsFunc(out.Rulings, isRounded)
}

// isNotebooks reports whether the notebook's verdict on a line stands, whatever the derivation says.
// So it does on an imitation, which the task cannot see once the numbers are put in.
func (w *Work) isNotebooks(out *judge.Outcome) bool {
	return w.byFormulas(out) || out.Verdict == verdict.Suspicious && slices.ContainsFunc(out.Rulings, w.namesGiven)
}

// byFormulas reports whether the author's formulas account for a line: it shows some, or works on those that were shown.
func (w *Work) byFormulas(out *judge.Outcome) bool {
	formulas := w.unstated(out.Formulas)
	if len(formulas) == 0 {
		return out.Verdict == verdict.Correct && w.onFormulas
	}
	// Together the formulas imply any form of the stated equations, but the student who writes one has not used them.
	return len(formulas) == 1 || !slices.ContainsFunc(out.Rulings, w.isUnsolved)
}

// showsFormula reports whether a line shows a formula about the task's unknowns.
func (w *Work) showsFormula(out *judge.Outcome) bool {
	return slices.ContainsFunc(w.unstated(out.Formulas), func(formula int) bool {
		return slices.ContainsFunc(w.model.Formulas[formula].Rows, func(row int) bool {
			return slices.ContainsFunc(w.model.Rows[row].Slots, w.finds)
		})
	})
}

// unstated leaves out the formulas that only repeat the statement.
func (e *Equations) unstated(formulas []int) []int {
	return slices.DeleteFunc(slices.Clone(formulas), e.tracer.IsStated)
}

func (e *Equations) finds(slot int32) bool { return slices.Contains(e.unknowns, slot) }

func (w *Work) hasFound(slot int32) bool { return slices.Contains(w.found, slot) }

// isUnsolved reports whether a claim is still an equation to solve: it has several roots, or its unknowns are not yet in one place.
func (w *Work) isUnsolved(r judge.Ruling) bool {
	count := 0
	for _, slot := range w.unknowns {
		count += r.Expr.Count(slot)
	}
	return !w.givesValue(r) && (r.EveryRoot || count > 1)
}

// givesValue reports whether a claim has a name alone on one side, and no unknown on the other.
func (w *Work) givesValue(r judge.Ruling) bool {
	_, other, assigns := r.Assignment()
	return assigns && !slices.ContainsFunc(other.Slots(), w.isUnknown)
}

// isAlgebra reports whether a line looks like no formula: it names no given, and works out no value.
func (w *Work) isAlgebra(out *judge.Outcome) bool {
	return !slices.ContainsFunc(out.Rulings, w.givesValue) && !slices.ContainsFunc(out.Rulings, w.namesGiven)
}

func (e *Equations) namesGiven(r judge.Ruling) bool {
	return slices.ContainsFunc(r.Mentions, func(slot int32) bool { return e.model.Quantities[slot].Role == problem.Given })
}

// isNotebooksFault reports whether a claim is false by what the task does not know: dimensions,
// which root has which number, or the conditions that pick the answer.
func (w *Work) isNotebooksFault(r judge.Ruling) bool {
	return r.Verdict == verdict.Incorrect && (r.Clash != nil || w.givesValue(r))
}

// valuesIn returns the task's unknowns that a true line states the values of, with no false root beside them.
func (w *Work) valuesIn(out *judge.Outcome) (slots []int32) {
	for _, r := range out.Rulings {
		if slot, ok := w.model.Value(r.Claim); ok && out.Verdict == verdict.Correct && r.Code != judge.Inequality && w.finds(slot) && !r.Unchecked && !slices.Contains(slots, slot) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// Allow returns the work with a line that counts whatever the engine thinks of it.
func (w *Work) Allow(ctx context.Context, s *Step) (next *Work, err error) {
	if w, err = w.caughtUp(ctx); err != nil {
		return nil, err
	}
	next = new(*w)
	next.begun, next.onFormulas = true, false
	if s.Outcome.Verdict != verdict.Invalid {
		if read, ok := w.reading(s.Outcome.Line, s.Before); ok {
			next.derivation, _, err = w.derivation.With(ctx, read, true)
			return next, err
		}
	}
	next.derivation = new(*w.derivation)
	_, err = next.derivation.Allow(ctx, s.Text)
	return next, err
}
