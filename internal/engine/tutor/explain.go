package tutor

import (
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// explain has a line for each of the step's equations.
func (w *working) explain(reply Reply) message.Phrase {
	if len(reply.Rulings) == 0 {
		return nil
	}
	var lines message.Lines
	for _, r := range reply.Rulings {
		if r.Code == judge.Inequality {
			why := message.New("explain.inequality")
			if r.Verdict == verdict.Unsupported {
				why = message.New("explain.untested")
			}
			lines = append(lines, why.WithPhrase("values", w.values(r.Expr.Slots())))
			continue
		}
		lines = append(lines, message.New("explain.claim").WithPhrase("claim", w.formula(r.Expr)).WithPhrase("why", w.explainRuling(r)))
	}
	return lines
}

var explanations = map[verdict.Code]string{
	judge.Dimensions:   "explain.dimensions",
	judge.RejectedRoot: "explain.rejected-root",
	judge.Accident:     "explain.accident",
	verdict.Undecided:  "explain.undecided",
	judge.BareValue:    "explain.bare-value",
	judge.Fitted:       "explain.fitted",
	judge.OwnWork:      "explain.own-work",
	judge.Trivial:      "explain.trivial",
}

func (w *working) explainRuling(r judge.Ruling) message.Phrase {
	var said message.Sentences
	switch {
	case r.Code == verdict.False:
		left, right := r.Expr.Operands()
		var tape expr.Tape
		said = append(said, message.New("explain.false").With("left", short(tape.Eval(left, w.exercise.Point))).With("right", short(tape.Eval(right, w.exercise.Point))))
	case r.Copy:
		said = append(said, message.New("explain.copy"))
	default:
		said = append(said, message.New(explanations[r.Code]))
	}
	if r.Reading != nil {
		said = append(said, message.New("explain.reading").WithPhrase("reading", w.formula(r.Reading)))
	}
	if formulas := w.formulasBehind(r); formulas != "" {
		said = append(said, message.New("explain.follows").With("formulas", formulas))
	}
	if len(r.Held) > 0 {
		said = append(said, message.New("explain.held").WithPhrase("values", w.values(r.Held)))
	}
	if r.Verdict < verdict.Unsupported && len(r.Mentions) > 0 {
		said = append(said, message.New("explain.values").WithPhrase("values", w.values(r.Mentions)))
	}
	if r.Verdict > verdict.Incorrect && r.Slack > 0 {
		said = append(said, message.New("explain.rounded"))
	}
	return said
}

func (w *working) formulasBehind(r judge.Ruling) string {
	var formulas []string
	for _, f := range r.Formulas {
		formula := &w.exercise.Formulas[f]
		formulas = append(formulas, strings.TrimSpace(formula.ID.Text+" ("+formula.Equation.Text+")"))
	}
	return strings.Join(formulas, ", ")
}

func (w *working) values(slots []int32) message.Phrase {
	values := make(message.List, len(slots))
	for i, slot := range slots {
		values[i] = w.exercise.Vocabulary.Formula(w.valueOf(slot))
	}
	return values
}

func short(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }
