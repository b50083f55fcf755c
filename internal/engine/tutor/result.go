package tutor

import (
	"context"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// The lines that ask for hints.
const (
	AskHint = "?"
	AskPlan = "??"
)

// A Result is the answer to one line of input, in one language, as JSON carries it.
// That to a step has a verdict, and that to "?" or "??" a hint.
type Result struct {
	Step string `json:"step"`

	Verdict  string            `json:"verdict,omitzero" enum:"correct,unsupported,suspicious,incorrect,invalid"`
	Formulas []string          `json:"formulas,omitzero"`
	Rules    []string          `json:"rules,omitzero" doc:"In a task: the IDs of the step's moves."`
	Law      string            `json:"law,omitzero" doc:"The ID of the standard law that the step states."`
	Letters  map[string]string `json:"letters,omitzero" doc:"The student's own letters that this step took for something, each with the problem's name or the constant's ID."`
	Part     string            `json:"part,omitzero" doc:"Where parts are worked apart: the label of the part that the line went to."`

	Hint    string `json:"hint,omitzero"`
	Formula string `json:"formula,omitzero"`
	Rule    string `json:"rule,omitzero" doc:"In a task: the ID of the move that the hint is about."`
	Level   int    `json:"level,omitzero"`
	Reveal  string `json:"reveal,omitzero"`

	Progress float64 `json:"progress"`
	Solved   bool    `json:"solved"`
	Score    float64 `json:"score"`

	Code    string  `json:"code,omitzero"`
	Message string  `json:"message,omitzero"`
	LaTeX   *string `json:"latex,omitzero"` // empty for a step that could not be read
	Span    *Span   `json:"span,omitzero"`
}

// A Span is the characters of a step that are at fault: from Start up to End, in Unicode code points from 0.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Respond answers a line of input: a step, or a request for a hint. It fails only if the context is cancelled.
func (a *Attempt) Respond(ctx context.Context, line string, lang message.Language) (Result, error) {
	switch strings.TrimSpace(line) {
	case AskHint:
		hint, err := a.Hint(ctx)
		if err != nil {
			return Result{}, err
		}
		return a.HintResult(line, hint, lang), nil
	case AskPlan:
		return a.HintResult(line, a.Plan(), lang), nil
	}
	reply, err := a.Step(ctx, line)
	if err != nil {
		return Result{}, err
	}
	return a.StepResult(line, &reply, lang), nil
}

// StepResult words the reply to the attempt's latest step.
func (a *Attempt) StepResult(line string, reply *Reply, lang message.Language) Result {
	r := Result{
		Step: line, Verdict: reply.Verdict.String(), Formulas: reply.Formulas, Rules: reply.Rules, Part: reply.Part,
		Progress: reply.Progress, Solved: reply.Solved, Score: reply.Score,
		Code: string(reply.Code), Message: reply.Message.In(lang), LaTeX: new(reply.LaTeX()),
	}
	if r.Law = reply.Law; reply.Letters != nil {
		r.Letters = map[string]string{}
	}
	for _, l := range reply.Letters {
		r.Letters[l.Name.Text] = l.String()
	}
	if reply.Span != (notation.Span{}) {
		r.Span = &Span{reply.Span.Start, reply.Span.End}
	}
	return r
}

// HintResult words the attempt's latest hint.
func (a *Attempt) HintResult(line string, hint Hint, lang message.Language) Result {
	return Result{
		Step: line, Hint: hint.Text.In(lang), Formula: hint.Formula, Rule: hint.Rule, Part: hint.Part, Level: hint.Level, Reveal: hint.Reveal,
		Progress: a.Progress(), Solved: a.Solved(), Score: a.value(),
	}
}
