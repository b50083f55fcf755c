package tutor

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/stated"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// judgeAlgebra is [stated.Work.Judge] for any problem. An allowed line that stands in for no formula is allowed as algebra.
func (w *working) judgeAlgebra(ctx context.Context, line *stated.Step, m mode) (*stated.Work, *derive.Outcome, error) {
	if w.algebra == nil {
		return nil, nil, nil
	}
	next, said, err := w.algebra.Judge(ctx, line)
	accepted := said != nil && said.Verdict == verdict.Correct || line.Outcome.Verdict == verdict.Correct
	if err != nil || m != allowed || accepted {
		return next, said, err
	}
	if _, algebra := w.stages(); algebra < 0 && said == nil {
		return w.algebra, nil, nil
	}
	next, err = w.algebra.Allow(ctx, line)
	return next, &derive.Outcome{Verdict: verdict.Correct, Code: Allowed, Message: message.New("step.allowed")}, err
}

// saysMore reports whether the derivation's reason for a false line is better than the notebook's diagnosis.
func saysMore(reason, diagnosis verdict.Code) bool {
	switch diagnosis {
	case diagnose.Mistake, diagnose.Unit, diagnose.Rounding, judge.Dimensions, judge.RejectedRoot, verdict.FollowThrough:
		return false
	}
	return reason != verdict.False || diagnosis == verdict.False
}

// earned returns the formulas that count towards some quantities. Stated equations that make
// no task are solved together with formulas, and count once correct steps have reached the end.
func (w *working) earned(sought []int32) []int {
	earned := slices.Clip(w.notes.Shown)
	if w.algebra == nil && len(w.exercise.Stated) > 0 && w.notes.HasReached(sought...) {
		for formula := range w.exercise.Formulas {
			if w.tracer.IsStated(formula) {
				earned = append(earned, formula)
			}
		}
	}
	return earned
}

// credit returns the largest share of any solution that some formulas and the algebra have earned.
func (w *working) credit(solutions *graph.Graph, formulas []float64, algebra stated.Worth) float64 {
	if w.algebra == nil {
		return solutions.Credit(formulas)
	}
	return w.algebra.Credit(solutions, formulas, algebra)
}

func (w *working) algebraShares(given *giveaway) (hinted, followed float64) {
	if w.algebra == nil {
		return 0, 0
	}
	return w.algebra.Shares(w.notes, given.Rewrites)
}

// nextLine returns the first line of the plan that the problem's names can write, and the work with it.
func (w *working) nextLine(ctx context.Context) (derive.Worked, *working) {
	for _, line := range w.algebra.Plan(ctx) {
		reply, after := w.try(ctx, line.Text)
		again := func(next derive.Worked) bool { return next.Text == line.Text }
		if reply.Verdict == verdict.Correct && !slices.ContainsFunc(after.algebra.Plan(ctx), again) {
			return line, after
		}
	}
	return derive.Worked{}, nil
}

// statedHints says what to aim for, then which move, then the line itself.
func (w *working) statedHints(ctx context.Context) ladder {
	line, after := w.nextLine(ctx)
	if after == nil {
		return ladder{topic: "no plan", rungs: []message.Phrase{message.New("derive.no-plan")}}
	}
	l := w.stepHints(ctx, line.Text, line.Rule.Aim(), line.Rule.Hint())
	l.rule = line.Rule.ID
	return l
}

// workedAlgebra returns the lines that solve the stated equations, if a solution needs them.
func (k *formulaKind) workedAlgebra(ctx context.Context, solution []int) (lines []WorkedLine) {
	const most = 40
	if k.stated == nil || !slices.ContainsFunc(solution, k.tracer.IsStated) {
		return nil
	}
	for w := k.begin(k.tracer); len(lines) < most; {
		line, after := w.nextLine(ctx)
		if after == nil {
			break
		}
		read, _ := w.read(line.Text) // it has been judged
		lines, w = append(lines, WorkedLine{Text: message.Verbatim(line.Text), Line: read, Name: line.Rule.Name()}), after
	}
	return lines
}
