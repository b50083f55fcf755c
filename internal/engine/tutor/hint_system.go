package tutor

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// systemHints helps with formulas that must be solved together, when the student's own equations
// do not yet give a value. It offers the solver's next line, or failing that a row that they lack.
func (w *working) systemHints(ctx context.Context, rows []expr.Expr) (ladder, bool) {
	for _, line := range w.solverLines(ctx, rows) {
		if step := line.Line.String(); w.isNewEquation(ctx, step) {
			return w.stepHints(ctx, step, line.Rule.Aim(), line.Rule.Hint()), true
		}
	}
	for _, row := range rows {
		if step := w.equation(w.withNumbers(row).Operands()); w.isNewEquation(ctx, step) {
			return w.stepHints(ctx, step, message.New("hint.put-in").WithPhrase("equation", w.formula(row))), true
		}
	}
	return ladder{}, false
}

func (w *working) stepHints(ctx context.Context, step string, rungs ...message.Phrase) ladder {
	return ladder{topic: "algebra " + step, rungs: rungs, reveal: func() revelation { return w.reveal(ctx, message.New("hint.step"), step) }}
}

// solverLines returns the equations that a textbook writes to solve some rows, with the student's values put in.
func (w *working) solverLines(ctx context.Context, rows []expr.Expr) (lines []derive.Worked) {
	var equations []*term.Term
	for _, row := range rows {
		if len(w.lacking(row)) == 0 {
			continue
		}
		left, right := w.withNumbers(row).Operands()
		read, err := term.FromLine(notation.Equation(w.tree(left), notation.Equal, w.tree(right)))
		if err != nil { // it has a unit, which a task cannot
			return nil
		}
		equations = append(equations, read...)
	}
	t := &task.Task{Verb: task.Solve, Subject: term.All(equations...), Unknowns: term.Letters(equations...), Where: term.True, Decimals: -1}
	if len(t.Unknowns) == 0 || len(t.Unknowns) > min(len(equations), task.MaxUnknowns) {
		return nil
	}
	solution, _ := derive.Solution(ctx, t)
	for _, line := range solution {
		for _, equation := range line.Line.Conditions() { // a line of a system restates all its rows
			if !slices.ContainsFunc(equations, func(old *term.Term) bool { return term.Same(old, equation) }) {
				equations, lines = append(equations, equation), append(lines, derive.Worked{Line: equation, Rule: line.Rule})
			}
		}
	}
	return lines
}

// isNewEquation reports whether a step is correct, and is not in the notebook already.
func (w *working) isNewEquation(ctx context.Context, step string) bool {
	reply, after := w.try(ctx, step)
	isNew := func(added judge.Entry) bool {
		text := w.tree(added.Expr).Text()
		return !slices.ContainsFunc(w.notes.Entries, func(e judge.Entry) bool { return e.Verdict == verdict.Correct && w.tree(e.Expr).Text() == text })
	}
	return reply.Verdict == verdict.Correct && slices.ContainsFunc(after.notes.Entries[len(w.notes.Entries):], isNew)
}
