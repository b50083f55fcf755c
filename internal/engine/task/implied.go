package task

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// ImpliedVerb returns the verb that goes without saying before a line that has none: an equation is
// to be solved, and a sum of numbers or an integral to be evaluated. Of x² - 9 there is no telling.
func ImpliedVerb(line string) (Verb, bool) {
	if HasOrder(line) {
		return 0, false
	}
	for _, verb := range []Verb{Solve, Evaluate} {
		if t, err := Parse(verb.String() + " " + line); err == nil && (verb == Solve || t.isCalculation()) {
			return verb, true
		}
	}
	return 0, false
}

func (t *Task) isCalculation() bool {
	return t.Subject.IsOperator() || t.Subject.IsConstant() && !slices.Contains([]term.Op{term.Matrix, term.Number}, t.Subject.Op)
}
