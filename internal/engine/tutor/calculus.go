package tutor

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// isPuttingIn reports whether a formula only puts a value into a function. That is arithmetic, and no line to be written.
func (e *Exercise) isPuttingIn(formula int) bool {
	o := e.OperationOf(formula)
	return o != nil && o.IsPuttingIn()
}

// operationHints helps with a derivative or an integral. The formula that calls for it comes first.
func (w *working) operationHints(ctx context.Context, stages []graph.Stage, o *problem.Operation) ladder {
	for _, stage := range stages {
		for _, formula := range stage.Formulas {
			if w.needs(formula) && w.exercise.OperationOf(formula) == nil && slices.Contains(w.slotsOf(formula), o.Slot) {
				return w.formulaHints(ctx, stage, formula)
			}
		}
	}
	f := &w.exercise.Formulas[o.Formula]
	find := message.New("hint.find").WithPhrase("names", o.About(w.exercise.Quantities[o.Slot].Symbol))
	line, after := w.nextOperationLine(ctx, o)
	if after == nil {
		return ladder{topic: "formula " + f.ID.Text, formula: f.ID.Text, rungs: []message.Phrase{find, message.New("derive.no-plan")}}
	}
	l := ladder{topic: "calculus " + line.Text, formula: f.ID.Text, rule: line.Rule.ID}
	l.rungs = []message.Phrase{message.Sentences{find, line.Rule.Aim()}, line.Rule.Hint()}
	l.reveal = func() revelation {
		r := w.reveal(ctx, message.New("hint.step"), line.Text)
		r.gives.Formulas = union(r.gives.Formulas, []string{f.ID.Text})
		return r
	}
	return l
}

// nextOperationLine returns the first line of an operation's plan that moves the work on, and the work with it.
func (w *working) nextOperationLine(ctx context.Context, o *problem.Operation) (derive.Worked, *working) {
	for _, line := range w.calculus.Plan(ctx, w.notes, o) {
		reply, after := w.try(ctx, line.Text)
		again := func(next derive.Worked) bool { return next.Text == line.Text }
		if reply.Verdict == verdict.Correct && (!after.needs(o.Formula) || !slices.ContainsFunc(after.calculus.Plan(ctx, after.notes, o), again)) {
			return line, after
		}
	}
	return derive.Worked{}, nil
}

// workedOperation returns the lines that do a derivative or an integral, or nil for any other formula.
func (k *formulaKind) workedOperation(ctx context.Context, f *problem.Formula, known []int32) (lines []WorkedLine) {
	i := slices.IndexFunc(k.exercise.Calculus.Operations, func(o *problem.Operation) bool { return &k.exercise.Formulas[o.Formula] == f })
	if i < 0 || k.exercise.Calculus.Operations[i].IsPuttingIn() {
		return nil
	}
	w := k.begin(k.tracer)
	for _, slot := range known {
		w.notes.Learn(slot, judge.Knowledge{Reached: true})
	}
	for _, line := range w.calculus.Plan(ctx, w.notes, k.exercise.Calculus.Operations[i]) {
		read, err := w.read(line.Text)
		if err != nil {
			read = line.Line.Line()
		}
		lines = append(lines, WorkedLine{Text: message.Verbatim(line.Text), Line: read, Name: line.Rule.Name()})
	}
	return lines
}
