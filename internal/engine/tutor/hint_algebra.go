package tutor

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/engine/worked"
	"github.com/steptrace/steptrace/internal/message"
)

// isSettled reports whether a sought quantity needs no more work.
func (w *working) isSettled(slot int32) bool {
	k, _ := w.notes.Knows(slot)
	return k.Stated && (k.Reached || w.progress() == 1)
}

// algebraHints helps once every formula is written.
func (w *working) algebraHints(ctx context.Context, stages []graph.Stage) ladder {
	stage, slot, ok := w.nextValue(stages)
	if !ok {
		return ladder{}
	}
	if k, _ := w.notes.Knows(slot); k.Reached && !w.exercise.Model.IsSymbolic(slot) {
		return w.valueHints(ctx, slot, message.New("hint.arithmetic"))
	}
	if w.exercise.Model.IsSymbolic(slot) {
		return w.letterHints(ctx, stages, slot)
	}
	if o := w.exercise.OperationAt(slot); o != nil && !o.IsSearch && len(stage.Formulas) == 1 && stage.Formulas[0] == o.Formula {
		return w.valueHints(ctx, slot, message.New("function.hint-value"))
	}
	rows := w.exercise.RowsOf(stage)
	for _, row := range rows {
		unknowns := w.lacking(row)
		if len(unknowns) != 1 || !slices.Contains(stage.Finds, int(unknowns[0])) {
			continue
		}
		if solved := w.exercise.SolvedFor(row, unknowns[0]); solved != nil {
			return w.substitutionHints(ctx, row, unknowns[0], solved)
		}
	}
	for _, found := range finds(stage) {
		if out, _ := w.try(ctx, w.valueOf(found)); !w.notes.HasReached(found) && out.Verdict == verdict.Correct {
			return w.valueHints(ctx, found, message.New("hint.solve"))
		}
	}
	if l, ok := w.systemHints(ctx, rows); ok {
		return l
	}
	return w.valueHints(ctx, slot, message.New("hint.transform"))
}

// nextValue returns the earliest quantity that the answers wait for.
func (w *working) nextValue(stages []graph.Stage) (in graph.Stage, slot int32, ok bool) {
	wanted := slices.DeleteFunc(slices.Clone(w.exercise.Sought), w.isSettled)
	for _, stage := range slices.Backward(stages) {
		i := slices.IndexFunc(stage.Finds, func(found int) bool { return slices.Contains(wanted, int32(found)) })
		if i < 0 {
			continue
		}
		in, slot, ok = stage, int32(stage.Finds[i]), true
		if !w.notes.HasReached(slot) && !w.exercise.Model.IsSymbolic(slot) {
			wanted = append(wanted, slices.DeleteFunc(w.inputs(stage), func(input int32) bool { return w.notes.Has(input) || w.exercise.Model.IsSymbolic(input) })...)
		}
	}
	return in, slot, ok
}

// lacking returns the unknowns of an equation that correct steps have not reached.
func (w *working) lacking(row expr.Expr) []int32 {
	return slices.DeleteFunc(row.Slots(), func(slot int32) bool { return w.notes.HasReached(slot) || w.notes.Has(slot) && w.progress() == 1 })
}

func (w *working) substitutionHints(ctx context.Context, row expr.Expr, slot int32, solved expr.Expr) ladder {
	first := message.New("hint.solve-for")
	if left, _ := row.Operands(); len(left) == 1 && left.Count(slot) == 1 {
		first = message.New("hint.put-in")
	}
	return ladder{
		topic: "numbers " + w.exercise.Name(slot),
		rungs: []message.Phrase{first.WithPhrase("equation", w.formula(row)).WithPhrase("name", w.nameOf(slot))},
		reveal: func() revelation {
			return w.reveal(ctx, message.New("hint.step"), w.equation(expr.Variable(slot), w.withNumbers(solved)))
		},
	}
}

func (w *working) valueHints(ctx context.Context, slot int32, first message.Message) ladder {
	return ladder{
		topic:  "value " + w.exercise.Name(slot),
		rungs:  []message.Phrase{first.WithPhrase("name", w.nameOf(slot))},
		reveal: func() revelation { return w.reveal(ctx, message.New("hint.value"), w.valueOf(slot)) },
	}
}

// letterHints helps with an answer in letters. It can reveal one that substitution alone gives.
func (w *working) letterHints(ctx context.Context, stages []graph.Stage, slot int32) ladder {
	l := ladder{topic: "letters " + w.exercise.Name(slot), rungs: []message.Phrase{message.New("hint.letters").WithPhrase("name", w.nameOf(slot))}}
	if answer := w.exercise.InLetters(stages, slot); answer != nil {
		l.reveal = func() revelation {
			step := w.equation(expr.Variable(slot), answer)
			if line := w.exercise.finished(worked.Value{Symbol: w.exercise.Quantities[slot].Symbol, Amount: w.tree(answer)}); line != nil {
				step = w.exercise.Vocabulary.Text(line)
			}
			return w.reveal(ctx, message.New("hint.value"), step)
		}
	}
	return l
}
