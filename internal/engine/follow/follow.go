// Package follow judges the calculus in a problem with formulas.
//
// Each derivative, integral, limit or sum that the formulas need is a [problem.Operation], with a
// formula of its own. The notebook tests every line at the solution point, but cannot tell whether
// an operation has been done. So a side with an operator in it starts a derivation, here called
// a thread, and the sides that follow it are its lines. With the formula A = ∫₀² x² dx:
//
//	A = ∫₀² x² dx    the notebook's: it shows the formula. A thread starts, which stands for the integral
//	  = [x³/3]₀²     one move of the thread, and so part of the integral's credit
//	  = 8/3          it finishes the thread. The integral is shown, and the notebook is told its value
//
// A thread starts from what the student wrote, so they may cut an integral up or take a factor
// out. One who writes no operator, as in v = 3t², is on the thread of the author's own.
//
// What is not about one point is for the threads alone: an indefinite integral, a differential,
// one piece of a function, and a condition on a variable that stays a letter.
package follow

import (
	"cmp"
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/stated"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// Work is one student's calculus. A line makes new work, and leaves the old as it was.
// The nil Work is that on a problem which has none.
type Work struct {
	model *judge.Model
	setting
	threads []thread
	current int                // the thread that a line which starts with "=" goes on with, or -1
	side    *derive.Derivation // of the latest condition on the variable
	slip    *term.Term         // the latest false equation for a function, or nil
	tried   []trial
	assumed []int32 // operations whose equations the notebook has been given
}

// Start begins the work of an attempt, in its empty notebook.
func Start(notes *judge.Notebook) *Work {
	if len(notes.Model.Calculus.Operations) == 0 {
		return nil
	}
	w := &Work{model: notes.Model, current: -1}
	w.setUnits(suitsOwnUnits(w.model))
	w.settle(notes)
	return w
}

// A judging is the work on one line.
type judging struct {
	Work
	ctx   context.Context
	step  *stated.Step
	notes *judge.Notebook // as it was before the line, with what the threads have to add
	line  *notation.Line

	said    *derive.Outcome // the worst that the threads say
	vouched []notation.Span // the sides that they explain
	alone   bool            // the notebook has no say
	resumes bool            // the line is an aside, after which the current thread goes on
	carried []expr.Expr     // false equations that the line implies
	err     error
}

// Judge returns the work with one more line, and amends the step. It also says what the threads think
// of the line, if that is not left to the notebook. It fails only if the context is cancelled.
func (w *Work) Judge(ctx context.Context, s *stated.Step) (*Work, *derive.Outcome, error) {
	if w == nil {
		return nil, nil, nil
	}
	j := w.read(ctx, s, w.ownUnits)
	if j.vouched == nil && j.isTrue() && w.model.Converts() && !w.model.Calculus.OwnUnits() && (!j.line.Continues || w.current < 0) {
		if other := w.read(ctx, s, !w.ownUnits); other.vouched != nil {
			j = other
		}
	}
	if j.err != nil {
		return nil, nil, j.err
	}
	said := j.conclude()
	j.noteTrials()
	j.settle(s.After)
	for _, row := range j.carried {
		s.After.Assume(row, verdict.Incorrect)
	}
	if j.resumes {
		s.After.Resume(j.threads[j.current].start)
	}
	for _, formula := range s.After.Shown[len(s.Before.Shown):] {
		if !slices.Contains(s.Outcome.Formulas, formula) {
			s.Outcome.Formulas = append(s.Outcome.Formulas, formula)
		}
	}
	slices.Sort(s.Outcome.Formulas)
	return &j.Work, said, nil
}

// read gives the line to the threads, chain by chain.
func (w *Work) read(ctx context.Context, s *stated.Step, ownUnits bool) *judging {
	j := &judging{Work: *w, ctx: ctx, step: s, notes: s.Before.Clone(), line: s.Outcome.Line}
	if j.threads, j.assumed = slices.Clone(w.threads), slices.Clip(w.assumed); ownUnits != w.ownUnits {
		j.setUnits(ownUnits)
	}
	open, err := notation.Read(j.step.Text, j.openVocabulary())
	j.line = cmp.Or(j.line, open)
	switch {
	case err == nil && j.step.Outcome.Verdict < verdict.Unsupported && j.hasDifferential(open):
		j.line, j.alone = open, true
		j.aside()
	case j.line == nil || len(j.line.Chains) == 0 || j.condition():
	case j.namesPart():
		j.alone = j.step.Outcome.Verdict == verdict.Invalid
		j.aside()
	default:
		for _, chain := range j.line.Chains {
			j.chain(chain)
		}
	}
	return j
}

func (j *judging) openVocabulary() *notation.Vocabulary {
	v := notation.OpenVocabulary().WithCalculus()
	for name := range j.notes.Functions() {
		v = v.WithFunctions(name)
	}
	return v
}

// note keeps the worse of what has been said, or of two correct links the one that made a move.
func (j *judging) note(said derive.Outcome) {
	if j.said == nil || said.Verdict < j.said.Verdict || said.Verdict == j.said.Verdict && said.Code == derive.Move {
		j.said = &said
	}
}

// conclude makes one verdict of the notebook's and the threads'. It returns theirs if that stands or says more.
func (j *judging) conclude() *derive.Outcome {
	s := j.step
	switch {
	case j.said == nil || j.said.Verdict == verdict.Invalid && !j.alone:
		return nil
	case j.alone || s.Outcome.Verdict == verdict.Invalid && j.current >= 0 && j.threads[j.current].head.IsOperator():
		s.After, s.Outcome = j.notes, &judge.Outcome{Verdict: j.said.Verdict, Code: j.said.Code, Line: j.line, Span: j.said.Span, Why: j.said.Message}
		return j.said
	case s.Outcome.Verdict == verdict.Invalid:
		return nil
	}
	j.settle(j.notes)
	s.After, s.Outcome = j.notes, j.notes.JudgeWith(s.Text, j.vouching, budget.New(j.ctx, judge.Operations))
	if s.Outcome.Verdict < j.said.Verdict || s.Outcome.Code == verdict.Definition || j.said.Verdict == verdict.Correct && j.said.Code != derive.Move {
		return nil
	}
	return j.said
}

// vouching has the notebook take a side that a thread explains for the student's own work, at the least.
func (j *judging) vouching(c *judge.Claim, _ *judge.Notebook, f judge.Finding) judge.Finding {
	_, right := c.Expr.Operands()
	at := right.Span()
	holds := func(side notation.Span) bool { return side.Start <= at.Start && at.End <= side.End && at.End > 0 }
	if f.Verdict < verdict.Correct && slices.ContainsFunc(j.vouched, holds) {
		return judge.Finding{Verdict: verdict.Correct, Code: judge.OwnWork}
	}
	return f
}

// isTrue reports whether the notebook found the line true at the solution point.
func (j *judging) isTrue() bool { return j.step.Outcome.Verdict > verdict.Incorrect }

func (w *Work) variable() string { return w.model.Calculus.Variable }

// needsWork reports whether a side has something to work out that is more than putting values in.
func (j *judging) needsWork(side *term.Term) bool {
	return side.Contains(func(part *term.Term) bool {
		return part.IsOperator() && part.Op != term.Evaluated || j.isDerivative(part)
	})
}

func (j *judging) isDerivative(t *term.Term) bool {
	return t.Op == term.Derivative || t.Primes > 0 && j.notes.Functions().IsWhole(t)
}

var trueAside = derive.Outcome{Verdict: verdict.Correct, Code: derive.Aside, Message: message.New("derive.aside")}

func notSetUp(span notation.Span) derive.Outcome {
	return derive.Outcome{Verdict: verdict.Incorrect, Code: verdict.False, Span: span, Message: message.New("function.not-set-up")}
}

func (j *judging) notEverywhere(span notation.Span) derive.Outcome {
	why := message.New("function.not-everywhere").WithPhrase("variable", notation.LetterFormula(j.variable()))
	return derive.Outcome{Verdict: verdict.Incorrect, Code: verdict.False, Span: span, Message: why}
}
