// Package diagnose says what went wrong in a step, without giving the answer away.
package diagnose

import (
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A Diagnoser explains the faulty steps of one variant. Goroutines may share it.
type Diagnoser struct{ *judge.Model }

// New prepares to diagnose the steps of a variant.
func New(m *judge.Model) *Diagnoser { return &Diagnoser{m} }

// A Diagnosis is the reason for an incorrect or a suspicious step.
type Diagnosis struct {
	Code    judge.Code
	Message message.Phrase
	Span    notation.Span // of the step, where it is at fault; empty if nowhere in particular
	// Applied are the formulas that a follow-through applied rightly to a wrong value.
	Applied []int
}

// Diagnose explains an incorrect or a suspicious line.
func (d *Diagnoser) Diagnose(out *judge.Outcome, _ *judge.Notebook, _ *judge.Budget) Diagnosis {
	return Diagnosis{Code: out.Code, Message: message.Message{}}
}
