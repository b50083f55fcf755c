package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A log with no base is to base 10, as in a school book. Books of analysis mean the natural one, so it is that
// in a task of calculus, of complex numbers or with e in it, unless the task also has ln. Either is printed with its base.

// withBaseSettled takes a task whose line was read with natural logarithms, and reads that again if it means common ones.
func (t *Task) withBaseSettled(line, how string, givens []string) (*Task, error) {
	if !strings.Contains(line, "log") {
		return t, nil
	}
	text, bare, hasLn := []rune(line), []int(nil), false
	for part := range term.New(term.Tuple, t.Operands(), t.Where).Parts() {
		if !part.Calls(notation.Ln) {
			continue
		}
		written := string(text[min(part.Span.Start, len(text)):])
		if name := strings.TrimLeft(written, `\( `); strings.HasPrefix(name, "log") {
			bare = append(bare, part.Span.Start+len(written)-len(name))
		} else {
			hasLn = true
		}
	}
	if t.TakesLogForLn = bare != nil && !hasLn && t.isOfAnalysis(); t.TakesLogForLn || bare == nil {
		return t, nil
	}
	for _, at := range bare {
		copy(text[at:], []rune("lg "))
	}
	return parseBare(string(text), how, givens)
}

func (t *Task) isOfAnalysis() bool {
	return t.Complex || t.Verb == Differentiate || t.Property.kind().isDifferential() ||
		slices.ContainsFunc(calculusKinds, func(k propertyKind) bool { return k.property == t.Property }) ||
		t.Subject.Contains(func(part *term.Term) bool {
			return part.IsOperator() && part.Op != term.Series || part.Op == term.Euler || part.Calls(notation.Exp)
		})
}

// hasCommonLog reports whether a log with no base is to base 10 in the working, where either would make a line true.
func (t *Task) hasCommonLog() bool {
	return t.Subject.Contains(func(part *term.Term) bool { return part.Calls(notation.Log) && part.Args[1].Is(10) })
}
