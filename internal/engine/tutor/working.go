package tutor

import (
	"cmp"
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/follow"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/stated"
	"github.com/steptrace/steptrace/internal/engine/trace"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// working is the work on a problem that is solved line by line.
type working struct {
	exercise   *Exercise
	tracer     *trace.Tracer
	diagnoser  *diagnose.Diagnoser
	plans      *graph.Memo[[]graph.Stage]
	notes      *judge.Notebook
	algebra    *stated.Work    // on the stated equations; nil if they make no task
	solving    *stated.Solving // of the formulas, where nothing is stated
	calculus   *follow.Work
	reductions *derive.Derivation // of matrices, on the side; nil until a line may be one

	begun   bool // some line has been more than a value; only kept where parts have results
	page    page
	applied []int // formulas that were rightly applied to a wrong value
}

func (w *working) step(ctx context.Context, text string, s standing) (Reply, error) {
	line, budget := stated.Step{Text: text, Before: w.notes, After: w.notes.Clone()}, budget.New(ctx, judge.Operations)
	before := w.notes.ChainStart()
	wasSolved, found := w.solved(), w.notes.CountFound()
	line.Outcome = line.After.Judge(text, budget)
	if line.Outcome.Verdict == verdict.Invalid && s != allowed {
		if reply, ok := w.reduce(ctx, text); ok {
			return reply, nil
		}
	}
	calculus, worked, err := w.calculus.Judge(ctx, &line)
	if err != nil {
		return Reply{}, err
	}
	if s == allowed && worked != nil && worked.Verdict < verdict.Correct {
		line.Outcome.Verdict, worked = min(line.Outcome.Verdict, worked.Verdict), nil // so that it is overruled
	}
	algebra, said, err := w.judgeAlgebra(ctx, &line, s)
	if err != nil {
		return Reply{}, err
	}
	solving, solved, err := w.solving.Judge(ctx, &line)
	if err != nil {
		return Reply{}, err
	}
	said = cmp.Or(said, worked, solved)
	notes, out := line.After, line.Outcome
	reply := Reply{Verdict: out.Verdict, Code: out.Code, Formulas: w.exercise.IDs(out.Formulas), Span: out.Span, Line: out.Written, Rulings: out.Rulings, Letters: out.Letters}
	if out.Law != nil {
		reply.Law = out.Law.ID
	}
	var applied []int
	switch {
	case said != nil && said.Verdict > verdict.Incorrect:
		reply.Verdict, reply.Code, reply.Message, reply.Rulings = said.Verdict, said.Code, said.Message, nil
		if said.Code == Allowed {
			notes.Overrule(out, nil)
		}
	case s == allowed && out.Verdict < verdict.Correct:
		notes.Overrule(out, w.standsInFor(notes, out))
		reply.Verdict, reply.Code, reply.Span, reply.Message = verdict.Correct, Allowed, notation.Span{}, message.New("step.allowed")
	case worked != nil && (out.Verdict > verdict.Incorrect || out.Rulings == nil): // false where the notebook does not look
		reply.Verdict, reply.Code, reply.Message, reply.Span, reply.Rulings = worked.Verdict, worked.Code, worked.Message, worked.Span, nil
	case out.Verdict == verdict.Invalid:
		reply.Message = refusal(out)
	case out.Why != nil:
		reply.Message, applied = out.Why, out.Applied
	case out.Verdict < verdict.Unsupported && s == replayed:
		applied, reply.carriesOn = w.diagnoser.FollowThrough(out, notes, budget)
		notes.Remember(out)
	case out.Verdict < verdict.Unsupported:
		d := w.diagnoser.Diagnose(out, notes, budget)
		reply.Code, reply.Message, reply.Span, applied = d.Code, d.Message, d.Span, d.Applied
		reply.carriesOn = d.Code == verdict.FollowThrough
		if said != nil && saysMore(said.Code, d.Code) {
			reply.Code, reply.Message, reply.Span = said.Code, said.Message, said.Span
		}
		notes.Remember(out)
	}
	if err := ctx.Err(); err != nil {
		return Reply{}, err
	}
	w.notes, w.algebra, w.solving, w.calculus, w.applied = notes, algebra, solving, calculus, append(w.applied, applied...)
	reply.carriesOn = reply.carriesOn || len(applied) > 0 || said != nil && said.Code == verdict.FollowThrough
	if reply.finds = notes.CountFound() > found; reply.Code != Allowed {
		w.page = w.page.with(out.Rulings, reply.carriesOn)
	}
	if w.exercise.Results != nil {
		w.begun = w.begun || !isBare(out.Written)
		reply.states, reply.bare = statementsIn(out.Line, before), !w.begun
	}
	// Only the notebook knows when the whole problem is solved, and what an answer lacks.
	if solves := w.solved() && !wasSolved && reply.Code != Allowed; s != replayed && (reply.Message == nil || solves && out.Verdict >= verdict.Unsupported && reply.Verdict >= out.Verdict) {
		reply.Message = w.acceptance(out, wasSolved)
	}
	if len(out.Letters) > 0 && s != replayed {
		reply.Message = message.Sentences{reply.Message, w.exercise.readAs(out.Letters)}
	}
	return reply, nil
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

func (w *working) read(text string) (*notation.Line, error) {
	return w.exercise.readWithLegend(w.notes, text)
}

func (w *working) progress() float64 {
	if len(w.exercise.Stated) == 0 && w.calculus == nil {
		return w.exercise.Graph.Progress(w.notes.Shown)
	}
	credit := make([]float64, len(w.exercise.Formulas))
	for formula, begun := range w.calculus.Credits() {
		credit[formula] = begun.Own
	}
	for _, formula := range w.earned(w.exercise.Sought) {
		credit[formula] = 1
	}
	return w.credit(w.exercise.Graph, credit, stated.Full)
}

func (w *working) solved() bool { return w.notes.Solved() }

// nameOf returns what the student types for a quantity.
func (w *working) nameOf(slot int32) message.Formula {
	return w.exercise.NameFormula(w.notes.NameOf(slot))
}

func (w *working) shown() []int { return slices.Clone(w.notes.Shown) }
