package tutor

import (
	"cmp"
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/follow"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/stated"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A draft is the work on one line of a formula problem. It is kept only if the line is judged to the end.
type draft struct {
	stated.Step // the line, the notebook before and after it, and the notebook's outcome
	mode        mode
	budget      *budget.Budget

	// The derivations with this line in them.
	calculus *follow.Work
	algebra  *stated.Work
	solving  *stated.Solving

	exact      *derive.Outcome // what a derivation says of the line, or nil if it is the notebook's alone
	ofCalculus *derive.Outcome // what the calculus says of it, or nil
	applied    []int           // the formulas that it rightly applies to a wrong value
}

// step is the pipeline of a formula problem.
func (w *working) step(ctx context.Context, text string, m mode) (Reply, error) {
	d := &draft{Step: stated.Step{Text: text, Before: w.notes, After: w.notes.Clone()}, mode: m, budget: budget.New(ctx, judge.Operations)}

	// Read the line, test it at the solution point, and trace it to the formulas.
	d.Outcome = d.After.Judge(text, d.budget)
	if d.Outcome.Verdict == verdict.Invalid && m != allowed {
		if reply, ok := w.reduce(ctx, text); ok {
			return reply, nil
		}
	}
	// Numbers cannot show algebra or calculus being done, so derivations judge those.
	if err := w.judgeExactly(ctx, d); err != nil {
		return Reply{}, err
	}
	// Settle on one verdict, and diagnose a faulty line.
	reply := w.decide(d)
	if err := ctx.Err(); err != nil {
		return Reply{}, err
	}
	w.keep(d, &reply)
	if m != replayed {
		reply.Message = w.word(d, &reply)
	}
	return reply, nil
}

// judgeExactly offers a line to the derivations inside the problem. One that takes it may amend the notebook's outcome.
func (w *working) judgeExactly(ctx context.Context, d *draft) (err error) {
	if d.calculus, d.ofCalculus, err = w.calculus.Judge(ctx, &d.Step); err != nil {
		return err
	}
	if d.mode == allowed && d.ofCalculus != nil && d.ofCalculus.Verdict < verdict.Correct {
		d.Outcome.Verdict, d.ofCalculus = min(d.Outcome.Verdict, d.ofCalculus.Verdict), nil // so that it is overruled
	}
	var ofAlgebra, ofSolving *derive.Outcome
	if d.algebra, ofAlgebra, err = w.judgeAlgebra(ctx, &d.Step, d.mode); err != nil {
		return err
	}
	d.solving, ofSolving, err = w.solving.Judge(ctx, &d.Step)
	d.exact = cmp.Or(ofAlgebra, d.ofCalculus, ofSolving)
	return err
}

// decide gives the verdict: that of a derivation which accepts the line, or else a teacher's, or else the notebook's.
// The reply has no message yet if the notebook accepts the line.
func (w *working) decide(d *draft) Reply {
	out := d.Outcome
	reply := Reply{Verdict: out.Verdict, Code: out.Code, Formulas: w.exercise.IDs(out.Formulas), Span: out.Span, Line: out.Written, Rulings: out.Rulings, Letters: out.Letters}
	if out.Law != nil {
		reply.Law = out.Law.ID
	}
	switch exact, calculus := d.exact, d.ofCalculus; {
	case exact != nil && exact.Verdict > verdict.Incorrect:
		reply.Verdict, reply.Code, reply.Message, reply.Rulings = exact.Verdict, exact.Code, exact.Message, nil
		if exact.Code == Allowed {
			d.After.Overrule(out, nil)
		}
	case d.mode == allowed && out.Verdict < verdict.Correct:
		d.After.Overrule(out, w.standsInFor(d.After, out))
		reply.Verdict, reply.Code, reply.Span, reply.Message = verdict.Correct, Allowed, notation.Span{}, message.New("step.allowed")
	case calculus != nil && (out.Verdict > verdict.Incorrect || out.Rulings == nil): // false where the notebook does not look
		reply.Verdict, reply.Code, reply.Message, reply.Span, reply.Rulings = calculus.Verdict, calculus.Code, calculus.Message, calculus.Span, nil
	case out.Verdict == verdict.Invalid:
		reply.Message = refusal(out)
	case out.Why != nil:
		reply.Message, d.applied = out.Why, out.Applied
	case out.Verdict < verdict.Unsupported:
		w.diagnose(d, &reply)
		d.After.Remember(out)
	}
	reply.carriesOn = reply.carriesOn || len(d.applied) > 0 || d.exact != nil && d.exact.Code == verdict.FollowThrough
	return reply
}

// diagnose names the slip in a faulty line. Of a replayed one it finds only what the score needs.
func (w *working) diagnose(d *draft, reply *Reply) {
	if d.mode == replayed {
		d.applied, reply.carriesOn = w.diagnoser.FollowThrough(d.Outcome, d.After, d.budget)
		return
	}
	found := w.diagnoser.Diagnose(d.Outcome, d.After, d.budget)
	reply.Code, reply.Message, reply.Span, d.applied = found.Code, found.Message, found.Span, found.Applied
	reply.carriesOn = found.Code == verdict.FollowThrough
	if d.exact != nil && saysMore(d.exact.Code, found.Code) {
		reply.Code, reply.Message, reply.Span = d.exact.Code, d.exact.Message, d.exact.Span
	}
}

// keep makes a draft the state of the work, and notes in the reply what the line has added to it.
func (w *working) keep(d *draft, reply *Reply) {
	w.notes, w.algebra, w.solving, w.calculus = d.After, d.algebra, d.solving, d.calculus
	w.applied = append(w.applied, d.applied...)
	reply.finds = d.After.CountFound() > d.Before.CountFound()
	if reply.Code != Allowed {
		w.page = w.page.with(d.Outcome.Rulings, reply.carriesOn)
	}
	if w.exercise.Results != nil {
		w.begun = w.begun || !isBare(d.Outcome.Written)
		reply.states, reply.bare = statementsIn(d.Outcome.Line, d.Before.ChainStart()), !w.begun
	}
}

// word returns the message on a line that has been kept.
func (w *working) word(d *draft, reply *Reply) message.Phrase {
	said, out, wasSolved := reply.Message, d.Outcome, d.Before.Solved()
	// Only the notebook knows when the whole problem is solved, and what an answer lacks.
	solves := w.solved() && !wasSolved && reply.Code != Allowed
	if said == nil || solves && out.Verdict >= verdict.Unsupported && reply.Verdict >= out.Verdict {
		said = w.acceptance(out, wasSolved)
	}
	if len(out.Letters) > 0 {
		said = message.Sentences{said, w.exercise.readAs(out.Letters)}
	}
	return said
}

// standsInFor returns the formula that an allowed line takes the place of: the last one
// still needed that finds something it mentions. A line about nothing stands for the next.
func (w *working) standsInFor(notes *judge.Notebook, out *judge.Outcome) []int {
	var best []int
	mentioned := func(slot int) bool {
		return slices.ContainsFunc(out.Rulings, func(r judge.Ruling) bool { return r.Mentioned(int32(slot)) })
	}
	for _, stage := range w.exercise.Graph.Plan(w.exercise.Graph.Best(notes.Shown)) {
		i := slices.IndexFunc(stage.Formulas, func(f int) bool { return !notes.HasShown(f) })
		if i >= 0 && (slices.ContainsFunc(stage.Finds, mentioned) || best == nil && len(out.Rulings) == 0) {
			best = stage.Formulas[i : i+1]
		}
	}
	return best
}
